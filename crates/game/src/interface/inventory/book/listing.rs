//! Which recipes the book lists, and in what order.

use scree_blocks::{Group, Ingredient, Item, Registry, Stack};

use super::way::{TABLE, Way};
use crate::interface::inventory::search::Query;

/// From a pickaxe through sticks to planks.
const MOST_DETOURS: u8 = 2;

/// How near a player is to making something, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Ready,
    NeedsTable,
    NeedsFurnace,
    /// They have some of what it takes.
    Begun,
    Distant,
}

pub(super) type Entry = (Way, Standing);

/// All that the order depends on.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Means {
    /// What is carried, with what is in the grid and on the cursor.
    pub stock: Vec<Option<Stack>>,
    pub grid_width: usize,
    pub query: String,
}

#[derive(Default)]
pub(super) struct Listing {
    pub means: Means,
    pub entries: Vec<Entry>,
    /// How many at the front have been ready. They keep their places, so that none moves from
    /// under the hand that is about to click it again.
    pinned: usize,
}

impl Listing {
    pub(super) fn update(&mut self, means: Means, registry: &Registry) {
        let query = Query::new(&means.query);
        let pinned = &self.entries[..if means.query == self.means.query { self.pinned } else { 0 }];
        let product = |way: Way| registry.item(way.product(registry).item);
        let mut found: Vec<_> = Way::all(registry)
            .filter(|&way| query.matches(product(way)))
            .map(|way| (way, means.standing(way, registry)))
            .collect();
        found.sort_by_cached_key(|&(way, standing)| {
            let place = pinned.iter().position(|it| it.0 == way).unwrap_or(pinned.len());
            (place, standing, query.distance(product(way)), shelf(product(way)))
        });
        let newly_ready = found[pinned.len()..].iter().take_while(|it| it.1 == Standing::Ready);
        *self = Self { pinned: pinned.len() + newly_ready.count(), means, entries: found };
    }

    pub(super) fn find(&self, way: Way) -> Option<Entry> {
        self.entries.iter().find(|it| it.0 == way).copied()
    }

    /// Of those that make something `is_wanted`, the one that is nearest to being made.
    pub(super) fn nearest(
        &self,
        is_wanted: &dyn Fn(&Item) -> bool,
        registry: &Registry,
    ) -> Option<Entry> {
        let makes = |(way, _): &Entry| is_wanted(registry.item(way.product(registry).item));
        self.entries.iter().copied().filter(makes).min_by_key(|&(_, standing)| standing)
    }

    /// What to make first on the way to `goal`: a part that it lacks, or else the goal itself.
    pub(super) fn first_towards(&self, goal: Entry, registry: &Registry) -> Entry {
        self.ready_part(goal.0, MOST_DETOURS, registry).unwrap_or(goal)
    }

    fn ready_part(&self, way: Way, detours: u8, registry: &Registry) -> Option<Entry> {
        let detours = detours.checked_sub(1)?;
        let mut needs = way.needs(registry);
        needs.retain(|&(ingredient, count)| self.means.count(ingredient) < count);
        needs.into_iter().find_map(|(ingredient, _)| {
            match self.nearest(&|item| ingredient.accepts(item.id), registry)? {
                part @ (_, Standing::Ready) => Some(part),
                (part, _) => self.ready_part(part, detours, registry),
            }
        })
    }
}

impl Means {
    pub(super) fn count(&self, ingredient: &Ingredient) -> usize {
        let stacks = self.stock.iter().flatten();
        stacks.filter(|it| ingredient.accepts(it.item)).map(|it| it.count as usize).sum()
    }

    fn standing(&self, way: Way, registry: &Registry) -> Standing {
        let (width, cells) = way.pattern(registry);
        if !cells.into_iter().flatten().any(|ingredient| self.count(ingredient) > 0) {
            return Standing::Distant;
        }
        match way.recipe().map(|id| &registry.recipes()[id.index()]) {
            None => Standing::NeedsFurnace,
            Some(recipe) if recipe.plan(TABLE, 1, &self.stock, registry).is_none() => {
                Standing::Begun
            }
            Some(_) if width > self.grid_width => Standing::NeedsTable,
            Some(_) => Standing::Ready,
        }
    }
}

/// Tools and fittings come before the many shapes of wood and stone.
fn shelf(item: &Item) -> u8 {
    match item.group {
        _ if item.durability.is_some() => 0,
        Group::Fittings => 1,
        Group::Items => 2,
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn means(stock: &[(&str, u8)], grid_width: usize, query: &str) -> Means {
        let stack = |&(name, count)| Some(Stack::new(Registry::builtin().known_item(name), count));
        Means { stock: stock.iter().map(stack).collect(), grid_width, query: query.into() }
    }

    fn listing(stock: &[(&str, u8)], grid_width: usize, query: &str) -> Listing {
        let mut listing = Listing::default();
        listing.update(means(stock, grid_width, query), &Registry::builtin());
        listing
    }

    fn named((way, standing): Entry) -> (String, Standing) {
        let registry = Registry::builtin();
        (registry.item(way.product(&registry).item).name.clone(), standing)
    }

    #[test]
    fn what_can_be_made_comes_first_and_nothing_is_left_out() {
        let all = listing(&[("birch_log", 1)], 2, "").entries;
        assert_eq!(named(all[0]), ("birch_planks".to_owned(), Standing::Ready));
        assert_eq!(named(all[1]), ("charcoal".to_owned(), Standing::NeedsFurnace));
        assert!(all.is_sorted_by_key(|&(_, standing)| standing));
        assert_eq!(all.len(), Way::all(&Registry::builtin()).count());
    }

    #[test]
    fn a_pickaxe_needs_its_parts_and_then_a_table() {
        let parts = [("oak_planks", 2), ("birch_planks", 1), ("stick", 2)];
        for (stock, width, standing) in [
            (&parts[..0], 3, Standing::Distant),
            (&parts[1..], 3, Standing::Begun),
            (&parts[..], 2, Standing::NeedsTable),
            (&parts[..], 3, Standing::Ready),
        ] {
            let found = listing(stock, width, "PICK wood").entries.into_iter().map(named);
            assert_eq!(Vec::from_iter(found), [("wooden_pickaxe".into(), standing)]);
        }
    }

    #[test]
    fn what_has_been_ready_keeps_its_place_and_what_becomes_so_follows_it() {
        let mut listing = listing(&[("birch_log", 1)], 2, "");
        listing.update(means(&[("birch_planks", 4)], 2, ""), &Registry::builtin());
        assert_eq!(named(listing.entries[0]), ("birch_planks".to_owned(), Standing::Distant));
        assert_eq!(listing.entries[1].1, Standing::Ready);
    }

    #[test]
    fn the_way_to_a_pickaxe_leads_through_whichever_part_is_lacking() {
        let registry = Registry::builtin();
        for (stock, next, standing) in [
            (&[("oak_planks", 8), ("stick", 1)][..], "stick", Standing::Ready),
            (&[("oak_planks", 1), ("birch_log", 1), ("stick", 2)], "birch_planks", Standing::Ready),
            (&[("oak_planks", 1), ("stick", 2)], "wooden_pickaxe", Standing::Begun),
            (&[("oak_planks", 3), ("stick", 2)], "wooden_pickaxe", Standing::Ready),
        ] {
            let listing = listing(stock, 3, "");
            let goal = listing.nearest(&|item| item.name.ends_with("_pickaxe"), &registry).unwrap();
            assert_eq!(named(listing.first_towards(goal, &registry)), (next.to_owned(), standing));
        }
    }
}

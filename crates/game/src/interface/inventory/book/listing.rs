//! Which recipes the book lists, and in what order.

use scree_blocks::{Group, Ingredient, Item, Recipe, RecipeId, Registry, Stack};

use crate::interface::inventory::search::Query;

/// The side of a crafting table's grid, in which every recipe fits.
pub(super) const TABLE: usize = 3;

/// How near a player is to making something, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Ready,
    NeedsTable,
    /// They have some of what it takes.
    Begun,
    Distant,
}

/// All that the order depends on.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Means {
    /// What is carried, with what is in the grid and on the cursor.
    pub stock: Vec<Option<Stack>>,
    pub grid_width: usize,
    pub query: String,
}

impl Means {
    pub(super) fn listing(&self, registry: &Registry) -> Vec<(RecipeId, Standing)> {
        let query = Query::new(&self.query);
        let product = |recipe: &Recipe| registry.item(recipe.product.item);
        let mut found: Vec<_> = (registry.recipes().iter())
            .filter(|recipe| query.matches(product(recipe)))
            .map(|recipe| (recipe, self.standing(recipe, registry)))
            .collect();
        found.sort_by_key(|&(recipe, standing)| {
            let item = product(recipe);
            (standing, query.distance(item), shelf(item))
        });
        found.into_iter().map(|(recipe, standing)| (recipe.id, standing)).collect()
    }

    pub(super) fn count(&self, ingredient: &Ingredient) -> usize {
        let stacks = self.stock.iter().flatten();
        stacks.filter(|it| ingredient.items().contains(&it.item)).map(|it| it.count as usize).sum()
    }

    fn standing(&self, recipe: &Recipe, registry: &Registry) -> Standing {
        let cells = recipe.layout(TABLE).unwrap_or_default();
        if !cells.into_iter().flatten().any(|ingredient| self.count(ingredient) > 0) {
            Standing::Distant
        } else if recipe.plan(TABLE, 1, &self.stock, registry).is_none() {
            Standing::Begun
        } else if recipe.layout(self.grid_width).is_none() {
            Standing::NeedsTable
        } else {
            Standing::Ready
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

    fn listed(stock: &[(&str, u8)], grid_width: usize, query: &str) -> Vec<(String, Standing)> {
        let registry = Registry::builtin();
        let stack = |&(name, count)| Some(Stack::new(registry.known_item(name), count));
        let means =
            Means { stock: stock.iter().map(stack).collect(), grid_width, query: query.into() };
        let name = |id: RecipeId| &registry.item(registry.recipes()[id.index()].product.item).name;
        means.listing(&registry).into_iter().map(|(id, it)| (name(id).clone(), it)).collect()
    }

    #[test]
    fn what_can_be_made_comes_first_and_nothing_is_left_out() {
        let all = listed(&[("birch_log", 1)], 2, "");
        assert_eq!(all[0], ("birch_planks".to_owned(), Standing::Ready));
        assert!(all.is_sorted_by_key(|&(_, standing)| standing));
        assert_eq!(all.len(), Registry::builtin().recipes().len());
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
            assert_eq!(listed(stock, width, "PICK wood"), [("wooden_pickaxe".into(), standing)]);
        }
    }
}

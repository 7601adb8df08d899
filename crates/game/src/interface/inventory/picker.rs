//! Every item, by group or by name.

use egui::{Align2, Rect, Sense, Ui, vec2};
use scree_blocks::{Group, Item, ItemId, Registry};

use super::slots::{Pointed, Slots, cell};
use crate::interface::kit::{self, Cut, GAP, ROW, TextField};
use crate::interface::pen::{GOLD, MIST, PAPER, Pen, SLATE, SLOT};

const COLUMNS: usize = 13;
/// With its scroll bar.
const GRID_WIDTH: f32 = COLUMNS as f32 * SLOT + 6.0;
const PAGE_HEIGHT: f32 = 15.0;
const LONGEST_QUERY: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Everything,
    Group(Group),
    Backpack,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Field {
    #[default]
    Idle,
    /// A letter has been typed, which the field takes as it is next shown.
    Summoned,
    Focused,
}

#[derive(Default)]
pub(super) struct Picker {
    page: Page,
    query: String,
    field: Field,
}

impl Picker {
    pub(super) fn is_typing(&self) -> bool {
        self.field != Field::Idle
    }

    pub(super) fn start_search(&mut self) {
        self.field = Field::Summoned;
    }

    pub(super) fn end_search(&mut self) {
        self.query.clear();
        self.field = Field::Idle;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, mut room: Rect, slots: &mut Slots<'_>) {
        let grid = room.cut_right(GRID_WIDTH);
        room.cut_right(GAP);
        let typing = TextField::new("search", &mut self.query)
            .hint("Type to search")
            .most_characters(LONGEST_QUERY)
            .select_all(ui, self.field == Field::Summoned)
            .show(ui, room.cut_top(ROW));
        if typing.response.changed() {
            self.page = Page::Everything;
        }
        room.cut_top(GAP);
        self.list_pages(ui, room);

        let items = find(slots.registry(), self.page, &self.query);
        if let Some(&best) = items.first().filter(|_| typing.is_entered && !self.query.is_empty()) {
            slots.take(Pointed::Item(best));
            typing.response.surrender_focus();
        }
        self.field = if typing.response.has_focus() { Field::Focused } else { Field::Idle };

        if self.page == Page::Backpack {
            slots.backpack(ui, grid);
        } else if items.is_empty() {
            let apology = format!("Nothing is called “{}”", self.query.trim());
            Pen::new(ui).line(grid, Align2::CENTER_CENTER, &apology, MIST);
        } else {
            // Each listing has its own place to be scrolled to.
            let id = format!("{:?} {}", self.page, self.query);
            kit::list(ui, grid, &id, (items.len().div_ceil(COLUMNS), SLOT), |ui, row, place| {
                for (column, &item) in items.iter().skip(row * COLUMNS).take(COLUMNS).enumerate() {
                    slots.offer(ui, cell(place, column, 0), Pointed::Item(item));
                }
            });
        }
    }

    fn list_pages(&mut self, ui: &Ui, mut room: Rect) {
        let pen = Pen::new(ui);
        let groups = Group::ALL.map(|group| (Page::Group(group), group.title()));
        let pages = [(Page::Everything, "Everything")].into_iter().chain(groups);
        for (page, title) in pages.chain([(Page::Backpack, "Your backpack")]) {
            let place = room.cut_top(PAGE_HEIGHT);
            let response = ui.interact(place, ui.scope_id().with(title), Sense::CLICK);
            if response.clicked() {
                self.page = page;
                self.query.clear();
            }
            let resting = if response.hovered() { PAPER } else { MIST };
            if self.page == page {
                pen.slab(place, 1, SLATE);
            }
            let colour = if self.page == page { GOLD } else { resting };
            pen.line(place.translate(vec2(4.0, 0.0)), Align2::LEFT_CENTER, title, colour);
        }
    }
}

/// The items on `page` whose names hold each word of `query`. The nearest matches come first.
fn find(registry: &Registry, page: Page, query: &str) -> Vec<ItemId> {
    let query = query.to_lowercase().replace("minecraft:", "").replace('_', " ");
    let words: Vec<&str> = query.split_whitespace().collect();
    let is_on_page = |item: &Item| page == Page::Everything || page == Page::Group(item.group);
    let mut found: Vec<&Item> = (registry.items().iter())
        .filter(|item| is_on_page(item) && words.iter().all(|word| item.name.contains(word)))
        .collect();
    let name = words.join("_");
    found.sort_by_key(|item| (item.name != name, !item.name.starts_with(&name)));
    found.into_iter().map(|item| item.id).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_takes_words_in_any_order_or_case_and_puts_the_exact_name_first() {
        let registry = Registry::builtin();
        let first = |query| {
            let found = find(&registry, Page::Everything, query);
            found.first().map(|&item| registry.item(item).name.as_str())
        };
        assert_eq!(first(" Stairs  CHERRY"), Some("cherry_stairs"));
        assert_eq!(first("minecraft:oak_pl"), Some("oak_planks"));
        assert_eq!(first("bricks"), Some("bricks"));
        assert_eq!(first("雪"), None);
    }

    #[test]
    fn the_groups_share_out_everything() {
        let registry = Registry::builtin();
        let grouped = Group::ALL.map(|group| find(&registry, Page::Group(group), ""));
        let mut all = grouped.concat();
        all.sort();
        assert_eq!(all, find(&registry, Page::Everything, ""));
    }
}

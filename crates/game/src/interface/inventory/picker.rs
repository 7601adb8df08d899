//! Every item, by group or by name.

use egui::{Align2, Rect, Sense, Ui, vec2};
use scree_blocks::{Group, Item, ItemId, Registry, Stack};
use scree_protocol::Request;

use super::board::{Board, cell};
use super::gestures::Spot;
use super::search::{Query, Search};
use super::stations::advise;
use crate::interface::kit::{self, Cut, GAP, ROW};
use crate::interface::pen::{GOLD, MIST, PAPER, Pen, SLATE, SLOT};

const COLUMNS: usize = 13;
/// With its scroll bar.
const GRID_WIDTH: f32 = COLUMNS as f32 * SLOT + 6.0;
const PAGE_HEIGHT: f32 = 15.0;
/// Between the hotbar and what is above it.
const SPACE: f32 = 6.0;
const ADVICE: &str = "Click to take · Shift+click or a slot's key puts it in the hotbar";
const ADVICE_WITH_STACK: &str = "Click a slot to keep it, or the list to be rid of it";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Everything,
    Group(Group),
    Backpack,
}

#[derive(Default)]
pub(super) struct Picker {
    page: Page,
}

impl Picker {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut Board<'_>,
        search: &mut Search,
    ) -> Option<Request> {
        let mut room = board.sheet(ui, vec2(392.0, 230.0), "Blocks and items");
        advise(ui, &mut room, board.player().cursor.map_or(ADVICE, |_| ADVICE_WITH_STACK), MIST);
        board.hotbar(ui, room.cut_bottom(SLOT));
        room.cut_bottom(SPACE);
        let grid = room.cut_right(GRID_WIDTH);
        room.cut_right(GAP);
        let is_entered = search.show(ui, room.cut_top(ROW), "Type to search");
        if !search.text.is_empty() {
            self.page = Page::Everything;
        }
        room.cut_top(GAP);
        self.list_pages(ui, room, search);

        if self.page == Page::Backpack {
            board.backpack(ui, grid);
            return None;
        }
        let items = find(board.registry(), self.page, &search.text);
        if items.is_empty() {
            let apology = format!("Nothing is called “{}”", search.text.trim());
            Pen::new(ui).line(grid, Align2::CENTER_CENTER, &apology, MIST);
        }
        board.mark(ui, grid.with_max_x(grid.min.x + COLUMNS as f32 * SLOT), Spot::Shelf);
        // Each listing has its own place to be scrolled to.
        let id = format!("{:?} {}", self.page, search.text);
        kit::list(ui, grid, &id, (items.len().div_ceil(COLUMNS), SLOT), |ui, row, place| {
            for (column, &item) in items.iter().skip(row * COLUMNS).take(COLUMNS).enumerate() {
                let place = cell(place.min, SLOT, column, COLUMNS);
                board.hollow(ui, place, Spot::Offer(item), SLATE);
                board.stack(&Pen::new(ui), place, Stack::new(item, 1));
            }
        });
        let best = items.first().copied().filter(|_| is_entered)?;
        Some(Request::Conjure { slot: board.readings.slot, item: Some(best) })
    }

    fn list_pages(&mut self, ui: &Ui, mut room: Rect, search: &mut Search) {
        let pen = Pen::new(ui);
        let groups = Group::ALL.map(|group| (Page::Group(group), group.title()));
        let pages = [(Page::Everything, "Everything")].into_iter().chain(groups);
        for (page, title) in pages.chain([(Page::Backpack, "Your backpack")]) {
            let place = room.cut_top(PAGE_HEIGHT);
            let response = ui.interact(place, ui.scope_id().with(title), Sense::CLICK);
            if response.clicked() {
                self.page = page;
                search.text.clear();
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
    let query = Query::new(query);
    let is_on_page = |item: &Item| page == Page::Everything || page == Page::Group(item.group);
    let mut found: Vec<&Item> =
        registry.items().iter().filter(|item| is_on_page(item) && query.matches(item)).collect();
    found.sort_by_key(|item| query.distance(item));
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

//! The recipe book, which stands beside a crafting grid.

mod listing;
mod page;
mod way;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use scree_blocks::{RecipeId, Registry, Stack};
use scree_settings::Action;

use self::listing::{Entry, Listing, Means, Standing};
use self::way::Way;
use super::board::{Board, cell};
use super::gestures::Spot;
use super::search::Search;
use crate::interface::first_steps::Step;
use crate::interface::kit::{self, Cut, GAP, ROW};
use crate::interface::pen::{DUSK, GOLD, INK, MIST, MOSS, Pen, SLATE, SLOT};

const COLUMNS: usize = 8;
const ROWS: usize = 4;
/// With its scroll bar.
pub(super) const SIZE: Vec2 =
    vec2(COLUMNS as f32 * SLOT + 6.0, ROW + ROWS as f32 * SLOT + page::HEIGHT + 2.0 * GAP);

#[derive(Default)]
pub(super) struct Book {
    listing: Listing,
    /// The last that was pointed at. It stays open while the player lays it out by hand.
    open: Option<Way>,
    /// The advised recipe that the list last scrolled to.
    revealed: Option<Way>,
    /// Counts visits, so that each begins at the top of the list.
    visit: u32,
}

impl Book {
    pub(super) fn reopen(&mut self) {
        *self = Self { visit: self.visit.wrapping_add(1), ..Self::default() };
    }

    /// Call before all else in a frame.
    pub(super) fn refresh(&mut self, board: &Board<'_>, query: &str) {
        let player = board.player();
        let means = Means {
            stock: player
                .menu
                .slots
                .iter()
                .chain(&player.slots)
                .chain([&player.cursor])
                .copied()
                .collect(),
            grid_width: player.menu.grid_width().unwrap_or(2),
            query: query.to_owned(),
        };
        if means == self.listing.means {
            return;
        }
        let total =
            |means: &Means| means.stock.iter().flatten().map(|it| it.count as u32).sum::<u32>();
        let is_ready = |book: &Self| book.open_entry().is_some_and(|it| it.1 == Standing::Ready);
        let (was_ready, was_total) = (is_ready(self), total(&self.listing.means));
        let is_new_query = means.query != self.listing.means.query;
        self.listing.update(means, board.registry());
        // A recipe that has been made gives way.
        let is_made = was_ready && (!is_ready(self) || total(&self.listing.means) != was_total);
        if is_new_query || is_made {
            self.open = None;
        }
    }

    /// What a new player who is at `step` should click next.
    pub(super) fn lesson(&self, step: Step, board: &Board<'_>) -> Option<String> {
        let (player, registry) = (board.player(), board.registry());
        if step == Step::Bench {
            return Some("Keep the table in the bottom row, and go back out to set it down".into());
        }
        let (way, standing) = self.advised(step, registry)?;
        let advised = way.product(registry).item;
        let is_goal = |stack: Stack| step.makes(registry.item(stack.item));
        let name = registry.item(advised).title();
        Some(match standing {
            _ if player.cursor.is_some_and(is_goal) => {
                "Click a slot in the bottom row to keep it".into()
            }
            _ if player.menu.product.is_some_and(|it| is_goal(it) || it.item == advised) => {
                "Click the result to take it. Shift+click puts it all away".into()
            }
            Standing::Ready if step == Step::Bed && !is_goal(way.product(registry)) => {
                format!("Shift+click the {name} in the book, to make all that you can")
            }
            Standing::Ready => format!("Click the {name} in the book, in the gold frame"),
            Standing::NeedsTable => format!("Open a crafting table to make the {name}"),
            _ => step.shortage()?.into(),
        })
    }

    /// What a new player should make next, by `step`, is marked. Gives a recipe chosen by Enter.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        board: &mut Board<'_>,
        search: &mut Search,
        step: Option<Step>,
    ) -> Option<RecipeId> {
        let (pen, registry) = (Pen::new(ui), board.registry());
        let hint = format!("Search recipes ({})", board.readings.key(Action::Console));
        let is_entered = search.show(ui, room.cut_top(ROW), &hint);
        room.cut_top(GAP);
        let page = room.cut_bottom(page::HEIGHT);
        room.cut_bottom(GAP);

        let advised = step.and_then(|step| self.advised(step, registry));
        let id = format!("recipes {} {}", self.visit, search.text);
        let rows = (self.listing.entries.len().div_ceil(COLUMNS), SLOT);
        let revealed = self.row_to_reveal(advised.map(|(way, _)| way));
        kit::list_revealing(ui, room, &id, rows, revealed, |ui, row, place| {
            let entries = self.listing.entries.iter().skip(row * COLUMNS).take(COLUMNS);
            for (column, &entry @ (way, standing)) in entries.enumerate() {
                let (pen, place) = (Pen::new(ui), cell(place.min, SLOT, column, COLUMNS));
                let (colour, opacity) = match standing {
                    Standing::Ready => (SLATE.lerp_to_gamma(MOSS, 0.35), 1.0),
                    Standing::NeedsTable | Standing::NeedsFurnace => (SLATE, 1.0),
                    Standing::Begun | Standing::Distant => (DUSK.lerp_to_gamma(INK, 0.6), 0.45),
                };
                if board.hollow(ui, place, spot(way), colour) {
                    self.open = Some(way);
                }
                if advised == Some(entry) {
                    pen.border(place, GOLD);
                }
                board.stack(&pen.faded(opacity), place, way.product(registry));
            }
        });

        pen.slab(page, 1, INK);
        let nearest = || self.listing.nearest(&|_| true, registry);
        let Some(shown @ (way, _)) = self.open_entry().or(advised).or_else(nearest) else {
            pen.line(room, Align2::CENTER_CENTER, "No recipe has that name", MIST);
            return None;
        };
        board.mark(ui, page, spot(way));
        page::draw(ui, board, page, shown, &self.listing.means);
        way.recipe().filter(|_| is_entered)
    }

    /// That of the `advised` recipe, once each time that the advice changes.
    fn row_to_reveal(&mut self, advised: Option<Way>) -> Option<usize> {
        let is_news = std::mem::replace(&mut self.revealed, advised) != advised;
        let is_meant =
            |&(way, standing): &Entry| Some(way) == advised && standing == Standing::Ready;
        Some(self.listing.entries.iter().position(is_meant).filter(|_| is_news)? / COLUMNS)
    }

    fn open_entry(&self) -> Option<Entry> {
        self.listing.find(self.open?)
    }

    fn advised(&self, step: Step, registry: &Registry) -> Option<Entry> {
        step.shortage()?;
        let goal = self.listing.nearest(&|item| step.makes(item), registry)?;
        Some(self.listing.first_towards(goal, registry))
    }
}

fn spot(way: Way) -> Spot {
    way.recipe().map_or(Spot::Sheet, Spot::Recipe)
}

//! The recipe book, which stands beside a crafting grid.

mod listing;
mod page;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use scree_blocks::{RecipeId, Registry, Stack};
use scree_settings::Action;

use self::listing::{Means, Standing};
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
    /// What `listing` was worked out from.
    means: Means,
    listing: Vec<(RecipeId, Standing)>,
    /// The last that was pointed at. It stays open while the player lays it out by hand.
    open: Option<RecipeId>,
    /// Counts visits, so that each begins at the top of the list.
    visit: u32,
}

impl Book {
    pub(super) fn reopen(&mut self) {
        (self.open, self.visit) = (None, self.visit.wrapping_add(1));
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
        if means == self.means {
            return;
        }
        let is_ready = |book: &Self| book.open_entry().is_some_and(|it| it.1 == Standing::Ready);
        let was_ready = is_ready(self);
        self.listing = means.listing(board.registry());
        // A recipe whose parts have been used up gives way.
        if means.query != self.means.query || (was_ready && !is_ready(self)) {
            self.open = None;
        }
        self.means = means;
    }

    /// What a new player who is at `step` should click next.
    pub(super) fn lesson(&self, step: Step, board: &Board<'_>) -> Option<String> {
        let (player, registry) = (board.player(), board.registry());
        if step == Step::Bench {
            return Some("Keep the table in the bottom row, and go back out to set it down".into());
        }
        let (id, standing) = self.advised(step, registry)?;
        let is_made = |stack: Stack| step.makes(registry.item(stack.item));
        let name = registry.item(registry.recipes()[id.index()].product.item).title();
        Some(match standing {
            _ if player.cursor.is_some_and(is_made) => {
                "Click a slot in the bottom row to keep it".into()
            }
            _ if player.menu.product.is_some_and(is_made) => {
                "Click the result to take it. Shift+click takes all".into()
            }
            Standing::Ready => format!("Click the {name} in the book, in the gold frame"),
            Standing::NeedsTable => format!("Open a crafting table to make the {name}"),
            _ if step == Step::Torch => return None,
            _ if self.is_ready(Step::Planks, registry) => "Make more planks first".into(),
            _ => "Gather more wood first".into(),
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

        let recipe = |id: RecipeId| &registry.recipes()[id.index()];
        let advised = step.and_then(|step| self.advised(step, registry));
        let id = format!("recipes {} {}", self.visit, search.text);
        let rows = (self.listing.len().div_ceil(COLUMNS), SLOT);
        kit::list(ui, room, &id, rows, |ui, row, place| {
            let entries = self.listing.iter().skip(row * COLUMNS).take(COLUMNS);
            for (column, &entry @ (id, standing)) in entries.enumerate() {
                let (pen, place) = (Pen::new(ui), cell(place.min, SLOT, column, COLUMNS));
                let (colour, opacity) = match standing {
                    Standing::Ready => (SLATE.lerp_to_gamma(MOSS, 0.35), 1.0),
                    Standing::NeedsTable => (SLATE, 1.0),
                    Standing::Begun | Standing::Distant => (DUSK.lerp_to_gamma(INK, 0.6), 0.45),
                };
                if board.hollow(ui, place, Spot::Recipe(id), colour) {
                    self.open = Some(id);
                }
                if advised == Some(entry) {
                    pen.border(place, GOLD);
                }
                board.stack(&pen.faded(opacity), place, recipe(id).product);
            }
        });

        pen.slab(page, 1, INK);
        let Some((id, standing)) = self.open_entry().or(advised).or(self.listing.first().copied())
        else {
            pen.line(room, Align2::CENTER_CENTER, "No recipe has that name", MIST);
            return None;
        };
        page::draw(ui, board, page, (recipe(id), standing), &self.means);
        is_entered.then_some(id)
    }

    fn open_entry(&self) -> Option<(RecipeId, Standing)> {
        self.listing.iter().find(|&&(id, _)| Some(id) == self.open).copied()
    }

    fn advised(&self, step: Step, registry: &Registry) -> Option<(RecipeId, Standing)> {
        let product = |id: RecipeId| registry.item(registry.recipes()[id.index()].product.item);
        self.listing.iter().find(|&&(id, _)| step.makes(product(id))).copied()
    }

    fn is_ready(&self, step: Step, registry: &Registry) -> bool {
        self.advised(step, registry).is_some_and(|(_, standing)| standing == Standing::Ready)
    }
}

//! The recipe book, which stands beside a crafting grid.

mod listing;
mod page;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use scree_blocks::RecipeId;
use scree_protocol::Request;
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

    /// What a new player should make next, by `step`, is marked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        board: &mut Board<'_>,
        search: &mut Search,
        step: Option<Step>,
    ) -> Option<Request> {
        let (pen, registry) = (Pen::new(ui), board.registry());
        let hint = format!("Search recipes ({})", board.readings.key(Action::Console));
        let is_entered = search.show(ui, room.cut_top(ROW), &hint);
        room.cut_top(GAP);
        let page = room.cut_bottom(page::HEIGHT);
        room.cut_bottom(GAP);
        self.refresh(board, &search.text);

        let recipe = |id: RecipeId| &registry.recipes()[id.index()];
        let is_wanted =
            |id| step.is_some_and(|it| it.makes(registry.item(recipe(id).product.item)));
        let advised = self.listing.iter().find(|&&(id, _)| is_wanted(id)).copied();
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
        let open = self.listing.iter().find(|&&(id, _)| Some(id) == self.open).copied();
        let Some((id, standing)) = open.or(advised).or(self.listing.first().copied()) else {
            pen.line(room, Align2::CENTER_CENTER, "No recipe has that name", MIST);
            return None;
        };
        page::draw(ui, board, page, (recipe(id), standing), &self.means);
        is_entered.then_some(Request::FillGrid { recipe: id, most: false })
    }

    fn refresh(&mut self, board: &Board<'_>, query: &str) {
        let player = board.player();
        let means = Means {
            stock: player.menu.slots.iter().chain(&player.slots).copied().collect(),
            grid_width: player.menu.grid_width().unwrap_or(2),
            query: query.to_owned(),
        };
        if means != self.means {
            self.open.take_if(|_| means.query != self.means.query);
            self.listing = means.listing(board.registry());
            self.means = means;
        }
    }
}

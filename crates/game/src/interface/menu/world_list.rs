//! The saved worlds: a list at the left, and the selected one at the right.

use std::path::Path;

use egui::{Align2, FocusDirection, Key, Rect, Sense, Ui, Vec2, vec2};
use scree_storage::Listing;

use super::forms::{NewWorldForm, RenameForm};
use super::thumbnails::Thumbnails;
use super::{Errand, Page, Step, wording};
use crate::failure::sentence;
use crate::interface::kit::{self, Button, Cut, GAP, ROW};
use crate::interface::pen::{DUSK, EMBER, GOLD, INK, MIST, PAPER, Pen, SLATE};

const ENTRY: f32 = 33.0;
const SMALL_PICTURE: Vec2 = vec2(48.0, 27.0);
const LARGE_PICTURE: Vec2 = vec2(144.0, 81.0);

/// What the library holds.
#[derive(Default)]
pub(crate) struct Shelf {
    /// The last played comes first.
    pub worlds: Vec<Listing>,
    /// One to offer for a new world.
    pub free_name: String,
}

#[derive(Default)]
pub(super) struct WorldList {
    shelf: Option<Shelf>,
    selected: usize,
    /// Whether the list has been scrolled to the selected world since it changed.
    is_selected_revealed: bool,
    thumbnails: Thumbnails,
}

impl WorldList {
    /// `None` until they have been listed.
    pub(super) fn worlds(&self) -> Option<&[Listing]> {
        self.shelf.as_ref().map(|shelf| &*shelf.worlds)
    }

    pub(super) fn replace(&mut self, shelf: Shelf, select: Option<&Path>) {
        let worlds = &shelf.worlds;
        let found = worlds.iter().position(|world| Some(&*world.folder) == select);
        let selected = found.unwrap_or(self.selected).min(worlds.len().saturating_sub(1));
        *self = Self { shelf: Some(shelf), selected, ..Self::default() };
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Step> {
        let pen = Pen::new(ui);
        let mut room = kit::sheet(&pen, vec2(392.0, 232.0), "Worlds");
        let is_empty = self.worlds().is_none_or(<[_]>::is_empty);
        let side = room.cut_right(if is_empty { 0.0 } else { LARGE_PICTURE.x });
        room.cut_right(if is_empty { 0.0 } else { 2.0 * GAP });
        let [left, right] = room.cut_bottom(ROW).columns();
        room.cut_bottom(GAP);

        pen.slab(room, 1, INK);
        if self.worlds().is_some_and(<[_]>::is_empty) {
            pen.line(room, Align2::CENTER_CENTER, "You have no worlds yet.", MIST);
        }
        let from_list = self.show_entries(ui, room.shrink(2.0));
        let from_side = self.show_selected(ui, side);
        let goes_back = Button::new("Back").show(ui, left).clicked();
        let new = Button::new("New world");
        let makes_new = if is_empty { new.primary() } else { new }.show(ui, right).clicked();
        if goes_back || kit::take_key(ui, Key::Escape) {
            Some(Step::Turn(Page::Title))
        } else if makes_new || (is_empty && kit::is_confirmed(ui)) {
            let name = self.shelf.as_ref().map_or("", |shelf| &shelf.free_name);
            Some(Step::Turn(Page::NewWorld(NewWorldForm::named(name))))
        } else {
            from_list.or(from_side)
        }
    }

    /// Up and down always move the selection, so that Tab need not walk through every world.
    fn follow_arrows(&mut self, ui: &Ui) {
        let presses = |key| ui.input(|input| input.num_presses(key)).cast_signed();
        let steps = presses(Key::ArrowDown) - presses(Key::ArrowUp);
        if let Some(last) = self.worlds().and_then(|worlds| worlds.len().checked_sub(1))
            && steps != 0
        {
            self.selected = self.selected.saturating_add_signed(steps).min(last);
            self.is_selected_revealed = false;
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    /// A click selects an entry, and a double click plays it.
    fn show_entries(&mut self, ui: &mut Ui, rect: Rect) -> Option<Step> {
        self.follow_arrows(ui);
        let worlds = &self.shelf.as_ref()?.worlds;
        let is_revealed = std::mem::replace(&mut self.is_selected_revealed, true);
        let (rows, reveal) = ((worlds.len(), ENTRY), (!is_revealed).then_some(self.selected));
        let mut step = None;
        kit::list_revealing(ui, rect, "worlds", rows, reveal, |ui, index, place| {
            let response = ui.interact(place, ui.scope_id().with(index), Sense::CLICK);
            if response.double_clicked() && index == self.selected {
                step = Some(Step::run(Errand::Open(worlds[index].clone())));
            } else if response.clicked() {
                self.selected = index;
            }
            let (pen, place, is_selected) =
                (Pen::new(ui), place.shrink(1.0), index == self.selected);
            if is_selected || response.hovered() {
                pen.slab(place, 1, if is_selected { SLATE } else { DUSK });
            }
            entry(&pen, &mut self.thumbnails, &worlds[index], place, is_selected);
        });
        step
    }

    fn show_selected(&mut self, ui: &Ui, mut room: Rect) -> Option<Step> {
        let (pen, world) = (Pen::new(ui), self.shelf.as_ref()?.worlds.get(self.selected)?);
        self.thumbnails.draw(
            &pen,
            world,
            room.cut_top(LARGE_PICTURE.y + 2.0).shrink2(vec2(0.0, 1.0)),
        );
        let play = Button::new("Play").primary().show(ui, room.cut_bottom(ROW));
        room.cut_bottom(GAP);
        let [rename, back_up, delete] = room.cut_bottom(ROW).columns();
        facts(&pen, world, room.shrink2(vec2(0.0, GAP)));

        let rename = Button::new("Rename").show(ui, rename);
        let back_up = Button::new("Back up").show(ui, back_up);
        kit::explain(ui, &back_up, "Adds a copy of this world to the list.");
        let delete = Button::new("Delete").show(ui, delete);
        if play.clicked() || kit::is_confirmed(ui) {
            Some(Step::run(Errand::Open(world.clone())))
        } else if rename.clicked() {
            Some(Step::Turn(Page::Rename(RenameForm::of(world))))
        } else if back_up.clicked() {
            Some(Step::run(Errand::BackUp(world.clone())))
        } else {
            delete.clicked().then(|| Step::Turn(Page::Delete(world.clone())))
        }
    }
}

fn entry(pen: &Pen, thumbnails: &mut Thumbnails, world: &Listing, place: Rect, is_selected: bool) {
    let mut room = place.shrink2(vec2(3.0, 2.0));
    thumbnails.draw(pen, world, room.cut_left(SMALL_PICTURE.x));
    room.cut_left(6.0);
    let colour = if is_selected { GOLD } else { PAPER };
    pen.line(room.cut_top(14.0), Align2::LEFT_BOTTOM, &wording::name(world), colour);
    let (remark, colour) = match &world.details {
        Ok(details) if details.time_played.is_zero() => ("Not played yet".to_owned(), MIST),
        Ok(_) => (format!("Played {}", wording::ago(world.last_played)), MIST),
        Err(_) => ("Cannot be opened".to_owned(), EMBER),
    };
    pen.fine().line(room, Align2::LEFT_CENTER, &remark, colour);
}

fn facts(pen: &Pen, world: &Listing, mut room: Rect) {
    let details = match &world.details {
        Ok(details) => details,
        Err(fault) => return pen.fine().paragraph(room, &sentence(fault), EMBER),
    };
    for (name, value) in [
        ("Mode", wording::mode(details.mode).to_owned()),
        ("Land", wording::preset(details.setup.preset).to_owned()),
        ("Seed", details.setup.seed.to_string()),
        ("Played", wording::span(details.time_played)),
        ("Size", wording::size(world.bytes)),
    ] {
        kit::fact(pen, &mut room, name, &value);
    }
}

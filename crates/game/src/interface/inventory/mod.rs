//! The inventory screen: the backpack, or in creative mode a picker with every item.

mod picker;
mod slots;

use egui::{Align2, Ui, vec2};
use scree_protocol::{GameMode, Request};

use self::picker::Picker;
use self::slots::{BACKPACK, Pointed, Slots};
use super::icons::Icons;
use super::kit::{self, Cut};
use super::pen::{MIST, Pen, SLOT};
use super::{Choice, Readings};
use crate::window::input::Listener;

const HINT_HEIGHT: f32 = 10.0;
/// Between the hotbar and what is above it.
const SPACE: f32 = 6.0;

#[derive(Default)]
pub(crate) struct Inventory {
    picker: Picker,
    pointed: Option<Pointed>,
}

impl Inventory {
    pub(crate) fn open(&mut self) {
        self.picker.end_search();
        self.pointed = None;
    }

    pub(crate) fn listener(&self, mode: GameMode) -> Listener {
        match mode {
            GameMode::Survival => Listener::Backpack,
            GameMode::Creative if self.picker.is_typing() => Listener::Search,
            GameMode::Creative => Listener::Picker,
        }
    }

    pub(crate) fn start_search(&mut self) {
        self.picker.start_search();
    }

    /// What pressing the key of a hotbar `slot` asks for, if the pointer is over an item.
    pub(crate) fn request_for_pointed(&self, slot: usize) -> Option<Request> {
        self.pointed.map(|pointed| pointed.into_slot(slot))
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        icons: &mut Icons,
        readings: &Readings<'_>,
        choices: &mut Vec<Choice>,
    ) {
        let (pen, mode) = (Pen::new(ui), readings.client.player.mode);
        let (size, title, hint) = match mode {
            GameMode::Survival => (
                BACKPACK + vec2(16.0, 34.0 + SPACE + SLOT + HINT_HEIGHT),
                "Backpack",
                "Click to swap with the gold slot",
            ),
            GameMode::Creative => (
                vec2(392.0, 230.0),
                "Blocks and items",
                "Click to put in the gold slot, or point and press a slot's key · Right click clears a slot",
            ),
        };
        let mut room = kit::sheet(&pen, size, title);
        let strip = room.cut_bottom(HINT_HEIGHT).translate(vec2(0.0, 4.0));
        pen.fine().line(strip, Align2::CENTER_CENTER, hint, MIST);

        let mut slots = Slots { icons, readings, choices, pointed: None };
        slots.hotbar(ui, room.cut_bottom(SLOT));
        room.cut_bottom(SPACE);
        match mode {
            GameMode::Survival => slots.backpack(ui, room),
            GameMode::Creative => self.picker.show(ui, room, &mut slots),
        }
        slots.name_pointed(ui);
        self.pointed = slots.pointed;
    }
}

//! The screens on which items are moved: the backpack, whatever block is open, and in creative mode
//! a picker with every item.

mod board;
mod book;
mod description;
mod gestures;
mod picker;
mod search;
mod stations;

use egui::{Pos2, Ui};
use scree_blocks::Stack;
use scree_client::Client;
use scree_protocol::{GameMode, PlayerState, Request};

use self::board::{Board, Places};
use self::book::Book;
pub(crate) use self::gestures::Touch;
use self::gestures::{Gestures, Spot, stack_in};
use self::picker::Picker;
use self::search::Search;
use super::console::Console;
use super::first_steps::Step;
use super::icons::Icons;
use super::pen::{Pen, SLOT};
use super::sprites::Sprites;
use super::{Readings, kit};
use crate::window::input::Listener;

#[derive(Default)]
pub(crate) struct Inventory {
    gestures: Gestures,
    search: Search,
    picker: Picker,
    book: Book,
    places: Places,
    /// In pixels of the window.
    pointer: Option<Pos2>,
    pixels_per_point: f32,
}

impl Inventory {
    pub(crate) fn open(&mut self) {
        (self.gestures, self.search, self.places) = Default::default();
        self.book.reopen();
    }

    pub(crate) fn listener(&self, player: &PlayerState) -> Listener {
        match self.spot() {
            _ if self.search.is_typing() => Listener::Search,
            _ if !has_picker(player) => Listener::Backpack,
            Spot::Slot(slot) if stack_in(player, slot).is_some() => Listener::PickerStack,
            _ => Listener::Picker,
        }
    }

    pub(crate) fn start_search(&mut self, player: &PlayerState) {
        if player.menu.grid_width().is_some() {
            self.search.summon();
        }
    }

    pub(crate) fn resume_search(&mut self, first_letter: char) {
        self.search.resume(first_letter);
    }

    /// In pixels. It must be told even while it is shut.
    pub(crate) fn point_at(&mut self, pixel: [f32; 2]) {
        self.pointer = Some(pixel.into());
    }

    /// Whether the pointer is on a slot, or on one of the picker's items.
    pub(crate) fn is_on_a_slot(&self) -> bool {
        matches!(self.spot(), Spot::Slot(_) | Spot::Offer(_))
    }

    /// What `touch` asks for, where the pointer is now.
    pub(crate) fn follow(&mut self, touch: Touch, client: &Client) -> Vec<Request> {
        self.gestures.follow(touch, self.spot(), &client.player, client.world.registry())
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        (icons, sprites): (&mut Icons, &mut Sprites),
        readings: &Readings<'_>,
        step: Option<Step>,
        chat: Option<&mut Console>,
    ) -> Vec<Request> {
        let (player, registry) = (&readings.client.player, readings.client.world.registry());
        self.pixels_per_point = ui.pixels_per_point().round();
        (self.gestures.lag, self.gestures.in_hand) = (readings.frame_time, readings.slot);
        let (pointer, preview) = (self.point(), self.gestures.preview(player, registry));
        let places = Places::default();
        let mut board = Board { icons, sprites, readings, pointer, preview, places, pitch: SLOT };

        let mut requests = Vec::new();
        match player.menu.station() {
            _ if has_picker(player) => {
                requests.extend(self.picker.show(ui, &mut board, &mut self.search));
            }
            _ if player.menu.grid_width().is_some() => {
                // One log is enough to learn crafting with.
                let step = step.map(|step| if step == Step::Wood { Step::Planks } else { step });
                self.book.refresh(&board, &self.search.text);
                let lesson = step.and_then(|step| self.book.lesson(step, &board));
                let room = stations::crafting(ui, &mut board, book::SIZE, lesson.as_deref());
                if let Some(recipe) = self.book.show(ui, room, &mut board, &mut self.search, step) {
                    requests = gestures::lay_out(recipe, false, player, registry);
                }
            }
            Some(station) if station.smelts() => stations::furnace(ui, &mut board, station),
            _ => stations::store(ui, &mut board),
        }
        if let Some((chat, sheet)) = chat.zip(board.places.sheet()) {
            chat.show_log_around(ui, sheet);
        }
        board.draw_cursor(&Pen::new(ui));
        self.places = board.places;
        self.describe_pointed(ui, readings.client);
        requests
    }

    fn describe_pointed(&self, ui: &Ui, client: &Client) {
        let (player, registry) = (&client.player, client.world.registry());
        let stack = match self.spot() {
            Spot::Slot(slot) => stack_in(player, slot),
            Spot::Offer(item) => Some(Stack::new(item, 1)),
            _ => None,
        };
        if let (Some(stack), Some(point), None) = (stack, self.point(), player.cursor) {
            let facts = description::facts(stack, player.menu.station(), registry);
            kit::tooltip(ui, point, &registry.item(stack.item).title(), &facts);
        }
    }

    fn point(&self) -> Option<Pos2> {
        self.pointer.map(|pixel| pixel / self.pixels_per_point.max(1.0))
    }

    fn spot(&self) -> Spot {
        self.places.spot_at(self.point())
    }
}

/// In creative mode the picker takes the place of the backpack and its grid.
fn has_picker(player: &PlayerState) -> bool {
    player.mode == GameMode::Creative && player.menu.block.is_none()
}

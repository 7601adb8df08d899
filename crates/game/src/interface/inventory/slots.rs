//! Slots that can be pointed at and clicked.

use egui::{Align2, Rect, Response, Sense, Ui, Vec2, vec2};
use scree_blocks::{ItemId, Registry, Stack};
use scree_protocol::{HOTBAR_SLOTS, INVENTORY_SLOTS, Request};

use crate::interface::icons::Icons;
use crate::interface::pen::{GOLD, Pen, SLATE, SLOT, STONE};
use crate::interface::{Choice, Readings, kit};

pub(super) const BACKPACK: Vec2 =
    vec2(HOTBAR_SLOTS as f32 * SLOT, (INVENTORY_SLOTS / HOTBAR_SLOTS - 1) as f32 * SLOT);

/// What the pointer is over.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Pointed {
    Slot(usize),
    /// In the picker.
    Item(ItemId),
}

impl Pointed {
    pub(super) fn into_slot(self, slot: usize) -> Request {
        match self {
            Self::Slot(from) => Request::SwapSlots(from, slot),
            Self::Item(item) => Request::Conjure { slot, item: Some(item) },
        }
    }
}

/// All the slots of one frame.
pub(super) struct Slots<'a> {
    pub icons: &'a mut Icons,
    pub readings: &'a Readings<'a>,
    pub choices: &'a mut Vec<Choice>,
    pub pointed: Option<Pointed>,
}

impl<'a> Slots<'a> {
    pub(super) fn registry(&self) -> &'a Registry {
        self.readings.client.world.registry()
    }

    pub(super) fn hotbar(&mut self, ui: &Ui, room: Rect) {
        let row = Align2::CENTER_TOP.align_size_within_rect(vec2(BACKPACK.x, SLOT), room);
        for slot in 0..HOTBAR_SLOTS {
            if self.draw(ui, cell(row, slot, 0), Pointed::Slot(slot)).clicked() {
                self.choices.push(Choice::Select(slot));
            }
        }
        Pen::new(ui).border(cell(row, self.readings.slot, 0), GOLD);
    }

    pub(super) fn backpack(&mut self, ui: &Ui, room: Rect) {
        let grid = Align2::CENTER_BOTTOM.align_size_within_rect(BACKPACK, room);
        for slot in HOTBAR_SLOTS..INVENTORY_SLOTS {
            let place = cell(grid, slot % HOTBAR_SLOTS, slot / HOTBAR_SLOTS - 1);
            self.offer(ui, place, Pointed::Slot(slot));
        }
    }

    /// A slot whose contents a click puts in hand.
    pub(super) fn offer(&mut self, ui: &Ui, place: Rect, source: Pointed) {
        if self.draw(ui, place, source).clicked() {
            self.take(source);
        }
    }

    pub(super) fn take(&mut self, source: Pointed) {
        self.choices.push(Choice::Ask(source.into_slot(self.readings.slot)));
    }

    pub(super) fn name_pointed(&self, ui: &Ui) {
        if let Some(stack) = self.pointed.and_then(|pointed| self.stack(pointed)) {
            kit::tooltip(ui, &self.registry().item(stack.item).title());
        }
    }

    fn draw(&mut self, ui: &Ui, place: Rect, source: Pointed) -> Response {
        let response = ui.interact(place, ui.scope_id().with(source), Sense::CLICK);
        let pen = Pen::new(ui);
        pen.fill(place.shrink(1.0), if response.hovered() { STONE } else { SLATE });
        if let Some(stack) = self.stack(source) {
            self.icons.draw(&pen, self.registry(), place, stack);
        }
        if response.hovered() {
            self.pointed = Some(source);
        }
        if let (Pointed::Slot(slot), true) = (source, response.secondary_clicked()) {
            self.choices.push(Choice::Ask(Request::Conjure { slot, item: None }));
        }
        response
    }

    fn stack(&self, source: Pointed) -> Option<Stack> {
        match source {
            Pointed::Slot(slot) => self.readings.client.player.slots[slot],
            Pointed::Item(item) => Some(Stack::new(item, 1)),
        }
    }
}

pub(super) fn cell(grid: Rect, column: usize, row: usize) -> Rect {
    Rect::from_min_size(grid.min + vec2(column as f32, row as f32) * SLOT, Vec2::splat(SLOT))
}

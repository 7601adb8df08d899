//! Draws slots, and notes where each is, so that a click can find it.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use scree_blocks::{Registry, Stack};
use scree_protocol::{HOTBAR_SLOTS, INVENTORY_SLOTS, PlayerState, Slot};

use super::gestures::{Preview, Spot, stack_in};
use crate::interface::icons::Icons;
use crate::interface::pen::{GOLD, PAPER, Pen, SLATE, SLOT, STONE};
use crate::interface::sprites::Sprites;
use crate::interface::{Readings, kit};

/// The slots in a row of a backpack or a chest.
pub(super) const COLUMNS: usize = HOTBAR_SLOTS;
pub(super) const BACKPACK_ROWS: usize = INVENTORY_SLOTS / COLUMNS - 1;

/// Where everything was when the screen was last drawn. Later places lie over earlier ones.
#[derive(Default)]
pub(super) struct Places(Vec<(Rect, Spot)>);

impl Places {
    pub(super) fn sheet(&self) -> Option<Rect> {
        self.0.iter().find(|(_, spot)| matches!(spot, Spot::Sheet)).map(|&(place, _)| place)
    }

    pub(super) fn spot_at(&self, point: Option<Pos2>) -> Spot {
        // Until the screen has been seen, nothing is outside it.
        let Some(point) = point.filter(|_| !self.0.is_empty()) else { return Spot::Sheet };
        let found = self.0.iter().rev().find(|(place, _)| holds(*place, point));
        found.map_or(Spot::Outside, |&(_, spot)| spot)
    }
}

/// All the slots of one frame.
pub(super) struct Board<'a> {
    pub icons: &'a mut Icons,
    pub sprites: &'a mut Sprites,
    pub readings: &'a Readings<'a>,
    pub pointer: Option<Pos2>,
    pub preview: Preview,
    pub places: Places,
    /// The side of a slot.
    pub pitch: f32,
}

impl<'a> Board<'a> {
    pub(super) fn registry(&self) -> &'a Registry {
        self.readings.client.world.registry()
    }

    pub(super) fn player(&self) -> &'a PlayerState {
        &self.readings.client.player
    }

    /// Draws the slab that the screen stands on, and gives the room in it.
    pub(super) fn sheet(&mut self, ui: &Ui, size: Vec2, title: &str) -> Rect {
        let pen = Pen::new(ui);
        self.mark(ui, kit::sheet_bounds(&pen, size), Spot::Sheet);
        kit::sheet(&pen, size, title)
    }

    /// Returns whether the pointer is on it.
    pub(super) fn mark(&mut self, ui: &Ui, place: Rect, spot: Spot) -> bool {
        let place = place.intersect(ui.clip_rect());
        self.places.0.push((place, spot));
        self.pointer.is_some_and(|pointer| holds(place, pointer))
    }

    /// Returns whether the pointer is on it.
    pub(super) fn hollow(&mut self, ui: &Ui, place: Rect, spot: Spot, colour: Color32) -> bool {
        let is_pointed_at = self.mark(ui, place, spot);
        let lit = colour.lerp_to_gamma(PAPER, if is_pointed_at { 0.22 } else { 0.0 });
        Pen::new(ui).fill(place.shrink(1.0), lit);
        is_pointed_at
    }

    pub(super) fn stack(&mut self, pen: &Pen, place: Rect, stack: Stack) {
        self.icons.draw(pen, self.registry(), place, stack);
    }

    pub(super) fn slot(&mut self, ui: &Ui, place: Rect, slot: Slot) {
        let spread = self.preview.slots.iter().find(|it| it.0 == slot).map(|it| it.1);
        self.hollow(ui, place, Spot::Slot(slot), if spread.is_some() { STONE } else { SLATE });
        if let Some(stack) = spread.or(stack_in(self.player(), slot)) {
            self.stack(&Pen::new(ui), place, stack);
        }
    }

    /// Lays `slots` out in rows, in the middle of `room`.
    pub(super) fn grid(
        &mut self,
        ui: &Ui,
        room: Rect,
        columns: usize,
        slots: impl ExactSizeIterator<Item = Slot>,
    ) -> Rect {
        let size = vec2(columns as f32, slots.len().div_ceil(columns) as f32) * self.pitch;
        let corner = Align2::CENTER_CENTER.align_size_within_rect(size, room).min.round();
        for (index, slot) in slots.enumerate() {
            self.slot(ui, cell(corner, self.pitch, index, columns), slot);
        }
        Rect::from_min_size(corner, size)
    }

    pub(super) fn backpack(&mut self, ui: &Ui, room: Rect) {
        self.grid(ui, room, COLUMNS, (HOTBAR_SLOTS..INVENTORY_SLOTS).map(Slot::Carried));
    }

    pub(super) fn hotbar(&mut self, ui: &Ui, room: Rect) {
        let row = self.grid(ui, room, COLUMNS, (0..HOTBAR_SLOTS).map(Slot::Carried));
        Pen::new(ui).border(cell(row.min, self.pitch, self.readings.slot, COLUMNS), GOLD);
    }

    pub(super) fn draw_cursor(&mut self, pen: &Pen) {
        if let Some((pointer, stack)) = self.pointer.zip(self.preview.cursor) {
            self.stack(pen, Rect::from_center_size(pointer, Vec2::splat(SLOT)), stack);
        }
    }
}

/// The place of the slot at `index`, counted row by row from `corner`.
pub(super) fn cell(corner: Pos2, pitch: f32, index: usize, columns: usize) -> Rect {
    let steps = vec2((index % columns) as f32, (index / columns) as f32);
    Rect::from_min_size(corner + steps * pitch, Vec2::splat(pitch))
}

/// An edge between two slots belongs to only one.
fn holds(place: Rect, point: Pos2) -> bool {
    (place.min.x..place.max.x).contains(&point.x) && (place.min.y..place.max.y).contains(&point.y)
}

//! Hearts, food and air above the hotbar, and a meal's progress under the crosshair.

use egui::{Pos2, Rect, Vec2, vec2};
use scree_protocol::{FULL_AIR, MEAL_TICKS, Vitals};

use crate::interface::hotbar;
use crate::interface::pen::{GOLD, INK, Pen};
use crate::interface::sprites::{Sprite, Sprites};

/// What they take above the hotbar, with the row of bubbles.
pub(in crate::interface) const HEIGHT: f32 = 2.0 * SIDE + 1.0;

const SIDE: f32 = 9.0;
/// Neighbours share their outlines.
const PITCH: f32 = 8.0;
/// In halves. At this or less a row trembles: it is where hunger stops a sprint.
const LOW: u8 = 6;

struct Row {
    /// The top left corner of the mark that is the last to empty.
    start: Pos2,
    step: f32,
    /// The time, if it trembles.
    tremor: Option<f32>,
}

/// The hearts between the player's health and `lost_from` show white.
pub(super) fn draw(pen: &Pen, sprites: &mut Sprites, vitals: Vitals, lost_from: f32, seconds: f32) {
    let bar = hotbar::bounds(pen).translate(vec2(0.0, -SIDE - 3.0));
    let row = |start, step, halves| Row { start, step, tremor: (halves <= LOW).then_some(seconds) };

    let health = vitals.health.ceil() as u8;
    let hearts = row(bar.left_top(), PITCH, health);
    hearts.fill(pen, sprites, Sprite::HEART_EMPTY, 20);
    hearts.fill(pen, sprites, Sprite::HEART_LOST, lost_from.ceil() as u8);
    hearts.fill(pen, sprites, Sprite::HEART, health);

    let loaves = row(bar.right_top() - vec2(SIDE, 0.0), -PITCH, vitals.food);
    loaves.fill(pen, sprites, Sprite::LOAF_EMPTY, 20);
    loaves.fill(pen, sprites, Sprite::LOAF, vitals.food);

    if vitals.air < FULL_AIR {
        let whole = (f32::from(vitals.air) / f32::from(FULL_AIR) * 10.0).ceil() as u8;
        let bubbles = Row { start: loaves.start - vec2(0.0, SIDE), tremor: None, ..loaves };
        bubbles.fill(pen, sprites, Sprite::BUBBLE, 2 * whole);
    }
    if vitals.meal > 0 {
        let track = Rect::from_center_size(pen.centre() + vec2(0.0, 12.0), vec2(24.0, 2.0));
        let eaten = track.width() * f32::from(vitals.meal) / f32::from(MEAL_TICKS);
        pen.fill(track.expand(1.0), INK);
        pen.fill(track.with_max_x(track.min.x + eaten), GOLD);
    }
}

impl Row {
    fn fill(&self, pen: &Pen, sprites: &mut Sprites, sprite: Sprite, halves: u8) {
        for index in 0..halves.div_ceil(2) {
            let wave =
                |seconds: f32| (seconds * 9.0 - f32::from(index) * 0.9).sin().round().min(0.0);
            let offset = vec2(self.step * f32::from(index), self.tremor.map_or(0.0, wave));
            let place = Rect::from_min_size(self.start + offset, Vec2::splat(SIDE));
            let is_half = 2 * index + 1 == halves;
            let shown = place.translate(vec2(if is_half { -self.step / 2.0 } else { 0.0 }, 0.0));
            sprites.draw(&pen.within(shown), sprite, place);
        }
    }
}

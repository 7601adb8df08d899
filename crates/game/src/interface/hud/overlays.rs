//! Pain, fire and sleep, which colour the whole view.

use egui::{Align2, Color32, Mesh, Rect, Vec2, pos2};

use crate::interface::pen::{INK, Pen};
use crate::interface::sprites::{Sprite, Sprites};

const BLOOD: Color32 = Color32::from_rgb(200, 24, 32);

/// A red rim that leaves the middle clear.
pub(super) fn pain(pen: &Pen, strength: f32) {
    let outer = pen.screen();
    let inner = outer.shrink(outer.height() / 4.0);
    let corners = |it: Rect| [it.left_top(), it.right_top(), it.right_bottom(), it.left_bottom()];
    let mut mesh = Mesh::default();
    for (outer, inner) in corners(outer).into_iter().zip(corners(inner)) {
        mesh.colored_vertex(outer, BLOOD.gamma_multiply(0.6 * strength));
        mesh.colored_vertex(inner, Color32::TRANSPARENT);
    }
    for first in [0, 2, 4, 6] {
        let next = (first + 2) % 8;
        mesh.add_triangle(first, first + 1, next);
        mesh.add_triangle(first + 1, next + 1, next);
    }
    pen.painter.add(mesh);
}

/// They lick at the bottom of the view, and are lowest in the middle, where the way out is.
pub(super) fn flames(pen: &Pen, sprites: &mut Sprites, seconds: f32) {
    const COUNT: u8 = 9;
    let (screen, pen) = (pen.screen(), pen.faded(0.8));
    let side = (screen.width() / 96.0).ceil() * 16.0;
    for index in 0..COUNT {
        let across = f32::from(index) / f32::from(COUNT - 1);
        let flicker = ((seconds * 10.0).floor() * 1.7 + f32::from(index) * 2.4).sin();
        let sunk = 0.65 - (across - 0.5).abs() + 0.08 * flicker;
        let foot = pos2(screen.width() * across, screen.max.y + side * sunk).round();
        sprites.draw(
            &pen,
            Sprite::FLAME,
            Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(side)),
        );
    }
}

pub(super) fn eyelids(pen: &Pen, shut: f32) {
    pen.fill(pen.screen(), INK.gamma_multiply((shut * 1.2).min(1.0)));
}

//! The small pictures that the interface is marked with.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, Vec2};
use scree_art::Art;

use super::pen::Pen;

#[derive(Clone, Copy)]
pub(super) struct Sprite {
    texture: &'static str,
    /// It fills a square of this side, in the top left corner of its texture.
    side: f32,
}

impl Sprite {
    pub(super) const HEART: Self = Self { texture: "hud/heart", side: 9.0 };
    pub(super) const HEART_EMPTY: Self = Self { texture: "hud/heart_empty", side: 9.0 };
    pub(super) const HEART_LOST: Self = Self { texture: "hud/heart_lost", side: 9.0 };
    pub(super) const LOAF: Self = Self { texture: "hud/loaf", side: 9.0 };
    pub(super) const LOAF_EMPTY: Self = Self { texture: "hud/loaf_empty", side: 9.0 };
    pub(super) const BUBBLE: Self = Self { texture: "hud/bubble", side: 9.0 };
    pub(super) const SACK: Self = Self { texture: "hud/sack", side: 9.0 };
    pub(super) const FLAME: Self = Self { texture: "hud/flame", side: 16.0 };
    pub(super) const FLAME_OUT: Self = Self { texture: "hud/flame_out", side: 16.0 };
    pub(super) const ARROW: Self = Self { texture: "hud/arrow", side: 16.0 };
}

#[derive(Default)]
pub(super) struct Sprites(HashMap<&'static str, TextureHandle>);

impl Sprites {
    pub(super) fn draw(&mut self, pen: &Pen, sprite: Sprite, place: Rect) {
        self.draw_tinted(pen, sprite, place, Color32::WHITE);
    }

    pub(super) fn draw_tinted(&mut self, pen: &Pen, sprite: Sprite, place: Rect, tint: Color32) {
        let texture = self.0.entry(sprite.texture).or_insert_with(|| {
            let art = Art::builtin().get(sprite.texture).expect("every sprite has been drawn");
            let size = [art.width as usize, art.height as usize];
            let image = ColorImage::from_rgba_unmultiplied(size, art.pixels.as_flattened());
            pen.painter.ctx().load_texture(sprite.texture, image, TextureOptions::NEAREST)
        });
        let part =
            Rect::from_min_size(Pos2::ZERO, Vec2::splat(sprite.side) / texture.resolution_vec2());
        pen.painter.image(texture.id(), place, part, tint);
    }
}

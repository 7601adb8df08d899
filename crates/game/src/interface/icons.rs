//! Items as they look in a slot.

use std::collections::HashMap;

use egui::{Align2, ColorImage, Rect, TextureHandle, TextureOptions, Vec2, vec2};
use scree_art::Theme;
use scree_blocks::{ItemId, Registry, Stack};
use scree_render::item_icon;

use super::pen::{EMBER, GOLD, INK, MOSS, PAPER, Pen};

/// Each icon is drawn when it is first needed, at the screen's own resolution.
#[derive(Default)]
pub(super) struct Icons {
    textures: HashMap<ItemId, TextureHandle>,
    /// The side of each, in pixels.
    side: u32,
    theme: Theme,
}

impl Icons {
    pub(super) fn set_theme(&mut self, theme: &Theme) {
        if !theme.is_same(&self.theme) {
            *self = Self { theme: theme.clone(), ..Self::default() };
        }
    }

    pub(super) fn draw(&mut self, pen: &Pen, registry: &Registry, slot: Rect, stack: Stack) {
        let side = 16 * pen.painter.pixels_per_point().round() as u32;
        if std::mem::replace(&mut self.side, side) != side {
            self.textures.clear();
        }
        let texture = self.textures.entry(stack.item).or_insert_with(|| {
            let pixels = item_icon(registry, &self.theme, stack.item, side).pixels;
            let image =
                ColorImage::from_rgba_unmultiplied([side as usize; 2], pixels.as_flattened());
            pen.painter.ctx().load_texture(
                &registry.item(stack.item).name,
                image,
                TextureOptions::NEAREST,
            )
        });
        let icon = Rect::from_center_size(slot.center(), Vec2::splat(16.0));
        pen.picture(texture, icon);
        if let Some(most) = registry.item(stack.item).durability.filter(|_| stack.wear > 0) {
            wear_bar(pen, icon, 1.0 - f32::from(stack.wear) / f32::from(most));
        }
        if stack.count > 1 {
            pen.text(
                icon.max + vec2(1.0, 2.0),
                Align2::RIGHT_BOTTOM,
                &stack.count.to_string(),
                PAPER,
            );
        }
    }
}

fn wear_bar(pen: &Pen, icon: Rect, left: f32) {
    let track = Rect::from_min_size(icon.left_bottom() + vec2(1.0, -2.0), vec2(14.0, 2.0));
    let colour = match left {
        0.5.. => MOSS,
        0.2.. => GOLD,
        _ => EMBER,
    };
    pen.fill(track, INK);
    pen.fill(Rect::from_min_size(track.min, vec2((track.width() * left).ceil(), 1.0)), colour);
}

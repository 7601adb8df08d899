//! What an item looks like.

use glam::Vec3;

use crate::{ItemId, Look, Model, Registry};

/// How an item is drawn, in a slot or as a drop.
pub enum Appearance<'a> {
    /// A flat picture: the name of a texture.
    Sprite(&'a str),
    /// A small block. The model lies within the unit cube and has its front to the south.
    Block(Model<'a>, Look),
}

impl Registry {
    pub fn appearance(&self, item: ItemId) -> Appearance<'_> {
        let item = self.item(item);
        if let Some(sprite) = &item.sprite {
            return Appearance::Sprite(sprite);
        }
        let state = self.state(item.places.expect("an item without a sprite is a block"));
        let family = state.block.family;
        let state = family.showcase(state);
        let mut model = state.model();
        if let Some((side, other)) = family.other_half(state) {
            let offset = side.offset().as_vec3();
            let middle = Vec3::splat(0.5) + offset / 2.0;
            model = model.and(other.model().warped(|point| point + offset));
            model = model.warped(|point| (point - middle) / 2.0 + 0.5);
        }
        if let Some(zoom) = state.block.entry.zoom {
            let corners = || model.quads.iter().flat_map(|quad| quad.corners);
            let middle =
                (corners().fold(Vec3::MAX, Vec3::min) + corners().fold(Vec3::MIN, Vec3::max)) / 2.0;
            model = model.warped(|point| (point - middle) * zoom + 0.5);
        }
        Appearance::Block(model, state.block.look())
    }
}

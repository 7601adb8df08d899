//! The pieces of a model that have a texture or a form of their own, such as a campfire's flame.

use glam::Vec3;
use scree_physics::{Aabb, Direction};
use serde::Deserialize;

use crate::model::Skin;
use crate::shape::{Measured, part};
use crate::{Block, Model};

/// One item of an entry's `details`. Each text is a role in the entry's `textures`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) enum Detail {
    /// A box that shows the pixels at its own coordinates.
    Box(String, Measured),
    /// Such a box, then moved by some sixteenths. It may leave the cell.
    Moved(String, Measured, [f32; 3]),
    /// A box of no thickness, seen from both sides.
    Sheet(String, Measured),
    /// Two crossed sheets, with the whole texture fitted into a box.
    Cross(String, Measured),
    /// A whole cube in the block's own textures, fitted into a box.
    Fitted(Measured),
}

impl Detail {
    pub(crate) fn model<'a>(&self, block: &'a Block) -> Model<'a> {
        let plain = |role, shape| Model::of_boxes(&[part(shape)], Skin::plain(block.texture(role)));
        match self {
            Self::Box(role, shape) => plain(role, *shape),
            Self::Moved(role, shape, by) => {
                plain(role, *shape).warped(|point| point + Vec3::from(*by) / 16.0)
            }
            Self::Sheet(role, shape) => {
                let shape = part(*shape);
                let thinnest = (shape.max - shape.min).min_position();
                let side = [Direction::East, Direction::Up, Direction::South][thinnest];
                Model::sheet(shape, side, block.texture(role))
            }
            Self::Cross(role, shape) => {
                fitted(Model::cross(Aabb::UNIT, block.texture(role)), *shape)
            }
            Self::Fitted(shape) => fitted(Model::of_boxes(&[Aabb::UNIT], block.skin()), *shape),
        }
    }
}

fn fitted(model: Model<'_>, shape: Measured) -> Model<'_> {
    let Aabb { min, max } = part(shape);
    model.warped(|point| min.as_vec3() + point * (max - min).as_vec3())
}

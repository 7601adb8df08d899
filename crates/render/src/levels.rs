//! The world's light, as it falls on things that are not terrain.

use bytemuck::{Pod, Zeroable};
use glam::{BVec3, DVec3};
use scree_physics::Direction;
use scree_world::{BlockPos, Light, World};

/// The arguments of the shaders' `light_colour`, each from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Levels {
    pub sky: f32,
    pub block: f32,
}

impl Levels {
    pub(crate) const FULL: Self = Self { sky: 1.0, block: 1.0 };

    /// The light in a cell. A solid block holds none, so it gets the brightest that is beside it.
    pub(crate) fn in_cell(world: &World, at: BlockPos) -> Self {
        match world.light(at) {
            Light::DARK => Self::beside(world, at),
            light => light.into(),
        }
    }

    /// The brightest light that falls on any face of a cell.
    pub(crate) fn beside(world: &World, at: BlockPos) -> Self {
        let sides = Direction::ALL.into_iter().map(|side| world.light(at.beside(side)).into());
        sides.fold(Self::default(), Self::max)
    }

    /// Changes smoothly as `point` moves. Dark cells are left out, since they may be walls.
    pub(crate) fn blended(world: &World, point: DVec3) -> Self {
        let (first, share) = (BlockPos::containing(point - 0.5), (point - 0.5).fract_gl());
        let (mut sum, mut total) = (Self::default(), 0.0);
        for index in 0..8 {
            let is_far = BVec3::new(index & 1 != 0, index & 2 != 0, index & 4 != 0);
            let light = world.light(first + is_far.into());
            if light != Light::DARK {
                let weight = DVec3::select(is_far, share, 1.0 - share).element_product() as f32;
                let Self { sky, block } = light.into();
                sum = Self { sky: sum.sky + sky * weight, block: sum.block + block * weight };
                total += weight;
            }
        }
        // The point's own cell weighs at least an eighth, so less can only be light round a corner.
        if total < 0.12 {
            return Self::in_cell(world, BlockPos::containing(point));
        }
        Self { sky: sum.sky / total, block: sum.block / total }
    }

    pub(crate) fn max(self, other: Self) -> Self {
        Self { sky: self.sky.max(other.sky), block: self.block.max(other.block) }
    }
}

impl From<Light> for Levels {
    fn from(light: Light) -> Self {
        let share = |level| f32::from(level) / f32::from(Light::MAX);
        Self { sky: share(light.sky()), block: share(light.block()) }
    }
}

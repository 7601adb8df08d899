//! Filling an empty bucket. It is aimed by a ray of its own, which stops at still fluid.

use std::sync::LazyLock;

use glam::{DVec3, IVec3};
use scree_blocks::ItemId;
use scree_physics::{Aabb, Cell, Fluid, Terrain, raycast};
use scree_world::{BlockPos, World};

use crate::{Actor, Cost, Handiwork};

pub(crate) fn scoop(actor: Actor<'_>, bucket: ItemId, world: &World) -> Option<Handiwork> {
    let hit = raycast(&Sources(world.terrain()), actor.eye(), actor.look(), actor.mode.reach())?;
    let at = BlockPos(hit.cell);
    let (full, left) = world.registry().scoop(bucket, world.get(at)?)?;
    Some(Handiwork { blocks: vec![(at, left)], cost: Cost::Exchanged(full), harvest: None })
}

/// Terrain in which a source of fluid has an outline. Flowing fluid still has none.
struct Sources<T>(T);

impl<T: Terrain> Terrain for Sources<T> {
    fn cell(&self, at: IVec3) -> Option<&Cell> {
        static POOL: LazyLock<Cell> = LazyLock::new(|| {
            let surface = DVec3::ONE.with_y(Fluid::WATER.height().into());
            Cell::shaped(&[Aabb::new(DVec3::ZERO, surface)])
        });
        static BRIMFUL: Cell = Cell::SOLID;

        let cell = self.0.cell(at)?;
        if !matches!(cell.fluid(), Some(Fluid::WATER | Fluid::LAVA)) {
            return Some(cell);
        }
        let is_covered = self.0.cell(at + IVec3::Y).is_some_and(|above| above.fluid().is_some());
        let stands_proud = cell.outline().iter().any(|part| part.max.y >= 1.0);
        Some(if is_covered || stands_proud { &BRIMFUL } else { &POOL })
    }
}

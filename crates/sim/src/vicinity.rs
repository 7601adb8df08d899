//! The cells and the columns around a thing.

use scree_physics::Aabb;
use scree_world::{BlockPos, Region, World};

pub(crate) fn cells_touching(bounds: Aabb) -> impl Iterator<Item = BlockPos> {
    Region::between(BlockPos::containing(bounds.min), BlockPos::containing(bounds.max)).cells()
}

/// Whether all is known within `reach` of `at`. Beyond the border there is nothing to wait for.
pub(crate) fn is_loaded_around(world: &World, at: BlockPos, reach: i32) -> bool {
    let mut columns = Region::of_cell(at).grown(reach).columns();
    columns.all(|column| world.column(column).is_some() || !column.is_in_world())
}

//! Reads the imported signs near the camera, for the renderer.

use glam::DVec3;
use scree_builds::BlockEntity;
use scree_render::Inscription;
use scree_world::{BlockPos, Region, World};

/// In blocks. From further away a letter is smaller than a pixel.
const LEGIBLE_WITHIN: i32 = 20;
const MOST_READ: usize = 64;

pub(crate) fn near(eye: DVec3, world: &World) -> Vec<Inscription> {
    let is_sign = |state| world.registry().state(state).block.name().ends_with("_sign");
    let (centre, mut signs) = (BlockPos::containing(eye), Vec::new());
    for at in Region::of_cell(centre).grown(LEGIBLE_WITHIN).sections() {
        let section = world.column(at.column()).and_then(|column| column.section(at.0.y));
        let Some(section) = section.filter(|section| section.may_hold(is_sign)) else { continue };
        for (cell, original) in section.originals().filter(|&(cell, _)| is_sign(section.get(cell)))
        {
            let at = at.origin() + cell.offset();
            signs.extend(
                original
                    .entity
                    .as_deref()
                    .map(|bytes| (at.0.distance_squared(centre.0), at, bytes)),
            );
        }
    }
    signs.retain(|&(distance_squared, ..)| distance_squared <= LEGIBLE_WITHIN.pow(2));
    signs.sort_by_key(|&(distance_squared, ..)| distance_squared);
    let read = |(_, at, bytes)| {
        let entity = BlockEntity::from_bytes(bytes).ok()?;
        let sides = [entity.sign_text(), entity.sign_back_text()].map(Option::unwrap_or_default);
        Some(Inscription { at, sides })
    };
    signs.into_iter().take(MOST_READ).filter_map(read).collect()
}

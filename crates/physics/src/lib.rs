#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

/// The hidden lines that give a doc example `Plain`, a terrain that is solid below y = 0.
macro_rules! hidden_plain {
    () => {
        "# use scree_physics::{Cell, Terrain, glam::IVec3};
# static CELLS: [Cell; 2] = [Cell::AIR, Cell::SOLID];
# struct Plain;
# impl Terrain for Plain {
#     fn cell(&self, at: IVec3) -> Option<&Cell> { Some(&CELLS[usize::from(at.y < 0)]) }
# }"
    };
}

mod aabb;
mod cell;
mod direction;
mod drops;
mod fluid;
mod footing;
mod limits;
mod obstacles;
mod ray;
mod surface;
mod sweep;
mod terrain;
mod trig;
mod tuning;
mod walker;

pub use aabb::Aabb;
pub use cell::{Cell, Climbable, Contact};
pub use direction::Direction;
pub use drops::{
    Bookmark, Contents, DROP_SIZE, DropBody, DropEvent, DropId, Dropped, Drops, Escape,
};
pub use fluid::{Fluid, FluidKind};
pub use glam;
pub use limits::{MAX_BODY_SIZE, MAX_COORDINATE, MAX_SPEED};
pub use ray::{MAX_RAY_LENGTH, RayHit, is_line_clear, raycast};
pub use surface::Surface;
pub use sweep::{collides, sweep};
pub use terrain::{Terrain, cell_at};
pub use trig::look_direction;
pub use tuning::{DropTuning, Stature, Traction, Tuning, WalkerTuning};
pub use walker::{Input, Keys, Outcome, Pose, Walker};

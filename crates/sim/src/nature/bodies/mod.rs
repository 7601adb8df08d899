//! Blocks that have come loose: falling sand and lit TNT.

mod blast;
mod falling;
mod tnt;

use glam::{DVec3, dvec3};
use scree_blocks::StateId;
use scree_physics::{Aabb, Tuning, sweep};
use scree_protocol::BodyState;
use scree_world::{BlockPos, ColumnPos};

use crate::Level;

/// Java Edition's, for both kinds.
const SIZE: f64 = 0.98;
const GRAVITY: f64 = 0.04;
const DRAG: f64 = 0.98;
const GROUND_GRIP: f64 = 0.7;

/// In blocks a tick. A heap of TNT would otherwise throw things clean out of the loaded world.
const TOP_SPEED: f64 = 4.0;

/// Each body costs a sweep and a message in every tick. While there are this many, sand hangs where
/// it is, and only a player can light TNT.
const MOST_BODIES: usize = 2048;

/// A body is saved with the column that it is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub id: u64,
    pub block: StateId,
    /// The centre of its bottom face.
    pub position: DVec3,
    /// In blocks a tick.
    pub velocity: DVec3,
    /// The ticks until it explodes. A block that only falls has none.
    pub fuse: Option<u16>,
}

impl Body {
    /// A sweep can stop a hair below the floor.
    fn cell(&self) -> BlockPos {
        BlockPos::containing(self.position + DVec3::Y * 1e-6)
    }

    fn bounds(&self) -> Aabb {
        Aabb::standing_at(self.position, SIZE, SIZE)
    }
}

#[derive(Clone, Default)]
pub(super) struct Bodies {
    /// Oldest first.
    all: Vec<Body>,
    pub next_id: u64,
}

impl Bodies {
    pub(super) fn is_full(&self) -> bool {
        self.all.len() >= MOST_BODIES
    }

    fn launch(&mut self, block: StateId, from: BlockPos, velocity: DVec3, fuse: Option<u16>) {
        let position = from.corner() + dvec3(0.5, 0.0, 0.5);
        self.all.push(Body { id: self.next_id, block, position, velocity, fuse });
        self.next_id = self.next_id.saturating_add(1);
    }

    pub(super) fn in_column(&self, at: ColumnPos) -> Vec<Body> {
        self.all.iter().filter(|body| body.cell().column() == at).copied().collect()
    }

    pub(super) fn unload(&mut self, at: ColumnPos) {
        self.all.retain(|body| body.cell().column() != at);
    }

    pub(super) fn load(&mut self, at: ColumnPos, bodies: &[Body]) {
        // A file may hold any numbers.
        for body in bodies.iter().filter(|body| body.position.is_finite()) {
            let velocity = Some(body.velocity).filter(|it| it.length() <= 2.0 * TOP_SPEED);
            if body.cell().column() == at {
                self.all.push(Body { velocity: velocity.unwrap_or_default(), ..*body });
                self.next_id = self.next_id.max(body.id.saturating_add(1));
            }
        }
        if !bodies.is_empty() {
            self.all.sort_by_key(|body| body.id);
        }
    }
}

impl Level {
    /// Falling blocks and lit TNT, oldest first.
    pub fn bodies(&self) -> impl Iterator<Item = BodyState> {
        let state =
            |&Body { id, block, position, fuse, .. }| BodyState { id, block, position, fuse };
        self.nature.bodies.all.iter().map(state)
    }

    pub(super) fn move_bodies(&mut self, tuning: &Tuning) {
        let mut bodies = std::mem::take(&mut self.nature.bodies.all);
        bodies.retain_mut(|body| {
            let reach = body.velocity.with_y(0.0).abs().max_element() as i32 + 2;
            if !self.is_loaded_around(body.cell(), reach) {
                return true;
            }
            let start = body.position;
            let is_on_ground = self.step(body);
            self.journal.mark_unsaved([start, body.position]);
            body.fuse = body.fuse.map(|fuse| fuse.saturating_sub(1));
            let lands = is_on_ground && body.fuse.is_none();
            if lands {
                self.land(body);
            }
            !lands && body.position.y >= tuning.drops.void_below
        });
        self.nature.bodies.all = bodies;
    }

    /// Returns whether it ends on the ground.
    fn step(&self, body: &mut Body) -> bool {
        let wanted = body.velocity - DVec3::Y * GRAVITY;
        let moved = sweep(&self.world.terrain(), body.bounds(), wanted);
        let is_on_ground = wanted.y < 0.0 && moved.y != wanted.y;
        let kept = if is_on_ground { DRAG * GROUND_GRIP } else { DRAG };
        body.position += moved;
        body.velocity = DVec3::select(moved.cmpeq(wanted), wanted * kept, DVec3::ZERO);
        is_on_ground
    }
}

//! What a player's surroundings do to them, with Java Edition's figures.

use glam::dvec3;
use scree_blocks::Hazard;
use scree_physics::{Aabb, Pose, Tuning};
use scree_protocol::Harm;
use scree_world::{BlockPos, World};

use super::Player;
use crate::Level;
use crate::vicinity::cells_touching;

/// How many ticks a player burns for after leaving each.
const LAVA_BURN_TICKS: u16 = 300;
const FIRE_BURN_TICKS: u16 = 160;

impl Player {
    /// Call once a tick. The worst comes first, so that it is what a death is put down to.
    pub(super) fn suffer_surroundings(&mut self, tuning: &Tuning, level: &mut Level) {
        let (walker, world) = (self.walker, &level.world);
        let hazard_in = |cell| world.registry().state(world.get(cell)?).block.hazard();
        let touches = |hazard| {
            cells_touching(walker.bounds(tuning).shrunk(1e-5))
                .any(|cell| hazard_in(cell) == Some(hazard))
        };
        let (in_lava, in_fire) = (walker.is_in_lava(), touches(Hazard::Flames));
        let on_hot_floor = walker.pose() != Pose::Crouching
            && walker.support().and_then(|cell| hazard_in(BlockPos(cell))) == Some(Hazard::Hot);

        let burns = self.health.smoulder();
        let kindled =
            u16::from(in_lava) * LAVA_BURN_TICKS + u16::from(in_fire && !in_lava) * FIRE_BURN_TICKS;
        self.health.burning =
            if walker.is_in_water() { 0 } else { self.health.burning.max(kindled) };

        let harms = [
            (walker.position.y < tuning.drops.void_below, Harm::Void, 4.0),
            (in_lava, Harm::Lava, 4.0),
            (self.health.breathe(walker.is_eye_in_water()), Harm::Drowning, 2.0),
            (self.is_smothered(tuning, world), Harm::Suffocation, 1.0),
            (touches(Hazard::Spines), Harm::Cactus, 1.0),
            (in_fire || on_hot_floor || (burns && !walker.is_in_water()), Harm::Fire, 1.0),
        ];
        for (_, harm, damage) in harms.into_iter().filter(|&(applies, ..)| applies) {
            self.hurt(harm, damage, level);
        }
    }

    /// Whether their eyes are in a block that fills its cell and cannot be seen through.
    fn is_smothered(&self, tuning: &Tuning, world: &World) -> bool {
        let (eye, half_width) = (self.walker.eye(tuning), f64::from(tuning.walker.width) * 0.4);
        let face = Aabb::new(eye, eye).grown(dvec3(half_width, 0.0, half_width));
        let smothers = |state| world.registry().cell(state).expels();
        cells_touching(face).any(|cell| world.get(cell).is_some_and(smothers))
    }
}

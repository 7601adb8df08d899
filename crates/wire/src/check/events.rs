//! What a server may say of players and of things that happen.

use scree_blocks::Registry;
use scree_physics::Walker;
use scree_protocol::{Cue, FULL_FOOD, Figure, Menu, Vitals};

use super::{Check, check_look, is_within_reach};
use crate::Fault;
use crate::bytes::ensure;

/// A step brings whatever else a walker holds into range.
impl Check for Walker {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.position.check(registry)?;
        let is_sound = self.velocity.is_finite()
            && self.fall_distance.is_finite()
            && self.support().is_none_or(|cell| is_within_reach(cell.as_dvec3()))
            // Only a NaN differs from its copy, and some of the numbers are private.
            && *self == Clone::clone(self);
        ensure(is_sound, "a walker that cannot be")
    }
}

impl Check for Menu {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.slots.check(registry)?;
        (self.product, self.flame, self.progress).check(registry)?;
        self.block.map(|(_, state)| state).check(registry)?;
        ensure(self.has_its_slots(), "a menu of the wrong size")
    }
}

impl Check for Vitals {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        (self.health, self.saturation).check(registry)?;
        self.sleep.map(|sleep| sleep.bed).check(registry)?;
        self.death.and_then(|death| death.spill).check(registry)?;
        ensure(self.food <= FULL_FOOD, "more food than a player can hold")
    }
}

impl Check for Figure {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        (self.feet, self.held, self.bed, self.mining).check(registry)?;
        check_look(self.look)?;
        let is_part_way = |(_, progress)| (0.0..=1.0).contains(&progress);
        ensure(self.mining.is_none_or(is_part_way), "a block that is more than mined")
    }
}

impl Check for Cue {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        match *self {
            Self::Placed(state) | Self::Opened(state) | Self::Shut(state) | Self::Landed(state) => {
                state.check(registry)
            }
            Self::Worked { from, to } => (from, to).check(registry),
            Self::Bite(item) | Self::ToolBroke(item) => item.check(registry),
            Self::Hurt(_) | Self::Fuse | Self::Explosion | Self::Fizz => Ok(()),
        }
    }
}

//! The light in one cell, found by searching back to where it would come from.
//!
//! The sim keeps no light. Growth only asks whether it is bright, and bright light is never more
//! than six steps from the open sky or from a lamp.

use glam::IVec3;
use scree_blocks::StateId;
use scree_protocol::DAY_TICKS;
use scree_world::{BlockPos, Light, Region, SectionPos};

use super::search::{Step, Verdict};
use crate::Level;

/// The least level at which plants grow, and at which ice and snow melt.
const GROWING: u8 = 9;
const MELTING: u8 = 12;
/// When the sky is too dark for saplings and grass.
const NIGHT: std::ops::Range<u64> = 13_000..23_000;

impl Level {
    /// Crops grow under the open sky at any hour.
    pub(super) fn is_bright_by_day(&mut self, at: BlockPos) -> bool {
        self.has_light(at, GROWING, true)
    }

    pub(super) fn is_bright_now(&mut self, at: BlockPos) -> bool {
        self.has_light(at, GROWING, !NIGHT.contains(&(self.time % DAY_TICKS)))
    }

    /// Turns ice or snow beside a lamp into the block called `left`.
    pub(super) fn thaw(&mut self, at: BlockPos, left: &str) {
        if self.has_light(at, MELTING, false) {
            self.set(at, self.world.registry().known_state(left));
        }
    }

    fn has_light(&mut self, at: BlockPos, least: u8, sky_counts: bool) -> bool {
        let (steps, state) = (Light::MAX - least, self.world.get(at).unwrap_or_default());
        if self.emission(state) >= least || (sky_counts && self.is_under_open_sky(at)) {
            return true;
        }
        if !sky_counts && !self.may_hold_lamp(Region::of_cell(at).grown(steps.into()), least) {
            return false;
        }
        self.search(at, steps, |level, Step { from, side, to, at, distance }| {
            let optics = level.world.registry().optics();
            // Light comes the other way. It loses one level in a step, or else all.
            if optics[to.index()].cost(side.opposite(), optics[from.index()]) > 1 {
                Verdict::Barred
            } else if level.emission(to) >= least + distance
                || (sky_counts && level.is_under_open_sky(at))
            {
                Verdict::Found
            } else {
                Verdict::GoOn
            }
        })
    }

    fn emission(&self, state: StateId) -> u8 {
        self.world.registry().optics()[state.index()].emission()
    }

    fn may_hold_lamp(&self, region: Region, least: u8) -> bool {
        let section = |at: SectionPos| self.world.column(at.column())?.section(at.0.y);
        let mut sections = region.sections().filter_map(section);
        sections.any(|section| section.may_hold(|state| self.emission(state) > least))
    }

    fn is_under_open_sky(&self, at: BlockPos) -> bool {
        let Some(column) = self.world.column(at.column()) else { return false };
        let optics = self.world.registry().optics();
        let roof = SectionPos::LEVELS.rev().find(|&level| column.section(level).is_some());
        let height = roof.map_or(0, |level| 16 * (level + 1) - at.0.y);
        let optics_at = |up: i32| optics[column.get(at + IVec3::Y * up).index()];
        (0..height).all(|up| optics_at(up + 1).lets_sky_fall(optics_at(up)))
    }
}

#[cfg(test)]
mod tests {
    use scree_blocks::Registry;
    use scree_world::World;

    use super::*;
    use crate::Rules;

    #[test]
    fn searching_agrees_with_a_world_that_is_kept_lit() {
        let (registry, mut random) = (Registry::builtin(), fastrand::Rng::with_seed(1));
        let names = ["stone", "stone", "water", "oak_leaves", "stone_slab", "oak_stairs", "glass"];
        let room = Region::between(BlockPos::new(-9, 8, -9), BlockPos::new(9, 22, 9));
        let mut world = World::empty(registry.clone());
        for at in room.cells() {
            let name = match random.u16(..1000) {
                0 => "torch",
                1 => "glowstone",
                2..500 => names[random.usize(..names.len())],
                _ => "air",
            };
            world.fill(Region::of_cell(at), registry.known_state(name));
        }
        let mut level = Level::new(world.clone(), &Rules::default());
        world.keep_lit();
        for at in room.cells() {
            let light = world.light(at);
            assert_eq!(
                level.is_bright_by_day(at),
                light.sky().max(light.block()) >= GROWING,
                "{at:?}"
            );
            assert_eq!(level.has_light(at, MELTING, false), light.block() >= MELTING, "{at:?}");
        }
    }
}

//! Going on to new land, and back to old camps.

use glam::DVec3;
use scree_blocks::{Registry, StateId};
use scree_world::{BlockPos, MAX_Y, MIN_Y};
use scree_worldgen::{Generator, Preset, Seed};

use super::{Bot, Step};

/// In blocks. It is far enough for all of the last camp to unload.
const LEG: f64 = 400.0;
/// One journey in this many is to an old camp.
const RETURN_PERIOD: usize = 3;

pub(super) struct Journeys {
    /// For choosing a way that is not all sea.
    map: Generator,
    camps: Vec<DVec3>,
}

impl Journeys {
    pub(super) fn new(seed: Seed) -> Self {
        Self { map: Generator::new(&Registry::builtin(), seed, Preset::Natural), camps: Vec::new() }
    }

    pub(super) fn travel(&mut self, bot: &mut Bot) -> Step {
        let here = bot.feet();
        self.camps.push(here);
        let is_a_leg_away = |camp: &DVec3| (0.5..1.5).contains(&(camp.distance(here) / LEG));
        let old = self.camps.iter().copied().find(is_a_leg_away);
        let goal = old.filter(|_| self.camps.len().is_multiple_of(RETURN_PERIOD));
        let goal = goal.unwrap_or_else(|| self.new_land(bot));
        bot.walk_to(here.midpoint(goal).with_y(MAX_Y.into()), 2.0)?;
        bot.reload()?;
        bot.walk_to(goal, 2.0).map(drop)
    }

    /// Of a few places a leg away, the one with the driest way to it, and then the furthest out.
    fn new_land(&self, bot: &mut Bot) -> DVec3 {
        let here = bot.feet();
        let dryness = |goal: &DVec3| {
            [1.0, 0.5, 0.75, 0.25].map(|share| self.dry_ground(here.lerp(*goal, share)).is_some())
        };
        let goals = [(); 8].map(|()| here + bot.any_heading() * LEG);
        let goal = goals
            .into_iter()
            .max_by_key(|goal| (dryness(goal), goal.distance(self.camps[0]) as u64))
            .unwrap_or(here);
        self.dry_ground(goal).unwrap_or(goal)
    }

    fn dry_ground(&self, place: DVec3) -> Option<DVec3> {
        let cell = BlockPos::containing(place);
        let column = self.map.column(cell.column());
        let mut shaft = (MIN_Y..=MAX_Y).rev().map(|y| BlockPos(cell.0.with_y(y)));
        let top = shaft.find(|&at| column.get(at) != StateId::AIR)?;
        let is_dry = Registry::builtin().cell(column.get(top)).fluid().is_none();
        is_dry.then(|| place.with_y(f64::from(top.0.y + 1)))
    }
}

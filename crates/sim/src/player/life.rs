//! Being hurt, dying, coming back, and going to bed.

use glam::DVec3;
use scree_blocks::Station;
use scree_physics::{Keys, Tuning, collides};
use scree_protocol::{Controls, Cue, DAY_TICKS, Death, Harm, SLEEP_TICKS, Sleep};
use scree_world::{BlockPos, World};

use super::hunger::effort;
use super::{Health, Hunger, Player};
use crate::{Level, Notice, refuge};

/// The times of day at which a bed can be slept in.
const BEDTIME: std::ops::RangeInclusive<u64> = 12_542..=23_459;

/// How fast a dead player's things scatter, in blocks a tick.
const SPILL_SPEED: f64 = 0.1;
/// How many places a player is led back to. The things at older ones still wait.
pub const MOST_SPILLS: usize = 8;
/// In blocks.
const SPILL_FOUND_WITHIN: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plight {
    /// Alive and awake.
    Up,
    Asleep(Sleep),
    Dead(Death),
    /// Back from the dead, and waiting for the land to load so as to find a safe place on it.
    Arriving,
}

impl Plight {
    pub fn sleep(self) -> Option<Sleep> {
        if let Self::Asleep(sleep) = self { Some(sleep) } else { None }
    }

    pub fn death(self) -> Option<Death> {
        if let Self::Dead(death) = self { Some(death) } else { None }
    }
}

impl Player {
    pub fn is_dead(&self) -> bool {
        self.plight.death().is_some()
    }

    /// A blow that kills them is the last thing that happens to their inventory, so nothing that
    /// they use, throw or collect in the same tick can be in two places.
    pub(crate) fn hurt(&mut self, harm: Harm, damage: f32, level: &mut Level) {
        let is_exposed = matches!(self.plight, Plight::Up | Plight::Asleep(_));
        if !(is_exposed && self.is_mortal(level) && self.health.take(damage)) {
            return;
        }
        level.journal.cue(Cue::Hurt(harm), self.walker.position);
        self.exert(effort::BEING_HURT, level);
        self.plight = Plight::Up;
        if self.health.points == 0.0 {
            self.die(harm, level);
        }
    }

    /// All that happens to them in a tick apart from their own doing.
    pub(crate) fn live(&mut self, tuning: &Tuning, level: &mut Level) {
        self.close_menu_if_out_of_reach(tuning, level);
        self.mind_bed(level);
        if self.plight == Plight::Arriving {
            self.arrive(tuning, level);
        }
        if self.plight == Plight::Up {
            self.spills.retain(|spill| spill.distance(self.walker.position) > SPILL_FOUND_WITHIN);
        }
        if !self.is_mortal(level) {
            self.health = Health { points: self.health.points, ..Health::default() };
        } else if !self.is_dead() {
            self.suffer_surroundings(tuning, level);
            self.health.lower_guard();
        }
        if self.is_mortal(level) && !self.is_dead() {
            self.digest(level);
        }
        if level.is_live {
            self.walker.winded = self.is_mortal(level) && self.hunger.is_too_weak_to_sprint();
            self.walker.occupied = self.hunger.meal > 0;
        }
        if level.is_live && self.is_creative() && self.walker.position.y < tuning.drops.void_below {
            self.walker.teleport(self.start());
        }
    }

    /// Whether they have lain long enough for the night to pass.
    pub(crate) fn is_fast_asleep(&self) -> bool {
        self.plight.sleep().is_some_and(|sleep| sleep.ticks >= SLEEP_TICKS)
    }

    pub(crate) fn get_up(&mut self) {
        if self.plight.sleep().is_some() {
            self.plight = Plight::Up;
        }
    }

    /// What they do of `controls`. The dead do nothing, and a sleeper who stirs gets up.
    pub(super) fn heed(&mut self, controls: &Controls) -> Controls {
        if controls.movement.keys != Keys::NONE || controls.attack {
            self.get_up();
        }
        if self.plight == Plight::Up { *controls } else { controls.idle() }
    }

    pub(super) fn lie_down(&mut self, bed: BlockPos, level: &mut Level) {
        let is_new =
            self.bed.replace(bed).is_none_or(|old| (old.0 - bed.0).abs().element_sum() > 1);
        let is_night = level.is_live && BEDTIME.contains(&(level.time % DAY_TICKS));
        if is_new {
            level.journal.push(Notice::Told(self.id, "If you die, you will wake at this bed"));
        }
        if is_night {
            self.plight = Plight::Asleep(Sleep { bed, ticks: 0 });
        } else {
            level.journal.push(Notice::Told(self.id, "You can sleep only at night"));
        }
    }

    pub(super) fn respawn(&mut self) {
        if self.is_dead() {
            (self.health, self.hunger) = (Health::default(), Hunger::default());
            self.walker.teleport(self.start());
            self.plight = Plight::Arriving;
        }
    }

    /// What they carried falls where they stand, unless it would be destroyed there.
    fn die(&mut self, harm: Harm, level: &mut Level) {
        self.shut_block(level);
        let (here, stacks) = (self.walker.position, self.inventory.take_all());
        let (at, speed) = if refuge::is_safe_to_spill(&level.world, here) {
            (here, SPILL_SPEED)
        } else {
            (refuge::nearest(&level.world, here).unwrap_or(self.start()), 0.0)
        };
        stacks.iter().for_each(|&stack| level.items.spill(stack, at, speed));
        let spill = (!stacks.is_empty()).then_some(at);
        self.spills.extend(spill);
        self.spills.drain(..self.spills.len().saturating_sub(MOST_SPILLS));
        self.plight = Plight::Dead(Death { harm, spill });
        (self.health.burning, self.hunger.meal) = (0, 0);
    }

    /// Hears that spilled things have been moved.
    pub(crate) fn follow_spill(&mut self, from: DVec3, to: DVec3) {
        let on_show =
            if let Plight::Dead(death) = &mut self.plight { death.spill.as_mut() } else { None };
        for spill in self.spills.iter_mut().chain(on_show) {
            if refuge::is_same_spill(*spill, from) {
                *spill = to;
            }
        }
    }

    pub(crate) fn has_spill_at(&self, place: DVec3) -> bool {
        self.spills.iter().any(|&spill| refuge::is_same_spill(spill, place))
    }

    /// Where they come back to.
    pub(crate) fn start(&self) -> DVec3 {
        self.bed.map_or(self.home, |bed| bed.corner() + DVec3::new(0.5, 9.0 / 16.0, 0.5))
    }

    /// Returns whether enough land is loaded to tell.
    pub(crate) fn unbury(&mut self, tuning: &Tuning, world: &World) -> bool {
        let feet = self.walker.position;
        let can_tell = refuge::can_search_from(world, feet);
        // One who left while being smothered must not escape by it.
        let left_unhurt = self.health.guard_ticks == 0;
        if can_tell && left_unhurt && collides(&world.terrain(), self.walker.bounds(tuning)) {
            self.walker.teleport(refuge::nearest(world, feet).unwrap_or(feet));
        }
        can_tell
    }

    fn arrive(&mut self, tuning: &Tuning, level: &Level) {
        let (world, feet) = (&level.world, self.walker.position);
        if refuge::can_search_from(world, feet) {
            if self.bed.is_some() || !refuge::can_stand(world, self.walker.bounds(tuning)) {
                self.walker.teleport(refuge::nearest(world, feet).unwrap_or(feet));
            }
            self.plight = Plight::Up;
        }
    }

    fn mind_bed(&mut self, level: &mut Level) {
        let is_gone = |bed: &mut BlockPos| {
            level.world.get(*bed).is_some() && level.station(*bed) != Some(Station::Bed)
        };
        if self.bed.take_if(is_gone).is_some() {
            level.journal.push(Notice::Told(self.id, "Your bed is gone"));
            self.get_up();
        }
        if let Plight::Asleep(sleep) = &mut self.plight {
            sleep.ticks = sleep.ticks.saturating_add(1).min(SLEEP_TICKS);
            if !BEDTIME.contains(&(level.time % DAY_TICKS)) {
                self.get_up();
            }
        }
    }
}

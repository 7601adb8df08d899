//! The player's body. It knows only what its client does, and acts by keys, clicks and `/give`.

mod handwork;
mod packing;
mod walking;

use std::ops::Range;

use fastrand::Rng;
use glam::DVec3;
use scree_client::Client;
use scree_physics::{Input, Keys};
use scree_protocol::{Controls, Request};
use scree_world::{BlockPos, World};
use scree_worldgen::Seed;

use super::TICKS_A_MINUTE;
use super::game::Game;

/// In these minutes of each hour the world stays open, since a reload would hide a leak.
const LONG_SITTING: Range<u64> = 15..45;

/// Why an errand ends early.
pub(super) enum Halt {
    Died,
    TimeIsUp,
    Fault(anyhow::Error),
}

pub(super) type Step<T = ()> = Result<T, Halt>;

pub(super) struct Bot {
    pub game: Game,
    pub random: Rng,
    last_tick: u64,
    /// Those of the last tick, with the slot for the next.
    controls: Controls,
}

impl Bot {
    pub(super) fn new(game: Game, seed: Seed, last_tick: u64) -> Self {
        let random = Rng::with_seed(seed.0.cast_unsigned());
        Self { game, random, last_tick, controls: Controls::default() }
    }

    pub(super) fn client(&self) -> &Client {
        self.game.client()
    }

    pub(super) fn world(&self) -> &World {
        &self.client().world
    }

    pub(super) fn feet(&self) -> DVec3 {
        self.client().walker().position
    }

    /// The cell that their feet are in, even on a path or on farmland.
    pub(super) fn cell(&self) -> BlockPos {
        BlockPos::containing(self.feet() + DVec3::Y * 0.2)
    }

    pub(super) fn is_dead(&self) -> bool {
        self.client().player.vitals.death.is_some()
    }

    /// Controls that look at `point`, with nothing held down.
    pub(super) fn facing(&self, point: DVec3) -> Controls {
        let way = point - self.eye();
        let (yaw, pitch) = ((-way.x).atan2(way.z), (-way.y).atan2(way.with_y(0.0).length()));
        let movement = Input::new(Keys::NONE, yaw.to_degrees() as f32, pitch.to_degrees() as f32);
        Controls { movement, ..Controls::default() }
    }

    /// Plays one tick, with the slot that was last taken in hand.
    pub(super) fn act(&mut self, controls: Controls) -> Step {
        self.tick(controls)?;
        if self.is_dead() { Err(Halt::Died) } else { Ok(()) }
    }

    pub(super) fn wait(&mut self, ticks: u32) -> Step {
        (0..ticks).try_for_each(|_| self.act(self.controls.idle()))
    }

    pub(super) fn request(&mut self, request: Request) {
        self.game.session().request(request);
    }

    /// Lets one tick pass, and then closes the world and opens it again, if that is allowed now.
    pub(super) fn reload(&mut self) -> Step {
        self.tick(self.controls.idle())?;
        if LONG_SITTING.contains(&(self.game.ticks() / TICKS_A_MINUTE % 60)) {
            return Ok(());
        }
        self.game.reload().map_err(Halt::Fault)
    }

    fn eye(&self) -> DVec3 {
        self.client().walker().eye(&self.client().tuning)
    }

    fn tick(&mut self, controls: Controls) -> Step {
        self.controls = Controls { slot: self.controls.slot, ..controls };
        self.game.tick(self.controls).map_err(Halt::Fault)?;
        if self.game.ticks() < self.last_tick { Ok(()) } else { Err(Halt::TimeIsUp) }
    }
}

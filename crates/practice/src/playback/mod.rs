//! Plays a scenario at any speed, and both ways.
//!
//! A tick cannot be undone, so going back means running on from a copy that was kept on the way.

mod reel;
mod transport;

use std::time::Duration;

use glam::DVec3;
use rustc_hash::FxHashSet;
use scree_scenario::{Run, Scenario};
use scree_world::{Region, SectionPos, World};

pub use self::reel::Reel;
pub use self::transport::Transport;
use crate::boxes::merge;

/// Each copy holds all the drops, so they are spread out as the run gets longer.
const MOST_COPIES: usize = 16;
/// An hour.
const MOST_WAYPOINTS: usize = 72_000;

/// Where a tick left the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    pub feet: DVec3,
    pub on_ground: bool,
    pub is_teleport: bool,
}

pub struct Playback {
    pub transport: Transport,
    reel: Reel,
    /// At tick 0 and every `spacing` ticks after it, as far as the run has got.
    copies: Vec<Reel>,
    spacing: u64,
    path: Vec<Waypoint>,
    /// The blocks with their light, which a sim does not keep.
    lit: World,
    /// The sections in which blocks have ever been set, and those that `lit` may have wrong.
    restless: FxHashSet<SectionPos>,
    stale: FxHashSet<SectionPos>,
}

impl Playback {
    /// It first runs ahead for as long as `has_time` allows, to learn the player's path.
    pub fn new(scenario: Scenario, mut has_time: impl FnMut() -> bool) -> Self {
        let transport = Transport::new(scenario.ticks());
        let reel = Reel::new(Run::new(scenario));
        let mut lit = reel.sim().level.world().clone();
        lit.keep_lit();
        let (restless, stale) = Default::default();
        let (copies, path) = (Vec::new(), Vec::new());
        let mut playback =
            Self { transport, reel, copies, spacing: 20, path, lit, restless, stale };
        playback.note_arrival();
        if playback.reel.player().is_some() {
            playback.run_to(playback.transport.length().min(MOST_WAYPOINTS as u64), &mut has_time);
            playback.run_to(0, &mut has_time);
        }
        playback
    }

    pub fn reel(&self) -> &Reel {
        &self.reel
    }

    pub fn world(&self) -> &World {
        &self.lit
    }

    /// By tick, from 0. It is empty if there is no player.
    pub fn path(&self) -> &[Waypoint] {
        &self.path
    }

    /// Whether the reel has yet to reach the transport's tick.
    pub fn is_seeking(&self) -> bool {
        self.reel.tick() != self.transport.tick()
    }

    /// How far it is from the tick before the reel's to the reel's own.
    pub fn progress(&self) -> f64 {
        if self.is_seeking() { 1.0 } else { self.transport.progress() }
    }

    /// Lets `elapsed` pass, and runs ticks while `has_time`, but at least one if one is due. Gives
    /// the boxes in which the blocks of the [`world`](Self::world) have changed.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        mut has_time: impl FnMut() -> bool,
    ) -> Vec<Region> {
        if !self.is_seeking() {
            self.transport.advance(elapsed);
        }
        self.run_to(self.transport.tick(), &mut has_time);
        let (now, lit) = (self.reel.sim().level.world(), &self.lit);
        let differences = |section: SectionPos| {
            let cells = section.region().cells().filter_map(|at| Some((at, now.get(at)?)));
            merge(&Vec::from_iter(cells.filter(|&(at, state)| lit.get(at) != Some(state))))
        };
        let fills = Vec::from_iter(self.stale.drain().flat_map(differences));
        fills.iter().for_each(|&(region, state)| self.lit.fill(region, state));
        fills.into_iter().map(|(region, _)| region).collect()
    }

    /// The boxes in which the light has changed since the last call.
    pub fn take_relit(&mut self) -> Vec<Region> {
        self.lit.take_relit()
    }

    fn run_to(&mut self, tick: u64, has_time: &mut impl FnMut() -> bool) {
        let copy = &self.copies[((tick / self.spacing) as usize).min(self.copies.len() - 1)];
        if !(copy.tick()..=tick).contains(&self.reel.tick()) {
            self.reel = copy.clone();
            self.stale.clone_from(&self.restless);
        }
        while self.reel.tick() < tick {
            self.reel.advance(|region| {
                self.stale.extend(region.sections());
                self.restless.extend(region.sections());
            });
            self.note_arrival();
            if !has_time() {
                break;
            }
        }
    }

    /// Keeps what is new of the reel's tick.
    fn note_arrival(&mut self) {
        let tick = self.reel.tick();
        if let Some(player) = self.reel.player()
            && tick == self.path.len() as u64
            && self.path.len() <= MOST_WAYPOINTS
        {
            let (walker, is_teleport) = (&player.walker, self.reel.meter.motion.is_teleport);
            self.path.push(Waypoint {
                feet: walker.position,
                on_ground: walker.on_ground,
                is_teleport,
            });
        }
        if tick == self.copies.len() as u64 * self.spacing {
            self.copies.push(self.reel.clone());
        }
        if self.copies.len() > MOST_COPIES {
            self.spacing *= 2;
            self.copies.retain(|copy| copy.tick().is_multiple_of(self.spacing));
        }
    }
}

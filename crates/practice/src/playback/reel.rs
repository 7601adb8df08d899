//! A run at one tick, with what it takes to draw the way there from the tick before.

use glam::DVec3;
use rustc_hash::FxHashMap;
use scree_client::{CameraRig, MovingBody, Viewpoint};
use scree_physics::{DropId, Input};
use scree_protocol::{Controls, Cue, DropState};
use scree_scenario::Run;
use scree_sim::{Notice, Player, Sim, drop_state};
use scree_world::Region;

use crate::{Meter, Motion};

/// How long smoke is remembered.
const SMOKE_TICKS: u64 = 30;

#[derive(Clone)]
pub struct Reel {
    pub meter: Meter,
    run: Run,
    rig: Option<CameraRig>,
    last_input: Input,
    /// Where those that were moving had got to a tick ago.
    last_drops: FxHashMap<DropId, DVec3>,
    last_bodies: FxHashMap<u64, DVec3>,
    /// Each with the tick that made it.
    smoke: Vec<(Cue, DVec3, u64)>,
}

impl Reel {
    pub(super) fn new(mut run: Run) -> Self {
        run.sim.level.take_notices();
        let (input, mut meter) = (run.controls().movement, Meter::default());
        let walker = run.sim.players().first().map(|player| player.walker);
        meter.motion = Motion::still(walker.unwrap_or_default(), input);
        Self {
            meter,
            rig: walker.map(|walker| CameraRig::new(&walker, &run.sim.rules().tuning)),
            last_input: input,
            last_drops: FxHashMap::default(),
            last_bodies: FxHashMap::default(),
            smoke: Vec::new(),
            run,
        }
    }

    pub fn sim(&self) -> &Sim {
        &self.run.sim
    }

    pub fn tick(&self) -> u64 {
        self.sim().ticks()
    }

    pub fn player(&self) -> Option<&Player> {
        self.sim().players().first()
    }

    /// What was held in this tick.
    pub fn controls(&self) -> Controls {
        self.run.controls()
    }

    /// Here and below, `progress` is how far it is from the tick before to this one.
    pub fn viewpoint(&self, progress: f64) -> Option<Viewpoint> {
        self.rig.as_ref().map(|rig| rig.viewpoint(progress))
    }

    /// Yaw and pitch. The head turns the short way round.
    pub fn look(&self, progress: f64) -> [f32; 2] {
        let (from, to, left) = (self.last_input, self.controls().movement, 1.0 - progress as f32);
        let turn = (to.yaw - from.yaw + 180.0).rem_euclid(360.0) - 180.0;
        [to.yaw - turn * left, to.pitch - (to.pitch - from.pitch) * left]
    }

    pub fn drops(&self, progress: f64) -> impl Iterator<Item = DropState> {
        self.sim().level.items().drops().iter().map(move |drop| {
            let drop = drop_state(&drop);
            DropState {
                position: between(self.last_drops.get(&drop.id), drop.position, progress),
                ..drop
            }
        })
    }

    pub fn bodies(&self, progress: f64) -> impl Iterator<Item = MovingBody> {
        self.sim().level.bodies().map(move |body| MovingBody {
            block: body.block,
            position: between(self.last_bodies.get(&body.id), body.position, progress),
            fuse: body.fuse.map(f32::from),
        })
    }

    /// The recent explosions and fizzes, each with its place and its age in ticks.
    pub fn smoke(&self, progress: f64) -> impl Iterator<Item = (Cue, DVec3, f64)> {
        self.smoke
            .iter()
            .map(move |&(cue, at, born)| (cue, at, (self.tick() - born) as f64 + progress))
    }

    /// Runs a tick, and tells `on_set` where blocks were set in it.
    pub(super) fn advance(&mut self, mut on_set: impl FnMut(Region)) {
        let level = &self.run.sim.level;
        self.last_input = self.controls().movement;
        self.last_drops =
            level.items().drops().awake().map(|it| (it.id, it.body.position())).collect();
        self.last_bodies = level.bodies().map(|body| (body.id, body.position)).collect();
        self.run.advance();

        let now = self.tick();
        self.smoke.retain(|&(.., born)| now - born < SMOKE_TICKS);
        for notice in self.run.sim.level.take_notices() {
            match notice {
                Notice::BlocksSet { region, .. } => on_set(region),
                Notice::Cue { cue: cue @ (Cue::Explosion | Cue::Fizz), at, .. } => {
                    self.smoke.push((cue, at, now));
                }
                _ => {}
            }
        }
        self.follow_player();
    }

    fn follow_player(&mut self) {
        let sim = &self.run.sim;
        let (Some(player), Some(rig)) = (sim.players().first(), &mut self.rig) else { return };
        let (tuning, terrain) = (&sim.rules().tuning, sim.level.world().terrain());
        let motion = if self.run.is_frozen() {
            Motion::still(player.walker, self.run.controls().movement)
        } else {
            Motion::retraced(&player.stride, tuning, &terrain)
        };
        let motion = motion.following(self.meter.motion.after.position);
        if motion.is_teleport {
            (*rig, self.last_input) = (CameraRig::new(&motion.before, tuning), motion.input);
        }
        rig.follow(&motion.after, &motion.outcome, tuning);
        self.meter.follow(motion, tuning, &terrain);
    }
}

fn between(last: Option<&DVec3>, now: DVec3, progress: f64) -> DVec3 {
    last.map_or(now, |last| last.lerp(now, progress))
}

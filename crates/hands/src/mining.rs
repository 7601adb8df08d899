//! Holding the attack button on a block until it breaks.

use scree_physics::Walker;
use scree_protocol::GameMode;
use scree_world::{BlockPos, World};

use crate::{Actor, MiningJob};

/// The ticks between one block breaking and the next being started.
const PAUSE_TICKS: u8 = 5;

/// A block that is being mined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mining {
    pub at: BlockPos,
    /// It breaks at 1.
    pub progress: f32,
}

/// How far a player has got with mining.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pick {
    pub job: Option<MiningJob>,
    pub progress: f32,
    pub pause: u8,
    pub was_held: bool,
}

impl Pick {
    pub(crate) fn mining(&self) -> Option<Mining> {
        self.job.map(|job| Mining { at: job.at, progress: self.progress })
    }

    #[inline]
    pub(crate) fn attack(&mut self, actor: Actor<'_>, world: &World) -> Option<BlockPos> {
        let is_held = actor.controls.attack;
        let (is_press, is_paused) = (is_held && !self.was_held, self.pause > 0);
        (self.was_held, self.pause) = (is_held, self.pause.saturating_sub(1));

        let target = is_held.then(|| actor.target(world)).flatten();
        let job = target.map(|(hit, state)| MiningJob {
            at: BlockPos(hit.cell),
            state,
            held: actor.held,
        });
        if self.job != job {
            (self.job, self.progress) = (job, 0.0);
        }
        let job = job?;

        let creative = actor.mode == GameMode::Creative;
        let rate = world.registry().mining_rate(job.state, job.held, handicap(actor.walker));
        let is_instant = creative || rate >= 1.0;
        // A fresh click need not wait to break what takes no time.
        if is_paused && !(is_press && is_instant) {
            return None;
        }
        self.progress += rate;
        (is_instant || self.progress >= 1.0).then(|| {
            let pause = if is_instant && !creative { 0 } else { PAUSE_TICKS };
            *self = Self { pause, was_held: true, ..Self::default() };
            job.at
        })
    }
}

/// Mining is five times slower with the eye under water, and again off the ground.
fn handicap(walker: &Walker) -> f32 {
    let slowed_by = |applies: bool| if applies { 5.0 } else { 1.0 };
    slowed_by(walker.is_eye_in_water()) * slowed_by(!walker.on_ground)
}

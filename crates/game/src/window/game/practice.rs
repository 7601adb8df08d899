//! The player's checkpoint and, on the course, their run at it.

use std::time::Duration;

use anyhow::Result;
use scree_client::Change;
use scree_practice::{Attempt, Checkpoint, Meter, Milestone, Recording, STAGES};
use scree_protocol::{GameMode, Request};
use scree_render::Scene;
use scree_scenario::Run;
use scree_worldgen::{Preset, Spawn};

use super::{Game, Venue};
use crate::interface::{Coaching, Remark, Screen};
use crate::session::Site;
use crate::tour::Tour;
use crate::window::marks;

#[derive(Default)]
pub(super) struct Practice {
    checkpoint: Option<Checkpoint>,
    /// `None` anywhere but on the course.
    attempt: Option<Attempt>,
    /// How many of the recorder's ticks the attempt has followed.
    followed: u64,
    best_ticks: Option<u32>,
    /// Whether a command has changed the course, so that no time on it counts.
    is_altered: bool,
    /// The last, with its age.
    remark: Option<(Remark, Duration)>,
}

impl Practice {
    pub(super) fn coaching<'a>(&self, meter: &'a Meter) -> Coaching<'a> {
        Coaching { meter, attempt: self.attempt, best_ticks: self.best_ticks, remark: self.remark }
    }

    /// Night never falls on the course.
    pub(super) fn fixed_time(&self) -> Option<u64> {
        const MORNING: u64 = 3000;
        self.is_on_course().then_some(MORNING)
    }

    pub(super) fn is_on_course(&self) -> bool {
        self.attempt.is_some()
    }

    fn say(&mut self, remark: Remark) {
        self.remark = Some((remark, Duration::ZERO));
    }
}

impl Game {
    pub(in crate::window) fn on_the_course(venue: &Venue) -> Result<Self> {
        let start @ Checkpoint { spot, look } = STAGES[0].checkpoint();
        let land = Run::new(scree_practice::course()).sim.level.world().clone();
        let spawn = Spawn { feet: spot.feet, yaw: look[0] };
        // In creative mode two quick jumps would be flight.
        let tour =
            Tour::new("The course".to_owned(), land, Preset::Void, spawn, GameMode::Survival);
        let mut game = Self::open(Site::Tour(tour), None, venue)?;
        (game.practice.checkpoint, game.practice.attempt) = (Some(start), Some(Attempt::default()));
        game.controls.pitch = look[1];
        Ok(game)
    }

    pub(in crate::window) fn recording(&self) -> Option<Recording> {
        let mut recording = self.session.recorder.recording()?;
        recording.time = self.practice.fixed_time().unwrap_or(recording.time);
        Some(recording)
    }

    pub(super) fn set_checkpoint(&mut self) {
        if !self.allows(self.session.check_may_recall()) {
            return;
        }
        let client = &self.session.client;
        let here =
            Checkpoint::at(client.walker(), self.look(), &client.tuning, &client.world.terrain());
        self.practice.checkpoint = here.or(self.practice.checkpoint);
        self.practice.say(if here.is_some() { Remark::CheckpointSet } else { Remark::InMidAir });
    }

    pub(super) fn return_to_checkpoint(&mut self) {
        if !self.allows(self.session.check_may_recall()) {
            return;
        }
        let Some(checkpoint) = self.practice.checkpoint else {
            return self.practice.say(Remark::NoCheckpoint);
        };
        let attempt = self.practice.attempt.as_mut();
        let Checkpoint { spot, look } = attempt.map_or(checkpoint, |it| it.return_to(checkpoint));
        self.practice.remark = None;
        [self.controls.yaw, self.controls.pitch] = look;
        self.session.request(Request::Recall(spot));
    }

    pub(super) fn start_again(&mut self) {
        self.practice.checkpoint = Some(STAGES[0].checkpoint());
        self.return_to_checkpoint();
        self.turn_to(Screen::Playing);
    }

    pub(super) fn advance_practice(&mut self, elapsed: Duration) {
        let (practice, recorder) = (&mut self.practice, &self.session.recorder);
        practice.remark.iter_mut().for_each(|(_, age)| *age += elapsed);
        let Some(attempt) = &mut practice.attempt else { return };
        let motions =
            recorder.motions_since(std::mem::replace(&mut practice.followed, recorder.ticks()));
        let milestones = Vec::from_iter(motions.filter_map(|motion| attempt.follow(motion)));
        let mut changes = self.session.shown_changes().iter();
        practice.is_altered |= changes.any(|change| matches!(change, Change::Blocks(_)));
        attempt.is_practice |= practice.is_altered;
        milestones.into_iter().for_each(|milestone| self.pass(milestone));
    }

    pub(super) fn mark_practice(&self, scene: &mut Scene) {
        if let Some(checkpoint) = &self.practice.checkpoint {
            scene.lines.extend(marks::checkpoint(checkpoint, scene.camera.eye));
        }
        if let Some(jump) =
            self.session.recorder.meter.jump().filter(|_| self.screens.switches.readout)
        {
            scene.lines.extend(marks::jump(&jump, &self.session.client.tuning));
        }
    }

    fn pass(&mut self, milestone: Milestone) {
        let practice = &mut self.practice;
        match milestone {
            Milestone::Fell => self.return_to_checkpoint(),
            Milestone::Reached(stage) => {
                practice.checkpoint = Some(STAGES[stage].checkpoint());
                practice.say(Remark::Reached(stage));
            }
            Milestone::Skipped(stage) => practice.say(Remark::Skipped(stage)),
            Milestone::Restarted => {
                practice.checkpoint = Some(Attempt::first_checkpoint(practice.checkpoint));
            }
            Milestone::Finished { ticks, falls, is_practice } => {
                practice.checkpoint = Some(STAGES[0].checkpoint());
                if !is_practice && practice.best_ticks.is_none_or(|best| ticks < best) {
                    practice.best_ticks = Some(ticks);
                }
                practice.say(Remark::Finished { ticks, falls, is_practice });
            }
        }
    }
}

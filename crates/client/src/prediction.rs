//! Moves the player at once, and squares that with the server later.

use std::collections::VecDeque;

use glam::DVec3;
use scree_physics::{Input, Outcome, Terrain, Tuning, Walker};
use scree_protocol::{Hindrance, Spot};

#[derive(Clone, Copy)]
enum Action {
    Tick(Input, Hindrance),
    /// With no spot, if the server is expected to refuse it.
    Recall(Option<Spot>),
}

/// Something that the server has yet to answer.
struct Step {
    /// That of the tick, or of the tick that a recall came after.
    sequence: u64,
    action: Action,
    /// As it is predicted to leave them.
    after: Walker,
}

pub(crate) struct Prediction {
    /// It bears the hindrance that the server last told of.
    pub walker: Walker,
    /// The sequence number of the last tick that was run here, and of the last that the server ran.
    pub sequence: u64,
    pub acknowledged: u64,
    /// Where the server last said that the feet are.
    pub reported_feet: DVec3,
    pub corrections: u64,
    /// What was predicted to come of all that the server has answered.
    expected: Walker,
    /// Oldest first.
    unanswered: VecDeque<Step>,
}

impl Prediction {
    pub(crate) fn new(walker: Walker) -> Self {
        Self {
            walker,
            sequence: 0,
            acknowledged: 0,
            reported_feet: walker.position,
            corrections: 0,
            expected: walker,
            unanswered: VecDeque::new(),
        }
    }

    /// How many ticks the server is behind.
    pub(crate) fn lead(&self) -> usize {
        (self.sequence - self.acknowledged) as usize
    }

    pub(crate) fn step(
        &mut self,
        input: Input,
        tuning: &Tuning,
        terrain: &impl Terrain,
    ) -> Outcome {
        self.sequence += 1;
        self.begin(Action::Tick(input, Hindrance::of(&self.walker)), tuning, terrain)
    }

    pub(crate) fn recall(&mut self, spot: Option<Spot>, tuning: &Tuning, terrain: &impl Terrain) {
        self.begin(Action::Recall(spot), tuning, terrain);
    }

    /// The server has answered the oldest recall, and so has run the ticks before it.
    pub(crate) fn answer_recall(&mut self) {
        let is_recall = |step: &Step| matches!(step.action, Action::Recall(_));
        self.retire(self.unanswered.iter().position(is_recall).map_or(0, |index| index + 1));
    }

    /// Takes the server's `walker` as of tick `acknowledged`. If that is not as predicted, the later
    /// steps are made again from it, each on the terrain as of its own tick.
    pub(crate) fn reconcile<T: Terrain>(
        &mut self,
        walker: Walker,
        acknowledged: u64,
        tuning: &Tuning,
        terrain_as_of: impl Fn(u64) -> T,
    ) {
        let is_run =
            |step: &Step| matches!(step.action, Action::Tick(..)) && step.sequence <= acknowledged;
        self.retire(self.unanswered.iter().rposition(is_run).map_or(0, |index| index + 1));
        (self.acknowledged, self.reported_feet) = (acknowledged, walker.position);

        let hindrance = Hindrance::of(&walker);
        hindrance.lay_on(&mut self.expected);
        if walker != self.expected {
            let motion = |it: &Walker| (it.position, it.velocity);
            self.corrections += u64::from(motion(&walker) != motion(&self.expected));
            (self.expected, self.walker) = (walker, walker);
            for step in &mut self.unanswered {
                step.action.take(&mut self.walker, tuning, &terrain_as_of(step.sequence));
                step.after = self.walker;
            }
        }
        hindrance.lay_on(&mut self.walker);
    }

    fn begin(&mut self, action: Action, tuning: &Tuning, terrain: &impl Terrain) -> Outcome {
        let outcome = action.take(&mut self.walker, tuning, terrain);
        self.unanswered.push_back(Step { sequence: self.sequence, action, after: self.walker });
        outcome
    }

    fn retire(&mut self, steps: usize) {
        if let Some(last) = self.unanswered.drain(..steps).next_back() {
            self.expected = last.after;
        }
    }
}

impl Action {
    fn take(self, walker: &mut Walker, tuning: &Tuning, terrain: &impl Terrain) -> Outcome {
        match self {
            Self::Tick(input, hindrance) => {
                hindrance.lay_on(walker);
                return walker.step(input, tuning, terrain);
            }
            Self::Recall(Some(spot)) => spot.receive(walker, tuning, terrain),
            Self::Recall(None) => {}
        }
        Outcome::default()
    }
}

//! Moves the player at once, and squares that with the server later.

use std::collections::VecDeque;

use scree_physics::{Input, Outcome, Terrain, Tuning, Walker};
use scree_protocol::Spot;

pub(crate) struct Prediction {
    pub walker: Walker,
    /// The sequence number of the last tick that was run.
    pub sequence: u64,
    /// The inputs that the server has not answered yet, oldest first.
    unanswered: VecDeque<Input>,
    /// The last return to a checkpoint, with the tick that it came after.
    recall: Option<(u64, Spot)>,
}

impl Prediction {
    pub(crate) fn new(walker: Walker) -> Self {
        Self { walker, sequence: 0, unanswered: VecDeque::new(), recall: None }
    }

    pub(crate) fn step(
        &mut self,
        input: Input,
        tuning: &Tuning,
        terrain: &impl Terrain,
    ) -> Outcome {
        self.sequence += 1;
        self.unanswered.push_back(input);
        self.walker.step(input, tuning, terrain)
    }

    pub(crate) fn recall(&mut self, spot: Spot, tuning: &Tuning, terrain: &impl Terrain) {
        self.recall = Some((self.sequence, spot));
        spot.receive(&mut self.walker, tuning, terrain);
    }

    /// Starts again from the server's `walker` as of tick `acknowledged`, and replays the rest.
    pub(crate) fn correct(
        &mut self,
        walker: Walker,
        acknowledged: u64,
        tuning: &Tuning,
        terrain: &impl Terrain,
    ) {
        let behind = self.sequence.saturating_sub(acknowledged) as usize;
        self.unanswered.drain(..self.unanswered.len().saturating_sub(behind));
        self.walker = walker;
        let inputs = std::iter::once(None).chain(self.unanswered.iter().map(Some));
        for (tick, input) in (acknowledged..=u64::MAX).zip(inputs) {
            if let Some(&input) = input {
                self.walker.step(input, tuning, terrain);
            }
            if let Some((_, spot)) = self.recall.filter(|&(after, _)| after == tick) {
                spot.receive(&mut self.walker, tuning, terrain);
            }
        }
    }

    /// How many ticks the server is behind.
    pub(crate) fn lead(&self) -> usize {
        self.unanswered.len()
    }
}

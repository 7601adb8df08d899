//! Shows the player's own edits at once, and takes them back if the server does not agree.

use glam::IVec3;
use scree_blocks::StateId;
use scree_physics::{Cell, Terrain};
use scree_world::{BlockPos, Cursor, Region, World};

/// A cell that shows a prediction.
struct Guess {
    at: BlockPos,
    /// The first and last ticks in which the player changed it.
    first: u64,
    last: u64,
    shown: StateId,
    /// What the server last said is there.
    confirmed: StateId,
}

#[derive(Default)]
pub(crate) struct PredictedEdits(Vec<Guess>);

impl PredictedEdits {
    pub(crate) fn note(&mut self, at: BlockPos, before: StateId, shown: StateId, sequence: u64) {
        match self.find(at) {
            Some(guess) => (guess.last, guess.shown) = (sequence, shown),
            None => {
                self.0.push(Guess {
                    at,
                    first: sequence,
                    last: sequence,
                    shown,
                    confirmed: before,
                });
            }
        }
    }

    /// Takes in the server's word. Returns whether the cell must go on showing a prediction, since
    /// the server has yet to run the tick that changed it.
    pub(crate) fn confirm(&mut self, at: BlockPos, state: StateId) -> bool {
        self.find(at).map(|guess| guess.confirmed = state).is_some()
    }

    pub(crate) fn is_pending(&self, at: BlockPos) -> bool {
        self.0.iter().any(|guess| guess.at == at)
    }

    /// Leaves `region` as the server has it.
    pub(crate) fn lift(&mut self, region: Region, world: &mut World) {
        for guess in self.within(region) {
            world.fill(Region::of_cell(guess.at), guess.confirmed);
        }
    }

    /// Takes what is now in `region` as the server's word, and shows the predictions over it.
    pub(crate) fn lay_back(&mut self, region: Region, world: &mut World) {
        for guess in self.within(region) {
            guess.confirmed = world.get(guess.at).unwrap_or(guess.confirmed);
            world.fill(Region::of_cell(guess.at), guess.shown);
        }
    }

    /// Ends the predictions up to tick `acknowledged`, and gives what those cells really hold.
    pub(crate) fn settle(&mut self, acknowledged: u64) -> Vec<(BlockPos, StateId)> {
        let answered = self.0.extract_if(.., |guess| guess.last <= acknowledged);
        answered.map(|guess| (guess.at, guess.confirmed)).collect()
    }

    /// `world` without the edits that came after tick `sequence`. A jump that is replayed must not
    /// hit the block that was placed beneath it at its top.
    pub(crate) fn as_of<'a>(&'a self, sequence: u64, world: &'a World) -> impl Terrain + use<'a> {
        Earlier { guesses: &self.0, sequence, world, terrain: world.terrain() }
    }

    fn find(&mut self, at: BlockPos) -> Option<&mut Guess> {
        self.0.iter_mut().find(|guess| guess.at == at)
    }

    fn within(&mut self, region: Region) -> impl Iterator<Item = &mut Guess> {
        self.0.iter_mut().filter(move |it| region.intersection(Region::of_cell(it.at)).is_some())
    }
}

struct Earlier<'a> {
    guesses: &'a [Guess],
    sequence: u64,
    world: &'a World,
    terrain: Cursor<'a>,
}

impl Terrain for Earlier<'_> {
    fn cell(&self, at: IVec3) -> Option<&Cell> {
        let now = self.terrain.cell(at)?;
        let later = self.guesses.iter().find(|it| it.at.0 == at && it.first > self.sequence);
        Some(later.map_or(now, |guess| self.world.registry().cell(guess.confirmed)))
    }
}

//! Writes a scenario that repeats what a player has done.
//!
//! The draft walks the player through the blocks that it has been given, as a run will, and
//! writes down whatever the run would otherwise get wrong.

mod json;
mod memory;
mod understudy;

use scree_blocks::{Registry, StateId};
use scree_physics::{Input, Keys, Tuning, Walker};
use scree_protocol::{DAY_TICKS, PlayerState, Stride};
use scree_world::{Region, World};

use self::json::{Fields, quoted};
use self::understudy::Understudy;
use crate::values::{TUNINGS, key_names};

/// Boxes, each of one block.
pub type Fills = [(Region, StateId)];

/// How things stand as a draft begins.
pub struct Outset<'a> {
    pub tuning: Tuning,
    /// The world's clock.
    pub time: u64,
    pub blocks: &'a Fills,
    /// These two are of the first tick, which must still be [added](Draft::add).
    pub stride: &'a Stride,
    pub player: &'a PlayerState,
}

/// A scenario in the writing. It is not live, so all that the world did is given as fills.
pub struct Draft {
    /// The top-level keys that come before `steps`.
    head: Fields,
    steps: Vec<Step>,
    tuning: Tuning,
    world: World,
    understudy: Understudy,
    /// The look and the slot, which stay from step to step.
    aim: Stride,
}

struct Step {
    ticks: u32,
    keys: Keys,
    is_frozen: bool,
    /// What happens before its first tick.
    opening: Fields,
}

impl Draft {
    pub fn new(about: &str, outset: &Outset<'_>) -> Self {
        let &Outset { tuning, time, blocks, stride: first, player } = outset;
        let mut world = World::empty(Registry::builtin());
        blocks.iter().for_each(|&(region, state)| world.fill(region, state));
        let mut head = Fields::default();
        head.add("about", quoted(about));
        let named = TUNINGS.iter().find(|&&(_, it)| it == tuning && it != Tuning::default());
        head.add_some("tuning", named.map(|(name, _)| quoted(name)));
        head.add("time", time % DAY_TICKS);
        head.add("blocks", json::lines(blocks.iter().map(json::fill)));

        let (understudy, mut entry) = Understudy::starting_as(&first.walker, player);
        entry.add("yaw", first.input.yaw);
        entry.add("pitch", first.input.pitch);
        head.add("player", entry);
        Self {
            head,
            steps: Vec::new(),
            tuning,
            world,
            understudy,
            aim: Stride { slot: 0, ..*first },
        }
    }

    /// Adds a tick in which blocks were `set`, the player made `stride`, and ended as `player`.
    pub fn add(&mut self, set: &Fills, stride: &Stride, player: &PlayerState) {
        set.iter().for_each(|&(region, state)| self.world.fill(region, state));
        let (mut stepped, mut ended) = (stride.walker, player.walker);
        stepped.step(stride.input, &self.tuning, &self.world.terrain());
        // Hunger and eating are reckoned after the step, and are the next stride's to tell.
        (ended.winded, ended.occupied) = (stepped.winded, stepped.occupied);
        // Land that had not loaded, or a respawn, leaves them where no step would.
        let is_frozen = stepped != ended;

        let mut opening = self.turn(stride);
        let before: &Walker = if is_frozen { &ended } else { &stride.walker };
        let changes = self.understudy.catch_up(before, player);
        self.understudy.walker = ended;
        opening.add_some("player", (!changes.is_empty()).then_some(changes));
        opening.add_some("set", (!set.is_empty()).then(|| json::list(set.iter().map(json::fill))));

        let keys = stride.input.keys;
        match self.steps.last_mut() {
            Some(last)
                if opening.is_empty() && (last.keys, last.is_frozen) == (keys, is_frozen) =>
            {
                last.ticks += 1;
            }
            _ => self.steps.push(Step { ticks: 1, keys, is_frozen, opening }),
        }
    }

    /// The text of the file, with a line for each fill and each step.
    pub fn finish(mut self) -> String {
        self.head.add("steps", json::lines(self.steps.into_iter().map(Step::into_fields)));
        self.head.into_document()
    }

    fn turn(&mut self, to: &Stride) -> Fields {
        let (from, Input { yaw, pitch, .. }) = (std::mem::replace(&mut self.aim, *to), to.input);
        let mut fields = Fields::default();
        fields.add_change("yaw", from.input.yaw, yaw);
        fields.add_change("pitch", from.input.pitch, pitch);
        fields.add_change("slot", from.slot, to.slot);
        fields
    }
}

impl Step {
    fn into_fields(self) -> Fields {
        let mut fields = Fields::default();
        fields.add("ticks", self.ticks);
        let names = || json::list(key_names(self.keys).map(quoted));
        fields.add_some("keys", (self.keys != Keys::NONE).then(names));
        fields.add_change("frozen", false, self.is_frozen);
        fields.append(self.opening);
        fields
    }
}

//! Keeps the last half minute of play, as the server ran it.

mod scenery;

use std::collections::VecDeque;
use std::sync::Arc;

use scree_blocks::Registry;
use scree_client::vetting;
use scree_physics::Tuning;
use scree_protocol::{Event, PlayerState, Stride, TickReport};
use scree_scenario::{Draft, Outset};
use scree_world::{Column, SectionPos, World};

use self::scenery::{Scenery, Surroundings};
use crate::{Meter, Motion};

pub const RECORDED_TICKS: usize = 600;

/// One tick.
struct Moment {
    stride: Stride,
    motion: Motion,
    /// As it left them.
    player: PlayerState,
    surroundings: Surroundings,
    time: u64,
}

pub struct Recorder {
    pub meter: Meter,
    /// The server's world. A client's own shows edits that the server has yet to make.
    world: World,
    tuning: Tuning,
    moments: VecDeque<Arc<Moment>>,
    ticks: u64,
}

impl Recorder {
    pub fn new(tuning: Tuning) -> Self {
        let (meter, world) = (Meter::default(), World::new(Registry::builtin()));
        Self { meter, world, tuning, moments: VecDeque::new(), ticks: 0 }
    }

    /// It must hear every event that the client does.
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::ColumnLoaded { at, column } if vetting::has_room_for(*at, &self.world) => {
                self.world.insert_column(*at, without_light(column));
            }
            Event::ColumnUnloaded(at) => _ = self.world.remove_column(*at),
            Event::BlocksSet { region, state } if vetting::can_be_filled(*region) => {
                self.world.fill(*region, *state);
            }
            Event::Patched(patch) => _ = self.world.apply(patch),
            Event::Tick(report) => self.note_strides(report),
            _ => {}
        }
    }

    /// How many ticks it has heard of.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Those that have come since it had heard of `ticks`.
    pub fn motions_since(&self, ticks: u64) -> impl Iterator<Item = &Motion> {
        let old = self.moments.len().saturating_sub(self.ticks.saturating_sub(ticks) as usize);
        self.moments.range(old..).map(|moment| &moment.motion)
    }

    /// It copies no block, so it is quick. `None` before the first tick.
    pub fn recording(&self) -> Option<Recording> {
        let time = self.moments.front()?.time;
        let moments = self.moments.iter().cloned().collect();
        Some(Recording { time, moments, tuning: self.tuning })
    }

    /// A report says only how the last of its strides left the player, so each of the others is
    /// taken to have left them as the next one found them.
    fn note_strides(&mut self, TickReport { strides, time, player, .. }: &TickReport) {
        for (index, &stride) in strides.iter().enumerate() {
            let walker = strides.get(index + 1).map_or(player.walker, |next| next.walker);
            if vetting::can_walk(&stride.walker) && vetting::can_walk(&walker) {
                self.note(stride, PlayerState { walker, ..player.clone() }, *time);
            }
        }
    }

    fn note(&mut self, stride: Stride, player: PlayerState, time: u64) {
        let terrain = self.world.terrain();
        let motion = Motion::retraced(&stride, &self.tuning, &terrain);
        let motion =
            self.moments.back().map_or(motion, |last| motion.following(last.motion.after.position));
        self.meter.follow(motion, &self.tuning, &terrain);

        if self.moments.len() == RECORDED_TICKS {
            self.moments.pop_front();
        }
        let surroundings = Surroundings::of(&motion, &self.world);
        self.moments.push_back(Arc::new(Moment { stride, motion, player, surroundings, time }));
        self.ticks += 1;
    }
}

/// It shares the blocks. Sharing the light too would make the client copy it, to change it.
fn without_light(column: &Column) -> Column {
    let mut bare = Column::default();
    for level in SectionPos::LEVELS {
        column.section(level).into_iter().for_each(|it| bare.set_section(level, Arc::clone(it)));
    }
    bare
}

/// Some ticks of play, which can be written down on any thread.
pub struct Recording {
    /// The world's clock as it begins.
    pub time: u64,
    moments: Vec<Arc<Moment>>,
    tuning: Tuning,
}

impl Recording {
    pub fn ticks(&self) -> usize {
        self.moments.len()
    }

    /// The text of a scenario in which the player does the same, to the bit.
    pub fn scenario(&self, about: &str) -> String {
        let mut scenery = Scenery::default();
        let changes = Vec::from_iter(self.moments.iter().map(|it| scenery.see(&it.surroundings)));
        let first = &self.moments[0];
        let outset = Outset {
            tuning: self.tuning,
            time: self.time,
            blocks: &scenery.as_first_seen(),
            stride: &first.stride,
            player: &first.player,
        };
        let mut draft = Draft::new(about, &outset);
        for (moment, set) in self.moments.iter().zip(changes) {
            draft.add(&set, &moment.stride, &moment.player);
        }
        draft.finish()
    }
}

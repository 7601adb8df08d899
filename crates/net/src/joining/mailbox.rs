//! Events on their way to the game, bounded by the memory that they may take.

use std::collections::VecDeque;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};
use scree_protocol::Event;

const MOST_EVENTS: usize = 2048;
const MOST_COLUMNS: usize = 64;
/// As they were sent. Decoded, they may be some fifty times larger.
const MOST_PLAY_BYTES: usize = 512 << 10;
/// The game does not say when it takes an event, so a full mailbox is looked at this often.
pub(super) const PAUSE: Duration = Duration::from_millis(4);

/// What an event counts for.
#[derive(Clone, Copy)]
pub(super) enum Load {
    Column,
    Play { bytes: usize },
}

pub(super) struct Mailbox {
    events: Sender<Event>,
    /// Of each event that may still be in the channel, oldest first.
    loads: VecDeque<Load>,
    columns: usize,
    play_bytes: usize,
}

impl Mailbox {
    pub(super) fn new() -> (Self, Receiver<Event>) {
        // Columns have room of their own, so that they never keep play out.
        let (events, receiver) = crossbeam_channel::bounded(MOST_EVENTS + MOST_COLUMNS);
        (Self { events, loads: VecDeque::new(), columns: 0, play_bytes: 0 }, receiver)
    }

    pub(super) fn has_room_for_play(&mut self) -> bool {
        self.forget_taken();
        self.loads.len() - self.columns < MOST_EVENTS && self.play_bytes < MOST_PLAY_BYTES
    }

    pub(super) fn has_room_for_column(&mut self) -> bool {
        self.forget_taken();
        self.columns < MOST_COLUMNS
    }

    /// There must be room.
    pub(super) fn post(&mut self, event: Event, load: Load) {
        match load {
            Load::Column => self.columns += 1,
            Load::Play { bytes } => self.play_bytes += bytes,
        }
        self.loads.push_back(load);
        // It fails only if the link has been dropped.
        _ = self.events.try_send(event);
    }

    fn forget_taken(&mut self) {
        for load in self.loads.drain(..self.loads.len() - self.events.len()) {
            match load {
                Load::Column => self.columns -= 1,
                Load::Play { bytes } => self.play_bytes -= bytes,
            }
        }
    }
}

//! From the server to a client.

use std::time::Duration;

use glam::DVec3;
use scree_blocks::StateId;
use scree_physics::Tuning;
use scree_world::{BlockPos, Column, ColumnPos, Patch, Region};

use crate::{
    BodyState, Cue, DropCounts, DropUpdates, Figure, Message, PlayerId, PlayerState, Stride,
};

#[derive(Clone, Debug)]
pub enum Event {
    /// The first event of all.
    Welcome(Box<Welcome>),
    /// It may take the place of one that the client has.
    ColumnLoaded {
        at: ColumnPos,
        column: Box<Column>,
    },
    ColumnUnloaded(ColumnPos),
    BlocksSet {
        region: Region,
        state: StateId,
    },
    /// Never sent over a network, where its columns are sent again.
    Patched(Patch),
    /// For show: a `BlocksSet` says what took its place.
    BlockBroken {
        at: BlockPos,
        state: StateId,
    },
    Cue(Cue, DVec3),
    /// Answers one request.
    PlayerChanged(Box<PlayerState>),
    /// Ends a tick's events.
    Tick(Box<TickReport>),
    Message(Message),
    /// Why the world cannot be saved, or `None` once it can again.
    SaveFault(Option<String>),
    /// Someone is on the server, near or not. A client hears this of its own player too.
    Joined {
        id: PlayerId,
        name: String,
    },
    Left(PlayerId),
    /// Whether the player is now an operator.
    Operator(bool),
    /// The furthest that the server lets the player see, in columns.
    LongestView(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Welcome {
    pub id: PlayerId,
    pub player: PlayerState,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    /// The selected hotbar slot.
    pub slot: usize,
    /// The world's clock, in ticks.
    pub time: u64,
    pub tuning: Tuning,
    pub is_operator: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TickReport {
    /// The `sequence` of the last tick of this client's that the server has run.
    pub acknowledged: u64,
    /// The world's clock, in ticks. Sunrise is at 0, and a day is 24000.
    pub time: u64,
    pub player: PlayerState,
    /// One for each of this client's ticks that the server ran in this one of its own.
    pub strides: Vec<Stride>,
    /// Whether the player placed, used or threw something in this tick.
    pub acted: bool,
    pub sights: Sights,
    pub counts: DropCounts,
    /// How long the server took over the tick.
    pub duration: Duration,
}

/// All that moves near a player, but for themselves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sights {
    pub drops: DropUpdates,
    /// In the order of their ids. This list replaces the last.
    pub bodies: Vec<BodyState>,
    /// The same.
    pub figures: Vec<Figure>,
}

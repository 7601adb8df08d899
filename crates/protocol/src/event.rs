//! From the server to a client.

use std::time::Duration;

use glam::DVec3;
use scree_blocks::{Stack, StateId};
use scree_physics::{DropId, Escape, Tuning};
use scree_world::{BlockPos, Column, ColumnPos, Patch, Region};

use crate::{BodyState, Cue, Message, PlayerId, PlayerState, Stride};

#[derive(Clone, Debug)]
pub enum Event {
    /// The first event of all.
    Welcome(Box<Welcome>),
    ColumnLoaded {
        at: ColumnPos,
        column: Box<Column>,
        resting: Vec<DropState>,
    },
    /// The client forgets the column, and the drops that rest in it.
    ColumnUnloaded(ColumnPos),
    BlocksSet {
        region: Region,
        state: StateId,
    },
    Patched(Patch),
    /// For show: a `BlocksSet` says what took its place.
    BlockBroken {
        at: BlockPos,
        state: StateId,
    },
    Cue(Cue, DVec3),
    /// Answers a request at once, so that no click waits for a tick.
    PlayerChanged(Box<PlayerState>),
    /// Ends a tick's events.
    Tick(Box<TickReport>),
    Message(Message),
    /// Why the world cannot be saved, or `None` once it can again.
    SaveFault(Option<String>),
}

#[derive(Clone, Debug)]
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
}

#[derive(Clone, Debug)]
pub struct TickReport {
    /// The `sequence` of the last tick of this client's that the server has run.
    pub acknowledged: u64,
    /// The world's clock, in ticks. Sunrise is at 0, and a day is 24000.
    pub time: u64,
    pub player: PlayerState,
    pub stride: Stride,
    /// Whether the player placed, used or threw something in this tick.
    pub acted: bool,
    pub drops: DropUpdates,
    pub counts: DropCounts,
    /// All that are in view.
    pub bodies: Vec<BodyState>,
    /// How long the server took over the tick.
    pub duration: Duration,
}

/// The drops in a client's view. A sleeping drop is in no list after the tick that it fell asleep.
#[derive(Clone, Debug, Default)]
pub struct DropUpdates {
    /// To be applied first.
    pub fell_asleep: Vec<DropState>,
    /// All that are awake. This list replaces the last.
    pub awake: Vec<DropState>,
    /// To be applied last.
    pub gone: Vec<GoneDrop>,
    /// What players picked up. A drop that was emptied is also in `gone`.
    pub collected: Vec<(DropState, PlayerId)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DropState {
    pub id: DropId,
    pub stack: Stack,
    pub position: DVec3,
    pub escape: Option<Escape>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoneDrop {
    pub id: DropId,
    pub position: DVec3,
}

/// In the whole world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DropCounts {
    pub awake: usize,
    pub asleep: usize,
}

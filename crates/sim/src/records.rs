//! A sim as plain data, for saving. Its ids hold for this run only, so storage names them.

use glam::DVec3;
use scree_blocks::Stack;
use scree_hands::HandsRecord;
use scree_physics::{Bookmark, DropBody, DropId, Walker};
use scree_protocol::GameMode;
use scree_world::{BlockPos, Column, ColumnPos};

use crate::{Account, Appointment, Body, Container, Health, Hunger, Inventory, Plight};

/// One moment between two ticks. It must be saved whole or not at all.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub sim: SimRecord,
    /// Only those that have changed since the snapshot before.
    pub columns: Vec<(ColumnPos, ColumnRecord)>,
}

/// All that belongs to no column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SimRecord {
    pub ticks: u64,
    /// The world's clock.
    pub time: u64,
    /// The state of the stream that scatters drops.
    pub random: u64,
    pub bookmark: Bookmark,
    /// The id that the next falling block or lit TNT gets.
    pub next_body: u64,
    /// The drops that wait in a column that is not loaded, oldest first.
    pub strays: Vec<DropRecord>,
    /// Everyone who has ever joined.
    pub players: Vec<PlayerRecord>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRecord {
    pub name: String,
    pub account: Account,
    pub walker: Walker,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    pub mode: GameMode,
    pub health: Health,
    pub hunger: Hunger,
    /// Where they start again, unless they have a bed.
    pub home: DVec3,
    pub bed: Option<BlockPos>,
    /// Where they have left things by dying, and have yet to go back.
    pub spills: Vec<DVec3>,
    pub plight: Plight,
    pub inventory: Inventory,
    /// The table or container that they have open.
    pub opened: Option<BlockPos>,
    pub hands: HandsRecord,
}

#[derive(Clone, Debug, Default)]
pub struct ColumnRecord {
    pub blocks: Column,
    /// Oldest first.
    pub drops: Vec<DropRecord>,
    pub containers: Vec<(BlockPos, Container)>,
    pub appointments: Vec<Appointment>,
    /// Oldest first.
    pub bodies: Vec<Body>,
}

impl From<Column> for ColumnRecord {
    fn from(blocks: Column) -> Self {
        Self { blocks, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DropRecord {
    pub id: DropId,
    pub body: DropBody,
    pub stack: Stack,
    /// The tick in which it appeared.
    pub born: u64,
    /// The age at which it can be picked up.
    pub delay: u32,
    /// Whether a player let it fall by dying.
    pub is_spilled: bool,
}

//! What is going on in a column: its scheduled block ticks, and its falling blocks and lit TNT.

use scree_sim::{Appointment, Body, Chore};
use scree_world::BlockPos;
use serde::{Deserialize, Serialize};

use super::palette::{Ids, Namer};
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedAppointment {
    at: [i32; 3],
    #[serde(with = "SavedChore")]
    chore: Chore,
    due: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Chore", rename_all = "snake_case")]
enum SavedChore {
    Water,
    Lava,
    Fall,
    Fire,
}

impl SavedAppointment {
    pub(super) fn new(&Appointment { at, chore, due }: &Appointment) -> Self {
        Self { at: at.0.to_array(), chore, due }
    }

    pub(super) fn restore(self) -> Appointment {
        Appointment { at: BlockPos(self.at.into()), chore: self.chore, due: self.due }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBody {
    id: u64,
    block: u16,
    position: [f64; 3],
    velocity: [f64; 3],
    fuse: Option<u16>,
}

impl SavedBody {
    pub(super) fn new(body: &Body, namer: &mut Namer<'_>) -> Self {
        let &Body { id, block, position, velocity, fuse } = body;
        let [position, velocity] = [position, velocity].map(Into::into);
        Self { id, block: namer.block(block), position, velocity, fuse }
    }

    pub(super) fn restore(self, ids: &Ids) -> Result<Body, Fault> {
        let Self { id, block, position, velocity, fuse } = self;
        let [position, velocity] = [position, velocity].map(Into::into);
        Ok(Body { id, block: ids.block(block)?, position, velocity, fuse })
    }
}

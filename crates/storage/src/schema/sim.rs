//! All that belongs to no column: the clocks, the players and stray drops.

use scree_blocks::Registry;
use scree_physics::Bookmark;
use scree_sim::SimRecord;
use serde::{Deserialize, Serialize};

use super::capped;
use super::drop::SavedDrop;
use super::palette::{Namer, Palette};
use super::player::SavedPlayer;
use crate::Fault;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSim {
    palette: Palette,
    ticks: u64,
    time: u64,
    random: u64,
    bookmark: Bookmark,
    #[serde(default)]
    next_body: u64,
    #[serde(default)]
    strays: Vec<SavedDrop>,
    #[serde(default, deserialize_with = "capped::list::<65536, _, _>")]
    players: Vec<SavedPlayer>,
}

impl SavedSim {
    pub(crate) fn new(record: &SimRecord, registry: &Registry) -> Self {
        let &SimRecord { ticks, time, random, bookmark, next_body, ref strays, ref players } =
            record;
        let mut namer = Namer::new(registry);
        let strays = strays.iter().map(|drop| SavedDrop::new(drop, &mut namer)).collect();
        let players = players.iter().map(|player| SavedPlayer::new(player, &mut namer)).collect();
        Self { palette: namer.palette, ticks, time, random, bookmark, next_body, strays, players }
    }

    pub(crate) fn restore(self, registry: &Registry) -> Result<SimRecord, Fault> {
        let Self { palette, ticks, time, random, bookmark, next_body, strays, players } = self;
        let ids = palette.resolve(registry)?;
        let strays = strays.into_iter().map(|drop| drop.restore(&ids)).collect::<Result<_, _>>()?;
        let players =
            players.into_iter().map(|player| player.restore(&ids)).collect::<Result<_, _>>()?;
        Ok(SimRecord { ticks, time, random, bookmark, next_body, strays, players })
    }
}

//! All that happened in one tick, gathered once for every guest to pick from.

use std::time::Duration;

use rustc_hash::FxHashMap;
use scree_physics::DropId;
use scree_protocol::{BodyState, DropState, Figure, PlayerId};
use scree_sim::{Level, Notice, Player, Sim, drop_state};
use scree_world::ColumnPos;

pub(crate) struct Bulletin {
    /// All but those of drops.
    pub notices: Vec<Notice>,
    pub drops: FxHashMap<ColumnPos, DropNews>,
    pub bodies: Vec<BodyState>,
    pub figures: Vec<Figure>,
    /// How long the sim took.
    pub duration: Duration,
}

/// Of one column. No drop is in two of the first four lists.
#[derive(Default)]
pub(crate) struct DropNews {
    /// Each with the column that it has moved to, unless it has ended.
    pub left: Vec<(DropId, Option<ColumnPos>)>,
    pub fell_asleep: Vec<DropState>,
    pub moved: Vec<DropState>,
    /// Awake, but just as they were.
    pub still: Vec<DropState>,
    pub collected: Vec<(DropState, PlayerId)>,
}

impl DropNews {
    pub(crate) fn changes(&self) -> usize {
        self.left.len() + self.fell_asleep.len() + self.moved.len()
    }
}

/// Remembers the waking drops, so as to tell which have changed. Sleepers cost it nothing.
#[derive(Default)]
pub(crate) struct Reporter {
    /// Each with its column, and its state if that has been told.
    awake: FxHashMap<DropId, (ColumnPos, Option<DropState>)>,
}

impl Reporter {
    /// Call before a tick. A drop that was woken since the last may be about to leave its column.
    pub(crate) fn look_ahead(&mut self, level: &Level) {
        for drop in level.items().drops().awake() {
            let at = ColumnPos::containing(drop.body.position());
            self.awake.entry(drop.id).or_insert((at, None));
        }
    }

    pub(crate) fn gather(&mut self, sim: &mut Sim, duration: Duration) -> Bulletin {
        let mut notices = sim.level.take_notices();
        let drops = self.sort_drops(&mut notices, &sim.level);
        let figures = sim.players().iter().filter_map(Player::figure).collect();
        Bulletin { notices, drops, bodies: sim.level.bodies().collect(), figures, duration }
    }

    /// Takes the drops' notices out. Only what each drop has come to counts.
    fn sort_drops(
        &mut self,
        notices: &mut Vec<Notice>,
        level: &Level,
    ) -> FxHashMap<ColumnPos, DropNews> {
        let mut news = FxHashMap::<ColumnPos, DropNews>::default();
        let mut stopped = FxHashMap::default();
        notices.retain(|&notice| {
            let (id, position, sleeper) = match notice {
                Notice::DropFellAsleep(drop) => (drop.id, drop.position, Some(drop)),
                Notice::DropDestroyed(DropState { id, position, .. })
                | Notice::DropGone { id, position } => (id, position, None),
                Notice::Collected { drop, by } => {
                    let here = news.entry(ColumnPos::containing(drop.position)).or_default();
                    here.collected.extend(by.map(|by| (drop, by)));
                    return false;
                }
                _ => return true,
            };
            stopped.insert(id, (ColumnPos::containing(position), sleeper));
            false
        });

        let before = std::mem::take(&mut self.awake);
        self.awake.reserve(level.items().counts().awake);
        for drop in level.items().drops().awake().map(|drop| drop_state(&drop)) {
            let at = ColumnPos::containing(drop.position);
            let (from, told) = before.get(&drop.id).copied().unwrap_or((at, None));
            stopped.remove(&drop.id);
            self.awake.insert(drop.id, (at, Some(drop)));
            let here = news.entry(at).or_default();
            if told == Some(drop) { &mut here.still } else { &mut here.moved }.push(drop);
            if from != at {
                news.entry(from).or_default().left.push((drop.id, Some(at)));
            }
        }
        for (id, (at, sleeper)) in stopped {
            let from = before.get(&id).map_or(at, |&(from, _)| from);
            news.entry(at).or_default().fell_asleep.extend(sleeper);
            if sleeper.is_none() || from != at {
                news.entry(from).or_default().left.push((id, sleeper.map(|_| at)));
            }
        }
        news
    }
}

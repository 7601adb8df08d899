//! The drops that a client knows of: resting, moving, or flying to whoever picked them up.

use glam::DVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use scree_physics::DropId;
use scree_protocol::{DropState, DropUpdates, PlayerId};
use scree_world::ColumnPos;

use crate::vetting::{MOST_DROPS, MOST_EFFECTS};

/// How long a drop takes to reach the player who picked it up.
const FLIGHT_TICKS: u8 = 4;

#[derive(Default)]
pub struct DropReplica {
    resting: FxHashMap<ColumnPos, FxHashMap<DropId, DropState>>,
    resting_column: FxHashMap<DropId, ColumnPos>,
    /// The columns whose resting drops have changed.
    stale: FxHashSet<ColumnPos>,
    /// Each with where it was a tick ago.
    moving: FxHashMap<DropId, (DVec3, DropState)>,
    /// Each with its age in ticks.
    flying: Vec<(DropState, PlayerId, u8)>,
}

impl DropReplica {
    pub fn resting_in(&self, column: ColumnPos) -> impl Iterator<Item = DropState> {
        self.resting.get(&column).into_iter().flat_map(|drops| drops.values().copied())
    }

    /// The drops that are awake, `progress` of the way from the tick before to the last tick.
    pub fn moving(&self, progress: f64) -> impl Iterator<Item = DropState> {
        self.moving.values().map(move |&(before, drop)| DropState {
            position: before.lerp(drop.position, progress),
            ..drop
        })
    }

    /// The drops that have been picked up, speeding up on their way to `place_of` each player.
    pub fn flying(
        &self,
        progress: f64,
        place_of: impl Fn(PlayerId) -> Option<DVec3>,
    ) -> impl Iterator<Item = DropState> {
        self.flying.iter().filter_map(move |&(drop, player, age)| {
            let share = (f64::from(age) + progress) / f64::from(FLIGHT_TICKS);
            let position = drop.position.lerp(place_of(player)?, share * share);
            Some(DropState { position, ..drop })
        })
    }

    pub(crate) fn take_stale_columns(&mut self) -> impl Iterator<Item = ColumnPos> {
        self.stale.drain()
    }

    /// Drops may come before their column does, or outlast its unloading.
    pub(crate) fn show_again(&mut self, column: ColumnPos) {
        if self.resting.contains_key(&column) {
            self.stale.insert(column);
        }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.moving.values_mut().for_each(|(before, drop)| *before = drop.position);
        self.flying.retain_mut(|(.., age)| {
            *age += 1;
            *age < FLIGHT_TICKS
        });
    }

    pub(crate) fn apply(&mut self, updates: DropUpdates) {
        self.clear(&updates.cleared.into_iter().collect());
        updates.gone.into_iter().for_each(|id| _ = self.take(id));
        for drop in updates.resting {
            if self.take(drop.id).is_some() || self.has_room() {
                self.lay_to_rest(drop);
            }
        }
        for drop in updates.moving {
            let before = self.take(drop.id).or(self.has_room().then_some(drop.position));
            self.moving.extend(before.map(|before| (drop.id, (before, drop))));
        }
        self.flying.extend(updates.collected.into_iter().map(|(drop, by)| (drop, by, 0)));
        self.flying.truncate(MOST_EFFECTS);
    }

    fn has_room(&self) -> bool {
        self.resting_column.len() + self.moving.len() < MOST_DROPS
    }

    fn clear(&mut self, columns: &FxHashSet<ColumnPos>) {
        for column in columns {
            let Some(drops) = self.resting.remove(column) else { continue };
            drops.keys().for_each(|id| _ = self.resting_column.remove(id));
            self.stale.insert(*column);
        }
        if !columns.is_empty() {
            self.moving.retain(|_, (_, it)| !columns.contains(&ColumnPos::containing(it.position)));
        }
    }

    fn lay_to_rest(&mut self, drop: DropState) {
        let column = ColumnPos::containing(drop.position);
        self.resting.entry(column).or_default().insert(drop.id, drop);
        self.resting_column.insert(drop.id, column);
        self.stale.insert(column);
    }

    /// Forgets a drop, and gives where it was as this tick began.
    fn take(&mut self, id: DropId) -> Option<DVec3> {
        if let Some((before, _)) = self.moving.remove(&id) {
            return Some(before);
        }
        let column = self.resting_column.remove(&id)?;
        self.stale.insert(column);
        let drops = self.resting.get_mut(&column)?;
        let drop = drops.remove(&id);
        if drops.is_empty() {
            self.resting.remove(&column);
        }
        drop.map(|drop| drop.position)
    }
}

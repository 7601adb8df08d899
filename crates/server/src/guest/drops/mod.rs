//! Tells a client of the drops near it, within a budget, and remembers nothing of any one drop.
//!
//! A column is listed once, and after that only its changes are sent. If those do not fit in a
//! tick's budget, the column is stale, and waits its turn to be listed again.

#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};
use scree_protocol::DropUpdates;
use scree_sim::{Level, drop_state};
use scree_world::ColumnPos;

use super::View;
use crate::bulletin::DropNews;

/// Passing over this many sleepers takes about as long as sending one.
const PASSED_OVER_FOR_ONE: usize = 32;

struct Budget {
    /// In columns.
    range: i64,
    changes_a_tick: usize,
    /// On average.
    listed_a_tick: isize,
    /// In one column.
    most_listed: usize,
    most_collected: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Knowledge {
    Whole,
    /// The column has more drops than a listing holds.
    Partial,
    Stale {
        since: u64,
    },
}

pub(super) struct DropFeed {
    budget: Budget,
    columns: FxHashMap<ColumnPos, Knowledge>,
    /// How many more may be listed. A listing is never split, so it can fall below 0.
    credit: isize,
    now: u64,
}

impl DropFeed {
    pub(super) fn rationed() -> Self {
        Self::new(Budget {
            range: 4,
            changes_a_tick: 128,
            listed_a_tick: 64,
            most_listed: 512,
            most_collected: 16,
        })
    }

    pub(super) fn unlimited() -> Self {
        Self::new(Budget {
            range: i32::MAX.into(),
            changes_a_tick: usize::MAX,
            listed_a_tick: isize::MAX,
            most_listed: usize::MAX,
            most_collected: usize::MAX,
        })
    }

    fn new(budget: Budget) -> Self {
        Self { budget, columns: FxHashMap::default(), credit: 0, now: 0 }
    }

    /// Call once a tick. Drops are told of only in the columns that the client `has`.
    pub(super) fn updates(
        &mut self,
        view: &View,
        has: impl Fn(ColumnPos) -> bool,
        news: &FxHashMap<ColumnPos, DropNews>,
        level: &Level,
    ) -> DropUpdates {
        self.now += 1;
        let range = self.budget.range.pow(2);
        let is_near = |at: ColumnPos| at.distance_squared(view.centre()) <= range;
        let far = self.columns.extract_if(|&at, _| !(is_near(at) && view.wants(at) && has(at)));
        let cleared = far.map(|(at, _)| at).collect();
        let mut updates = DropUpdates { cleared, ..DropUpdates::default() };

        let near: Vec<_> =
            view.columns().take_while(|&at| is_near(at)).filter(|&at| has(at)).collect();
        let listed = self.list_stale_columns(&near, news, level, &mut updates);
        self.pass_on_changes(&near, &listed, news, &mut updates);
        let collected = near.iter().filter_map(|at| news.get(at)).flat_map(|it| &it.collected);
        updates.collected.extend(collected.take(self.budget.most_collected));
        updates
    }

    /// Those that have waited longest come first, so that a busy one cannot shut out the rest.
    fn list_stale_columns(
        &mut self,
        near: &[ColumnPos],
        news: &FxHashMap<ColumnPos, DropNews>,
        level: &Level,
        updates: &mut DropUpdates,
    ) -> FxHashSet<ColumnPos> {
        let Budget { listed_a_tick, most_listed, .. } = self.budget;
        self.credit = self.credit.saturating_add(listed_a_tick).min(listed_a_tick);
        let waiting_since = |&at| match self.columns.get(&at) {
            None => Some((0, at)),
            Some(&Knowledge::Stale { since }) => Some((since, at)),
            Some(_) => None,
        };
        let mut stale: Vec<_> = near.iter().filter_map(waiting_since).collect();
        stale.sort_by_key(|&(since, _)| since);

        let mut listed = FxHashSet::default();
        for (_, at) in stale {
            if self.credit <= 0 {
                break;
            }
            let awake = news.get(&at).into_iter().flat_map(|it| it.moved.iter().chain(&it.still));
            let mut count = awake.clone().count();
            updates.moving.extend(awake.take(most_listed));
            level.items().each_asleep_in(at, |drop| {
                updates.resting.extend((count < most_listed).then(|| drop_state(drop)));
                count += 1;
            });
            let sent = count.min(most_listed);
            self.credit -= (sent + (count - sent) / PASSED_OVER_FOR_ONE) as isize;
            let knowledge = if sent == count { Knowledge::Whole } else { Knowledge::Partial };
            updates.cleared.extend(self.columns.insert(at, knowledge).map(|_| at));
            listed.insert(at);
        }
        listed
    }

    fn pass_on_changes(
        &mut self,
        near: &[ColumnPos],
        listed: &FxHashSet<ColumnPos>,
        news: &FxHashMap<ColumnPos, DropNews>,
        updates: &mut DropUpdates,
    ) {
        let (mut room, mut told) = (self.budget.changes_a_tick, FxHashSet::default());
        for &at in near.iter().filter(|at| !listed.contains(at)) {
            let Some((news, knowledge)) = news.get(&at).zip(self.columns.get_mut(&at)) else {
                continue;
            };
            let fits = news.changes() <= room;
            if fits {
                room -= news.changes();
                updates.resting.extend(&news.fell_asleep);
                updates.moving.extend(&news.moved);
                told.insert(at);
            }
            let has_more_to_show = *knowledge == Knowledge::Partial && !news.left.is_empty();
            if (!fits || has_more_to_show) && !matches!(knowledge, Knowledge::Stale { .. }) {
                *knowledge = Knowledge::Stale { since: self.now };
            }
        }
        // A drop that is told of in its new column glides there, and is not gone.
        let left = told.iter().flat_map(|at| &news[at].left);
        let gone = left.filter(|(_, to)| to.is_none_or(|to| !told.contains(&to)));
        updates.gone.extend(gone.map(|&(id, _)| id));
    }
}

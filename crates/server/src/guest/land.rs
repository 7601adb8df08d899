//! The columns that a client has. They go nearest first, and no faster than its line takes them.

use rustc_hash::FxHashSet;
use scree_blocks::StateId;
use scree_net::Line;
use scree_protocol::Event;
use scree_world::{ColumnPos, Region, World};

use super::{Channel, View};

/// The most single blocks that go over a network in one tick, and the most with those that are
/// beside the player. A flood or a blast can change far more.
const MOST_EDITS: usize = 96;
const MOST_NEAR_EDITS: usize = 384;
/// How often columns whose edits were left out are sent again, in ticks.
const CATCH_UP_PERIOD: u64 = 20;

#[derive(Default)]
pub(super) struct Land {
    sent: FxHashSet<ColumnPos>,
    /// Those of them that must be sent again.
    outdated: FxHashSet<ColumnPos>,
    /// Those that have missed edits, and will be outdated at the next catch-up.
    neglected: FxHashSet<ColumnPos>,
    edits_in_this_tick: usize,
    /// How many of the view's columns, from the nearest on, are known to need no sending.
    settled: usize,
}

impl Land {
    pub(super) fn has(&self, at: ColumnPos) -> bool {
        self.sent.contains(&at)
    }

    pub(super) fn send(&mut self, view: &View, world: &World, channel: &Channel) {
        let mut room = channel.line().map_or(usize::MAX, Line::terrain_room);
        let mut is_unbroken = true;
        for at in view.asked(self.settled) {
            if at.is_in_world() && (!self.has(at) || self.outdated.contains(&at)) {
                if room == 0 {
                    return;
                }
                let Some(column) = world.column(at) else {
                    is_unbroken = false;
                    continue;
                };
                let mut column = Box::new(column.clone());
                // The sim keeps no light, so a column that has been edited has lost its own. Light
                // does not cross a network.
                if channel.line().is_none() {
                    column.ensure_lit(world.registry());
                }
                channel.send(Event::ColumnLoaded { at, column });
                self.sent.insert(at);
                self.outdated.remove(&at);
                room -= 1;
            }
            self.settled += usize::from(is_unbroken);
        }
    }

    /// Call whenever the view has changed.
    pub(super) fn forget(&mut self, far: &[ColumnPos], channel: &Channel) {
        self.settled = 0;
        for &at in far.iter().filter(|at| self.sent.remove(at)) {
            self.outdated.remove(&at);
            self.neglected.remove(&at);
            channel.send(Event::ColumnUnloaded(at));
        }
    }

    pub(super) fn begin_tick(&mut self, tick: u64) {
        self.edits_in_this_tick = 0;
        if tick.is_multiple_of(CATCH_UP_PERIOD) && !self.neglected.is_empty() {
            self.outdated.extend(self.neglected.drain());
            self.settled = 0;
        }
    }

    pub(super) fn tell_of_edit(
        &mut self,
        region: Region,
        state: StateId,
        view: &View,
        channel: &Channel,
    ) {
        if channel.line().is_some() && region.min == region.max {
            let at = region.min.column();
            let is_near = view.nearest().any(|near| near == at);
            if self.edits_in_this_tick >= if is_near { MOST_NEAR_EDITS } else { MOST_EDITS } {
                self.neglected.insert(at);
                return;
            }
            self.edits_in_this_tick += 1;
        }
        channel.send(Event::BlocksSet { region, state });
    }

    /// A paste can be vast, so over a network it goes as columns, which never delay movement.
    pub(super) fn tell_of_paste(&mut self, region: Region, world: &World, channel: &Channel) {
        let mut touched = region.columns().filter(|at| self.sent.contains(at));
        if channel.line().is_some() {
            self.outdated.extend(touched);
            self.settled = 0;
        } else if touched.next().is_some() {
            channel.send(Event::Patched(world.copy(region)));
        }
    }
}

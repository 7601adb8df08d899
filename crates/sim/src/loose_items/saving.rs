//! Drops as records: taking them out with their column, and putting them back.

use fastrand::Rng;
use glam::DVec3;
use scree_physics::{Aabb, DropBody, DropId, Dropped};
use scree_world::ColumnPos;

use super::{DroppedStack, LooseItems};
use crate::journal::Journal;
use crate::{DropRecord, SimRecord};

impl LooseItems {
    /// Visits the drops that sleep in a column, in no set order.
    pub fn each_asleep_in(&self, at: ColumnPos, mut visit: impl FnMut(&Dropped<DroppedStack>)) {
        self.drops.each_asleep_within(resting_room(at), |drop| {
            if is_in(at, &drop) {
                visit(&drop);
            }
        });
    }

    /// The waking drops, each with the column that it is saved and unloaded with. One that flies
    /// above or below its column has none.
    pub(crate) fn awake_by_column(&self) -> impl Iterator<Item = (Option<ColumnPos>, DropRecord)> {
        self.drops.awake().map(|drop| {
            let at = ColumnPos::containing(drop.body.position());
            (drop.body.bounds().overlaps(&resting_room(at)).then_some(at), DropRecord::of(&drop))
        })
    }

    /// Waking drops change without a notice.
    pub(crate) fn mark_awake(&self, journal: &mut Journal) {
        journal.mark_unsaved(self.drops.awake().map(|drop| drop.body.position()));
    }

    /// Any that fly above or below the column stay behind, as strays.
    pub(crate) fn take_out(&mut self, at: ColumnPos) -> Vec<DropRecord> {
        let mut records = Vec::new();
        let take = |id, body: &mut DropBody, contents: &mut DroppedStack| {
            records.push(DropRecord::new(id, *body, *contents));
            contents.stack.count = 0;
        };
        self.drops.edit_within(resting_room(at), |drop| is_in(at, drop), take);
        records
    }

    pub(crate) fn put_back(&mut self, records: &[DropRecord]) {
        for &DropRecord { id, body, stack, born, delay, is_spilled } in records {
            let contents = DroppedStack::new(stack, born, delay, &self.registry);
            self.drops.restore(id, body, contents.spilled_if(is_spilled));
            self.earliest_birth = self.earliest_birth.min(born);
        }
    }

    pub(crate) fn random_state(&self) -> u64 {
        self.random.get_seed()
    }

    pub(crate) fn resume(&mut self, record: &SimRecord) {
        (self.now, self.random) = (record.ticks, Rng::with_seed(record.random));
        self.drops.resume(record.bookmark);
        self.put_back(&record.strays);
    }
}

impl DropRecord {
    pub(crate) fn of(drop: &Dropped<DroppedStack>) -> Self {
        Self::new(drop.id, drop.body, drop.contents)
    }

    fn new(id: DropId, body: DropBody, contents: DroppedStack) -> Self {
        let DroppedStack { stack, born, delay, is_spilled, .. } = contents;
        Self { id, body, stack, born, delay, is_spilled }
    }
}

/// A drop can rest on top of the highest block.
fn resting_room(at: ColumnPos) -> Aabb {
    at.region().bounds().grown(DVec3::Y * 2.0)
}

fn is_in(column: ColumnPos, drop: &Dropped<DroppedStack>) -> bool {
    ColumnPos::containing(drop.body.position()) == column
}

//! Columns come and go, and are saved, together with all that is in them.

use std::collections::BTreeMap;

use scree_world::ColumnPos;

use super::Level;
use crate::{ColumnRecord, DropRecord};

/// A column that has left the level.
#[derive(Clone, Debug)]
pub struct UnloadedColumn {
    pub record: ColumnRecord,
    /// False only if it is just as it was loaded, or as the last snapshot had it.
    pub needs_saving: bool,
}

impl Level {
    pub fn load_column(&mut self, at: ColumnPos, record: impl Into<ColumnRecord>) {
        let ColumnRecord { blocks, drops, containers, appointments, bodies } = record.into();
        self.world.insert_column(at, blocks);
        self.items.terrain_changed(at.region());
        self.items.put_back(&drops);
        containers.into_iter().for_each(|(at, container)| self.containers.insert(at, container));
        self.find_hoppers(at);
        self.wake_machines_near(at.region());
        self.nature.load(at, &appointments, &bodies);
    }

    pub fn unload_column(&mut self, at: ColumnPos) -> Option<UnloadedColumn> {
        let blocks = self.world.remove_column(at)?;
        let drops = self.items.take_out(at);
        let needs_saving = self.journal.unmark(at) || !drops.is_empty();
        let containers = self.containers.take_column(at);
        let mut record = ColumnRecord { drops, containers, ..blocks.into() };
        self.nature.describe(at, &mut record);
        self.nature.unload(at);
        Some(UnloadedColumn { record, needs_saving })
    }

    /// The columns that have changed since the last call, and the drops that are in no column.
    pub(crate) fn take_changes(&mut self) -> (Vec<(ColumnPos, ColumnRecord)>, Vec<DropRecord>) {
        self.items.mark_awake(&mut self.journal);
        let mut columns = BTreeMap::new();
        for at in self.journal.take_changed() {
            let Some(blocks) = self.world.column(at) else { continue };
            let mut record = ColumnRecord::from(blocks.clone());
            record.containers = self.containers.in_column(at);
            self.nature.describe(at, &mut record);
            self.items.each_asleep_in(at, |drop| record.drops.push(DropRecord::of(drop)));
            columns.insert(at, record);
        }
        let mut strays = Vec::new();
        for (at, drop) in self.items.awake_by_column() {
            let column = at.and_then(|at| columns.get_mut(&at));
            column.map_or(&mut strays, |column| &mut column.drops).push(drop);
        }
        for drops in columns.values_mut().map(|column| &mut column.drops).chain([&mut strays]) {
            drops.sort_unstable_by_key(|drop| drop.id);
        }
        (columns.into_iter().collect(), strays)
    }
}

//! Keeps a world's light right as columns come and go and blocks change.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use scree_blocks::StateId;
use scree_physics::Direction;

use super::border::Border;
use super::field::Field;
use super::flood::Flood;
use super::{ColumnLight, Journal, SectionLight};
use crate::{BlockPos, Column, ColumnPos, Region, SectionPos, World};

/// A fill of more cells than this lights its columns afresh, and not cell by cell.
const MOST_CELLS_RELIT_SINGLY: u64 = 4096;

/// Columns that are now lit by themselves or gone, each with the light that it had while it was
/// joined to its neighbours, if it was.
type Swapped = BTreeMap<ColumnPos, Option<Arc<ColumnLight>>>;

impl World {
    /// Lights what the world holds, and keeps the light right through every later change.
    pub fn keep_lit(&mut self) {
        if self.journal.is_some() {
            return;
        }
        let journal = self.journal.insert(Journal::default());
        for (&at, column) in &mut self.columns {
            journal.note(at, column.whole_light());
            column.ensure_lit(&self.registry);
        }
        self.rejoin(&self.columns.keys().map(|&at| (at, None)).collect());
    }

    /// The cells whose light differs from what it was at the last call, as one box for each section
    /// that has any. The light that a column has on being loaded does not count as a change.
    pub fn take_relit(&mut self) -> Vec<Region> {
        let journal = self.journal.as_mut().map(mem::take).unwrap_or_default();
        journal.changes(|at| self.column(at))
    }

    /// Puts `column`, or nothing, in a lit world, and returns what was there.
    pub(crate) fn swap_lit(&mut self, at: ColumnPos, column: Option<Column>) -> Option<Column> {
        let had = self.column(at).map(Column::whole_light);
        let was_loaded = had.is_some();
        self.note_light(at);
        let old = match column {
            Some(mut column) => {
                column.ensure_lit(&self.registry);
                self.columns.insert(at, column)
            }
            None => self.columns.remove(&at),
        };
        self.rejoin(&Swapped::from([(at, had)]));
        let stays_loaded = was_loaded && self.column(at).is_some();
        if !stays_loaded && let Some(journal) = &mut self.journal {
            journal.forget(at);
        }
        old
    }

    pub(crate) fn fill_lit(&mut self, region: Region, state: StateId) {
        if region.volume() > MOST_CELLS_RELIT_SINGLY {
            self.relighting(region.columns(), |world| world.set_blocks(region, state));
        } else {
            self.fill_and_relight_cells(region, state);
        }
    }

    /// Runs `write`, which may set blocks in `columns`. If the world is kept lit, those that it
    /// has written to are then lit afresh.
    pub(crate) fn relighting<T>(
        &mut self,
        columns: impl Iterator<Item = ColumnPos>,
        write: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.journal.is_none() {
            return write(self);
        }
        let had = self.light_before_writing(columns);
        let result = write(self);
        let mut swapped = Swapped::new();
        for (at, had) in had {
            if let Some(column) = self.columns.get_mut(&at).filter(|column| !column.has_light()) {
                column.light_up(&self.registry);
                swapped.insert(at, Some(had));
            }
        }
        self.rejoin(&swapped);
        result
    }

    fn fill_and_relight_cells(&mut self, region: Region, state: StateId) {
        let optics = self.registry.optics();
        let matters = |old: StateId| optics[old.index()] != optics[state.index()];
        let changed: Vec<BlockPos> =
            region.cells().filter(|&cell| self.get(cell).is_some_and(matters)).collect();
        let had = self.light_before_writing(region.columns());
        self.set_blocks(region, state);
        for (at, had) in had {
            if let Some(column) = self.columns.get_mut(&at).filter(|column| !column.has_light()) {
                column.set_light(had);
                // Even if no level changes, the light may now rest on what a neighbour gives.
                column.light_mut().is_own = false;
            }
        }
        let columns = |at| self.column(at);
        let mut flood = Flood::new(Field::new(&self.registry, &columns));
        for cell in changed {
            if let Some(spot) = flood.field.spot(cell.section(), cell.local()) {
                flood.reconsider(spot);
            }
        }
        self.store(flood.finish());
    }

    /// The light of each of `columns` that is loaded. A column loses it as a block in it is set.
    fn light_before_writing(
        &mut self,
        columns: impl Iterator<Item = ColumnPos>,
    ) -> Vec<(ColumnPos, Arc<ColumnLight>)> {
        let light = |at| {
            self.note_light(at);
            Some((at, self.column(at)?.whole_light()))
        };
        columns.filter_map(light).collect()
    }

    /// Takes back the light that the swapped columns gave, and lets light cross their borders.
    fn rejoin(&mut self, swapped: &Swapped) {
        let columns = |at| self.column(at);
        let mut flood = Flood::new(Field::new(&self.registry, &columns));
        for (&at, had) in swapped {
            for side in Direction::HORIZONTAL {
                let border = Border { near: at, side };
                let Some(far) = self.column(border.far()) else { continue };
                let are_both_swapped = swapped.contains_key(&border.far());
                if !are_both_swapped && let Some(had) = had {
                    border.withdraw(&mut flood, had, far);
                }
                // A border between two of them comes up twice.
                if (!are_both_swapped || at < border.far())
                    && let Some(near) = self.column(at)
                {
                    border.join(&mut flood, [near, far], self.registry.optics());
                }
            }
        }
        self.store(flood.finish());
    }

    fn store(&mut self, changes: Vec<(SectionPos, SectionLight)>) {
        for (at, section) in changes {
            self.note_light(at.column());
            // In an empty world, light that spills into open air makes a column to hold it.
            let light = self.columns.entry(at.column()).or_default().light_mut();
            light.set(at.0.y, section);
            light.is_own = false;
        }
    }

    fn note_light(&mut self, at: ColumnPos) {
        if let Some(light) = self.column(at).map(Column::whole_light)
            && let Some(journal) = &mut self.journal
        {
            journal.note(at, light);
        }
    }
}

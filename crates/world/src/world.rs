//! The loaded columns.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scree_blocks::{Registry, StateId};

use crate::light::Journal;
use crate::{BlockPos, Column, ColumnPos, Cursor, Light, Original, Region, Section, SectionPos};

#[derive(Clone)]
pub struct World {
    pub(crate) registry: Arc<Registry>,
    pub(crate) columns: FxHashMap<ColumnPos, Column>,
    /// What stands wherever no column was inserted. `None` leaves those places unloaded.
    elsewhere: Option<Column>,
    /// `None` unless the world is [kept lit](Self::keep_lit).
    pub(crate) journal: Option<Journal>,
}

impl World {
    /// A world in which nothing is loaded yet.
    pub fn new(registry: Arc<Registry>) -> Self {
        Self { registry, columns: FxHashMap::default(), elsewhere: None, journal: None }
    }

    /// A world of air, all of which counts as loaded.
    pub fn empty(registry: Arc<Registry>) -> Self {
        Self { elsewhere: Some(Column::default()), ..Self::new(registry) }
    }

    #[inline]
    pub fn registry(&self) -> &Arc<Registry> {
        &self.registry
    }

    /// The world as physics sees it.
    #[inline]
    pub fn terrain(&self) -> Cursor<'_> {
        Cursor::new(self)
    }

    /// `None` if the column is not loaded, or is beyond the border.
    #[inline]
    pub fn column(&self, at: ColumnPos) -> Option<&Column> {
        self.columns.get(&at).or_else(|| self.elsewhere.as_ref().filter(|_| at.is_in_world()))
    }

    /// The columns that were inserted, written to or reached by light, in no set order.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = (ColumnPos, &Column)> {
        self.columns.iter().map(|(&at, column)| (at, column))
    }

    /// Makes room for a round view. Growing by degrees would now and then move every column at once.
    pub fn make_room(&mut self, radius: u8) {
        // Columns are kept a few further out than they are seen.
        let columns = (usize::from(radius) + 4).pow(2) * 22 / 7;
        self.columns.reserve(columns.saturating_sub(self.columns.len()));
    }

    /// Loads a column. One beyond the border is ignored.
    pub fn insert_column(&mut self, at: ColumnPos, column: Column) {
        if !at.is_in_world() {
            return;
        }
        if self.journal.is_some() {
            self.swap_lit(at, Some(column));
        } else {
            self.columns.insert(at, column);
        }
    }

    pub fn remove_column(&mut self, at: ColumnPos) -> Option<Column> {
        if self.journal.is_some() { self.swap_lit(at, None) } else { self.columns.remove(&at) }
    }

    /// `None` where no block can stand: outside the world, or in unloaded terrain.
    #[inline]
    pub fn get(&self, at: BlockPos) -> Option<StateId> {
        self.column(at.column()).filter(|_| at.is_in_world()).map(|column| column.get(at))
    }

    pub fn original(&self, at: BlockPos) -> Option<&Arc<Original>> {
        self.column(at.column())?.original(at)
    }

    /// Daylight wherever nothing is loaded or lit.
    pub fn light(&self, at: BlockPos) -> Light {
        let column = self.column(at.column());
        column.map_or(Light::DAYLIGHT, |column| column.light(at.section().0.y).get(at.local()))
    }

    /// Sets every cell of `region` in which a block can stand. Unless the world is kept lit, the
    /// columns that it writes to lose their light.
    ///
    /// The cells lose their [`Original`]s, unless one block only changes its state, as a door does.
    pub fn fill(&mut self, region: Region, state: StateId) {
        if self.journal.is_some() {
            self.fill_lit(region, state);
        } else {
            self.set_blocks(region, state);
        }
    }

    pub(crate) fn set_blocks(&mut self, region: Region, state: StateId) {
        let is_same_block =
            |old| std::ptr::eq(self.registry.state(old).block, self.registry.state(state).block);
        let keeps_original = region.min == region.max
            && self.original(region.min).is_some()
            && self.get(region.min).is_some_and(is_same_block);
        for at in region.sections().filter(|at| SectionPos::LEVELS.contains(&at.0.y)) {
            let Some(column) = self.column(at.column()) else { continue };
            let is_done = column.blocks(at.0.y).is_only(state);
            let Some(part) = region.intersection(at.region()).filter(|_| !is_done) else {
                continue;
            };
            let column = self.columns.entry(at.column()).or_default();
            if part == at.region() {
                column.set_section(at.0.y, Section::filled(state));
            } else {
                let section = column.section_mut(at.0.y);
                for cell in part.cells() {
                    section.set(cell.local(), state);
                    if !keeps_original {
                        section.forget_original(cell.local());
                    }
                }
            }
        }
    }
}

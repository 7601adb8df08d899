//! Makes a saved world of a tour.

use anyhow::{Result, ensure};
use scree_sim::Snapshot;
use scree_storage::{LONGEST_NAME, Library, Store};

use super::Tour;
use crate::headway::Headway;

/// Columns in one commit.
const BATCH: usize = 256;

impl Tour {
    /// The new world holds all of the land, seen or not, and needs the file no more. If this fails
    /// or is cancelled, no world is left. Gives the number of damaged chunks too, which are left empty.
    pub(crate) fn keep(&self, library: &Library, headway: &Headway) -> Result<(Store, usize)> {
        let stem: String = self.name().chars().take(LONGEST_NAME / 2).collect();
        let mut damaged = 0;
        let store = library.create_filled(&library.free_name(&stem), self.0.setup, |store| {
            // The player's own work goes first, since it is nowhere else.
            self.save_visit(store)?;
            let places = self.0.land.places();
            for (index, batch) in places.chunks(BATCH).enumerate() {
                ensure!(!headway.is_cancelled(), "it was cancelled");
                headway.set((index * BATCH) as f32 / places.len() as f32);
                let mut packed = Vec::new();
                for &at in batch {
                    match self.0.land.column(at) {
                        Ok(Some(column)) => packed.push(store.pack(at, &column.into())?),
                        Ok(None) => {}
                        Err(error) if error.fault.is_passing() => return Err(error.into()),
                        Err(_) => damaged += 1,
                    }
                }
                store.add_columns(&packed)?;
            }
            Ok(())
        })?;
        Ok((store, damaged))
    }

    fn save_visit(&self, store: &Store) -> Result<()> {
        let visit = self.visit();
        let Some(sim) = visit.sim.clone() else { return Ok(()) };
        Ok(store.commit(&Snapshot { sim, columns: visit.changed.clone().into_iter().collect() })?)
    }
}

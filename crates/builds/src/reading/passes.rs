//! Sets a file's cells in a build. Those that could take too much memory are counted first.

use glam::IVec3;
use rustc_hash::FxHashSet;

use crate::build::{filled_runs, too_many_cubes};
use crate::limits::CUBES;
use crate::{Build, Fault, Progress};

/// The cubes that some cells would take.
#[derive(Default)]
pub(super) struct Spread(FxHashSet<IVec3>);

impl Spread {
    pub(super) fn add(&mut self, cell: IVec3) -> Result<(), Fault> {
        self.0.insert(cell >> 4);
        if self.0.len() > CUBES { Err(too_many_cubes()) } else { Ok(()) }
    }
}

/// One reading of all the cells in a file.
pub(super) enum Pass {
    Count(Spread),
    Keep,
}

/// Calls `read` to keep the cells, and before that to count them, if the box has room for too many.
pub(super) fn in_passes(
    build: &mut Build,
    progress: Progress<'_>,
    mut read: impl FnMut(&mut Build, &mut Pass, Progress<'_>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let room = ((build.size() + 15) / 16).as_u64vec3().element_product();
    if room <= CUBES as u64 {
        return read(build, &mut Pass::Keep, progress);
    }
    read(build, &mut Pass::Count(Spread::default()), &mut |share| progress(share / 2.0))?;
    read(build, &mut Pass::Keep, &mut |share| progress(0.5 + share / 2.0))
}

impl Pass {
    /// Goes through a box of cells, a row along x at a time. `next_row` gives each row's places.
    pub(super) fn fill(
        &mut self,
        build: &mut Build,
        (corner, size): (IVec3, IVec3),
        progress: Progress<'_>,
        mut next_row: impl FnMut(&mut Build, &mut [u16]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if size.min_element() == 0 {
            return Ok(());
        }
        let mut row = vec![Build::BLANK; size.x as usize];
        for y in 0..size.y {
            for z in 0..size.z {
                next_row(build, &mut row)?;
                let start = corner + IVec3::new(0, y, z);
                match self {
                    Self::Count(spread) => {
                        filled_runs(start, &row).try_for_each(|(cell, _)| spread.add(cell))?;
                    }
                    Self::Keep => build.overlay_row(start, &row)?,
                }
            }
            progress((y + 1) as f32 / size.y as f32);
        }
        Ok(())
    }
}

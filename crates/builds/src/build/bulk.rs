//! Many cells at a time, for the readers and the writers.

use std::ops::Range;

use glam::IVec3;

use super::{Build, Rank, index_in_cube};
use crate::Fault;

impl Build {
    /// Sets the cells from `start` along x, all in the box. Air never replaces a block.
    pub(crate) fn overlay_row(&mut self, start: IVec3, places: &[u16]) -> Result<(), Fault> {
        for (pos, places) in filled_runs(start, places) {
            let cells = &mut Self::cube_in(&mut self.cubes, pos >> 4)?[index_in_cube(pos)..];
            for (cell, &place) in cells.iter_mut().zip(places) {
                if *cell == Self::BLANK || !self.palette[usize::from(place)].is_air() {
                    *cell = place;
                }
            }
        }
        Ok(())
    }

    /// Gives the places of the cells from `start` along x.
    pub(crate) fn read_row(&self, start: IVec3, places: &mut [u16]) {
        for (pos, run) in runs(start, places.len()) {
            let places = &mut places[run];
            match self.cube(pos >> 4) {
                Some(cube) => places.copy_from_slice(&cube[index_in_cube(pos)..][..places.len()]),
                None => places.fill(Self::BLANK),
            }
        }
    }

    /// Takes the blank cubes off each side, and gives where the new lowest corner was.
    pub(crate) fn shrink_to_cubes(&mut self) -> IVec3 {
        let held = || self.cubes().map(|(at, _)| at);
        let low = held().reduce(IVec3::min).unwrap_or_default();
        self.size = (held().fold(low, IVec3::max) - low + 1) * 16;
        let moved = |at: Rank, by: IVec3| Rank::of(at.pos() - by);
        let cubes = std::mem::take(&mut self.cubes).into_iter();
        self.cubes = cubes.map(|(at, cube)| (moved(at, low), cube)).collect();
        let entities = std::mem::take(&mut self.block_entities).into_iter();
        self.block_entities = entities.map(|(at, entity)| (moved(at, low * 16), entity)).collect();
        for entity in &mut self.entities {
            entity.pos -= (low * 16).as_dvec3();
        }
        low * 16
    }
}

/// The parts of a row that lie in one cube each and are not blank, with where each begins.
pub(crate) fn filled_runs(start: IVec3, places: &[u16]) -> impl Iterator<Item = (IVec3, &[u16])> {
    let parts = runs(start, places.len()).map(|(pos, run)| (pos, &places[run]));
    parts.filter(|(_, places)| places.iter().any(|&place| place != Build::BLANK))
}

/// The parts of a row that lie in one cube each: where each begins, and which of the row it is.
fn runs(start: IVec3, length: usize) -> impl Iterator<Item = (IVec3, Range<usize>)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let pos = start + IVec3::X * done as i32;
        let run = done..length.min(done + 16 - (pos.x & 15) as usize);
        done = run.end;
        (!run.is_empty()).then_some((pos, run))
    })
}

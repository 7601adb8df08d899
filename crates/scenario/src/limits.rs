//! How much a scenario may ask for. All of it is checked before any block is set.

use std::collections::HashSet;

use glam::IVec3;
use scree_blocks::{Habit, Registry, StateId, Station};
use scree_world::{Region, SectionPos};

use crate::document::Fill;

pub(crate) const MAX_FILE_BYTES: u64 = 256 << 20;
pub(crate) const MAX_TICKS: u64 = 100_000_000;
/// The cells of all fills together, which bounds their time.
pub(crate) const MAX_FILLED_CELLS: u64 = 250_000_000;
/// The 16³ sections that fills reach into, which bounds their memory at about 500 MB.
pub(crate) const MAX_SECTIONS: usize = 125_000;
/// In a live scenario, hoppers and the surface of what can flow or fall. Each takes memory of its own.
pub(crate) const MAX_RESTLESS_CELLS: u64 = 4_000_000;

/// What the fills so far have used.
#[derive(Default)]
pub(crate) struct FillBudget {
    is_live: bool,
    cells: u64,
    restless: u64,
    sections: HashSet<SectionPos>,
}

impl FillBudget {
    pub(crate) fn new(is_live: bool) -> Self {
        Self { is_live, ..Self::default() }
    }

    pub(crate) fn spend(&mut self, &Fill { region, state, .. }: &Fill) -> Result<(), String> {
        self.cells += region.volume();
        if self.cells > MAX_FILLED_CELLS {
            return Err(format!(
                "this fill of {} blocks takes the scenario past its limit of {MAX_FILLED_CELLS} \
                 filled blocks",
                region.volume()
            ));
        }
        self.restless += if self.is_live { restless_cells(region, state) } else { 0 };
        if self.restless > MAX_RESTLESS_CELLS {
            return Err(format!(
                "this fill takes a live scenario past its limit of {MAX_RESTLESS_CELLS} hoppers and \
                 blocks that may flow or fall"
            ));
        }
        for section in region.sections() {
            if self.sections.insert(section) && self.sections.len() > MAX_SECTIONS {
                return Err(format!(
                    "this fill takes the scenario past its limit of {MAX_SECTIONS} sections of \
                     16 x 16 x 16 blocks"
                ));
            }
        }
        Ok(())
    }
}

fn restless_cells(region: Region, state: StateId) -> u64 {
    let registry = Registry::builtin();
    let block = registry.state(state).block;
    if block.station() == Some(Station::Hopper) {
        region.volume()
    } else if block.habit() == Some(Habit::Falls) || registry.cell(state).fluid().is_some() {
        let inner = (region.max.0 - region.min.0 - 1).max(IVec3::ZERO);
        region.volume() - inner.as_u64vec3().element_product()
    } else {
        0
    }
}

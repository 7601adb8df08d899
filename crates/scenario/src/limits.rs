//! How much a scenario may ask for. All of it is checked before any block is set.

use std::collections::HashSet;

use scree_blocks::{Registry, Station};

use crate::document::Fill;

pub(crate) const MAX_FILE_BYTES: u64 = 256 << 20;
pub(crate) const MAX_TICKS: u64 = 100_000_000;
/// The cells of all fills together, which bounds their time.
pub(crate) const MAX_FILLED_CELLS: u64 = 250_000_000;
/// The 16³ sections that fills reach into, which bounds their memory at about 500 MB.
pub(crate) const MAX_SECTIONS: usize = 125_000;
/// In a live scenario each one takes memory of its own, and time in every tick.
pub(crate) const MAX_HOPPERS: u64 = 1_000_000;

/// What the fills so far have used.
#[derive(Default)]
pub(crate) struct FillBudget {
    is_live: bool,
    cells: u64,
    hoppers: u64,
    sections: HashSet<scree_world::SectionPos>,
}

impl FillBudget {
    pub(crate) fn new(is_live: bool) -> Self {
        Self { is_live, ..Self::default() }
    }

    pub(crate) fn spend(&mut self, &Fill { region, state, .. }: &Fill) -> Result<(), String> {
        if self.is_live && Registry::builtin().state(state).block.station() == Some(Station::Hopper)
        {
            self.hoppers += region.volume();
        }
        if self.hoppers > MAX_HOPPERS {
            return Err(format!(
                "this fill takes the scenario past its limit of {MAX_HOPPERS} hoppers"
            ));
        }
        self.cells += region.volume();
        if self.cells > MAX_FILLED_CELLS {
            return Err(format!(
                "this fill of {} blocks takes the scenario past its limit of {MAX_FILLED_CELLS} \
                 filled blocks",
                region.volume()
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

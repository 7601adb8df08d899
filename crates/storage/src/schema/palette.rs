//! Each record lists the block states and items that it uses by name, and refers to them by their
//! places in those lists. Run-time ids never reach the disk.

use scree_blocks::{ItemId, Registry, StateId};
use serde::{Deserialize, Serialize};

use super::capped;
use crate::Fault;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Palette {
    #[serde(deserialize_with = "capped::list::<65536, _, _>")]
    blocks: Vec<String>,
    #[serde(deserialize_with = "capped::list::<65536, _, _>")]
    items: Vec<String>,
}

/// Builds a palette while a record is written.
pub(super) struct Namer<'a> {
    registry: &'a Registry,
    pub palette: Palette,
    /// By run-time id, the place in the palette or [`UNNAMED`].
    block_places: Vec<u16>,
    item_places: Vec<u16>,
}

const UNNAMED: u16 = u16::MAX;

impl<'a> Namer<'a> {
    pub(super) fn new(registry: &'a Registry) -> Self {
        Self {
            registry,
            palette: Palette::default(),
            block_places: vec![UNNAMED; registry.cells().len()],
            item_places: vec![UNNAMED; registry.items().len()],
        }
    }

    #[inline]
    pub(super) fn block(&mut self, state: StateId) -> u16 {
        match self.block_places[state.index()] {
            UNNAMED => self.add_block(state),
            place => place,
        }
    }

    #[cold]
    fn add_block(&mut self, state: StateId) -> u16 {
        let place = self.palette.blocks.len() as u16;
        self.palette.blocks.push(self.registry.state(state).to_string());
        self.block_places[state.index()] = place;
        place
    }

    pub(super) fn item(&mut self, item: ItemId) -> u16 {
        let place = &mut self.item_places[item.index()];
        if *place == UNNAMED {
            *place = self.palette.items.len() as u16;
            self.palette.items.push(self.registry.item(item).name.clone());
        }
        *place
    }
}

/// A palette in this run's ids.
pub(super) struct Ids {
    blocks: Vec<StateId>,
    items: Vec<ItemId>,
}

impl Palette {
    pub(super) fn resolve(&self, registry: &Registry) -> Result<Ids, Fault> {
        Ok(Ids {
            blocks: resolve(&self.blocks, |name| registry.parse_state(name).ok())?,
            items: resolve(&self.items, |name| registry.parse_item(name).ok())?,
        })
    }
}

fn resolve<T>(names: &[String], id_of: impl Fn(&str) -> Option<T>) -> Result<Vec<T>, Fault> {
    names.iter().map(|name| id_of(name).ok_or_else(|| Fault::unknown_name(name))).collect()
}

impl Ids {
    #[inline]
    pub(super) fn block(&self, place: u16) -> Result<StateId, Fault> {
        self.blocks.get(usize::from(place)).copied().ok_or_else(outside_palette)
    }

    pub(super) fn item(&self, place: u16) -> Result<ItemId, Fault> {
        self.items.get(usize::from(place)).copied().ok_or_else(outside_palette)
    }
}

#[cold]
fn outside_palette() -> Fault {
    Fault::damaged("a record points past the end of its palette")
}

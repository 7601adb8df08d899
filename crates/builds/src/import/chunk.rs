//! A Java Edition world's chunks, as columns.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use scree_blocks::Registry;
use scree_world::{BlockPos, Column, Filling, Section, SectionPos};

use super::{climate, filling, with_entity};
use crate::limits::STATES;
use crate::{BlockState, Chunk};

/// Remembers the states that it has met. Threads may share it.
pub struct ChunkImporter {
    registry: Arc<Registry>,
    met: Mutex<FxHashMap<BlockState, Filling>>,
}

impl ChunkImporter {
    pub fn new(registry: Arc<Registry>) -> Self {
        Self { registry, met: Mutex::default() }
    }

    /// Sections above and below Scree's world are left out.
    pub fn column(&self, chunk: &Chunk) -> Column {
        let entities: FxHashMap<_, _> = (chunk.block_entities.iter())
            .map(|(at, entity)| ((at.y >> 4, BlockPos(*at).local().index()), entity))
            .collect();
        let mut column = Column::default();
        for section in chunk.sections.iter().filter(|it| SectionPos::LEVELS.contains(&it.y)) {
            let palette = self.fillings(&section.palette);
            let has_entities = entities.keys().any(|&(level, _)| level == section.y);
            let blocks = Section::from_fillings(|cell| {
                let filling = palette[usize::from(section.places[cell.index()])].clone();
                match has_entities.then(|| entities.get(&(section.y, cell.index()))).flatten() {
                    Some(entity) => with_entity(filling, entity),
                    None => filling,
                }
            });
            column.set_section(section.y, blocks);
        }
        if let Some(biomes) = &chunk.biomes {
            column.set_climates(climate::of_biomes(biomes));
        }
        column
    }

    fn fillings(&self, palette: &[BlockState]) -> Vec<Filling> {
        let mut met = self.met.lock().unwrap_or_else(PoisonError::into_inner);
        if met.len() > STATES {
            met.clear();
        }
        let mut recall = |state: &BlockState| {
            met.entry(state.clone()).or_insert_with(|| filling(state, &self.registry)).clone()
        };
        palette.iter().map(&mut recall).collect()
    }
}

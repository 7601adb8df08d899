//! Many cells that are set at once, as when a build is pasted.

use std::sync::Arc;

use glam::IVec3;
use scree_blocks::StateId;

use crate::{Filling, LocalPos, Region, Section, SectionPos, World};

/// New fillings for any set of cells.
#[derive(Clone, Debug, Default)]
pub struct Patch {
    parts: Vec<Part>,
    bounds: Option<Region>,
}

#[derive(Clone, Debug)]
struct Part {
    at: SectionPos,
    /// Only the cells in `mask` count.
    blocks: Arc<Section>,
    mask: Mask,
}

/// A bit for each cell of a section.
#[derive(Clone, Debug, PartialEq)]
struct Mask([u64; 64]);

impl Mask {
    const WHOLE: Self = Self([u64::MAX; 64]);
    const EMPTY: Self = Self([0; 64]);

    fn of(region: Region) -> Self {
        let mut mask = Self::EMPTY;
        region.cells().for_each(|cell| mask.insert(cell.local()));
        mask
    }

    fn insert(&mut self, at: LocalPos) {
        self.0[at.index() / 64] |= 1 << (at.index() % 64);
    }

    fn has(&self, at: LocalPos) -> bool {
        self.0[at.index() / 64] >> (at.index() % 64) & 1 == 1
    }
}

impl Patch {
    /// Adds the cells of one more section for which `filling` gives something.
    pub fn add(&mut self, at: SectionPos, mut filling: impl FnMut(LocalPos) -> Option<Filling>) {
        let (mut mask, mut min, mut max) = (Mask::EMPTY, IVec3::MAX, IVec3::MIN);
        let blocks = Section::from_fillings(|cell| {
            let Some(filling) = filling(cell) else { return Filling::default() };
            mask.insert(cell);
            (min, max) = (min.min(cell.offset()), max.max(cell.offset()));
            filling
        });
        if mask != Mask::EMPTY {
            let bounds = Region { min: at.origin() + min, max: at.origin() + max };
            self.bounds = Some(self.bounds.map_or(bounds, |others| others.union(bounds)));
            self.parts.push(Part { at, blocks: Arc::new(blocks), mask });
        }
    }

    /// The least box that holds its cells, if it has any.
    pub fn bounds(&self) -> Option<Region> {
        self.bounds
    }

    pub fn cell_count(&self) -> u64 {
        let words = self.parts.iter().flat_map(|part| part.mask.0);
        words.map(|word| u64::from(word.count_ones())).sum()
    }

    /// Those in which it has cells.
    pub fn sections(&self) -> impl Iterator<Item = SectionPos> {
        self.parts.iter().map(|part| part.at)
    }

    /// Each of its sections, with blocks of which only the cells that pass the test count.
    pub fn parts(&self) -> impl Iterator<Item = (SectionPos, &Section, impl Fn(LocalPos) -> bool)> {
        self.parts.iter().map(|part| (part.at, &*part.blocks, |cell| part.mask.has(cell)))
    }
}

impl World {
    /// A patch that would put `region` back as it is now, as far as it is loaded.
    pub fn copy(&self, region: Region) -> Patch {
        let part = |at: SectionPos| {
            let within = region.intersection(at.region())?;
            let mask = if within == at.region() { Mask::WHOLE } else { Mask::of(within) };
            Some(Part { at, blocks: self.shared_section(at)?, mask })
        };
        Patch { parts: region.sections().filter_map(part).collect(), bounds: Some(region) }
    }

    /// The patch that would make it as it was in `earlier`, a clone of it, wherever both are loaded.
    pub fn patch_back_to(&self, earlier: &Self) -> Patch {
        let mut patch = Patch::default();
        for (at, column) in self.columns() {
            let Some(was) = earlier.column(at) else { continue };
            for level in SectionPos::LEVELS {
                let (new, old) = (column.blocks(level), was.blocks(level));
                if !std::ptr::eq(new, old) {
                    let restored =
                        |cell| Some(old.filling(cell)).filter(|it| *it != new.filling(cell));
                    patch.add(at.section(level), restored);
                }
            }
        }
        patch
    }

    /// Sets every cell of `patch` in which a block can stand, and returns the patch that undoes
    /// that. Light is treated as by [`fill`](Self::fill).
    pub fn apply(&mut self, patch: &Patch) -> Patch {
        let columns = patch.sections().map(SectionPos::column);
        let parts = self.relighting(columns, |world| {
            patch.parts.iter().filter_map(|part| world.overlay(part)).collect()
        });
        Patch { parts, bounds: patch.bounds }
    }

    /// Returns the part that undoes it.
    fn overlay(&mut self, Part { at, blocks, mask }: &Part) -> Option<Part> {
        let old = self.shared_section(*at)?;
        let new = if *mask == Mask::WHOLE {
            Arc::clone(blocks)
        } else {
            let source = |cell| if mask.has(cell) { blocks } else { &old };
            Arc::new(Section::from_fillings(|cell| source(cell).filling(cell)))
        };
        self.columns.entry(at.column()).or_default().set_section(at.0.y, new);
        Some(Part { at: *at, blocks: old, mask: mask.clone() })
    }

    fn shared_section(&self, at: SectionPos) -> Option<Arc<Section>> {
        let column = self.column(at.column()).filter(|_| SectionPos::LEVELS.contains(&at.0.y))?;
        let air = || Arc::new(Section::filled(StateId::AIR));
        Some(column.section(at.0.y).cloned().unwrap_or_else(air))
    }
}

//! A build, put somewhere in a world.

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use scree_blocks::Registry;
use scree_world::{BlockPos, Filling, Patch, Region, SectionPos};

use super::{filling, with_entity};
use crate::build::index_in_cube;
use crate::{BlockState, Build, Stance};

/// What a build's air does to the blocks that it lands on. Structure void always spares them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Air {
    Clears,
    Spares,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// The lowest cell of the box, once that is turned.
    pub corner: BlockPos,
    pub stance: Stance,
    pub air: Air,
}

impl Placing {
    pub fn region(self, build: &Build) -> Region {
        Region { min: self.corner, max: self.corner + (self.stance.size(build.size()) - 1) }
    }

    /// Where a cell of the build goes.
    pub fn cell(self, build: &Build, cell: IVec3) -> BlockPos {
        self.corner + self.stance.cell(cell, build.size())
    }

    /// If air [clears](Air::Clears), the work grows with the box, and otherwise with its blocks.
    pub fn patch(self, build: &Build, registry: &Registry) -> Patch {
        let palette: Vec<_> =
            build.palette().iter().map(|state| self.filling(state, registry)).collect();
        let mut entities: FxHashMap<SectionPos, FxHashMap<_, _>> = FxHashMap::default();
        for (cell, entity) in build.block_entities() {
            let at = self.cell(build, cell);
            entities.entry(at.section()).or_default().insert(at.local().index(), entity);
        }

        let (back, size) = (self.stance.inverse(), self.stance.size(build.size()));
        let (mut patch, mut recent) = (Patch::default(), (IVec3::MIN, None));
        for at in self.sections(build, palette[usize::from(Build::BLANK)].is_some()) {
            let (origin, entities) = (at.origin().0 - self.corner.0, entities.get(&at));
            patch.add(at, |local| {
                let cell = Some(back.cell(origin + local.offset(), size));
                let cell = cell.filter(|&cell| build.contains(cell))?;
                if recent.0 != cell >> 4 {
                    recent = (cell >> 4, build.cube(cell >> 4));
                }
                let place = recent.1.map_or(Build::BLANK, |cube| cube[index_in_cube(cell)]);
                let filling = palette[usize::from(place)].clone()?;
                Some(match entities.and_then(|entities| entities.get(&local.index())) {
                    Some(entity) => with_entity(filling, entity),
                    None => filling,
                })
            });
        }
        patch
    }

    /// What `state` of the build puts in the world, if anything.
    pub fn filling(self, state: &BlockState, registry: &Registry) -> Option<Filling> {
        let is_spared = state.is_void() || (state.is_air() && self.air == Air::Spares);
        (!is_spared).then(|| filling(&self.stance.state(state, registry), registry))
    }

    fn sections(self, build: &Build, blanks_count: bool) -> Vec<SectionPos> {
        if blanks_count {
            return self.region(build).sections().collect();
        }
        let reached = |(cube, _): (IVec3, _)| {
            Region::between(self.cell(build, cube * 16), self.cell(build, cube * 16 + 15))
                .sections()
        };
        let mut seen = FxHashSet::default();
        build.cubes().flat_map(reached).filter(|&at| seen.insert(at)).collect()
    }
}

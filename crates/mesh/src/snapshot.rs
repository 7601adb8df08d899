//! A section and the cells around it, frozen for a mesh job.

use std::ops::Range;
use std::sync::Arc;

use glam::{IVec3, ivec3};
use scree_blocks::StateId;
use scree_physics::Direction;
use scree_world::{BlockPos, Digest, Light, LocalPos, Section, SectionLight, SectionPos, World};

use crate::padded::{CELLS, Traits, place};

/// A section and its 26 neighbours. Taking one copies no blocks and no light.
pub struct Snapshot {
    /// `None` is air.
    sections: [Option<Arc<Section>>; 27],
    /// `None` is daylight.
    lights: [Option<SectionLight>; 27],
}

impl Snapshot {
    /// `None` if the section is all air. Whatever is not loaded around it counts as sunlit air.
    pub fn take(world: &World, at: SectionPos) -> Option<Self> {
        world.column(at.column())?.section(at.0.y)?;
        let mut snapshot = Self { sections: [const { None }; 27], lights: [const { None }; 27] };
        for (x, z) in (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z))) {
            let Some(column) = world.column(at.column().offset(x, z)) else { continue };
            for y in -1..=1 {
                let slot = slot(ivec3(x, y, z));
                snapshot.sections[slot] = column.section(at.0.y + y).cloned();
                snapshot.lights[slot] = Some(column.light(at.0.y + y).clone());
            }
        }
        Some(snapshot)
    }

    /// Whether every state in the section, and in the six that touch it, is known to pass `test`.
    pub(crate) fn is_wholly(&self, test: impl Fn(StateId) -> bool) -> bool {
        let mut offsets = [IVec3::ZERO].into_iter().chain(Direction::ALL.map(Direction::offset));
        offsets.all(|offset| {
            self.sections[slot(offset)].as_ref().is_some_and(|it| !it.may_hold(|id| !test(id)))
        })
    }

    /// Each coordinate of `cell` runs from −1 to 16.
    #[inline(always)]
    pub(crate) fn state(&self, cell: IVec3) -> StateId {
        let section = self.sections[slot(cell >> 4)].as_ref();
        section.map_or(StateId::AIR, |section| section.get(BlockPos(cell).local()))
    }

    pub(crate) fn copy_traits(&self, by_state: &[Traits], traits: &mut [u8; CELLS]) {
        static AIR: Section = Section::filled(StateId::AIR);
        for (slot, section) in self.sections.iter().enumerate() {
            let digest =
                Digest::new(section.as_deref().unwrap_or(&AIR), |id| by_state[id.index()].0);
            match digest.uniform() {
                Some(all) => fill_part(slot, traits, all),
                None => {
                    copy_part(
                        slot,
                        traits,
                        |at| digest.get(at),
                        |y, z, to| digest.copy_row(y, z, to),
                    );
                }
            }
        }
    }

    /// Overwrites those of `lights` that may not be dark.
    pub(crate) fn copy_lights(&self, lights: &mut [Light; CELLS]) {
        static DAYLIGHT: SectionLight = SectionLight::filled(Light::DAYLIGHT);
        for (slot, light) in self.lights.iter().enumerate() {
            let light = light.as_ref().unwrap_or(&DAYLIGHT);
            match light.uniform() {
                Some(Light::DARK) => {}
                Some(all) => fill_part(slot, lights, all),
                None => {
                    copy_part(slot, lights, |at| light.get(at), |y, z, to| *to = light.row(y, z));
                }
            }
        }
    }
}

#[inline]
fn fill_part<T: Copy>(slot: usize, cells: &mut [T; CELLS], value: T) {
    copy_part(slot, cells, |_| value, |_, _, to| *to = [value; 16]);
}

/// Copies the cells of the section in `slot` that lie in a padded array.
#[inline]
fn copy_part<T>(
    slot: usize,
    cells: &mut [T; CELLS],
    get: impl Fn(LocalPos) -> T,
    copy_row: impl Fn(usize, usize, &mut [T; 16]),
) {
    const SPANS: [Range<i32>; 3] = [-1..0, 0..16, 16..17];
    let x = SPANS[slot % 3].start;
    for y in SPANS[slot / 9].clone() {
        for z in SPANS[slot / 3 % 3].clone() {
            let (cell, start) = (ivec3(x, y, z), place(ivec3(x, y, z)));
            if x == 0 {
                let row = cells[start..].first_chunk_mut().expect("a row is within its array");
                copy_row((y & 15) as usize, (z & 15) as usize, row);
            } else {
                cells[start] = get(BlockPos(cell).local());
            }
        }
    }
}

#[inline]
fn slot(offset: IVec3) -> usize {
    (13 + offset.x + offset.z * 3 + offset.y * 9) as usize
}

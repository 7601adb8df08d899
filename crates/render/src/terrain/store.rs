//! The meshes that are on the GPU.

use glam::IVec3;
use rustc_hash::FxHashMap;
use scree_mesh::{Groups, Layer, Mesh, Passages};
use scree_world::{BlockPos, ColumnPos, SectionPos};

use super::arena::{Arena, Run, Shelf};
use super::glazing::Glazing;
use super::tint::Tint;
use super::{LEVELS, slot};
use crate::Gpu;

/// How many sections from the eye translucent faces are kept in order.
const SORTING_REACH: i32 = 3;

/// Sections of air are `None`.
pub(super) type Stack = [Option<Box<Stored>>; LEVELS];

#[derive(Default)]
pub(super) struct Store {
    pub arena: Arena,
    /// Boxed, or the frame in which the map grows would stall.
    columns: FxHashMap<ColumnPos, Box<Stack>>,
    /// How many sections there are at each level.
    census: [u32; LEVELS],
}

pub(super) struct Stored {
    pub at: SectionPos,
    pub passages: Passages,
    pub groups: Groups,
    pub tint: Tint,
    /// The faces of every layer but the last.
    pub solid: Option<Run>,
    pub translucent: Option<Run>,
    /// If there is one, the translucent faces are no longer grouped by direction.
    pub glazing: Option<Glazing>,
}

impl Store {
    pub(super) fn column(&self, at: ColumnPos) -> Option<&Stack> {
        self.columns.get(&at).map(|stack| &**stack)
    }

    /// The highest level that is not air everywhere.
    pub(super) fn ceiling(&self) -> Option<i32> {
        let slot = self.census.iter().rposition(|&sections| sections > 0)?;
        Some(SectionPos::LEVELS.start() + slot as i32)
    }

    /// Replaces a section's mesh. `None` is all air.
    pub(super) fn set(&mut self, gpu: &Gpu, at: SectionPos, tint: Tint, mesh: Option<Mesh>) {
        let old = self.columns.get_mut(&at.column()).and_then(|stack| stack[slot(at)].take());
        old.inspect(|old| self.release(old));
        let Some(mesh) = mesh else { return };
        let (solid, translucent) =
            mesh.faces.split_at(mesh.groups.whole(Layer::Translucent).start as usize);
        let stored = Stored {
            at,
            tint,
            solid: self.arena.insert(gpu, Shelf::Solid, solid),
            translucent: self.arena.insert(gpu, Shelf::Translucent, translucent),
            glazing: Glazing::of(&mesh),
            passages: mesh.passages,
            groups: mesh.groups,
        };
        self.census[slot(at)] += 1;
        self.columns.entry(at.column()).or_default()[slot(at)] = Some(Box::new(stored));
    }

    pub(super) fn remove_column(&mut self, at: ColumnPos) {
        let Some(stack) = self.columns.remove(&at) else { return };
        stack.iter().flatten().for_each(|old| self.release(old));
    }

    /// Puts the translucent faces near the eye in order.
    pub(super) fn sort_around(&mut self, gpu: &Gpu, eye: BlockPos) {
        let span = || -SORTING_REACH..=SORTING_REACH;
        for (x, z) in span().flat_map(|x| span().map(move |z| (x, z))) {
            let Some(stack) = self.columns.get_mut(&eye.column().offset(x, z)) else { continue };
            for section in stack.iter_mut().flatten() {
                let within = IVec3::saturating_sub(eye.0, section.at.origin().0);
                let sorted = section.glazing.as_mut().and_then(|glazing| glazing.sort(within));
                if let Some((run, faces)) = section.translucent.zip(sorted) {
                    self.arena.write(gpu, run, &faces);
                }
            }
        }
    }

    fn release(&mut self, old: &Stored) {
        self.census[slot(old.at)] -= 1;
        [old.solid, old.translucent].into_iter().flatten().for_each(|run| self.arena.free(run));
    }
}

//! Decides which faces of a section can be seen.

use std::ops::{BitAnd, BitOr};

use glam::IVec3;
use scree_physics::Direction;

use crate::groups::Bins;
use crate::padded::{Padded, Rows, Traits, place};
use crate::sheet::{Bits, Sheet, combine};
use crate::{Face, Layer, Mesh, Models, Passages, Snapshot, cubes, fluid, lighting};

/// The faces of the section in the middle of `snapshot`.
pub fn mesh(models: &Models, snapshot: &Snapshot) -> Mesh {
    if snapshot.is_wholly(|state| models.traits[state.index()].has(Traits::SOLID)) {
        return Mesh::without_faces(Passages::NONE);
    }
    let (mut cells, mut bins) = (Padded::new(models, snapshot), Bins::new());
    cells.load_traits();
    let [all, any] = cells.census();
    // The caves of its neighbours may stop short of it.
    if all.has(Traits::SOLID) {
        return Mesh::without_faces(Passages::NONE);
    }
    cells.load_light();
    let solid = cells.rows(Traits::SOLID);
    cubes::add_all(&cells, &solid, &mut bins);
    if any.has(Traits::MODEL) || any.has(Traits::WATER) {
        let rows = |wanted| if any.has(wanted) { cells.rows(wanted) } else { Rows::EMPTY };
        let (modelled, water) = (rows(Traits::MODEL), rows(Traits::WATER));
        for y in 0..16 {
            let start = IVec3::Y * y;
            let busy =
                combine(modelled.sheet(start), bare_water(&water, &solid, start), u16::bitor);
            Bits::of(&busy).for_each(|index| {
                let cell = IVec3::new(index as i32 % 16, y, index as i32 / 16);
                add_model(&cells, cell, &mut bins);
                fluid::add(&cells, cell, &mut bins);
            });
        }
        sort_translucent(models, &mut bins);
    }
    bins.into_mesh(Passages::find(&solid))
}

/// The cells of a level whose water may have a face, which leaves out the depths of a sea.
fn bare_water(water: &Rows, solid: &Rows, start: IVec3) -> Sheet {
    let mut enclosed = water.sheet(start + IVec3::Y);
    for offset in [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z, IVec3::NEG_Y] {
        let held = combine(water.sheet(start + offset), solid.sheet(start + offset), u16::bitor);
        enclosed = combine(enclosed, held, u16::bitand);
    }
    combine(water.sheet(start), enclosed, |own, enclosed| own & !enclosed)
}

fn add_model(cells: &Padded<'_>, cell: IVec3, bins: &mut Bins) {
    let state = cells.state(cell);
    if state.cube.is_some() {
        return;
    }
    for piece in cells.models.pieces(state) {
        let Some(layer) = cells.layer(cell, piece) else { continue };
        let corners = lighting::of_quad(cells, place(cell), piece.quad);
        bins.bin(layer, piece.facing).push(Face::new(cell, IVec3::ONE, piece.quad, corners));
    }
}

/// Parallel faces are seen only from the front, so one order suits every eye.
fn sort_translucent(models: &Models, bins: &mut Bins) {
    for facing in Direction::ALL {
        let (axis, sign) = (facing.axis(), facing.offset().element_sum());
        bins.faces_mut(Layer::Translucent, Some(facing)).sort_by_key(|face| {
            let within = models.quads()[face.quad()].corners[0][axis];
            sign * (face.cell()[axis] * 256 + (within * 256.0) as i32)
        });
    }
}

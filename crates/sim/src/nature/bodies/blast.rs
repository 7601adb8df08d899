//! The geometry of an explosion, with Java Edition's figures: what it breaks, and what it throws.

use std::sync::LazyLock;

use fastrand::Rng;
use glam::{DVec3, IVec3, ivec3};
use scree_physics::{Aabb, Terrain, cell_at, is_line_clear};
use scree_world::{BlockPos, Region};

use crate::Level;
use crate::nature::Blow;

/// TNT's.
const POWER: f32 = 4.0;
/// Nothing further away is touched.
pub(super) const RANGE: f64 = 2.0 * POWER as f64;

const STRIDE: f32 = 0.3;
/// What a ray loses in each stride, even through air.
const FADING: f32 = 0.225;
/// A player's eye, as a share of their height.
const EYE: f64 = 0.9;

/// One stride toward each cell on the surface of a cube of 16 a side.
static STRIDES: LazyLock<Vec<DVec3>> = LazyLock::new(|| {
    let cube = Region::between(BlockPos::new(0, 0, 0), BlockPos::new(15, 15, 15));
    let surface = cube.cells().filter(|at| at.0.min_element() == 0 || at.0.max_element() == 15);
    surface.map(|at| (at.corner() - 7.5).normalize() * f64::from(STRIDE)).collect()
});

/// A cell that rays pass through.
#[derive(Clone, Copy)]
struct Struck {
    resistance: Option<f32>,
    breaks: bool,
}

impl Level {
    /// The blocks that an explosion at `centre` breaks, from the top down.
    pub(super) fn blasted_cells(&self, centre: DVec3, random: &mut Rng) -> Vec<BlockPos> {
        const REACH: i32 = RANGE as i32;
        const SIDE: i32 = 2 * REACH + 1;
        let room = Region::of_cell(BlockPos::containing(centre)).grown(REACH);
        let place = |at: IVec3| (at - room.min.0).dot(ivec3(1, SIDE * SIDE, SIDE)) as usize;
        let mut cells = vec![None; room.volume() as usize];
        for &stride in STRIDES.iter() {
            let (mut point, mut strength) = (centre, POWER * (0.7 + 0.6 * random.f32()));
            while strength > 0.0 {
                let at = cell_at(point);
                let struck = cells[place(at)].get_or_insert_with(|| {
                    let resistance = self.traits(BlockPos(at)).blast_resistance;
                    Struck {
                        resistance: resistance.filter(|_| BlockPos(at).is_in_world()),
                        breaks: false,
                    }
                });
                if let Some(resistance) = struck.resistance {
                    strength -= (resistance + STRIDE) * STRIDE;
                    struck.breaks |= strength > 0.0;
                }
                point += stride;
                strength -= FADING;
            }
        }
        let breaks = |at: &BlockPos| cells[place(at.0)].is_some_and(|struck| struck.breaks);
        let mut broken: Vec<_> = room.cells().filter(breaks).collect();
        broken.reverse();
        broken
    }
}

/// How an explosion at `centre` throws a small thing whose middle is at `point`: in full if it is
/// in plain sight, and else not at all.
pub(super) fn throw(terrain: &impl Terrain, centre: DVec3, point: DVec3) -> DVec3 {
    let nearness = 1.0 - centre.distance(point) / RANGE;
    let is_reached = nearness > 0.0 && is_line_clear(terrain, point, centre);
    if is_reached { (point - centre).normalize_or_zero() * nearness } else { DVec3::ZERO }
}

/// What it does to the player whose box is `bounds`, and who is `body` among them.
pub(super) fn blow(
    terrain: &impl Terrain,
    centre: DVec3,
    body: usize,
    bounds: Aabb,
) -> Option<Blow> {
    let (feet, height) = (bounds.centre().with_y(bounds.min.y), bounds.max.y - bounds.min.y);
    let nearness = Some(1.0 - centre.distance(feet) / RANGE).filter(|&nearness| nearness >= 0.0)?;
    let impact = nearness * exposure(terrain, centre, bounds);
    let damage = (impact * impact + impact) / 2.0 * 7.0 * RANGE + 1.0;
    let away = (feet + DVec3::Y * height * EYE - centre).normalize_or_zero();
    Some(Blow { body, damage: damage as f32, push: away * impact })
}

/// The share of a grid of points in `bounds` that can see `centre`.
fn exposure(terrain: &impl Terrain, centre: DVec3, bounds: Aabb) -> f64 {
    let size = bounds.max - bounds.min;
    let gaps = size * 2.0 + 1.0;
    let grid = Region::between(BlockPos::new(0, 0, 0), BlockPos(gaps.as_ivec3()));
    // The grid is centred on the box sideways, and stands on its floor.
    let first = bounds.min + (size * gaps.fract() / gaps / 2.0).with_y(0.0);
    let sees = |at: &BlockPos| is_line_clear(terrain, first + at.corner() / gaps * size, centre);
    grid.cells().filter(sees).count() as f64 / grid.volume() as f64
}

//! A look round the listener, for what would make a sound by itself.

use glam::{DVec3, IVec3};
use scree_blocks::{Habit, Hazard, Registry, State, Station};
use scree_physics::FluidKind;
use scree_world::{BlockPos, Light, World};

/// How far the look goes, in blocks.
const REACH: IVec3 = IVec3::new(10, 8, 10);

/// Under this many blocks of rock it is wholly a cave. A house has a thinner roof.
const CAVE_ROOF: usize = 8;
const HIGHEST_ROOF: i32 = 48;

#[derive(Clone, Copy)]
pub(super) enum Source {
    Stream,
    Lava,
    Fire,
    Leaves,
    Turf,
}

/// All the blocks of one source that are in reach.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub nearest: DVec3,
    pub blocks: u32,
}

#[derive(Default)]
pub(super) struct Surroundings {
    /// From 0 when shut in to 1 under the sky.
    pub openness: f32,
    /// From 0 to 1, far under ground.
    pub depth: f32,
    patches: [Option<Patch>; 5],
}

/// The source that each block state is, by its index.
pub(super) struct Sources(Vec<Option<Source>>);

impl Surroundings {
    pub(super) fn patch(&self, source: Source) -> Option<Patch> {
        self.patches[source as usize]
    }
}

impl Sources {
    pub(super) fn new(registry: &Registry) -> Self {
        Self(registry.states().map(|state| source(state, registry)).collect())
    }

    pub(super) fn survey(&self, world: &World, ear: DVec3) -> Surroundings {
        let centre = BlockPos::containing(ear);
        let sky = f32::from(world.light(centre).sky()) / f32::from(Light::MAX);
        let above = (1..=HIGHEST_ROOF).filter_map(|height| world.get(centre + IVec3::Y * height));
        let roof = above.filter(|state| world.registry().optics()[state.index()].is_opaque());
        let cover = roof.take(CAVE_ROOF).count() as f32 / CAVE_ROOF as f32;
        Surroundings {
            openness: sky.powi(3),
            depth: (2.0 * cover - 1.0).max(0.0) * (1.0 - sky),
            patches: self.patches(world, ear),
        }
    }

    fn patches(&self, world: &World, ear: DVec3) -> [Option<Patch>; 5] {
        let mut patches = [None; 5];
        let centre = BlockPos::containing(ear);
        let across = |x| (-REACH.z..=REACH.z).map(move |z| centre + IVec3::new(x, 0, z));
        for middle in (-REACH.x..=REACH.x).flat_map(across) {
            let Some(column) = world.column(middle.column()) else { continue };
            let cells = (-REACH.y..=REACH.y).map(|y| middle + IVec3::Y * y);
            for at in cells.filter(|at| at.is_in_world()) {
                let Some(source) = self.0[column.get(at).index()] else { continue };
                let point = at.corner() + 0.5;
                let patch: &mut Patch =
                    patches[source as usize].get_or_insert(Patch { nearest: point, blocks: 0 });
                patch.blocks += 1;
                if point.distance_squared(ear) < patch.nearest.distance_squared(ear) {
                    patch.nearest = point;
                }
            }
        }
        patches
    }
}

fn source(state: State<'_>, registry: &Registry) -> Option<Source> {
    let block = state.block;
    match (registry.cell(state.id).fluid().map(|fluid| fluid.kind()), block.habit()) {
        (_, Some(Habit::Leaves)) => Some(Source::Leaves),
        (_, Some(Habit::Turf)) => Some(Source::Turf),
        (Some(FluidKind::Lava), _) => Some(Source::Lava),
        // Still water is silent.
        (Some(_), _) => state.text("level").filter(|&level| level != "0").map(|_| Source::Stream),
        _ if block.station().is_some_and(Station::smelts) => {
            (state.text("lit") == Some("true")).then_some(Source::Fire)
        }
        _ => (block.hazard() == Some(Hazard::Flames)).then_some(Source::Fire),
    }
}

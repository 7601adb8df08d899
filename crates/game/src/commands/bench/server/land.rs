//! The saved world that the server opens: a plot of dry land for each player, strewn with drops.

use std::path::Path;

use anyhow::Result;
use glam::{DVec3, IVec3, dvec3};
use scree_blocks::{Registry, Stack};
use scree_physics::{Aabb, DropBody, Walker};
use scree_protocol::{GameMode, PlayerId};
use scree_sim::{Owner, Player, Rules, Sim};
use scree_storage::{Setup, Store};
use scree_world::{BlockPos, Column, ColumnPos, MAX_Y, MIN_Y, World};
use scree_worldgen::{Generator, Preset, Seed};

/// The fewest that are to be loaded at any time.
pub(super) const DROPS: usize = 100_000;
/// Laid on top of those, since players pick some up.
const SPARE_DROPS: usize = 10_000;
/// Over half a stack, so that no two drops merge.
const STACK: u8 = 33;
const ITEMS: [&str; 4] = ["cobblestone", "dirt", "coal", "stick"];
pub(super) const TOOLS: [&str; 3] = ["diamond_pickaxe", "diamond_shovel", "diamond_axe"];

/// In columns. Two players are never near enough to have one loaded for both.
const PLOT_SPACING: i32 = 24;
/// In columns. From anywhere on a player's round, all of their plot stays loaded.
const PLOT_RADIUS: i32 = 3;
/// In blocks, of the circle that a player walks.
pub(super) const ROUND_RADIUS: f64 = 36.0;
const MOST_SETTLING_TICKS: u32 = 200;

pub(super) struct Plot {
    pub player: String,
    pub centre: DVec3,
}

pub(super) fn lay_out(folder: &Path, players: u16) -> Result<Vec<Plot>> {
    let (registry, players) = (Registry::builtin(), usize::from(players));
    let setup = Setup::new(Seed(1), Preset::Natural, GameMode::Survival);
    let generator = Generator::new(&registry, setup.seed, setup.preset);
    let rules = Rules { live: false, ..setup.rules() };
    let mut sim = Sim::saved(World::new(registry.clone()), rules, None);
    let mut random = fastrand::Rng::with_seed(1);

    let (mut plots, mut crowd) = (Vec::new(), Vec::new());
    let sites = sites().filter_map(|middle| Site::survey(middle, &generator, &registry));
    for (id, Site { centre, start, columns, ground }) in (0..).zip(sites.take(players)) {
        columns.into_iter().for_each(|(at, column)| sim.level.load_column(at, column));
        for index in 0..(DROPS + SPARE_DROPS).div_ceil(players) {
            let within = dvec3(random.f64(), 0.0, random.f64()) * 0.7 + dvec3(0.15, 0.0, 0.15);
            let position = ground[random.usize(..ground.len())].corner() + within;
            let stack = Stack::new(registry.known_item(ITEMS[index % ITEMS.len()]), STACK);
            sim.level.items_mut().spawn(stack, DropBody::new(position, DVec3::ZERO), 0);
        }
        let player = miner(PlayerId(id), start, &registry);
        plots.push(Plot { player: player.name.clone(), centre });
        crowd.push(player);
    }
    for _ in 0..MOST_SETTLING_TICKS {
        sim.tick(&[]);
    }
    crowd.into_iter().for_each(|player| sim.join(player));
    Store::create(folder, setup)?.commit(&sim.snapshot())?;
    Ok(plots)
}

fn miner(id: PlayerId, feet: DVec3, registry: &Registry) -> Player {
    let mut player = Player::new(id, Walker::new(feet), GameMode::Survival);
    (player.name, player.account.owner) = (format!("Miner{}", id.0), Owner::Anyone);
    for (slot, tool) in player.inventory.slots.iter_mut().zip(TOOLS) {
        *slot = Some(Stack::new(registry.known_item(tool), 1));
    }
    player
}

/// The middles of possible plots, in rows without end.
fn sites() -> impl Iterator<Item = ColumnPos> {
    (0..).map(|index| ColumnPos { x: index % 16 * PLOT_SPACING, z: index / 16 * PLOT_SPACING })
}

struct Site {
    centre: DVec3,
    start: DVec3,
    columns: Vec<(ColumnPos, Column)>,
    /// The cells that lie just above dry ground.
    ground: Vec<BlockPos>,
}

impl Site {
    /// `None` if the start is under water, or over a fifth of the plot.
    fn survey(middle: ColumnPos, generator: &Generator, registry: &Registry) -> Option<Self> {
        let centre = middle.region().bounds().centre();
        let shaft = BlockPos::containing(centre + DVec3::X * ROUND_RADIUS);
        let start = footing(shaft, &generator.column(shaft.column()), registry)?;

        let columns: Vec<_> =
            middle.disc(PLOT_RADIUS).map(|at| (at, generator.column(at))).collect();
        let mut ground = Vec::new();
        for (at, column) in &columns {
            let shafts = (0..256).map(|cell| at.region().min + IVec3::new(cell % 16, 0, cell / 16));
            ground.extend(shafts.filter_map(|shaft| footing(shaft, column, registry)));
        }
        let start = start.corner() + dvec3(0.5, 0.0, 0.5);
        (ground.len() * 5 >= columns.len() * 256 * 4).then_some(Self {
            centre,
            start,
            columns,
            ground,
        })
    }
}

/// The cell above the highest block in a shaft, leaves and plants aside, if that is dry and whole.
fn footing(shaft: BlockPos, column: &Column, registry: &Registry) -> Option<BlockPos> {
    let is_surface = |&at: &BlockPos| {
        let (state, cell) = (column.get(at), registry.cell(column.get(at)));
        let is_leaves = || registry.state(state).block.name().ends_with("_leaves");
        cell.fluid().is_some() || (!cell.collision().is_empty() && !is_leaves())
    };
    let top = (MIN_Y..MAX_Y).rev().map(|y| BlockPos(shaft.0.with_y(y))).find(is_surface)?;
    let collision = |height| registry.cell(column.get(top + IVec3::Y * height)).collision();
    (collision(0) == [Aabb::UNIT] && collision(1).is_empty() && collision(2).is_empty())
        .then_some(top + IVec3::Y)
}

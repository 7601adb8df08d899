//! The living world under load: what a tick costs the sim, and a client that relights after it.

use glam::DVec3;
use scree_blocks::Registry;
use scree_physics::Walker;
use scree_protocol::{GameMode, PlayerId};
use scree_sim::{Level, Neighbours, Notice, Player, Rules, Sim};
use scree_world::{BlockPos, Region, World};
use scree_worldgen::{Generator, Preset, Seed};
use serde_json::{Map, json};

use super::terrain::CORNER;
use super::{Report, cpu_nanos};

/// In columns. It takes in all that random ticks reach.
const RADIUS: i32 = 9;
const RUNS: usize = 3;

struct Case {
    name: &'static str,
    ticks: usize,
    /// Takes the cell above the ground in the middle of the land.
    start: fn(&mut Level, BlockPos),
}

const CASES: [Case; 5] = [
    Case { name: "quiet", ticks: 400, start: |_, _| {} },
    Case { name: "flood", ticks: 600, start: flood },
    Case { name: "lava", ticks: 1500, start: lava },
    Case { name: "sand", ticks: 200, start: sand },
    Case { name: "tnt", ticks: 700, start: tnt },
];

/// A sheet of 96 × 96 sources, over wooded hills.
fn flood(level: &mut Level, ground: BlockPos) {
    fill(level, ground, [-48, 30, -48], [47, 30, 47], "water");
}

/// The same, 48 × 48, which is the worst for light.
fn lava(level: &mut Level, ground: BlockPos) {
    fill(level, ground, [-24, 30, -24], [23, 30, 23], "lava");
}

/// 32 × 32 × 10 blocks, with nothing under them.
fn sand(level: &mut Level, ground: BlockPos) {
    fill(level, ground, [-16, 30, -16], [15, 39, 15], "sand");
}

/// A cube of 1,000, half buried and lit at a corner.
fn tnt(level: &mut Level, ground: BlockPos) {
    fill(level, ground, [0, -5, 0], [9, 4, 9], "tnt");
    level.ignite(ground + [0, 4, 0].into());
}

fn fill(level: &mut Level, origin: BlockPos, from: [i32; 3], to: [i32; 3], block: &str) {
    let region = Region::between(origin + from.into(), origin + to.into());
    level.fill(&[(region, Registry::builtin().known_state(block))], Neighbours::Answer);
}

pub(super) fn measure() -> Report {
    let (land, ground) = land();
    let mut json = Map::new();
    let mut table = format!(
        "{:6} {:>6} {:>12} {:>13} {:>15} {:>16} {:>10}",
        "case",
        "ticks",
        "sim mean ms",
        "sim worst ms",
        "client mean ms",
        "client worst ms",
        "blocks set"
    );
    for case in &CASES {
        let runs: Vec<_> = (0..RUNS).map(|_| run(case, land.clone(), ground)).collect();
        // Every run is the same, and a busy machine only ever adds time.
        let figures = |side: usize| {
            let least =
                |tick| runs.iter().map(|run| run.0[tick * 2 + side]).fold(f64::MAX, f64::min);
            let millis = || (0..case.ticks).map(least).map(|nanos| nanos / 1e6);
            [millis().sum::<f64>() / case.ticks as f64, millis().fold(0.0, f64::max)]
        };
        let ([mean, worst], [client_mean, client_worst]) = (figures(0), figures(1));
        let (name, ticks, changes) = (case.name, case.ticks, runs[0].1);
        table += &format!(
            "\n{name:6} {ticks:6} {mean:12.2} {worst:13.2} {client_mean:15.2} {client_worst:16.2} {changes:10}"
        );
        let figures = json!({
            "ticks": ticks, "blocks_set": changes, "mean_tick_ms": mean, "worst_tick_ms": worst,
            "client_mean_tick_ms": client_mean, "client_worst_tick_ms": client_worst,
        });
        json.insert(name.to_owned(), figures);
    }
    Report { json: json.into(), table }
}

/// The nanoseconds that the sim and then the client take over each tick, and the blocks set in all.
fn run(case: &Case, mut sim: Sim, ground: BlockPos) -> (Vec<f64>, usize) {
    (case.start)(&mut sim.level, ground);
    let mut replica = sim.level.world().clone();
    replica.keep_lit();
    replica.take_relit();
    sim.level.take_notices();
    let (mut nanos, mut changes) = (Vec::new(), 0);
    for _ in 0..case.ticks {
        nanos.push(cpu_nanos(|| sim.tick(&[])));
        nanos.push(cpu_nanos(|| {
            for notice in sim.level.take_notices() {
                if let Notice::BlocksSet { region, state } = notice {
                    replica.fill(region, state);
                    changes += 1;
                }
            }
            replica.take_relit();
        }));
    }
    (nanos, changes)
}

/// The hills of the frame benchmark, with a player who hangs high above them.
fn land() -> (Sim, BlockPos) {
    let registry = Registry::builtin();
    let generator = Generator::new(&registry, Seed(1), Preset::Natural);
    let mut sim = Sim::new(World::new(registry.clone()), Rules { live: true, ..Rules::default() });
    let (middle, side) = (CORNER.offset(RADIUS, RADIUS), 2 * RADIUS + 1);
    for at in (0..side * side).map(|index| CORNER.offset(index % side, index / side)) {
        let mut column = generator.column(at);
        column.light_up(&registry);
        sim.level.load_column(at, column);
    }
    let corner = middle.section(0).origin().0;
    let shaft = (0..256).map(|y| BlockPos(corner.with_y(y)));
    let is_earth = |at| sim.level.world().get(at) == Some(registry.known_state("dirt"));
    let ground =
        shaft.rev().find(|&at| is_earth(at)).unwrap_or(BlockPos(corner)) + [0, 2, 0].into();
    let walker = Walker::new(ground.corner() + DVec3::Y * 100.0);
    sim.join(Player::new(PlayerId(0), walker, GameMode::Creative));
    (sim, ground)
}

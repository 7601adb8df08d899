//! Drops through the whole sim, at two sizes ten times apart, with a player at hand.

use std::fmt::Write;

use glam::{DVec3, dvec3};
use scree_blocks::{Registry, Stack};
use scree_physics::{DropBody, Input, Keys, Walker};
use scree_protocol::{Controls, GameMode, PlayerId};
use scree_sim::{Neighbours, Player, Rules, Sim};
use scree_world::{BlockPos, Region, World};
use serde_json::json;

use super::{Report, best_of, cpu_nanos, resident_bytes};
use crate::failure::tell;

const PLAYER: PlayerId = PlayerId(0);
/// The height of the floor's top.
const GROUND: i32 = 64;
/// A multiple of the merge period, so that every case pays its full share of the merge search.
const TICKS: u32 = 48;

struct Case {
    name: &'static str,
    /// The larger size. The smaller is a tenth of it.
    drops: u32,
    /// Gives the CPU nanoseconds of a tick.
    run: fn(u32) -> f64,
}

const CASES: [Case; 10] = [
    Case { name: "falling", drops: 100_000, run: falling },
    Case { name: "sliding_on_ice", drops: 100_000, run: sliding },
    Case { name: "at_rest", drops: 1_000_000, run: |drops| Field::at_rest(drops).time(20_000) },
    Case { name: "one_cell_unmergeable", drops: 100_000, run: |drops| crowded(drops, 33) },
    Case { name: "one_cell_all_merging", drops: 100_000, run: |drops| crowded(drops, 1) },
    Case { name: "one_cell_split_by_pane", drops: 100_000, run: split_by_pane },
    Case { name: "one_cell_split_by_post", drops: 100_000, run: split_by_post },
    Case { name: "buried", drops: 100_000, run: |drops| rebuilt(drops, GROUND, "stone") },
    Case { name: "buried_deep", drops: 100_000, run: |drops| rebuilt(drops, GROUND + 9, "stone") },
    Case {
        name: "floor_removed",
        drops: 1_000_000,
        run: |drops| rebuilt(drops, GROUND - 1, "air"),
    },
];

pub(super) fn measure() -> Report {
    // First, while the allocator has no freed memory to hide it in.
    let bytes = resting_bytes(1_000_000);
    let mut table =
        format!("{:<24}{:>10}{:>16}{:>14}\n", "case", "drops", "ns/drop/tick", "ms/tick");
    let mut rows = Vec::new();
    for Case { name, drops, run } in CASES {
        tell(format_args!("measuring {name}"));
        for drops in [drops / 10, drops] {
            let nanos = best_of(3, || run(drops));
            let (each, millis) = (nanos / f64::from(drops), nanos / 1e6);
            let _ = writeln!(table, "{name:<24}{drops:>10}{each:>16.4}{millis:>14.4}");
            rows.push(json!({
                "case": name, "drops": drops, "cpu_ns_per_drop_tick": each, "cpu_ms_per_tick": millis,
            }));
        }
    }
    let _ = match bytes {
        Some(bytes) => write!(table, "a million resting drops take {bytes:.1} bytes each"),
        None => write!(table, "this system does not tell how much memory is in use"),
    };
    Report { json: json!({ "cases": rows, "bytes_per_resting_drop": bytes }), table }
}

/// From 60 blocks up, so that none lands while it is timed.
fn falling(drops: u32) -> f64 {
    let mut field = Field::new(drops, "stone");
    field.scatter(60.0, DVec3::ZERO);
    field.time(TICKS)
}

fn sliding(drops: u32) -> f64 {
    let mut field = Field::new(drops, "ice");
    field.scatter(0.0, dvec3(0.3, 0.0, 0.2));
    field.time(TICKS)
}

/// Timed up to the end of the first merge search, after which little is left to do.
fn crowded(drops: u32, count: u8) -> f64 {
    let mut field = Field::new(drops, "stone");
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..drops {
        let position = dvec3(random.f64(), f64::from(GROUND), random.f64());
        field.spawn(count, DropBody::new(position, DVec3::ZERO));
    }
    field.time(16)
}

fn split_by_pane(drops: u32) -> f64 {
    split(drops, "glass_pane[north=true,south=true]", [[0.13, 0.13], [0.7, 0.13]], [0.17, 0.74])
}

fn split_by_post(drops: u32) -> f64 {
    split(drops, "oak_fence", [[0.13, 0.13], [0.75, 0.75]], [0.12, 0.12])
}

/// Two heaps of `size` from `corners`. Their stacks would fit together, but for the block between.
fn split(drops: u32, block: &str, corners: [[f64; 2]; 2], size: [f64; 2]) -> f64 {
    let mut field = Field::new(drops, "stone");
    let block = field.sim.level.world().registry().known_state(block);
    let cell = Region::of_cell(BlockPos::new(0, GROUND, 0));
    field.sim.level.fill(&[(cell, block)], Neighbours::Ignore);
    let mut random = fastrand::Rng::with_seed(1);
    for side in (0..drops as usize).map(|index| index % 2) {
        let [x, z] = [0, 1].map(|axis| corners[side][axis] + random.f64() * size[axis]);
        field.spawn([40, 20][side], DropBody::new(dvec3(x, f64::from(GROUND), z), DVec3::ZERO));
    }
    field.time(16)
}

/// Resting drops, when all between the floor and the height `to` turns to `block`.
fn rebuilt(drops: u32, to: i32, block: &str) -> f64 {
    let mut field = Field::at_rest(drops);
    let edit = cpu_nanos(|| field.fill(GROUND - 1, to, block));
    edit / 16.0 + field.time(16)
}

/// The growth in resident memory from an empty field to one of sleeping drops.
fn resting_bytes(drops: u32) -> Option<f64> {
    let mut field = Field::new(drops, "stone");
    let before = resident_bytes()?;
    field.settle();
    // The sim lists those that have just fallen asleep, for one tick.
    field.sim.tick(&[]);
    Some((resident_bytes()? - before) / f64::from(drops))
}

/// A floor with room for single items two blocks apart, and a player who walks among them.
struct Field {
    sim: Sim,
    drops: u32,
    per_row: u32,
}

impl Field {
    fn new(drops: u32, floor: &str) -> Self {
        let sim = Sim::new(World::empty(Registry::builtin()), Rules::default());
        let mut field = Self { sim, drops, per_row: drops.isqrt() + 1 };
        field.fill(GROUND - 1, GROUND - 1, floor);
        let middle = f64::from(field.per_row);
        let walker = Walker::new(dvec3(middle, f64::from(GROUND), middle));
        field.sim.join(Player::new(PLAYER, walker, GameMode::Survival));
        field
    }

    fn at_rest(drops: u32) -> Self {
        let mut field = Self::new(drops, "stone");
        field.settle();
        field
    }

    fn settle(&mut self) {
        self.scatter(0.0, DVec3::ZERO);
        while self.sim.level.items().counts().awake > 0 {
            self.sim.tick(&[]);
        }
    }

    fn fill(&mut self, bottom: i32, top: i32, block: &str) {
        let far = 2 * self.per_row as i32 + 16;
        let region = Region::between(BlockPos::new(-2, bottom, -2), BlockPos::new(far, top, far));
        let state = self.sim.level.world().registry().known_state(block);
        self.sim.level.fill(&[(region, state)], Neighbours::Ignore);
    }

    fn scatter(&mut self, height: f64, velocity: DVec3) {
        for index in 0..self.drops {
            let [x, z] =
                [index % self.per_row, index / self.per_row].map(|i| f64::from(2 * i) + 0.5);
            self.spawn(1, DropBody::new(dvec3(x, f64::from(GROUND) + height, z), velocity));
        }
    }

    fn spawn(&mut self, count: u8, body: DropBody) {
        let item = self.sim.level.world().registry().known_item("cobblestone");
        self.sim.level.items_mut().spawn(Stack::new(item, count), body, 0);
    }

    /// The mean CPU nanoseconds of the next `ticks`, while the player walks a widening spiral.
    fn time(&mut self, ticks: u32) -> f64 {
        let nanos = cpu_nanos(|| {
            for tick in 0..ticks {
                let movement = Input::new(Keys::FORWARD, (tick as f32).sqrt() * 20.0, 0.0);
                self.sim.tick(&[(PLAYER, Controls { movement, ..Controls::default() })]);
            }
        });
        nanos / f64::from(ticks)
    }
}

//! Whatever comes between two snapshots, the disk that they add up to holds each drop once.

use std::collections::BTreeMap;

use fastrand::Rng;
use glam::dvec3;
use scree_blocks::Registry;
use scree_physics::DropBody;
use scree_sim::{ColumnRecord, Rules, Sim};
use scree_world::{BlockPos, Column, ColumnPos, MAX_Y, Region, World};

use crate::scene::stack;

fn floor(at: ColumnPos) -> ColumnRecord {
    let (mut column, stone) = (Column::default(), Registry::builtin().known_state("stone"));
    let corner = BlockPos::new(at.x * 16, -1, at.z * 16);
    let layer = Region::between(corner, BlockPos::new(at.x * 16 + 15, -1, at.z * 16 + 15));
    layer.cells().for_each(|cell| column.set(cell, stone));
    column.into()
}

#[test]
fn ticks_loads_and_snapshots_in_any_order_save_each_drop_once() {
    let places = [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|(x, z)| ColumnPos { x, z });
    for seed in 0..20 {
        let mut dice = Rng::with_seed(seed);
        let mut sim = Sim::saved(World::new(Registry::builtin()), Rules::default(), None);
        let mut disk = BTreeMap::from(places.map(|at| (at, floor(at))));
        let mut thrown = 0;
        for step in 0..300 {
            let at = places[dice.usize(..places.len())];
            match dice.u8(..5) {
                0 => {
                    let y = [0.0, 3.0, f64::from(MAX_Y) + 3.0, 1300.0][dice.usize(..4)];
                    let mut aside = || dice.f64() - 0.5;
                    let (position, velocity) =
                        (dvec3(aside(), y, aside()), dvec3(aside(), 0.0, aside()) / 2.0);
                    let body = DropBody::new(position, velocity);
                    sim.level.items_mut().spawn(stack("dirt", 1), body, 0);
                    thrown += 1;
                }
                1 => (0..dice.u8(..8)).for_each(|_| sim.tick(&[])),
                2 => match sim.level.unload_column(at) {
                    Some(left) if left.needs_saving => _ = disk.insert(at, left.record),
                    Some(_) => {}
                    None => sim.level.load_column(at, disk[&at].clone()),
                },
                _ => {
                    let snapshot = sim.snapshot();
                    disk.extend(snapshot.columns);
                    let drops = disk.values().flat_map(|column| &column.drops);
                    let counts = drops.chain(&snapshot.sim.strays).map(|drop| drop.stack.count);
                    assert_eq!(counts.map(u32::from).sum::<u32>(), thrown, "{seed}, step {step}");
                }
            }
        }
    }
}

//! A saved world to run commands on.

use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_physics::{DropBody, Walker};
use scree_protocol::{GameMode, PlayerId};
use scree_sim::{Player, Sim};
use scree_storage::{Setup, Store};
use scree_world::{BlockPos, ColumnPos, World};
use scree_worldgen::{Generator, Preset, Seed};
use serde_json::Value;

use crate::program::{Folder, output_of};

impl Folder {
    /// Flat, at tick 7. Ada faces a block of gold at 0,-59,3, and two more lie dropped at 4.5,-60,3.5.
    pub(crate) fn played_world(&self, folder: &str) -> Store {
        let (registry, home) = (Registry::builtin(), ColumnPos { x: 0, z: 0 });
        let setup = Setup::new(Seed(5), Preset::Flat, GameMode::Survival);
        let mut column = Generator::new(&registry, setup.seed, setup.preset).column(home);
        column.set(BlockPos::new(0, -59, 3), registry.known_state("gold_block"));

        let mut sim = Sim::saved(World::new(registry.clone()), setup.rules(), None);
        sim.level.load_column(home, column);
        let mut ada =
            Player::new(PlayerId(0), Walker::new(DVec3::new(0.5, -60.0, 0.5)), setup.mode);
        ada.name = "Ada".to_owned();
        sim.join(ada);
        sim.give(PlayerId(0), registry.known_item("dirt"), 70);
        for (count, x) in [(2, 4.5), (1, 900.5)] {
            let stack = Stack::new(registry.known_item("gold_block"), count);
            sim.level.items_mut().spawn(
                stack,
                DropBody::new(DVec3::new(x, -60.0, 3.5), DVec3::ZERO),
                0,
            );
        }
        (0..7).for_each(|_| sim.tick(&[]));

        let store = Store::create(&self.path(folder), setup).unwrap();
        store.commit(&sim.snapshot()).unwrap();
        store
    }

    #[track_caller]
    pub(crate) fn inspect(&self, arguments: &str) -> Value {
        let json = output_of(&mut self.scree(&format!("inspect --json {arguments}")));
        serde_json::from_str(&json).unwrap()
    }
}

//! The process is killed at random moments, and no item is ever lost or doubled.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{self, Stdio};
use std::time::Duration;

use fastrand::Rng;
use glam::dvec3;
use scree_blocks::Registry;
use scree_protocol::{Click, Command, Order, Request, Slot};
use scree_server::Hosting;
use scree_storage::{Store, Stored};
use scree_world::{BlockPos, ColumnPos, Region};
use scree_worldgen::Preset;

use crate::restless::restless;
use crate::table::{Save, Table};

const KILLS: u64 = 200;
const WORLD_VARIABLE: &str = "SCREE_DOOMED_WORLD";
const SEED_VARIABLE: &str = "SCREE_DOOMED_SEED";
const OPENING: &str = "about to open the world";
const PLAYING: &str = "has played and saved";

/// Out of sight of each other, so that going between them unloads columns with their drops.
const SITES: [i32; 2] = [0, 20];

#[test]
fn items_are_conserved_through_two_hundred_kills() {
    // The process to be killed is this same test, started again.
    if let Some(folder) = std::env::var_os(WORLD_VARIABLE) {
        play_until_killed(folder.as_ref(), std::env::var(SEED_VARIABLE).unwrap().parse().unwrap());
    }
    let (save, mut random) = (Save::new(Preset::Flat), Rng::with_seed(6));
    save.play().server.save().unwrap();
    let mut censuses = vec![Census::of(&save.open())];
    for round in 0..KILLS {
        // On a busy machine, every kill that is timed from the opening may come before any play.
        let cue = if round % 5 == 4 { PLAYING } else { OPENING };
        kill_after(cue, Duration::from_micros(random.u64(..80_000)), save.folder(), round);
        let census = Census::of(&save.open());
        assert_eq!((census.dirt, census.planks), (0, 64), "after kill {round}");
        assert!(census.ticks >= censuses.last().unwrap().ticks, "after kill {round}");
        censuses.push(census);
    }
    // The kills must have come amid real play.
    let count = |is_so: fn(&Census, &Census) -> bool| {
        censuses.windows(2).filter(|pair| is_so(&pair[0], &pair[1])).count()
    };
    let mined = count(|before, after| after.dug > before.dug);
    let dropped = count(|before, after| after.dropped > before.dropped);
    let collected = count(|before, after| after.dropped < before.dropped);
    println!("saves with more mined: {mined}, more dropped: {dropped}, fewer: {collected}");
    assert!(mined > 0 && dropped > 0 && collected > 0);
}

fn kill_after(cue: &str, delay: Duration, folder: &Path, seed: u64) {
    let mut child = process::Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "--nocapture", "kills::items_are_conserved_through_two_hundred_kills"])
        .env(WORLD_VARIABLE, folder)
        .env(SEED_VARIABLE, seed.to_string())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with(cue)));
    std::thread::sleep(delay);
    assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
    child.kill().unwrap();
    child.wait().unwrap();
}

/// Saves as fast as the disk allows, so that most kills land in the middle of one.
fn play_until_killed(folder: &Path, seed: u64) -> ! {
    Registry::builtin();
    println!("{OPENING}");
    let hosting = Hosting { autosave_period: Duration::ZERO, ..Hosting::new(2) };
    let mut table = Table::at(Store::open(folder).unwrap(), hosting);
    let (mut controls, mut random) = (restless(seed), Rng::with_seed(seed));
    // Even if the test is killed first, this does not go on for ever.
    for visit in 0..10_000 {
        let x = f64::from(SITES[random.usize(..2)] * 16 + random.i32(-6..6));
        table.order(Order::Teleport { feet: dvec3(x, -58.0, f64::from(random.i32(-6..6))) });
        // For a while, some of what they carry is on the cursor and in the crafting grid.
        let clicks = [Click::Secondary(Slot::Carried(0)), Click::Secondary(Slot::Menu(0))];
        for requests in [clicks.map(Request::Click), [Request::CloseMenu, Request::Respawn]] {
            requests.into_iter().for_each(|it| table.server.send(Command::Request(it)).unwrap());
            controls.by_ref().take(50).for_each(|controls| table.play(1, controls));
        }
        if visit == 0 {
            table.server.save().unwrap();
            println!("{PLAYING}");
        }
    }
    panic!("nobody killed it");
}

/// Counts items wherever they are: built, carried or dropped.
#[derive(Default)]
struct Census {
    ticks: u64,
    /// Less the dirt and grass that the land was made with.
    dirt: i64,
    planks: i64,
    /// The dirt that is not in the ground.
    dug: i64,
    dropped: i64,
}

impl Census {
    fn of(store: &Store) -> Self {
        let (registry, sim) = (Registry::builtin(), store.sim().unwrap().unwrap());
        let (mut census, mut drops) = (Self { ticks: sim.ticks, ..Self::default() }, sim.strays);
        let around = |site| (0..49).map(move |i| ColumnPos { x: site + i % 7 - 3, z: i / 7 - 3 });
        for at in SITES.into_iter().flat_map(around) {
            let column = match store.column(at).unwrap() {
                Stored::Found(column) => column,
                Stored::Missing => continue,
                Stored::Damaged(why) => panic!("{at:?} is damaged: {why}"),
            };
            let Region { min, max } = at.region();
            for cell in Region::between(min, BlockPos(max.0.with_y(-49))).cells() {
                census.add(registry.state(column.blocks.get(cell)).block.name(), 1);
            }
            census.dirt -= 3 * 256;
            drops.extend(column.drops);
        }
        census.dug = -census.dirt;
        census.dropped = drops.iter().map(|drop| i64::from(drop.stack.count)).sum();
        assert_eq!(BTreeSet::from_iter(drops.iter().map(|drop| drop.id)).len(), drops.len());
        let carried = sim.players[0].inventory.stacks();
        for stack in carried.chain(drops.iter().map(|drop| drop.stack)) {
            census.add(&registry.item(stack.item).name, stack.count.into());
        }
        census
    }

    fn add(&mut self, name: &str, count: i64) {
        match name {
            "dirt" | "grass_block" => self.dirt += count,
            "oak_planks" => self.planks += count,
            _ => {}
        }
    }
}

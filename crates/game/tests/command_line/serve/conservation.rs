//! Through a bad network, players juggle items around one chest. They are cut off at random and
//! the server is killed, and no item is ever lost or doubled.

use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{TryRecvError, bounded};
use fastrand::Rng;
use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_net::Identity;
use scree_physics::Walker;
use scree_protocol::{GameMode, PlayerId};
use scree_sim::{Neighbours, Owner, Player, Sim};
use scree_storage::{Setup, Store};
use scree_world::{BlockPos, Region, World};
use scree_worldgen::{Generator, Preset, Seed};
use serde_json::Value;

use super::asked_rounds;
use super::juggler::{CHEST, Juggler};
use super::served::Served;
use crate::program::Folder;

const USUAL_ROUNDS: u64 = 2;
/// Each player's name, and what they start with. None of it can be placed or eaten.
const PLAYERS: [(&str, &str); 4] =
    [("Ada", "coal"), ("Bo", "stick"), ("Cy", "diamond"), ("Di", "iron_ingot")];
const STACKS: usize = 9;
const STACK: u8 = 40;

#[test]
fn items_are_conserved_through_cut_lines_and_a_killed_server() {
    let (folder, mut random) = (Folder::with(""), Rng::with_seed(9));
    furnish(&folder);
    let keys = PLAYERS.map(|_| Identity::fresh());
    let whole = BTreeMap::from(
        PLAYERS.map(|(_, item)| (item.to_owned(), STACKS as u64 * u64::from(STACK))),
    );
    let (mut cut_while_holding, mut censuses) = (0, Vec::new());
    for round in 0..asked_rounds().unwrap_or(USUAL_ROUNDS) {
        cut_while_holding += play_until_killed(&folder, &keys, &mut random);
        let census = Census::of(&folder);
        assert_eq!(census.items, whole, "after kill {round}");
        censuses.push(census);
    }
    // The cuts and kills must have come amid real play.
    let most = |of: fn(&Census) -> u64| censuses.iter().map(of).max().unwrap();
    let proof =
        [most(|it| it.dropped), most(|it| it.in_chest), most(|it| it.traded), cut_while_holding];
    println!("most dropped, in the chest and traded; cuts with a stack on the cursor: {proof:?}");
    assert!(!proof.contains(&0), "{proof:?}");
}

/// Returns how often a player was cut off with a stack on the cursor.
fn play_until_killed(folder: &Folder, keys: &[Identity], random: &mut Rng) -> u64 {
    let mut server = Served::start(&mut folder.serving(""));
    let address = server.address;
    thread::scope(|scope| {
        // Nothing is sent on either channel. Each closes to say that its time has come.
        let (is_alive, killed) = bounded::<()>(0);
        let (is_back, all_back) = bounded::<()>(0);
        let jugglers = Vec::from_iter(PLAYERS.iter().zip(keys).map(|(&(name, _), key)| {
            let (mut random, is_back, killed) = (random.fork(), is_back.clone(), killed.clone());
            scope.spawn(move || {
                let mut first = Juggler::join(address, name, key, random.fork());
                (0..random.u32(40..70)).for_each(|_| first.juggle());
                let was_holding = first.leave();
                let mut again = Juggler::join(address, name, key, random);
                drop(is_back);
                while killed.try_recv() == Err(TryRecvError::Empty) {
                    again.juggle();
                }
                u64::from(was_holding)
            })
        }));
        drop(is_back);
        // A kill in the midst of a dial would only make the test wait for it to time out.
        let _ = all_back.recv();
        // Saves follow each other closely, so that many kills land in the middle of one.
        for _ in 0..random.u32(30..60) {
            thread::sleep(Duration::from_millis(40));
            server.ask("save", "Saved");
        }
        server.type_in("save\n");
        thread::sleep(Duration::from_micros(random.u64(..50_000)));
        drop((server, is_alive));
        jugglers.into_iter().map(|juggler| juggler.join().unwrap()).sum()
    })
}

/// A chest on a flat world, and the players around it.
fn furnish(folder: &Folder) {
    let (registry, chest) = (Registry::builtin(), BlockPos::containing(CHEST));
    let setup = Setup::new(Seed(0), Preset::Flat, GameMode::Survival);
    let mut sim = Sim::saved(World::new(registry.clone()), setup.rules(), None);
    let land = Generator::new(&registry, setup.seed, setup.preset).column(chest.column());
    sim.level.load_column(chest.column(), land);
    sim.level.fill(&[(Region::of_cell(chest), registry.known_state("chest"))], Neighbours::Ignore);
    for (id, (name, item)) in (0..).zip(PLAYERS) {
        let feet = CHEST.with_y(-60.0) + DVec3::X.rotate_y(f64::from(id)) * 1.5;
        let mut player = Player::new(PlayerId(id), Walker::new(feet), setup.mode);
        (player.name, player.account.owner) = (name.to_owned(), Owner::Anyone);
        player.inventory.slots[..STACKS].fill(Some(Stack::new(registry.known_item(item), STACK)));
        sim.join(player);
    }
    Store::create(&folder.path("w"), setup).unwrap().commit(&sim.snapshot()).unwrap();
}

/// What is in the saved world.
#[derive(Default)]
struct Census {
    items: BTreeMap<String, u64>,
    dropped: u64,
    in_chest: u64,
    /// What players hold that they did not start with.
    traded: u64,
}

impl Census {
    fn of(folder: &Folder) -> Self {
        let (report, mut census) = (folder.inspect("./w"), Self::default());
        let list = |key: &str| report[key].as_array().unwrap();
        assert!(list("damaged").is_empty() && list("players").len() == PLAYERS.len(), "{report}");
        for drop in list("drops") {
            census.dropped += census.add(drop["item"].as_str().unwrap(), &drop["count"]);
        }
        for (item, count) in
            list("containers").iter().flat_map(|it| it["items"].as_object().unwrap())
        {
            census.in_chest += census.add(item, count);
        }
        for player in list("players") {
            for (item, count) in player["inventory"].as_object().unwrap() {
                let is_own = PLAYERS.contains(&(player["name"].as_str().unwrap(), item));
                census.traded += census.add(item, count) * u64::from(!is_own);
            }
        }
        census
    }

    fn add(&mut self, item: &str, count: &Value) -> u64 {
        let count = count.as_u64().unwrap();
        *self.items.entry(item.to_owned()).or_default() += count;
        count
    }
}

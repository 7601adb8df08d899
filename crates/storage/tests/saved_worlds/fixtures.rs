//! A world of every format that has been released. Never change or remake one.

use std::fs;
use std::path::PathBuf;

use glam::DVec3;
use rmpv::Value;
use scree_blocks::Registry;
use scree_protocol::{GameMode, Harm};
use scree_sim::{Account, DropRecord, Snapshot};
use scree_storage::{FORMAT, Setup};
use scree_world::{BlockPos, Climate, LocalPos};

use crate::raw;
use crate::sample::{
    CHEST, EDITS, HOME, NEXT_DOOR, Saved, accounts, appointments, bodies, found, imported, played,
    setup, stack, worn_axe,
};

fn path(format: u32) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/fixtures/format-{format}.redb.zst"))
}

fn fixture(format: u32) -> Saved {
    Saved::of_bytes(&zstd::decode_all(&fs::read(path(format)).unwrap()[..]).unwrap())
}

#[test]
fn the_current_format_has_a_fixture() {
    if !path(FORMAT).exists() {
        let packed = zstd::encode_all(&Saved::new(&played()).bytes()[..], 19).unwrap();
        fs::write(path(FORMAT), packed).unwrap();
        panic!("{} has just been made; commit it, with a test", path(FORMAT).display());
    }
}

#[test]
fn format_1_has_its_blocks_and_climates() {
    let (saved, registry) = (fixture(1), Registry::builtin());
    let store = saved.open();
    assert_eq!(
        (store.format(), store.setup()),
        (1, Setup { generator: 1, spawn: None, ..setup() })
    );
    assert_eq!(store.columns().unwrap(), [HOME, NEXT_DOOR].into());
    let others = [([0, -64, 0], "bedrock"), ([15, 47, 15], "stone"), ([15, 48, 15], "air")];
    for (at, state) in EDITS.into_iter().chain(others) {
        let at = BlockPos(at.into());
        assert_eq!(found(&store, at.column()).blocks.get(at), registry.known_state(state));
    }
    assert_eq!(found(&store, HOME).blocks.climate(3, 5), Climate { warmth: 3, wetness: 205 });
}

#[test]
fn format_1_has_its_player_and_drops() {
    let (saved, registry) = (fixture(1), Registry::builtin());
    let store = saved.open();
    let sim = store.sim().unwrap().unwrap();
    assert_eq!((sim.ticks, sim.time), (60, 6060));

    let [ada, ..] = &sim.players[..] else { panic!("{:?}", sim.players) };
    assert_eq!((&*ada.name, ada.mode, ada.look), ("Ada", GameMode::Survival, [45.0, 90.0]));
    assert_eq!((ada.walker.position, ada.inventory.selected()), (DVec3::new(8.5, -60.0, 8.5), 1));
    assert_eq!(
        ada.inventory.slots[..3],
        [Some(stack("oak_fence", 64)), Some(stack("oak_fence", 6)), None]
    );
    let job = ada.hands.mining.unwrap();
    assert_eq!((job.at, job.state), (BlockPos::new(8, -61, 8), registry.known_state("obsidian")));
    assert!(ada.hands.attack_held && ada.hands.mining_progress > 0.0);

    let drops = [found(&store, HOME).drops, found(&store, NEXT_DOOR).drops, sim.strays];
    let brief = |drop: &DropRecord| (drop.id.0, drop.stack, drop.born, drop.delay);
    let expected = [
        vec![(0, stack("coal", 3), 0, 10), (2, stack("torch", 2), 58, 10)],
        vec![(1, stack("dirt", 64), 58, 10)],
        vec![(3, stack("oak_planks", 5), 58, 10)],
    ];
    assert_eq!(drops.each_ref().map(|drops| Vec::from_iter(drops.iter().map(brief))), expected);
    assert_eq!(drops[0][0].body.position(), DVec3::new(1.5, -60.0, 1.5));
    assert!(drops[0][0].is_spilled && !drops[0][1].is_spilled);
    assert!(drops[0][1].body.escape().is_some() && drops[1][0].body.velocity().y > 0.0);
}

#[test]
fn format_1_has_its_containers_and_how_its_players_fare() {
    let saved = fixture(1);
    let store = saved.open();
    let [(at, chest), (_, furnace), (_, hopper)] = &found(&store, HOME).containers[..] else {
        panic!("three containers are due")
    };
    assert_eq!((*at, chest.slots[26]), (BlockPos(CHEST.into()), Some(worn_axe())));
    assert_eq!((furnace.slots[0], furnace.fire.heat), (Some(stack("raw_iron", 3)), 100));
    assert_eq!((hopper.slots[4], hopper.cooldown), (Some(stack("stick", 9)), 5));

    let [_, bo, cy, di] = &store.sim().unwrap().unwrap().players[..] else {
        panic!("four are due")
    };
    assert_eq!((bo.health.points, bo.hunger.food, bo.opened), (7.5, 9, Some(*at)));
    assert_eq!(bo.inventory.cursor, Some(worn_axe()));
    assert_eq!(bo.inventory.grid[3], Some(stack("stick", 2)));
    assert_eq!(cy.plight.sleep().map(|sleep| (Some(sleep.bed), sleep.ticks)), Some((cy.bed, 30)));
    assert_eq!(di.plight.death().map(|death| death.harm), Some(Harm::Lava));
    assert_eq!(di.spills, [DVec3::new(1.5, 2.0, 3.5)]);
}

#[test]
fn format_1_has_what_was_about_to_flow_fall_and_explode() {
    let saved = fixture(1);
    let store = saved.open();
    let home = found(&store, HOME);
    assert_eq!((home.appointments, home.bodies), (appointments(), bodies()));
    assert_eq!(store.sim().unwrap().unwrap().next_body, 2);
}

#[test]
fn format_2_has_its_spawn_and_what_was_imported() {
    let saved = fixture(2);
    let store = saved.open();
    assert_eq!((store.format(), store.setup()), (2, Setup { generator: 1, ..setup() }));
    let home = found(&store, HOME).blocks;
    for cell in LocalPos::all() {
        assert_eq!(home.section(5).unwrap().filling(cell), imported(cell).unwrap_or_default());
    }
}

#[test]
fn format_2_has_whose_its_players_are_and_those_of_format_1_are_the_hosts() {
    let [old, new] = [1, 2].map(|format| {
        let players = fixture(format).open().sim().unwrap().unwrap().players;
        Vec::from_iter(players.into_iter().map(|player| player.account))
    });
    assert_eq!(old, vec![Account::default(); 4]);
    assert_eq!(new[1..], accounts());
}

#[test]
fn an_older_world_takes_on_the_current_format_only_when_it_is_saved() {
    let saved = fixture(1);
    let before = saved.open().setup();
    assert_eq!(saved.open().format(), 1);
    saved.open().commit(&played()).unwrap();
    let store = saved.open();
    assert_eq!((store.format(), store.setup()), (FORMAT, before));
}

/// A field that is renamed would silently take its default, even a private one of a walker.
#[test]
fn no_field_of_any_format_is_lost_by_loading_and_saving() {
    (1..=FORMAT).for_each(check_no_field_is_lost);
}

fn check_no_field_is_lost(format: u32) {
    let (old, new) = (fixture(format), fixture(format));
    let store = new.open();
    let columns = [HOME, NEXT_DOOR].map(|at| (at, found(&store, at))).into();
    store.commit(&Snapshot { sim: store.sim().unwrap().unwrap(), columns }).unwrap();
    drop(store);
    let keys = [b"sim".to_vec(), raw::key(HOME), raw::key(NEXT_DOOR)];
    for (table, key) in ["world", "columns", "columns"].into_iter().zip(keys) {
        let [old, new] = [&old, &new].map(|saved| raw::contents(&raw::get(saved, table, &key)));
        check_within(&old, &new, table);
    }
}

fn check_within(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        // A block may gain properties, and so a longer name.
        _ if path.ends_with("palette.blocks") => {}
        (Value::Map(fields), _) => {
            for (name, value) in fields {
                let name = name.as_str().unwrap();
                check_within(value, &new[name], &format!("{path}.{name}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| check_within(old, new, path));
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

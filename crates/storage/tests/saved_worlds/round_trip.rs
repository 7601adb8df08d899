//! What is committed comes back the same.

use std::sync::atomic::{AtomicBool, Ordering};

use glam::DVec3;
use scree_blocks::Registry;
use scree_physics::{DropBody, DropId};
use scree_sim::{ColumnRecord, DropRecord, SimRecord, Snapshot};
use scree_storage::{FORMAT, Store, Stored};
use scree_world::{BORDER, Column, ColumnPos, Section};
use tempfile::TempDir;

use crate::sample::{HOME, Saved, check_holds, found, hills, is_same, played, setup, stack};

fn check_round_trip(columns: Vec<(ColumnPos, ColumnRecord)>) {
    let snapshot = Snapshot { sim: SimRecord::default(), columns };
    check_holds(&Saved::new(&snapshot).open(), &snapshot);
}

#[test]
fn a_new_world_has_its_setup_and_nothing_else() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("not/made/yet");
    drop(Store::create(&folder, setup()).unwrap());
    let store = Store::open(&folder).unwrap();
    assert_eq!((store.setup(), store.format(), store.sim().unwrap()), (setup(), FORMAT, None));
    assert!(matches!(store.column(HOME), Ok(Stored::Missing)));
    assert!(store.columns().unwrap().is_empty());
}

#[test]
fn players_drops_and_terrain_come_back() {
    for snapshot in [played(), hills(1, 25)] {
        check_holds(&Saved::new(&snapshot).open(), &snapshot);
    }
}

#[test]
fn every_block_state_and_item_comes_back() {
    let registry = Registry::builtin();
    let states: Vec<_> = registry.states().map(|state| state.id).collect();
    let mut blocks = Column::default();
    for (level, states) in (-4..).zip(states.chunks(4096)) {
        let cells = std::array::from_fn(|index| states[index % states.len()]);
        blocks.set_section(level, Section::from_states(&cells));
    }
    let drops = (0..).zip(registry.items()).map(|(id, item)| drop_of(id, &item.name)).collect();
    check_round_trip(vec![(HOME, ColumnRecord { drops, ..blocks.into() })]);
}

#[test]
fn a_million_drops_in_one_column_come_back() {
    let drops = (0..1_000_000).map(|id| drop_of(id, "coal")).collect();
    check_round_trip(vec![(HOME, ColumnRecord { drops, ..ColumnRecord::default() })]);
}

fn drop_of(id: u64, item: &str) -> DropRecord {
    let body = DropBody::new(DVec3::splat(id as f64 / 7e4), DVec3::X / 3.0);
    DropRecord {
        id: DropId(id),
        body,
        stack: stack(item, 1),
        born: id / 9,
        delay: 40,
        is_spilled: id.is_multiple_of(7),
    }
}

#[test]
fn columns_keep_their_places_out_to_the_border() {
    let ends = [-BORDER / 16, -33, -32, -1, 0, 31, 32, BORDER / 16 - 1];
    let places = ends.into_iter().flat_map(|x| ends.map(|z| ColumnPos { x, z }));
    let column = |id| ColumnRecord { drops: vec![drop_of(id, "coal")], ..ColumnRecord::default() };
    let columns = places.clone().zip((0..).map(column)).collect();
    let snapshot = Snapshot { sim: SimRecord::default(), columns };
    let saved = Saved::new(&snapshot);
    let store = saved.open();
    check_holds(&store, &snapshot);
    assert_eq!(store.columns().unwrap(), places.collect());
    assert!(!store.has_column(ColumnPos { x: 1, z: 0 }).unwrap());
}

#[test]
fn adding_columns_replaces_none() {
    let (saved, beyond) = (Saved::new(&played()), HOME.offset(9, 9));
    let store = saved.open();
    let empty = ColumnRecord::default();
    store.add_columns(&[HOME, beyond].map(|at| store.pack(at, &empty).unwrap())).unwrap();
    check_holds(&store, &played());
    assert!(is_same(&found(&store, beyond), &empty));
}

#[test]
fn a_reader_sees_one_commit_or_another_while_they_are_made() {
    let versions = [hills(1, 1), hills(2, 1)];
    let (saved, is_done) = (Saved::new(&versions[0]), AtomicBool::new(false));
    let store = saved.open();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                let column = found(&store, versions[0].columns[0].0);
                assert!(versions.iter().any(|version| is_same(&version.columns[0].1, &column)));
            }
        });
        let result = (0..20).try_for_each(|round| store.commit(&versions[round % 2]));
        is_done.store(true, Ordering::Relaxed);
        result.unwrap();
    });
}

#[test]
fn saving_the_same_land_again_and_again_does_not_grow_the_file() {
    let snapshot = hills(1, 25);
    let saved = Saved::new(&snapshot);
    let store = saved.open();
    let size_after = |commits| {
        (0..commits).for_each(|_| store.commit(&snapshot).unwrap());
        std::fs::metadata(saved.file()).unwrap().len()
    };
    let settled = size_after(10);
    assert!(size_after(50) <= 2 * settled);
}

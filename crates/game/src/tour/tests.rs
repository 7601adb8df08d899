use std::fs;
use std::path::PathBuf;

use fastnbt::{Value, nbt};
use glam::{DVec3, IVec3};
use scree_builds::{Build, Output};
use scree_client::TICK;
use scree_physics::look_direction;
use scree_protocol::{Controls, Order};
use scree_server::Hosting;
use scree_storage::Library;
use scree_world::{BlockPos, Region};
use tempfile::TempDir;

use super::*;
use crate::headway::Headway;
use crate::session::{Session, Site};

fn build_of(size: [i32; 3], blocks: &[([i32; 3], &str)]) -> Build {
    let mut build = Build::new(size.into()).unwrap();
    for &(cell, state) in blocks {
        build.set(cell.into(), &state.parse().unwrap()).unwrap();
    }
    build
}

fn open(path: &Path) -> Result<Tour> {
    Tour::open(path, &mut |_| {})
}

fn column(world: &impl SavedWorld, at: ColumnPos) -> Column {
    let Ok(Stored::Found(record)) = world.column(at) else { panic!("{at:?} is not found") };
    record.blocks
}

/// By its imported name, if it has one.
fn block(world: &impl SavedWorld, at: [i32; 3]) -> String {
    let (at, mut sample) = (BlockPos(at.into()), World::new(Registry::builtin()));
    sample.insert_column(at.column(), column(world, at.column()));
    scree_builds::export(&sample, Region::of_cell(at)).unwrap().get(IVec3::ZERO).name().to_owned()
}

/// A world whose chunks lie along x from 0. Each is whole sections of blocks, or else is damaged.
fn java_world(folder: &TempDir, spawn: [i32; 3], chunks: &[Option<&[(i8, &str)]>]) -> PathBuf {
    const SECTOR: usize = 4096;
    let mut region = vec![0; SECTOR * (2 + chunks.len())];
    for (x, layers) in chunks.iter().enumerate() {
        let section =
            |&(y, name): &(i8, &str)| nbt!({"Y": y, "block_states": {"palette": [{"Name": name}]}});
        let sections: Vec<Value> = layers.unwrap_or_default().iter().map(section).collect();
        let chunk = nbt!({"DataVersion": 3700, "xPos": x as i32, "zPos": 0, "Status": "full", "sections": sections});
        let mut bytes = fastnbt::to_bytes(&chunk).unwrap();
        bytes.truncate(if layers.is_some() { bytes.len() } else { 9 });
        let stored = [&(bytes.len() as u32 + 1).to_be_bytes()[..], &[3], &bytes].concat();
        region[4 * x..][..4].copy_from_slice(&[0, 0, 2 + x as u8, 1]);
        region[SECTOR * (2 + x)..][..stored.len()].copy_from_slice(&stored);
    }
    let (world, [x, y, z]) = (folder.path().join("save"), spawn);
    fs::create_dir_all(world.join("region")).unwrap();
    fs::write(world.join("region/r.0.0.mca"), region).unwrap();
    let level = nbt!({"Data": {"LevelName": "Isles", "DataVersion": 3700, "SpawnX": x, "SpawnY": y, "SpawnZ": z}});
    fs::write(world.join("level.dat"), fastnbt::to_bytes(&level).unwrap()).unwrap();
    world
}

#[test]
fn a_build_rests_on_the_grass_and_is_seen_from_the_side_of_its_door() {
    for (door, facing, outward) in [
        ([0, 7, 9], "east", DVec3::NEG_X),
        ([9, 7, 19], "north", DVec3::Z),
        ([9, 7, 0], "north", DVec3::NEG_Z),
    ] {
        let door = (door, &*format!("oak_door[facing={facing}]"));
        let build = build_of([40, 30, 20], &[([0, 7, 0], "stone"), ([39, 12, 19], "stone"), door]);
        let Grounds { bounds, spawn, .. } = Grounds::lay_out(&build, Path::new("")).unwrap();
        assert_eq!((bounds.min.0, spawn.feet.y), (IVec3::new(0, -60, 0), -60.0));
        assert!(look_direction(spawn.yaw, 0.0).dot(outward) < -0.99, "{spawn:?}");
        assert!(
            bounds.cells().all(|at| (spawn.feet - at.corner()).dot(outward) > 4.0),
            "{spawn:?}"
        );
    }
}

#[test]
fn a_player_starts_near_some_part_of_a_scattered_build() {
    let parts = [([0, 0, 0], "stone"), ([9000, 0, 2000], "stone")];
    let grounds = Grounds::lay_out(&build_of([9001, 1, 2001], &parts), Path::new("")).unwrap();
    assert!(grounds.spawn.feet.distance(DVec3::new(9000.0, -60.0, 2000.0)) < 48.0);
}

#[test]
fn what_cannot_be_shown_is_told() {
    let tower = build_of([1, 400, 1], &[([0, 0, 0], "mod:slate"), ([0, 389, 0], "stone")]);
    let remarks = Grounds::lay_out(&tower, Path::new("")).unwrap().remarks;
    assert!(
        remarks[0].ends_with("1 mod:slate") && remarks[1].contains("top 10 layers"),
        "{remarks:?}"
    );
    let refusal = Grounds::lay_out(&build_of([2; 3], &[]), Path::new("")).err().unwrap();
    assert!(refusal.to_string().contains("only air"));
}

#[test]
fn a_world_starts_at_its_spawn_or_on_the_nearest_ground() {
    let cave: &[_] = &[(3, "stone"), (5, "stone")];
    for (spawn, feet) in [
        ([20, 66, 3], [20.5, 64.0, 3.5]),
        ([20, 50, 3], [20.5, 96.0, 3.5]),
        ([3, 64, 3], [16.5, 96.0, 3.5]),
        ([9999, 64, 9999], [31.5, 96.0, 15.5]),
    ] {
        let folder = TempDir::new().unwrap();
        let tour = open(&java_world(&folder, spawn, &[Some(&[]), Some(cave)])).unwrap();
        assert_eq!((tour.name(), tour.setup().spawn.unwrap().feet), ("Isles", feet.into()));
    }
}

#[test]
fn a_bad_chunk_is_left_empty_and_reported() {
    let folder = TempDir::new().unwrap();
    let tour = open(&java_world(&folder, [1, 16, 1], &[None, Some(&[(0, "dirt")])])).unwrap();
    assert_eq!([block(&tour, [1, 1, 1]), block(&tour, [17, 1, 1])], ["air", "dirt"]);
    assert!(matches!(&tour.take_news()[..], [news] if news.starts_with("A chunk is left empty")));
    assert!(open(&java_world(&folder, [0; 3], &[None])).is_err());
}

#[test]
fn keeping_counts_damaged_chunks_and_fails_if_the_files_have_gone() {
    let folder = TempDir::new().unwrap();
    let world = java_world(&folder, [1, 16, 1], &[None, Some(&[(0, "dirt")])]);
    let (tour, library) = (open(&world).unwrap(), Library::in_folder(folder.path().join("worlds")));
    assert_eq!(tour.keep(&library, &Headway::default()).unwrap().1, 1);
    fs::remove_dir_all(world).unwrap();
    assert!(tour.keep(&library, &Headway::default()).is_err());
    assert_eq!(library.list().unwrap().len(), 1);
}

#[test]
fn a_start_under_a_roof_of_bedrock_is_on_the_floor() {
    let folder = TempDir::new().unwrap();
    let nether: &[_] = &[(1, "netherrack"), (6, "netherrack"), (7, "bedrock")];
    let tour = open(&java_world(&folder, [1, 300, 1], &[Some(nether)])).unwrap();
    assert_eq!(tour.setup().spawn.unwrap().feet.y, 32.0);
}

#[test]
fn a_fall_off_the_edge_ends_at_the_start() {
    let folder = TempDir::new().unwrap();
    let tour = open(&java_world(&folder, [1, 16, 1], &[Some(&[(0, "dirt")])])).unwrap();
    let (mut session, _) = Session::start(Site::Tour(tour), Hosting::new(2)).unwrap();
    session.order(Order::Teleport { feet: DVec3::new(-9.0, -70.0, 1.0) });
    while !session.client.take_messages().iter().any(|said| said.text.starts_with("You fell")) {
        session.advance(TICK, Controls::default).unwrap();
    }
    while session.client.player.walker.position.x < 0.0 {
        session.advance(TICK, Controls::default).unwrap();
    }
    assert_eq!(session.client.player.walker.position, DVec3::new(1.5, 16.0, 1.5));
}

#[test]
fn a_kept_tour_has_its_changes_and_the_land_that_was_never_seen() {
    let folder = TempDir::new().unwrap();
    let (path, library) =
        (folder.path().join("Hut.nbt"), Library::in_folder(folder.path().join("worlds")));
    let hut = build_of([501, 1, 1], &[([0, 0, 0], "stone"), ([500, 0, 0], "mod:slate")]);
    scree_builds::save(&hut, Output::Structure, &path, &mut |_| {}).unwrap();
    let (tour, bytes) = (open(&path).unwrap(), fs::read(&path).unwrap());

    let home = ColumnPos { x: 0, z: 0 };
    let mut changed = column(&tour, home);
    changed.set(BlockPos::new(0, -60, 0), Registry::builtin().known_state("glass"));
    assert!(!tour.is_changed());
    tour.commit(&Snapshot { sim: SimRecord::default(), columns: vec![(home, changed.into())] })
        .unwrap();
    assert!(tour.is_changed());

    let cancelled = Headway::default();
    cancelled.cancel();
    assert!(tour.keep(&library, &cancelled).is_err() && library.list().unwrap().is_empty());

    let (kept, _) = tour.keep(&library, &Headway::default()).unwrap();
    let blocks = [[0, -60, 0], [500, -60, 0], [500, -61, 0]].map(|at| block(&kept, at));
    assert_eq!(blocks, ["glass", "mod:slate", "grass_block"]);
    assert_eq!((kept.setup(), fs::read(&path).unwrap()), (tour.setup(), bytes));
    assert!(library.find("Hut").is_some());
}

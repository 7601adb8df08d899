//! A seed always makes the same world, and no other seed makes it.

use std::collections::BTreeSet;

use glam::DVec3;
use scree_blocks::StateId;
use scree_world::ColumnPos;
use scree_worldgen::{Generator, Preset, Seed, Spawn};

use crate::land::{FAR_AWAY, Land, ORIGIN, REGISTRY, SEEDS, natural, square};

fn states(generator: &Generator, at: ColumnPos) -> Vec<StateId> {
    let column = generator.column(at);
    at.region().cells().map(|cell| column.get(cell)).collect()
}

#[test]
fn columns_are_the_same_in_any_order_and_on_any_thread() {
    let positions: Vec<_> = square(ORIGIN, 1, 1).collect();
    for seed in SEEDS {
        let (first, second) = (natural(seed), natural(seed));
        let expected: Vec<_> = positions.iter().map(|&at| states(&first, at)).collect();
        std::thread::scope(|scope| {
            for (&at, expected) in positions.iter().zip(&expected).rev() {
                let second = &second;
                scope.spawn(move || assert!(states(second, at) == *expected, "{seed} at {at:?}"));
            }
        });
    }
}

/// A change puts a seam at the edge of what saved worlds have explored, and needs a new version.
#[test]
fn terrain_is_the_same_on_every_platform() {
    let land = Land::new(&natural(1), square(ORIGIN, 1, 27).chain([FAR_AWAY]));
    let cells = land.0.keys().flat_map(|column| column.region().cells());
    let bytes = cells.flat_map(|at| land.name(at).bytes());
    let hash =
        bytes.fold(0_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!((scree_worldgen::VERSION, hash), (1, 16_926_696_396_133_377_667));
}

#[test]
fn the_flat_preset_is_four_layers() {
    let generator = Generator::new(&REGISTRY, Seed(5), Preset::Flat);
    assert_eq!(generator.spawn(), Spawn { feet: DVec3::new(0.5, -60.0, 0.5), yaw: 0.0 });
    let land = Land::new(&generator, [ORIGIN, FAR_AWAY].into_iter());
    for at in land.0.keys().flat_map(|column| column.region().cells()) {
        let expected = match at.0.y {
            -64 => "bedrock",
            -63 | -62 => "dirt",
            -61 => "grass_block",
            _ => "air",
        };
        assert_eq!(land.name(at), expected, "at {at:?}");
    }
}

#[test]
fn a_number_is_its_own_seed_and_other_text_is_hashed() {
    let parse = |text: &str| text.parse::<Seed>().unwrap();
    for seed in SEEDS.map(Seed) {
        assert_eq!(parse(&format!("  {seed} ")), seed);
    }
    assert_eq!(parse(" glacier "), Seed(5_295_203_329_604_221_558));
    let texts = ["glacier", "Glacier", "glacire", "1.5", "9223372036854775808", "雪"];
    assert_eq!(BTreeSet::from(texts.map(|text| parse(text).0)).len(), texts.len());
}

#[test]
fn every_bit_of_the_seed_changes_the_land() {
    let underground = |seed| {
        let column = natural(seed).column(ORIGIN);
        ORIGIN.section(0).region().cells().map(|at| column.get(at).index()).collect::<Vec<_>>()
    };
    let distinct: BTreeSet<_> = (0..64).map(|bit| underground(1 << bit)).collect();
    assert_eq!(distinct.len(), 64);
}

//! Biomes, cliffs, trees and plants.

use std::collections::BTreeSet;

use glam::IVec3;
use scree_world::{BlockPos, Region};

use crate::land::{SAMPLES, SEA_LEVEL, SIDES, check_blocks, is_ground};

#[test]
fn every_biome_is_found_both_near_and_far() {
    let expected = "water seagrass ice sand sandstone gravel clay grass_block podzol snow snow_block \
                    oak_log birch_log spruce_log short_grass tall_grass fern dandelion poppy \
                    cactus dead_bush sugar_cane sweet_berry_bush brown_mushroom red_mushroom";
    for sample in &*SAMPLES {
        let blocks = sample.blocks(|name| expected.contains(name) && name != "stone");
        let found: BTreeSet<_> = blocks.into_iter().map(|(_, name)| name).collect();
        for name in expected.split(' ') {
            assert!(found.contains(name), "no {name} around {:?}", sample.centres[0]);
        }
        let heights: BTreeSet<_> = sample.grounds().map(|at| at.0.y).collect();
        assert!(heights.first() < Some(&(SEA_LEVEL - 15)), "no ocean");
        assert!(heights.last() > Some(&130), "no peak");
    }
}

#[test]
fn the_ground_steps_no_more_at_a_column_border_than_elsewhere() {
    // By x within the column, the sum of the steps to the next spot.
    let mut steps = [0; 16];
    for sample in &*SAMPLES {
        for at in sample.grounds() {
            let next = sample.land.ground(at + IVec3::X);
            steps[at.0.x as usize % 16] += (next.0.y - at.0.y).abs();
        }
    }
    let mean = steps.iter().sum::<i32>() / 16;
    assert!(steps[15] < mean * 5 / 4, "{steps:?}");
}

#[test]
fn climate_changes_gently_and_matches_the_ground() {
    for sample in &*SAMPLES {
        let climate = |at: BlockPos| sample.land.0[&at.column()].climate(at.0.x, at.0.z);
        for at in sample.grounds() {
            let here = climate(at);
            for there in [IVec3::X, IVec3::Z].map(|side| climate(at + side)) {
                assert!(here.wetness.abs_diff(there.wetness) <= 6, "at {at:?}");
                // Warmth drops quickly up a cliff.
                assert!(here.warmth.abs_diff(there.warmth) <= 32, "at {at:?}");
            }
            match sample.land.name(at + IVec3::Y) {
                "snow" => assert!(here.warmth < 64, "at {at:?}"),
                "cactus" => assert!(here.warmth > 170 && here.wetness < 100, "at {at:?}"),
                _ => {}
            }
        }
    }
}

#[test]
fn cliffs_overhang() {
    for sample in &*SAMPLES {
        // Air under the ground, with open sky close beside it over a drop that no cave mouth has.
        let overhangs = sample.grounds().filter(|&top| {
            let is_undercut =
                (2..12).any(|down| sample.land.name(top + IVec3::NEG_Y * down) == "air");
            is_undercut
                && SIDES.iter().any(|&side| sample.land.ground(top + side).0.y < top.0.y - 12)
        });
        assert!(overhangs.count() > 10, "around {:?}", sample.centres[0]);
    }
}

#[test]
fn every_leaf_hangs_near_a_log_of_its_kind() {
    let mut last_log = None;
    check_blocks(
        |name| name.ends_with("_leaves"),
        |land, at, name| {
            let near = Region::of_cell(at).grown(4);
            let is_log = |&at: &BlockPos| {
                at.0.clamp(near.min.0, near.max.0) == at.0
                    && land.name(at).strip_suffix("log") == name.strip_suffix("leaves")
            };
            last_log = last_log.filter(is_log).or_else(|| near.cells().find(is_log));
            last_log.is_some()
        },
    );
}

#[test]
fn trees_are_rooted_and_whole_across_column_borders() {
    let mut on_a_border = 0;
    check_blocks(
        |name| name == "birch_log" || name == "spruce_log",
        |land, at, name| {
            let (below, above) = (land.name(at + IVec3::NEG_Y), land.name(at + IVec3::Y));
            let is_top = above != name;
            on_a_border += usize::from(
                is_top && SIDES.iter().any(|&side| (at + side).column() != at.column()),
            );
            let is_crowned =
                || SIDES.iter().chain([&IVec3::Y]).all(|&side| land.name(at + side) != "air");
            (below == name || below == "dirt") && (!is_top || is_crowned())
        },
    );
    assert!(on_a_border > 20, "only {on_a_border} trunks stood on a border");
}

#[test]
fn plants_stand_on_their_own_soil() {
    let soils = |name: &str| -> &[&str] {
        match name {
            "short_grass" | "fern" | "dandelion" | "poppy" | "sweet_berry_bush" => &["grass_block"],
            "tall_grass" => &["grass_block", "tall_grass"],
            "sugar_cane" => &["grass_block", "sand", "sugar_cane"],
            "cactus" => &["sand", "cactus"],
            "dead_bush" => &["sand"],
            "seagrass" => &["sand", "gravel", "clay"],
            "snow" => &["grass_block", "spruce_leaves"],
            _ => &[],
        }
    };
    check_blocks(
        |name| !soils(name).is_empty(),
        |land, at, name| soils(name).contains(&land.name(at + IVec3::NEG_Y)),
    );
}

#[test]
fn nothing_solid_touches_a_cactus() {
    check_blocks(
        |name| name == "cactus",
        |land, at, _| {
            SIDES
                .iter()
                .map(|&side| land.name(at + side))
                .all(|name| !is_ground(name) && name != "cactus")
        },
    );
}

#[test]
fn grass_leaves_most_of_the_ground_in_view() {
    let count = |wanted| SAMPLES[0].blocks(|name| name == wanted).len();
    let (tufts, turf) = (count("short_grass"), count("grass_block"));
    assert!((5..=12).contains(&(100 * tufts / turf)), "{tufts} tufts on {turf} blocks");
}

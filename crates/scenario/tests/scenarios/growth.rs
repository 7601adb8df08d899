//! Random ticks. A cell gets one in 1,365 ticks on average.

use serde_json::json;

use crate::meadow::Meadow;
use crate::stage::At;

const HOUR: u32 = 72_000;
const ROOF: (At, At, &str) = ([-15, 68, -15], [15, 68, 15], "stone");

#[test]
fn leaves_live_within_six_steps_of_a_log_unless_they_were_placed() {
    let placed = ([0, 80, 0], [0, 80, 0], "oak_leaves[persistent=true]");
    let bough =
        [([0, 70, 0], [9, 70, 0], "oak_leaves"), ([0, 70, 0], [0, 70, 0], "oak_log"), placed];
    let mut meadow = Meadow::new(&bough);
    meadow.run(15_000).check(&[([6, 70, 0], "oak_leaves"), ([7, 70, 0], "air")]);
    assert_eq!(meadow.set([0, 70, 0], "air").run(15_000).count("oak_leaves"), 1);
}

#[test]
fn leaves_decay_at_javas_rate_and_leave_saplings() {
    let mut meadow = Meadow::new(&[([-10, 70, -10], [9, 74, 9], "oak_leaves")]);
    // Half are left after 1,365 × ln 2 ticks.
    assert!((920..1080).contains(&meadow.run(946).count("oak_leaves")));
    assert!((25..80).contains(&meadow.drops()["oak_sapling"].as_u64().unwrap()));
}

#[test]
fn every_sapling_grows_into_a_tree_that_keeps_its_leaves() {
    for wood in ["oak", "spruce", "birch", "jungle", "acacia", "dark_oak", "cherry", "pale_oak"] {
        let sapling = format!("{wood}_sapling");
        let mut meadow = Meadow::of_blocks(&[([0, 64, 0], "grass_block"), ([0, 65, 0], &sapling)]);
        while meadow.run(1000).at([0, 65, 0]).contains("sapling") {
            assert!(meadow.sim.ticks() < 500_000);
        }
        meadow.check(&[([0, 64, 0], "dirt"), ([0, 68, 0], &format!("{wood}_log"))]);
        let leaves = meadow.count(&format!("{wood}_leaves"));
        assert!(leaves > 40 && meadow.run(6000).count(&format!("{wood}_leaves")) == leaves);
    }
}

#[test]
fn a_sapling_under_a_roof_breaks_nothing() {
    let bed = [([0, 64, 0], [0, 64, 0], "dirt"), ([0, 65, 0], [0, 65, 0], "oak_sapling")];
    let mut meadow = Meadow::new(&[bed[0], bed[1], (ROOF.0, ROOF.1, "glass")]);
    meadow.run(3 * HOUR).check(&[([0, 65, 0], "oak_sapling[stage=1]")]);
}

#[test]
fn grass_spreads_in_the_light_and_dies_under_cover() {
    let lawn = [([-2, 64, -2], [2, 64, 2], "dirt"), ([0, 64, 0], [0, 64, 0], "grass_block")];
    let mut meadow = Meadow::new(&lawn);
    assert_eq!(meadow.run(2 * HOUR).count("grass_block"), 25);
    meadow.set([0, 65, 0], "stone").set([1, 65, 0], "glass").set([2, 65, 0], "snow").run(15_000);
    assert_eq!(meadow.check(&[([0, 64, 0], "dirt")]).count("grass_block"), 24);
    assert_eq!(Meadow::new(&[lawn[0], lawn[1], ROOF]).run(HOUR).count("grass_block"), 1);
}

#[test]
fn farmland_is_moist_within_four_cells_of_water_and_else_goes_back_to_dirt() {
    let field = [
        ([-1, 64, -1], [7, 64, 1], "stone"),
        ([0, 64, 0], [0, 64, 0], "water"),
        ([1, 64, 0], [6, 64, 0], "farmland[moisture=3]"),
        ([6, 65, 0], [6, 65, 0], "wheat"),
    ];
    let ends =
        [([4, 64, 0], "farmland[moisture=7]"), ([5, 64, 0], "dirt"), ([6, 64, 0], "farmland")];
    Meadow::new(&field).run(25_000).check(&ends);
}

#[test]
fn wheat_and_berries_ripen_by_the_sky_or_a_torch_and_not_in_the_dark() {
    let garden = [
        ([-1, 64, -1], [1, 64, 1], "farmland"),
        ([0, 65, 0], [0, 65, 0], "wheat"),
        ([1, 65, 0], [1, 65, 0], "sweet_berry_bush"),
    ];
    let ripe = [([0, 65, 0], "wheat[age=7]"), ([1, 65, 0], "sweet_berry_bush[age=3]")];
    Meadow::new(&garden).run(8 * HOUR).check(&ripe);
    let mut cellar = Meadow::new(&[&garden[..], &[ROOF]].concat());
    cellar.run(HOUR).check(&[([0, 65, 0], "wheat"), ([1, 65, 0], "sweet_berry_bush")]);
    cellar.set([3, 64, 0], "torch").run(8 * HOUR).check(&ripe);
}

#[test]
fn cane_and_cactus_grow_to_three_and_cactus_breaks_beside_a_block() {
    let mut meadow = Meadow::new(&[
        ([-9, 64, -9], [9, 64, 9], "sand"),
        ([1, 64, 0], [1, 64, 0], "water"),
        ([0, 65, 0], [0, 65, 0], "sugar_cane"),
        ([5, 65, 5], [5, 65, 5], "cactus"),
    ]);
    meadow.run(2 * HOUR);
    assert_eq!((meadow.count("sugar_cane"), meadow.count("cactus")), (3, 3));
    meadow.set([6, 66, 5], "stone").run(HOUR);
    assert_eq!(meadow.count("cactus"), 1);
}

#[test]
fn ice_melts_beside_a_torch_and_not_in_the_sun() {
    let pond = [([-5, 64, -1], [5, 64, 1], "stone"), ([-4, 64, 0], [4, 64, 0], "ice")];
    let mut meadow = Meadow::new(&pond);
    meadow
        .set([0, 65, 1], "glowstone")
        .run(15_000)
        .check(&[([1, 64, 0], "water"), ([2, 64, 0], "ice")]);
}

#[test]
fn nothing_grows_far_from_every_player() {
    let leaves = [([0, 70, 0], [0, 70, 0], "oak_leaves")];
    let mut meadow = Meadow::with(&leaves, json!({"player": {"pos": [140, 64, 0]}}));
    assert_eq!(meadow.run(15_000).count("oak_leaves"), 1);
}

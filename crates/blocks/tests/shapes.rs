//! Every block's collision boxes against Java Edition's, and the shapes of turned states.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, dvec3};
use scree_blocks::{Quad, Registry, State, Transform};
use scree_physics::Aabb;

type Map = fn(DVec3) -> DVec3;

const TRANSFORMS: [(Transform, Map); 3] = [
    (Transform::Clockwise, |p| dvec3(1.0 - p.z, p.y, p.x)),
    (Transform::MirrorX, |p| dvec3(1.0 - p.x, p.y, p.z)),
    (Transform::MirrorZ, |p| dvec3(p.x, p.y, 1.0 - p.z)),
];

/// The halves of sixteenths that `boxes` fill, so that two ways of cutting up one shape compare equal.
fn voxels(boxes: &[Aabb]) -> [[u32; 32]; 48] {
    let mut filled = [[0; 32]; 48];
    for part in boxes {
        let (min, max) = (part.min * 32.0, part.max * 32.0);
        assert_eq!((min.round(), max.round()), (min, max), "boxes lie on that grid");
        let row = (min.x as u32..max.x as u32).fold(0, |row, x| row | 1 << x);
        for layer in &mut filled[min.y as usize..max.y as usize] {
            layer[min.z as usize..max.z as usize].iter_mut().for_each(|bits| *bits |= row);
        }
    }
    filled
}

#[test]
fn collision_is_that_of_java_edition() {
    let registry = Registry::builtin();
    let reference: BTreeMap<String, Vec<[f64; 6]>> =
        serde_json::from_str(include_str!("fixtures/shapes.json")).unwrap();
    assert!(reference.len() > 400);
    for (text, boxes) in reference {
        let state = registry.parse_state(&text).unwrap();
        let corners = |b: &[f64; 6]| Aabb::new(dvec3(b[0], b[1], b[2]), dvec3(b[3], b[4], b[5]));
        let expected: Vec<Aabb> = boxes.iter().map(corners).collect();
        assert!(voxels(registry.cell(state).collision()) == voxels(&expected), "{text}");
    }
}

#[test]
fn collision_and_outline_are_separate() {
    let registry = Registry::builtin();
    let heights = |text| {
        let cell = registry.cell(registry.known_state(text));
        [cell.collision(), cell.outline()]
            .map(|boxes| boxes.iter().map(|b| b.max.y).reduce(f64::max))
    };
    assert_eq!(heights("oak_fence"), [Some(1.5), Some(1.0)]);
    assert_eq!(heights("torch"), [None, Some(0.625)]);
    assert_eq!(heights("oak_fence_gate[open=true]"), [None, Some(1.0)]);
    assert_eq!(heights("soul_sand"), [Some(0.875), Some(1.0)]);
    assert_eq!(heights("water"), [None, None]);
}

#[test]
fn a_turned_or_mirrored_state_has_the_turned_or_mirrored_shapes() {
    let registry = Registry::builtin();
    let families = "oak_stairs oak_door oak_trapdoor oak_fence oak_fence_gate cobblestone_wall \
        glass_pane ladder vine wall_torch chest red_bed anvil hopper piston end_rod iron_chain glow_lichen bell \
        grindstone oak_wall_hanging_sign redstone_wire";
    let is_sampled = |name: &str| families.split_whitespace().any(|sample| sample == name);
    for state in registry.states().filter(|state| is_sampled(state.block.name())) {
        for (transform, map) in TRANSFORMS {
            let moved =
                |b: &Aabb| Aabb::new(map(b.min).min(map(b.max)), map(b.min).max(map(b.max)));
            let expected: Vec<Aabb> = registry.cell(state.id).outline().iter().map(moved).collect();
            let image = registry.cell(registry.transformed(state.id, transform));
            assert!(voxels(image.outline()) == voxels(&expected), "{state} by {transform:?}");
        }
    }
}

/// The middle of each quad after `map`, in 256ths of a block, with its texture.
fn marks(state: State<'_>, map: Map) -> BTreeSet<([i32; 3], &str)> {
    let middle = |quad: &Quad<'_>| map((quad.corners[0] + quad.corners[2]).as_dvec3() / 2.0);
    let mark = |point: DVec3| (point * 256.0 + 0.123).round().as_ivec3().to_array();
    state.model().quads.iter().map(|quad| (mark(middle(quad)), quad.texture)).collect()
}

#[test]
fn a_turned_or_mirrored_state_is_drawn_turned_or_mirrored() {
    let registry = Registry::builtin();
    let names = "oak_sign oak_wall_sign oak_hanging_sign red_banner red_wall_banner zombie_head \
        piglin_wall_head lever stone_button repeater comparator piston_head tripwire tripwire_hook \
        jigsaw mushroom_stem campfire nether_portal";
    for name in names.split_whitespace() {
        for state in registry.state(registry.known_state(name)).block.states() {
            for (transform, map) in TRANSFORMS {
                let image = registry.state(registry.transformed(state.id, transform));
                assert_eq!(marks(image, |p| p), marks(state, map), "{state} by {transform:?}");
            }
        }
    }
}

#[test]
fn four_turns_or_two_mirrorings_change_no_state() {
    let registry = Registry::builtin();
    for state in registry.states() {
        for ((transform, _), times) in TRANSFORMS.into_iter().zip([4, 2, 2]) {
            let last = (0..times).fold(state.id, |id, _| registry.transformed(id, transform));
            assert_eq!(last, state.id, "{state} by {transform:?}");
        }
    }
}

#[test]
fn a_rail_turns_with_its_ends() {
    let registry = Registry::builtin();
    let rail = |shape: &str| registry.known_state(&format!("rail[shape={shape}]"));
    let images = |shape| TRANSFORMS.map(|(by, _)| registry.transformed(rail(shape), by));
    assert_eq!(images("north_south"), ["east_west", "north_south", "north_south"].map(rail));
    assert_eq!(images("south_east"), ["south_west", "south_west", "north_east"].map(rail));
    let slopes = ["ascending_south", "ascending_west", "ascending_east"];
    assert_eq!(images("ascending_east"), slopes.map(rail));
}

#[test]
fn a_log_turns_with_its_grain() {
    let registry = Registry::builtin();
    let log = |axis: &str| registry.known_state(&format!("oak_log[axis={axis}]"));
    assert_eq!(registry.transformed(log("x"), Transform::Clockwise), log("z"));
    assert_eq!(registry.transformed(log("y"), Transform::Clockwise), log("y"));
    assert_eq!(registry.transformed(log("x"), Transform::MirrorX), log("x"));
}

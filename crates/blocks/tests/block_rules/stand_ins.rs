//! What is drawn for a block that we lack.

use scree_blocks::{Likeness, Registry};

#[track_caller]
fn check(text: &str, expected: &str, likeness: Likeness) {
    let registry = Registry::builtin();
    let (name, list) = text.trim_end_matches(']').split_once('[').unwrap_or((text, ""));
    let found = registry.nearest_state(name, list.split(',').filter_map(|p| p.split_once('=')));
    let printed = |id| registry.state(id).to_string();
    let expected = printed(registry.known_state(expected));
    assert_eq!((printed(found.0), found.1), (expected, likeness), "{text}");
    assert_eq!(registry.knows_block(name), likeness != Likeness::StandIn, "{text}");
}

#[track_caller]
fn check_stand_in(text: &str, expected: &str) {
    check(text, expected, Likeness::StandIn);
}

#[test]
fn a_known_block_keeps_the_properties_that_are_ours() {
    check("oak_slab[type=top]", "oak_slab[type=top]", Likeness::Exact);
    check("cave_air", "air", Likeness::Exact);
    check("oak_fence[north_east=true,west=true]", "oak_fence[west=true]", Likeness::Loose);
    check("brick_wall[east=true,west=false]", "brick_wall[east=low]", Likeness::Loose);
}

#[test]
fn the_end_of_a_name_gives_the_shape() {
    check_stand_in("mod:old_birch_stairs[half=top,wet=yes]", "birch_stairs[half=top]");
}

//! Signs, banners, heads and the like.

use glam::dvec3;
use scree_blocks::Registry;
use scree_physics::Direction::{Down, East, Up, West};

use crate::site::*;

const FLOOR: (At, &str) = (BELOW, "stone");
const WALL: (At, &str) = (WEST, "stone");

#[test]
fn what_stands_turns_its_front_to_the_player() {
    check_place(&[FLOOR], "oak_sign", on_floor(), &[(HERE, "oak_sign[rotation=0]")]);
    check_place(&[FLOOR], "oak_sign", on_floor().facing(East), &[(HERE, "oak_sign[rotation=4]")]);
    check_place(&[FLOOR], "zombie_head", on_floor(), &[(HERE, "zombie_head[rotation=8]")]);
    let mut north_east = on_floor();
    north_east.click.look = dvec3(0.5, -0.7, -0.5);
    check_place(&[FLOOR], "red_banner", north_east, &[(HERE, "red_banner[rotation=2]")]);
}

#[test]
fn a_head_looks_at_whoever_placed_it() {
    let registry = Registry::builtin();
    let model = registry.state(registry.known_state("zombie_head[rotation=12]")).model();
    let face = model.quads.iter().find(|quad| quad.texture == "zombie_face").unwrap();
    assert_eq!(face.facing(), Some(West));
    let placed = [(HERE, "zombie_head[rotation=12]")];
    check_place(&[FLOOR], "zombie_head", on_floor().facing(East), &placed);
}

#[test]
fn on_a_wall_the_item_places_another_block() {
    let check = |item, placed| check_place(&[WALL], item, on(WEST, East), &[(HERE, placed)]);
    check("birch_sign", "birch_wall_sign[facing=east]");
    check("red_banner", "red_wall_banner[facing=east]");
    check("creeper_head", "creeper_wall_head[facing=east]");
    check("oak_hanging_sign", "oak_wall_hanging_sign[facing=north]");
    check("fire_coral_fan", "fire_coral_wall_fan[facing=east,waterlogged=false]");
}

#[test]
fn a_sign_hangs_square_under_a_whole_face_and_from_a_point_under_a_chain() {
    let check = |holder, placed| {
        check_place(&[(ABOVE, holder)], "oak_hanging_sign", on(ABOVE, Down), &[(HERE, placed)]);
    };
    check("stone", "oak_hanging_sign");
    check("iron_chain", "oak_hanging_sign[attached=true]");
    check_place(&[FLOOR], "oak_hanging_sign", on_floor(), &[]);
}

#[test]
fn a_sign_needs_something_solid_and_a_head_nothing() {
    check_reaction("oak_sign", &[(BELOW, "oak_sign")], "oak_sign");
    check_reaction("oak_sign", &[(BELOW, "torch")], "breaks");
    check_reaction("red_wall_banner[facing=east]", &[FLOOR], "breaks");
    check_reaction("player_wall_head", &[], "player_wall_head");
}

#[test]
fn a_chain_runs_out_of_the_clicked_face() {
    check_place(&[WALL], "iron_chain", on(WEST, East), &[(HERE, "iron_chain[axis=x]")]);
}

#[test]
fn what_is_wet_by_default_is_dry_when_placed_in_air() {
    check_place(&[FLOOR], "sea_pickle", on_floor(), &[(HERE, "sea_pickle[waterlogged=false]")]);
    check_place(&[FLOOR, (HERE, "water")], "tube_coral", on_floor(), &[(HERE, "tube_coral")]);
}

#[test]
fn lichen_grows_on_a_floor_and_kelp_on_kelp() {
    check_place(&[FLOOR], "glow_lichen", on_floor(), &[(HERE, "glow_lichen[down=true]")]);
    check_place(
        &[(BELOW, "kelp_plant"), (HERE, "water")],
        "kelp",
        on(BELOW, Up),
        &[(HERE, "kelp")],
    );
}

#[test]
fn a_huge_mushroom_loses_its_skin_where_it_touches_another() {
    check_reaction("mushroom_stem", &[(ABOVE, "mushroom_stem")], "mushroom_stem[up=false]");
    check_reaction("mushroom_stem[up=false]", &[], "mushroom_stem[up=false]");
}

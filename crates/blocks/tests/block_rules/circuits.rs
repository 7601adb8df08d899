//! Switches, plates and redstone dust.

use scree_blocks::Registry;
use scree_physics::Direction::{Down, East, North, Up};

use crate::site::*;

const FLOOR: (At, &str) = (BELOW, "stone");

#[test]
fn a_button_fixes_to_any_whole_face() {
    let button = |blocks, aim, state: &str| {
        check_place(blocks, "oak_button", aim, &[(HERE, &format!("oak_button[{state}]"))]);
    };
    button(&[FLOOR], on_floor().facing(East), "face=floor,facing=east");
    button(&[(ABOVE, "stone")], on(ABOVE, Down), "face=ceiling");
    button(&[(WEST, "stone")], on(WEST, East), "facing=east");
    check_reaction("oak_button[facing=east]", &[FLOOR], "breaks");
    check_reaction("grindstone", &[], "grindstone");
}

#[test]
fn a_lever_is_thrown_and_a_button_does_nothing() {
    check_use(&[(HERE, "lever")], North, &[(HERE, "lever[powered=true]")]);
    check_use(&[(HERE, "lever[powered=true]")], North, &[(HERE, "lever")]);
    check_use(&[(HERE, "stone_button")], North, &[]);
}

#[test]
fn a_plate_stands_on_a_post_and_holds_back_water() {
    check_reaction("oak_pressure_plate", &[(BELOW, "oak_fence")], "oak_pressure_plate");
    check_reaction("oak_pressure_plate", &[], "breaks");
    let registry = Registry::builtin();
    let is_washed = |name| registry.washes_away(registry.known_state(name));
    assert_eq!(["oak_pressure_plate", "oak_button"].map(is_washed), [false, true]);
}

#[test]
fn dust_is_a_cross_alone_a_line_with_one_neighbour_and_a_corner_with_two() {
    let dust = |neighbours: Blocks<'_>, arms: &str| {
        let expected = format!("redstone_wire[{arms}]");
        check_place(&[&[FLOOR], neighbours].concat(), "redstone", on_floor(), &[(HERE, &expected)]);
    };
    dust(&[], "north=side,east=side,south=side,west=side");
    dust(&[(EAST, "redstone_wire")], "east=side,west=side");
    dust(&[(EAST, "lever"), (NORTH, "repeater"), (WEST, "repeater")], "east=side,north=side");
    check_reaction("redstone_wire", &[FLOOR], "redstone_wire");
}

#[test]
fn dust_climbs_a_step_unless_a_block_cuts_it() {
    let steps = [FLOOR, (EAST, "stone"), (HERE, "redstone_wire")];
    let (upper, lower) = ("redstone_wire[east=side,west=side]", "redstone_wire[east=up,west=side]");
    check_place(&steps, "redstone", on(EAST, Up), &[([1, 1, 0], upper), (HERE, lower)]);
    let cut = [FLOOR, (EAST, "stone"), ([1, 1, 0], upper), (ABOVE, "stone"), (NORTH, "target")];
    check_reaction(lower, &cut, "redstone_wire[north=side,south=side]");
}

//! How rails join.

use scree_physics::Direction::{East, Up};

use crate::site::*;

const FLOOR: (At, &str) = (BELOW, "stone");
const ACROSS: &str = "rail[shape=east_west]";

#[test]
fn a_lone_rail_runs_the_way_that_the_player_faces_and_needs_a_floor() {
    check_place(&[FLOOR], "rail", on_floor(), &[(HERE, "rail")]);
    check_place(&[FLOOR], "rail", on_floor().facing(East), &[(HERE, ACROSS)]);
    check_place(&[(BELOW, "oak_slab")], "rail", on_floor(), &[]);
    check_reaction("rail", &[(BELOW, "hopper")], "rail");
    check_reaction("rail", &[], "breaks");
}

#[test]
fn a_new_rail_runs_to_loose_ends_and_only_a_plain_one_curves() {
    let corner = [FLOOR, (EAST, ACROSS), (SOUTH, "rail")];
    check_place(&corner, "rail", on_floor(), &[(HERE, "rail[shape=south_east]")]);
    check_place(&corner, "powered_rail", on_floor(), &[(HERE, "powered_rail")]);
    check_place(&[FLOOR, (EAST, "rail")], "rail", on_floor(), &[(HERE, ACROSS)]);
}

#[test]
fn a_rail_with_both_ends_met_is_left_alone() {
    let line = [FLOOR, ([1, 0, -1], "rail"), (EAST, "rail"), ([1, 0, 1], "rail")];
    check_place(&line, "rail", on_floor(), &[(HERE, "rail")]);
    check_reaction("rail", &[FLOOR, (NORTH, "rail"), (SOUTH, "rail"), (EAST, ACROSS)], "rail");
}

#[test]
fn a_loose_end_turns_to_a_rail_that_runs_to_it() {
    check_reaction("rail", &[FLOOR, (EAST, ACROSS)], ACROSS);
    check_reaction("rail", &[FLOOR, (NORTH, "rail"), (WEST, ACROSS)], "rail[shape=north_west]");
    check_reaction("detector_rail", &[FLOOR, (NORTH, "rail"), (WEST, ACROSS)], "detector_rail");
    check_reaction("rail[shape=north_west]", &[FLOOR, (NORTH, "rail")], "rail[shape=north_west]");
}

#[test]
fn the_lower_of_two_rails_climbs_whichever_is_placed_first() {
    let rising = "rail[shape=ascending_east]";
    let upper = [FLOOR, (EAST, "stone"), ([1, 1, 0], ACROSS)];
    check_place(&upper, "rail", on_floor(), &[(HERE, rising)]);
    let lower = [FLOOR, (EAST, "stone"), (HERE, "rail")];
    check_place(&lower, "rail", on(EAST, Up), &[([1, 1, 0], ACROSS), (HERE, rising)]);
}

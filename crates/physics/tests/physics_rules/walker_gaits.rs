//! Speeds, jumps, sprints, poses, flight and tunings.

use scree_physics::glam::DVec3;
use scree_physics::{Keys, Pose, Stature, Tuning, Walker};

use crate::blocks::{STONE, ladder, layer};
use crate::check_near;
use crate::walk::Walk;
use crate::yard::{FAR, Yard};

#[track_caller]
fn check_speed(mut walk: Walk, keys: Keys, blocks_a_second: f64, tolerance: f64) {
    check_near(walk.top_speed(keys).length(), blocks_a_second, tolerance);
}

fn flying() -> Walk {
    let mut walk = Walk::new(Yard::open(), [0.5, 0.0, 0.5]);
    (walk.body.can_fly, walk.body.flying) = (true, true);
    walk
}

fn floaty() -> Walk {
    Walk { tuning: Tuning::FLOATY, ..Walk::on_flat_ground() }
}

#[test]
fn each_gait_has_the_speed_of_java_edition() {
    let gaits =
        [(Keys::NONE, 4.317, 4.405), (Keys::SPRINT, 5.612, 5.727), (Keys::SNEAK, 1.295, 1.832)];
    for (gait, straight, diagonal) in gaits {
        check_speed(Walk::on_flat_ground(), gait | Keys::FORWARD, straight, 1e-3);
        check_speed(Walk::on_flat_ground(), gait | Keys::FORWARD | Keys::LEFT, diagonal, 1e-3);
    }
    check_speed(Walk::on_flat_ground(), Keys::FORWARD | Keys::SPRINT | Keys::JUMP, 7.127, 1e-3);
}

#[test]
fn the_first_step_and_the_speed_at_rest_match_to_the_last_digits() {
    let mut walk = Walk::on_flat_ground();
    check_near(walk.body.velocity.y, -0.078_400_001_525_878_9, 1e-16);
    check_near(walk.hold(Keys::FORWARD, 1).z, 0.098_000_003_367_662_5, 2e-16);
}

#[test]
fn a_jump_peaks_at_a_block_and_a_quarter_and_lasts_twelve_ticks() {
    let mut walk = Walk::on_flat_ground();
    assert!(walk.step(Keys::JUMP).jumped);
    let (mut ticks, mut apex) = (1, 0.0_f64);
    while !walk.body.on_ground && ticks < 100 {
        walk.step(Keys::NONE);
        (ticks, apex) = (ticks + 1, apex.max(walk.body.position.y));
    }
    assert_eq!(ticks, 12);
    check_near(apex, 1.2522, 1e-4);
}

#[test]
fn a_fall_tops_out_at_3_92_blocks_a_tick() {
    let mut walk = Walk::new(Yard::open(), [0.0; 3]);
    walk.hold(Keys::NONE, 800);
    check_near(walk.hold(Keys::NONE, 1).y, -3.92, 1e-4);
}

#[test]
fn a_ladder_is_slower_up_than_down_and_sneaking_holds_on() {
    let yard = Yard::open().fill([0, -FAR, 0], [0, FAR, 0], ladder());
    for (keys, speed) in [(Keys::FORWARD, 2.352), (Keys::NONE, -3.0), (Keys::SNEAK, 0.0)] {
        check_near(Walk::new(yard.clone(), [0.5; 3]).top_speed(keys).y, speed, 1e-3);
    }
}

#[test]
fn pressing_forward_twice_within_seven_ticks_starts_a_sprint() {
    for (gap, sprints) in [(2, true), (6, true), (7, false), (20, false)] {
        let mut walk = Walk::on_flat_ground();
        walk.press_twice(Keys::FORWARD, gap);
        walk.hold(Keys::FORWARD, 10);
        assert_eq!(walk.body.is_sprinting(), sprints, "{gap} ticks apart");
    }
}

#[test]
fn a_low_ceiling_forces_a_crouch_or_a_crawl_at_sneaking_speed() {
    for (ceiling, pose) in [(layer(8, 16), Pose::Crouching), (STONE, Pose::Flat)] {
        let mut walk = Walk::standing(Yard::flat().level(1, 1, ceiling), [0.5, 0.0, 0.5]);
        check_near(walk.top_speed(Keys::FORWARD | Keys::SPRINT).length(), 1.295, 1e-3);
        assert_eq!(walk.body.pose(), pose);
        walk.yard = Yard::flat();
        walk.step(Keys::NONE);
        assert_eq!(walk.body.pose(), Pose::Standing);
    }
}

#[test]
fn flight_has_the_speeds_of_java_edition() {
    check_speed(flying(), Keys::FORWARD, 10.89, 5e-3);
    check_speed(flying(), Keys::FORWARD | Keys::SPRINT, 21.78, 5e-3);
    for (keys, climb) in [(Keys::JUMP, 7.5), (Keys::SNEAK, -7.5), (Keys::NONE, 0.0)] {
        check_near(flying().top_speed(keys).y, climb, 1e-3);
    }
}

#[test]
fn pressing_jump_twice_within_seven_ticks_toggles_flight_for_those_who_can_fly() {
    for (can_fly, gap, flies) in
        [(true, 2, true), (true, 6, true), (true, 7, false), (false, 2, false)]
    {
        let mut walk = Walk::on_flat_ground();
        walk.body.can_fly = can_fly;
        walk.press_twice(Keys::JUMP, gap);
        assert_eq!(walk.body.flying, flies, "{gap} ticks apart");
    }
    let mut walk = flying();
    walk.press_twice(Keys::JUMP, 3);
    assert!(!walk.body.flying);
}

#[test]
fn landing_ends_flight() {
    let mut walk = Walk { yard: Yard::open().level(-5, -5, STONE), ..flying() };
    walk.land(Keys::SNEAK);
    assert!(!walk.body.flying);
}

#[test]
fn a_floaty_walker_gains_ten_blocks_a_second_each_second() {
    let mut walk = floaty();
    for tick in 1..=8 {
        let speed = walk.hold(Keys::FORWARD, 1).length() * 20.0;
        check_near(speed, 10.0 * f64::from(tick) / 20.0, 1e-9);
    }
}

#[test]
fn a_floaty_walker_has_the_top_speed_of_java_edition_in_every_direction() {
    let forward = [Keys::FORWARD, Keys::FORWARD | Keys::LEFT];
    let other = [Keys::BACK, Keys::RIGHT, Keys::BACK | Keys::RIGHT];
    for yaw in [0.0, 45.0, -163.0] {
        for keys in forward.into_iter().chain(other) {
            check_speed(Walk { yaw, ..floaty() }, keys, 4.317, 1e-3);
            check_speed(Walk { yaw, ..floaty() }, keys | Keys::SNEAK, 1.295, 1e-3);
        }
        for keys in forward {
            check_speed(Walk { yaw, ..floaty() }, keys | Keys::SPRINT, 5.612, 1e-3);
        }
    }
}

#[test]
fn a_floaty_walker_glides_to_a_stop() {
    let mut walk = floaty();
    walk.hold(Keys::FORWARD, 20);
    let [first, second] = [(); 2].map(|()| walk.hold(Keys::NONE, 1).z);
    check_near(second / first, 0.941_192, 1e-9);
    walk.hold(Keys::NONE, 100);
    assert_eq!(walk.hold(Keys::NONE, 1).z, 0.0);
}

#[test]
fn a_body_of_another_size_fits_and_steps_by_its_own_measure() {
    let sized = |width, height, step_height| {
        let mut tuning = Tuning::JAVA;
        let stature = Stature::new(height, height);
        let body = &mut tuning.walker;
        (body.standing, body.crouching, body.flat) = (stature, stature, stature);
        (body.width, body.step_height) = (width, step_height);
        tuning
    };
    let hole = Yard::flat().fill([-FAR, 0, 3], [FAR, 4, 3], STONE).set([0, 0, 3], layer(8, 16));
    let ledge = Yard::flat().fill([-FAR, 0, 3], [FAR, 0, FAR], STONE);
    for (yard, tuning, passes) in [
        (&hole, sized(0.25, 0.5, 0.0), true),
        (&hole, sized(1.5, 0.5, 0.0), false),
        (&ledge, sized(1.5, 2.75, 1.0), true),
        (&ledge, sized(1.5, 2.75, 0.9), false),
    ] {
        let mut walk = Walk { tuning, ..Walk::new(yard.clone(), [0.5, 0.0, 0.5]) };
        walk.hold(Keys::FORWARD, 60);
        assert_eq!(walk.body.bounds(&tuning).max.z > 3.0, passes, "{:?}", tuning.walker);
    }
}

#[test]
fn a_teleport_ends_a_fall_and_keeps_flight() {
    let mut walker = Walker::new(DVec3::ZERO);
    (walker.velocity.y, walker.fall_distance) = (-3.0, 40.0);
    (walker.can_fly, walker.flying) = (true, true);
    walker.teleport(DVec3::ONE);
    assert_eq!((walker.position, walker.velocity), (DVec3::ONE, DVec3::ZERO));
    assert!(walker.fall_distance == 0.0 && walker.flying);
}

#[test]
fn keys_survive_a_trip_through_their_bits() {
    let keys = Keys::FORWARD | Keys::SPRINT;
    assert_eq!(keys.bits(), 0b100_0001);
    assert_eq!(Keys::from_bits(keys.bits() | 0xff80), keys);
}

#[test]
fn a_walker_that_is_set_down_is_as_one_that_has_stood_there() {
    let mut walk = Walk::on_flat_ground();
    let standing = walk.body;
    walk.hold(Keys::FORWARD | Keys::SPRINT | Keys::JUMP, 15);
    walk.step(Keys::NONE);
    walk.body.set_down(standing.position, &walk.tuning, &walk.yard);
    assert_eq!(walk.body, standing);

    let above = standing.position + DVec3::Y * 0.01;
    walk.body.set_down(above, &walk.tuning, &walk.yard);
    assert_eq!(walk.body, Walker::new(above));
}

#[test]
fn a_walker_that_does_not_fall_is_not_set_down_on_air() {
    for gravity in [0.0, -0.08] {
        let mut walk = Walk::on_flat_ground();
        walk.tuning.walker.gravity = gravity;
        walk.body.set_down(DVec3::new(0.5, 5.0, 0.5), &walk.tuning, &walk.yard);
        assert!(!walk.body.on_ground, "with a gravity of {gravity}");
    }
}

#[test]
fn a_resized_walker_keeps_its_proportions_in_every_pose() {
    let mut walk = Walk::on_flat_ground();
    walk.tuning.walker = walk.tuning.walker.resized(0.25, 0.9);
    for (keys, height, eye) in [(Keys::NONE, 0.9, 0.81), (Keys::SNEAK, 0.75, 0.635)] {
        walk.step(keys);
        let bounds = walk.body.bounds(&walk.tuning);
        check_near(bounds.max.x - bounds.min.x, 0.25, 1e-6);
        check_near(bounds.max.y, height, 1e-6);
        check_near(walk.body.eye(&walk.tuning).y, eye, 1e-6);
    }
    check_near(walk.tuning.walker.flat.height.into(), 0.3, 1e-6);
}

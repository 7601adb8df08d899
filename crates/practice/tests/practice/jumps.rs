//! The figures of known jumps.

use glam::DVec2;
use scree_practice::{Jump, Landing, Margin, Side};
use serde_json::{Value, json};

use crate::{playback_of, seek};

/// A sprint from `start` over a runway that ends at z = 1, with a jump after `run` ticks.
#[derive(Clone)]
struct Setup {
    blocks: Vec<Value>,
    start: DVec2,
    yaw: f64,
    run: u32,
}

impl Setup {
    fn towards(blocks: &[([i32; 3], [i32; 3], &str)]) -> Self {
        let runway = ([-6, 63, -6], [0, 63, 0], "stone");
        let fill = |(from, to, block): &_| json!({"from": from, "to": to, "block": block});
        let blocks = [runway].iter().chain(blocks).map(fill).collect();
        Self { blocks, start: DVec2::new(0.5, -4.0), yaw: 0.0, run: 18 }
    }

    fn jump(&self) -> Jump {
        let [x, z] = self.start.to_array();
        let mut playback = playback_of(&json!({
            "blocks": self.blocks,
            "player": {"pos": [x, 64, z], "yaw": self.yaw, "on_ground": true, "vel": [0, -0.08, 0]},
            "steps": [
                {"ticks": self.run, "keys": ["forward", "sprint"]},
                {"ticks": 1, "keys": ["forward", "sprint", "jump"]},
                {"ticks": 30, "keys": ["forward", "sprint"]},
            ],
        }));
        // They may run off what they land on.
        for tick in u64::from(self.run) + 1..=playback.transport.length() {
            seek(&mut playback, tick);
            if playback.reel().meter.air_ticks().is_none() {
                break;
            }
        }
        playback.reel().meter.jump().expect("there was a jump")
    }

    /// Checks that the margin is just what it takes to change the outcome, and gives it.
    #[track_caller]
    fn margin(&self, is_made: bool) -> Margin {
        let outcome = |setup: &Self| match setup.jump().landing {
            Landing::Made(margin) => (true, margin),
            Landing::Missed(margin) => (false, margin),
            other => panic!("{other:?}"),
        };
        let (was_made, margin) = outcome(self);
        assert_eq!(was_made, is_made, "{margin:?}");
        for (excess, ends_made) in [(-1e-5, is_made), (1e-5, !is_made)] {
            let start = self.start + margin.shift + margin.shift.normalize() * excess;
            let (is_made, left) = outcome(&Self { start, ..self.clone() });
            assert!(is_made == ends_made && left.distance() < 2e-5, "{margin:?} then {left:?}");
        }
        margin
    }
}

fn one(at: [i32; 3], block: &str) -> Setup {
    Setup::towards(&[(at, at, block)])
}

#[test]
fn a_sprint_jump_on_open_ground_takes_twelve_ticks_and_has_no_edge() {
    let jump = Setup::towards(&[([-9, 63, -9], [9, 63, 30], "stone")]).jump();
    assert_eq!(
        (jump.air_ticks, jump.landing, jump.edge, jump.rise()),
        (12, Landing::Plain, None, 0.0)
    );
    // Java Edition's run of 0.2806 a tick, and the 0.2 that a sprint adds to a jump.
    assert!((jump.speed - 0.4806).abs() < 1e-4, "{jump:?}");
    assert!((jump.length() - 3.629).abs() < 1e-3, "{jump:?}");
}

#[test]
fn the_take_off_is_measured_from_where_the_box_would_leave_the_block() {
    for (run, start) in [(18, -4.0), (19, -4.0), (20, -3.9)] {
        let jump = Setup { run, start: DVec2::new(0.5, start), ..one([0, 63, 4], "stone") }.jump();
        assert!((jump.take_off.z + jump.edge.unwrap() - 1.3).abs() < 1e-6, "{jump:?}");
        assert_eq!(jump.edge.unwrap() < 0.0, run == 20, "{jump:?}");
    }
}

#[test]
fn moving_the_start_by_the_margin_turns_the_outcome() {
    for (at, block, is_made, ticks, rise) in [
        ([0, 63, 4], "stone", true, 12, 0.0),
        ([0, 63, 5], "stone", false, 12, 0.0),
        ([0, 64, 3], "stone", true, 9, 1.0),
        ([0, 64, 4], "stone", false, 9, 1.0),
        ([0, 62, 4], "stone", true, 14, -1.0),
        ([0, 60, 6], "stone", false, 17, -3.0),
        ([0, 64, 4], "oak_slab", false, 10, 0.5),
        ([0, 63, 4], "oak_slab", true, 13, -0.5),
        ([0, 63, 3], "oak_fence", true, 10, 0.5),
        ([0, 63, 4], "oak_fence", false, 10, 0.5),
        ([0, 63, 4], "glass_pane[east=true,west=true]", false, 12, 0.0),
    ] {
        // Far enough from the edge that the start can be moved either way.
        let setup = Setup { start: DVec2::new(0.5, -4.1), ..one(at, block) };
        let jump = setup.jump();
        assert_eq!((jump.air_ticks, jump.rise()), (ticks, rise), "{block} at {at:?}: {jump:?}");
        setup.margin(is_made);
    }
}

#[test]
fn a_margin_names_its_edge() {
    let aside = |x| Setup { start: DVec2::new(x, -4.1), ..one([0, 63, 3], "cobblestone_wall") };
    assert_eq!(one([0, 63, 5], "stone").margin(false).side, Side::Near);
    assert_eq!(one([0, 63, 2], "stone").margin(false).side, Side::Far);
    // Facing south, x grows to the left.
    assert_eq!(aside(1.1).margin(false).side, Side::Left);
    assert_eq!(aside(0.0).margin(true).side, Side::Right);
}

#[test]
fn the_overlap_is_with_the_whole_ledge_and_not_with_one_block_of_it() {
    for (z, is_made) in [(4, true), (5, false)] {
        let margin = Setup::towards(&[([-1, 63, z], [1, 63, z], "stone")]).margin(is_made);
        let [across, along] = margin.overlap.map(Option::unwrap);
        assert!((across - 1.8).abs() < 1e-5 && (along > 0.0) == is_made, "{margin:?}");
    }
}

#[test]
fn a_diagonal_jump_is_measured_on_both_axes() {
    let at = |x, z| Setup { start: DVec2::splat(-2.7), yaw: -45.0, ..one([x, 63, z], "stone") };
    let missed = at(4, 4).margin(false);
    assert!(missed.overlap.iter().all(|overlap| overlap.unwrap() < 0.0), "{missed:?}");
    let made = at(3, 3).margin(true);
    assert!(made.overlap.iter().all(|overlap| overlap.unwrap() >= made.distance()), "{made:?}");
}

#[test]
fn a_miss_is_of_what_they_were_going_for_whatever_they_then_land_on() {
    let target = ([0, 63, 5], [0, 63, 5], "stone");
    let plain = Setup::towards(&[target]).jump();
    for others in [
        ([-9, 61, -9], [9, 61, 30], "stone"),
        ([-9, 58, -9], [9, 61, 30], "water"),
        ([0, 50, 5], [0, 63, 8], "stone"),
        ([0, 64, 6], [0, 64, 6], "stone"),
        ([3, 63, 3], [3, 63, 4], "stone"),
    ] {
        assert_eq!(Setup::towards(&[target, others]).jump(), plain, "{others:?}");
    }
}

#[test]
fn on_open_ground_only_a_block_in_the_way_is_missed() {
    let floor = ([-9, 63, -9], [9, 63, 30], "stone");
    let landing = |from, to| Setup::towards(&[floor, (from, to, "stone")]).jump().landing;
    assert!(matches!(landing([0, 64, 4], [0, 64, 4]), Landing::Missed(_)));
    assert_eq!(landing([1, 64, -9], [1, 64, 30]), Landing::Plain, "a kerb alongside");
    assert_eq!(landing([0, 64, 4], [0, 66, 4]), Landing::Plain, "a wall");
}

#[test]
fn a_ladder_ends_a_jump() {
    let wall = ([0, 60, 4], [0, 69, 4], "stone");
    assert_eq!(
        Setup::towards(&[wall, ([0, 60, 3], [0, 69, 3], "ladder")]).jump().landing,
        Landing::Ladder
    );
}

/// What is shown after a jump that is made, a return to the runway, and `steps`.
fn after_a_made_jump(blocks: &[([i32; 3], [i32; 3], &str)], steps: &[Value]) -> Jump {
    let made = ([-5, 63, 3], [-5, 63, 9], "stone");
    let at = |x| json!({"pos": [x, 64, 0.5], "on_ground": true, "vel": [0, -0.08, 0]});
    let opening = [
        json!({"ticks": 12, "keys": ["forward", "sprint", "jump"]}),
        json!({"ticks": 2, "player": at(0.5)}),
    ];
    let blocks = Setup::towards(&[blocks, &[made]].concat()).blocks;
    let steps = [&opening, steps].concat();
    let mut playback = playback_of(&json!({"blocks": blocks, "player": at(-4.5), "steps": steps}));
    seek(&mut playback, 14);
    assert!(matches!(playback.reel().meter.jump().unwrap().landing, Landing::Made(_)));
    seek(&mut playback, u64::MAX);
    playback.reel().meter.jump().unwrap()
}

#[test]
fn a_fall_takes_the_place_of_the_jump_before_it() {
    let leap = |ticks| json!({"ticks": ticks, "keys": ["forward", "jump"]});
    let walk = json!({"ticks": 20, "keys": ["forward"]});
    let back = json!({"ticks": 3, "player": {"pos": [0.5, 64, 0.5]}});
    for (steps, landing) in [
        (vec![leap(25)], Landing::Falling),
        (vec![leap(25), back.clone()], Landing::Fell),
        (vec![leap(4), back.clone()], Landing::CutShort),
        (vec![walk.clone()], Landing::NoJump),
        (vec![walk.clone(), back], Landing::NoJump),
    ] {
        let jump = after_a_made_jump(&[], &steps);
        assert_eq!((jump.landing, jump.take_off.x, jump.take_off.y), (landing, 0.5, 64.0));
    }
    let step_down = after_a_made_jump(&[([0, 63, 1], [0, 63, 9], "oak_slab")], &[walk]);
    assert!(matches!(step_down.landing, Landing::Made(_)), "{step_down:?}");
}

#[test]
fn a_bump_on_the_way_up_is_no_miss_by_nothing() {
    let steps = [
        json!({"ticks": 1, "keys": ["jump"], "player": {"vel": [0, 0, 0.5]}}),
        json!({"ticks": 20}),
    ];
    let jump = after_a_made_jump(&[([0, 60, 1], [0, 64, 3], "stone")], &steps);
    assert_eq!(jump.landing, Landing::HitSide);
}

#[test]
fn a_very_long_jump_has_no_margin() {
    for (speed, has_margin) in [(4, true), (12, false)] {
        let leap = json!({"ticks": 12, "keys": ["jump"], "player": {"vel": [0, 0, speed]}});
        let jump = after_a_made_jump(&[([0, 63, 9], [0, 63, 99], "stone")], &[leap]);
        assert_eq!(
            (jump.length() < 32.0, jump.landing != Landing::Plain),
            (has_margin, has_margin)
        );
    }
}

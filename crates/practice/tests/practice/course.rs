//! The course can be finished, and knows how a player is getting on.

use glam::DVec3;
use scree_physics::Walker;
use scree_practice::{Attempt, Checkpoint, Milestone, Motion, Playback, STAGES, course};
use serde_json::{Value, json};

use crate::{playback_of, seek};

fn standing_at(feet: DVec3) -> Motion {
    let mut walker = Walker::new(feet);
    walker.on_ground = true;
    Motion { before: walker, after: walker, ..Motion::default() }
}

fn pad(stage: usize) -> Motion {
    standing_at(STAGES[stage].checkpoint().spot.feet)
}

fn put_on(stage: usize) -> Motion {
    Motion { is_teleport: true, ..pad(stage) }
}

#[test]
fn its_steps_finish_it_on_foot_by_way_of_every_pad() {
    let (mut playback, mut attempt) = (Playback::new(course(), || true), Attempt::default());
    let mut milestones = Vec::new();
    for tick in 1..=playback.transport.length() {
        let last = playback.reel().meter.motion.after;
        seek(&mut playback, tick);
        let motion = playback.reel().meter.motion;
        assert!(motion.before == last && !last.can_fly, "only keys move the player in tick {tick}");
        milestones.extend(attempt.follow(&motion));
    }
    let pads = (1..STAGES.len()).map(Milestone::Reached);
    let finish = Milestone::Finished { ticks: attempt.ticks, falls: 0, is_practice: false };
    assert_eq!(milestones, Vec::from_iter(pads.chain([finish])));
    assert!((600..playback.transport.length()).contains(&attempt.ticks.into()));
}

#[test]
fn every_stage_starts_on_solid_ground() {
    let playback = Playback::new(course(), || false);
    let (tuning, terrain) = (playback.reel().sim().rules().tuning, playback.world().terrain());
    for checkpoint in STAGES.iter().map(|stage| stage.checkpoint()) {
        let walker = Walker::new(checkpoint.spot.feet);
        assert_eq!(Checkpoint::at(&walker, checkpoint.look, &tuning, &terrain), Some(checkpoint));
    }
}

#[test]
fn no_pad_can_be_skipped_and_a_fall_counts_once() {
    let mut attempt = Attempt::default();
    assert_eq!((attempt.follow(&pad(0)), attempt.ticks), (None, 0));
    let arrival = Motion { before: Walker::default(), ..pad(2) };
    assert_eq!(attempt.follow(&arrival), Some(Milestone::Skipped(1)));
    assert_eq!(attempt.follow(&pad(2)), None);
    assert_eq!(attempt.follow(&pad(1)), Some(Milestone::Reached(1)));

    let deep = standing_at(pad(1).after.position.with_y(0.0));
    assert_eq!(attempt.follow(&Motion { before: pad(1).after, ..deep }), Some(Milestone::Fell));
    assert_eq!(attempt.follow(&deep), None);
    assert_eq!((attempt.stage, attempt.ticks, attempt.falls), (1, 5, 1));
}

#[test]
fn the_first_pad_starts_it_again_at_any_stage_even_with_a_jump() {
    let mut attempt = Attempt::default();
    (1..4).for_each(|stage| _ = attempt.follow(&put_on(stage)));
    let leap = Motion { after: Walker::new(pad(0).after.position + DVec3::Y * 0.42), ..put_on(0) };
    assert_eq!(attempt.follow(&leap), Some(Milestone::Restarted));
    assert_eq!((attempt.stage, attempt.ticks, attempt.is_practice), (0, 0, false));

    let (start, turned) = (STAGES[0].checkpoint(), [9.0; 2]);
    let own = Checkpoint { look: turned, ..start };
    assert_eq!(Attempt::first_checkpoint(Some(own)), own);
    assert_eq!(Attempt::first_checkpoint(Some(STAGES[3].checkpoint())), start);
}

#[test]
fn a_teleport_or_creative_mode_makes_it_practice_but_a_return_does_not() {
    let finish = |attempt: &mut Attempt| {
        (attempt.stage + 1..STAGES.len()).for_each(|stage| _ = attempt.follow(&pad(stage)));
        match attempt.follow(&standing_at(DVec3::new(21.5, 69.0, 20.5))) {
            Some(Milestone::Finished { is_practice, .. }) => is_practice,
            other => panic!("{other:?}"),
        }
    };
    let mut creative = pad(1);
    creative.after.can_fly = true;
    for (motion, returns, is_practice) in
        [(put_on(1), true, false), (put_on(1), false, true), (creative, true, true)]
    {
        let (mut attempt, checkpoint) = (Attempt::default(), STAGES[1].checkpoint());
        attempt.follow(&pad(1));
        if returns {
            assert_eq!(attempt.return_to(checkpoint), checkpoint);
        }
        attempt.follow(&motion);
        assert_eq!(finish(&mut attempt), is_practice);
        assert_eq!(attempt.return_to(checkpoint), STAGES[0].checkpoint());
    }
}

#[test]
fn each_hop_of_the_first_stage_gives_a_walker_five_ticks_or_more_to_jump_in() {
    let course = include_str!("../../../../scenarios/course.json");
    let mut fills = serde_json::from_str::<Value>(course).unwrap()["blocks"].take();
    let corner = |fill: &Value| fill.get("at").unwrap_or(&fill["from"]).clone();
    fills.as_array_mut().unwrap().retain(|fill| corner(fill)[0].as_i64() < Some(3));
    for (y, edge) in [(64, 3.0), (64, 6.0), (64, 10.0), (64, 14.0), (65, 18.0)] {
        let start = json!({"pos": [0.5, y, edge - 2.0], "vel": [0, -0.08, 0], "on_ground": true});
        let tries = (0..14).map(|run| {
            [
                json!({"ticks": run, "keys": ["forward"], "player": start}),
                json!({"ticks": 1, "keys": ["forward", "jump"]}),
                json!({"ticks": 29 - run, "keys": ["forward"]}),
            ]
        });
        let steps = Vec::from_iter(tries.flatten());
        let playback = playback_of(&json!({"blocks": fills, "player": start, "steps": steps}));
        let made = playback.path()[1..].chunks(30).filter(|path| {
            path.iter().any(|at| at.on_ground && at.feet.z > edge + 0.7 && at.feet.y >= y.into())
        });
        let window = made.count();
        assert!(window >= 5, "{window} ticks at z = {edge}");
    }
}

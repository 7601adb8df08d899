//! The course can be finished, and knows how a player is getting on.

use glam::DVec3;
use scree_physics::Walker;
use scree_practice::{Attempt, Checkpoint, Milestone, Motion, Playback, STAGES, course};

use crate::seek;

fn standing_at(feet: DVec3) -> Motion {
    let mut walker = Walker::new(feet);
    walker.on_ground = true;
    Motion { before: walker, after: walker, ..Motion::default() }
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
    let finish = Milestone::Finished { ticks: attempt.ticks, falls: 0 };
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
    let pad = |stage: usize| standing_at(STAGES[stage].checkpoint().spot.feet);
    let mut attempt = Attempt::default();
    assert_eq!((attempt.follow(&pad(0)), attempt.ticks), (None, 0));
    assert_eq!(attempt.follow(&pad(2)), None);
    assert_eq!(attempt.follow(&pad(1)), Some(Milestone::Reached(1)));

    let deep = standing_at(pad(1).after.position.with_y(0.0));
    assert_eq!(attempt.follow(&Motion { before: pad(1).after, ..deep }), Some(Milestone::Fell));
    assert_eq!(attempt.follow(&deep), None);
    assert_eq!(attempt.follow(&pad(0)), None);
    assert_eq!((attempt.stage, attempt.ticks, attempt.falls), (1, 5, 1));
}

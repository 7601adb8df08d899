//! What comes out of the speakers.

use glam::{DVec3, dvec3};
use scree_blocks::Material;
use scree_sound::{Ear, Mixer, Moment, OUTPUT_RATE, Play, Report, Sound, Tape};

use crate::measure::{brightness, peak, power};

const STONE: Sound = Sound::Break(Material::Stone);

/// Facing south, with the west on their right.
fn report(plays: impl IntoIterator<Item = Play>) -> Report {
    let moment = Moment { plays: plays.into_iter().collect(), ..Moment::default() };
    Report { volume: 100, clicked: false, world: Some(moment) }
}

fn altered(mut report: Report, alter: impl FnOnce(&mut Moment)) -> Report {
    alter(report.world.as_mut().unwrap());
    report
}

/// A mixer that has had time to settle to all but the sounds of `report`, and then starts those.
fn playing(report: &Report) -> Mixer<Tape> {
    let mut mixer = Mixer::new(1).unwrap();
    mixer.follow(&altered(report.clone(), |moment| moment.plays.clear()));
    mixer.record(1.0);
    mixer.follow(report);
    mixer
}

/// The left channel and the right.
fn record(mixer: &mut Mixer<Tape>, seconds: f32) -> [Vec<f32>; 2] {
    let frames = mixer.record(seconds);
    [0, 1].map(|side| frames.iter().map(|frame| frame[side]).collect())
}

fn levels(report: &Report) -> [f32; 2] {
    record(&mut playing(report), 0.5).map(|channel| power(&channel))
}

fn is_silent(mixer: &mut Mixer<Tape>) -> bool {
    peak(mixer.record(0.5).as_flattened()) < 1e-6
}

#[test]
fn every_sound_comes_out_and_then_frees_its_voice() {
    for sound in Sound::all() {
        let mut mixer = playing(&report([Play::beside(sound, 0.0)]));
        assert!(peak(mixer.record(4.1).as_flattened()) > 0.004, "{sound:?}");
        mixer.follow(&report([]));
        assert!(mixer.voices() == 0 && is_silent(&mut mixer), "{sound:?}");
    }
}

#[test]
fn left_is_left_whichever_way_they_face_and_however_far_out() {
    for position in [DVec3::ZERO, dvec3(29_000_000.5, 70.0, -29_000_000.5)] {
        let lefts = [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z];
        for (yaw, to_left) in [0.0, 90.0, 180.0, -90.0].into_iter().zip(lefts) {
            let bias = |offset: DVec3| {
                let plays = [Play::at(STONE, position + 3.0 * offset)];
                let [left, right] =
                    levels(&altered(report(plays), |it| it.ear = Ear { position, yaw }));
                left - right
            };
            assert!(bias(to_left) > 8.0 && bias(-to_left) < -8.0, "facing {yaw}");
            assert!(bias(to_left.cross(DVec3::Y)).abs() < 0.1 && bias(DVec3::ZERO) == 0.0);
        }
    }
}

#[test]
fn a_sound_stays_where_it_is_as_the_head_turns() {
    let mut mixer = playing(&report([Play::at(Sound::Fuse, DVec3::X * 3.0)]));
    let [left, right] = record(&mut mixer, 0.5);
    assert!(power(&left) > power(&right) + 8.0);
    mixer.follow(&altered(report([]), |moment| moment.ear.yaw = 180.0));
    mixer.record(0.05);
    let [left, right] = record(&mut mixer, 0.5);
    assert!(power(&right) > power(&left) + 8.0);
}

#[test]
fn far_is_quieter_and_duller_and_then_silent() {
    let from = |sound, distance| playing(&report([Play::at(sound, DVec3::Z * distance)]));
    let takes = [2.0, 6.0, 12.0, 18.0].map(|far| record(&mut from(STONE, far), 0.5)[0].clone());
    assert!(takes.is_sorted_by(|near, far| power(near) > power(far) + 4.0));
    assert!(brightness(&takes[0], OUTPUT_RATE) > brightness(&takes[3], OUTPUT_RATE));
    assert!(is_silent(&mut from(STONE, 21.0)) && !is_silent(&mut from(Sound::Explosion, 70.0)));
}

#[test]
fn the_volume_applies_at_once_and_zero_is_silence() {
    let fuse = |volume| Report { volume, ..report([Play::beside(Sound::Fuse, 0.0)]) };
    let levels = [100, 50, 10, 1].map(|volume| levels(&fuse(volume))[0]);
    assert!(levels.is_sorted_by(|a, b| *a > b + 6.0) && levels[3].is_finite());
    assert_eq!(peak(playing(&Report { clicked: true, ..fuse(0) }).record(0.5).as_flattened()), 0.0);

    let mut mixer = playing(&fuse(100));
    mixer.record(0.5);
    mixer.follow(&fuse(0));
    mixer.record(0.02);
    assert_eq!(peak(mixer.record(0.5).as_flattened()), 0.0);
}

#[test]
fn a_pause_holds_the_world_but_not_the_interface() {
    let mut mixer = playing(&report([Play::beside(Sound::Fuse, 0.0)]));
    let paused = altered(report([]), |moment| moment.is_paused = true);
    mixer.follow(&paused);
    mixer.record(5.0);
    assert!(is_silent(&mut mixer));
    mixer.follow(&Report { clicked: true, ..paused });
    assert!(!is_silent(&mut mixer) && is_silent(&mut mixer));
    mixer.follow(&report([]));
    assert!(!is_silent(&mut mixer), "the fuse burns on");
}

#[test]
fn nothing_of_one_world_is_heard_in_the_next() {
    let blast = report([Play::beside(Sound::Explosion, 0.0), Play::beside(Sound::Fuse, 0.0)]);
    let mut mixer = playing(&blast);
    mixer.follow(&altered(report([]), |moment| moment.is_paused = true));
    mixer.record(0.5);
    mixer.follow(&Report { world: None, ..report([]) });
    assert!(is_silent(&mut mixer));
    mixer.follow(&report([]));
    assert!(peak(mixer.record(0.5).as_flattened()) < 0.002);
}

#[test]
fn water_muffles_and_a_cave_echoes() {
    let plain = report([Play::beside(Sound::Dig(Material::Stone), 0.0)]);
    let left = |report: &Report| record(&mut playing(report), 0.6)[0].clone();
    let dry = left(&plain);
    let wet = left(&altered(plain.clone(), |moment| moment.is_under_water = true));
    assert!(brightness(&wet, OUTPUT_RATE) < brightness(&dry, OUTPUT_RATE) - 1.0);
    let cave = left(&altered(plain, |moment| moment.echo = 1.0));
    let tail = dry.len() / 2..;
    assert!(peak(&dry[tail.clone()]) < 1e-5 && peak(&cave[tail]) > 1e-3);
}

#[test]
fn a_flood_neither_clips_nor_takes_every_voice() {
    let mut mixer = playing(&report([]));
    let blasts = std::iter::repeat_n(Sound::Explosion, 1000);
    let flood = report(blasts.chain(Sound::all()).map(|it| Play::beside(it, -1.0).with_gain(4.0)));
    let mut loudest = 0.0_f32;
    for _ in 0..20 {
        mixer.follow(&flood);
        assert!(mixer.voices() <= 24);
        loudest = loudest.max(peak(mixer.record(0.05).as_flattened()));
    }
    assert!((0.8..0.9).contains(&loudest), "{loudest}");

    mixer.record(6.0);
    mixer.follow(&report([Play::beside(STONE, 0.0)]));
    let after = power(&record(&mut mixer, 0.5)[0]);
    assert!((after - levels(&report([Play::beside(STONE, 0.0)]))[0]).abs() < 3.0);
}

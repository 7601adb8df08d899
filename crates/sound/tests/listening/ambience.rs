//! What is heard by someone who stands still.

use glam::dvec3;
use scree_sound::{Place, Sound};

use crate::stage::{Stage, idle};

/// The kinds of sound in a minute, in the order of [`Sound::all`].
fn heard(stage: &mut Stage) -> Vec<Sound> {
    let plays = stage.run(idle(), 60.0);
    Sound::all().filter(|&sound| plays.iter().any(|play| play.sound == sound)).collect()
}

#[test]
fn a_wood_has_birds_by_day_and_crickets_by_night_and_a_desert_only_wind() {
    let mut wood = Stage::new("grass_block", 0.0);
    wood.fill([3, 4, 3], [7, 6, 7], "oak_leaves");
    let mut desert = Stage::new("sand", 0.0);
    assert_eq!(heard(&mut wood), [Sound::Bird, Sound::Breeze]);
    assert_eq!(heard(&mut desert), [Sound::Breeze]);
    (wood.client.time, desert.client.time) = (18_000, 18_000);
    assert_eq!(heard(&mut wood), [Sound::Breeze, Sound::Crickets]);
    assert_eq!(heard(&mut desert), [Sound::Breeze]);
}

#[test]
fn a_peak_has_a_gale() {
    let mut stage = Stage::new("stone", 150.0);
    stage.fill([0, 149, 0], [0, 149, 0], "stone");
    assert_eq!(heard(&mut stage), [Sound::Breeze, Sound::Gale]);
}

#[test]
fn a_house_is_still_and_a_cave_drips_and_echoes() {
    for (roof, expected, echo) in [(3, &[][..], 0.0), (14, &[Sound::Drip, Sound::Cave], 1.0)] {
        let mut stage = Stage::new("stone", 0.0);
        stage.fill([-3, 0, -3], [3, roof, 3], "stone");
        stage.fill([-2, 0, -2], [2, 2, 2], "air");
        assert_eq!(heard(&mut stage), expected);
        assert_eq!(stage.moment.echo, echo);
    }
}

#[test]
fn the_wind_is_not_heard_under_water() {
    let mut stage = Stage::new("sand", 0.0);
    stage.fill([-3, 0, -3], [3, 2, 3], "water");
    stage.run(idle(), 1.0);
    assert_eq!(heard(&mut stage), [Sound::Depths]);
}

#[test]
fn water_is_heard_where_it_flows_and_a_furnace_while_it_burns() {
    for (block, expected) in [
        ("water", None),
        ("water[level=3]", Some(Sound::Stream)),
        ("lava", Some(Sound::Lava)),
        ("furnace", None),
        ("furnace[lit=true]", Some(Sound::Fire)),
    ] {
        let mut stage = Stage::new("stone", 0.0);
        stage.fill([3, 0, 0], [6, 0, 0], block);
        let plays = stage.run(idle(), 1.0);
        let placed = plays.iter().find(|play| play.sound != Sound::Breeze);
        let expected = expected.map(|sound| (sound, Place::At(dvec3(3.5, 0.5, 0.5))));
        assert_eq!(placed.map(|play| (play.sound, play.place)), expected, "{block}");
    }
}

#[test]
fn each_swell_starts_half_way_through_the_last() {
    let mut stage = Stage::new("stone", 0.0);
    stage.fill([3, 0, 0], [3, 0, 0], "lava");
    let plays = stage.run(idle(), 59.5);
    for sound in [Sound::Breeze, Sound::Lava] {
        let count = plays.iter().filter(|play| play.sound == sound).count();
        assert_eq!(count as f32 * sound.swell().unwrap() / 2.0, 60.0, "{sound:?}");
    }
}

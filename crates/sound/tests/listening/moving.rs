//! What the player's own movement sounds like.

use std::time::Duration;

use scree_blocks::Material;
use scree_physics::Keys;
use scree_sound::Sound;

use crate::stage::{Stage, holding, idle, sounds};

#[test]
fn steps_are_of_what_is_underfoot() {
    for (floor, cover, material) in [
        ("stone", "air", Material::Stone),
        ("oak_planks", "air", Material::Wood),
        ("sand", "air", Material::Sand),
        ("stone", "snow", Material::Snow),
        ("stone", "white_carpet", Material::Wool),
        ("gravel", "torch", Material::Earth),
    ] {
        let mut stage = Stage::new(floor, 0.1);
        stage.fill([0, 0, 0], [0, 0, 20], cover);
        let heard = sounds(&stage.act(holding(Keys::FORWARD), 2.0));
        assert_eq!(heard, [Sound::Step(material); 5], "{cover} on {floor}");
    }
}

#[test]
fn steps_go_by_distance_at_any_frame_rate() {
    for keys in [Keys::FORWARD, Keys::FORWARD | Keys::SPRINT, Keys::FORWARD | Keys::SNEAK] {
        for rate in [5, 20, 60, 240] {
            let mut stage = Stage::new("stone", 0.0);
            stage.frame = Duration::from_secs(1) / rate;
            let steps = stage.act(holding(keys), 5.0).len() as f64;
            let strides = (stage.client.walker().position.z - 0.5) * 0.6;
            assert!((steps - strides).abs() < 1.0, "{steps} steps of {keys:?} at {rate} a second");
        }
    }
}

#[test]
fn sneaking_is_quiet_and_standing_or_pushing_at_a_wall_is_silent() {
    let gain = |keys| Stage::new("stone", 0.0).act(holding(keys), 2.0)[0].gain;
    assert!(gain(Keys::FORWARD | Keys::SNEAK) < gain(Keys::FORWARD) / 3.0);

    let mut stage = Stage::new("stone", 0.0);
    stage.fill([0, 0, 1], [0, 1, 1], "stone");
    assert_eq!(stage.act(idle(), 2.0), []);
    assert_eq!(stage.act(holding(Keys::FORWARD), 2.0), []);
}

#[test]
fn a_longer_fall_lands_harder() {
    let [hop, fall, plunge] =
        [1.0, 5.0, 20.0].map(|high| Stage::new("dirt", high).act(idle(), 3.0));
    assert_eq!(sounds(&hop), [Sound::Step(Material::Earth)]);
    assert_eq!(sounds(&fall), [Sound::Land(Material::Earth)]);
    assert!(plunge[0].gain > fall[0].gain);
}

#[test]
fn every_landing_of_a_run_of_jumps_is_heard() {
    for rate in [8, 60] {
        let mut stage = Stage::new("stone", 0.0);
        stage.frame = Duration::from_secs(1) / rate;
        assert_eq!(stage.act(holding(Keys::JUMP), 3.25).len(), 5, "{rate} frames a second");
    }
}

#[test]
fn a_ladder_sounds_its_rungs() {
    let mut stage = Stage::new("stone", 0.0);
    stage.fill([0, 0, 1], [0, 12, 1], "stone");
    stage.fill([0, 0, 0], [0, 12, 0], "ladder[facing=north]");
    assert_eq!(sounds(&stage.act(holding(Keys::FORWARD), 2.0)), [Sound::Step(Material::Wood); 4]);
}

#[test]
fn a_dive_splashes_once_and_swimming_makes_strokes() {
    let mut stage = Stage::new("stone", 9.0);
    stage.fill([-4, 0, -4], [4, 4, 30], "water");
    assert_eq!(sounds(&stage.act(idle(), 2.0)), [Sound::Splash]);
    assert!(stage.moment.is_under_water);
    assert_eq!(stage.act(holding(Keys::JUMP), 6.0), [], "bobbing at the surface");
    let strokes = sounds(&stage.act(holding(Keys::JUMP | Keys::FORWARD), 5.0));
    assert!(
        strokes.len() >= 4 && strokes.iter().all(|&sound| sound == Sound::Stroke),
        "{strokes:?}"
    );
}

//! Each sound by itself.

use scree_blocks::Material;
use scree_sound::{SYNTH_RATE, Sound, loudness, synthesise};

use crate::measure::{brightness, octaves, peak, power};

#[test]
fn every_take_is_clean_and_as_loud_as_it_should_be() {
    for sound in Sound::all() {
        for seed in 0..12 {
            let take = synthesise(sound, seed);
            let (top, name) = (peak(&take), format!("{sound:?}, seed {seed}"));
            assert!(take.iter().all(|sample| sample.is_finite()), "{name}");
            assert!((0.005..=0.901).contains(&top), "{name} peaks at {top}");
            assert!((loudness(&take) - sound.level()).abs() < 1.5, "{name} is off its level");
            assert!((0.02..=4.0).contains(&(take.len() as f32 / SYNTH_RATE as f32)), "{name}");

            let offset = take.iter().sum::<f32>() / take.len() as f32;
            assert!(offset.abs() < top / 200.0, "{name} is off centre by {offset}");
            assert!(peak(&take[..2]) < top / 50.0, "{name} starts with a click");
            assert!(peak(&take[take.len() - 16..]) < top / 500.0, "{name} ends with a click");
        }
    }
}

#[test]
fn no_two_takes_are_alike() {
    for sound in Sound::all() {
        let (one, other) = (synthesise(sound, 1), synthesise(sound, 2));
        let difference: Vec<_> = one.iter().zip(&other).map(|(a, b)| a - b).collect();
        assert!(power(&difference) > power(&one) - 20.0, "{sound:?}");
    }
}

#[test]
fn what_a_player_does_is_heard_within_a_frame_or_two() {
    for sound in Sound::all().filter(|sound| sound.swell().is_none()) {
        let take = synthesise(sound, 3);
        let onset = take.iter().position(|sample| sample.abs() > peak(&take) / 20.0).unwrap();
        assert!(onset < SYNTH_RATE as usize / 30, "{sound:?} starts at sample {onset}");
    }
}

#[test]
fn materials_differ_in_spectrum() {
    for action in [Sound::Step, Sound::Dig, Sound::Break, Sound::Place] {
        let spectra = Sound::MATERIALS.map(|material| {
            let takes = (0..8).map(|seed| octaves(&synthesise(action(material), seed), SYNTH_RATE));
            let sum = |sum: [f32; 7], take: [f32; 7]| std::array::from_fn(|i| sum[i] + take[i]);
            (action(material), takes.fold([0.0; 7], sum).map(|share| 10.0 * share.log10()))
        });
        for (index, (one, levels)) in spectra.iter().enumerate() {
            for (other, others) in &spectra[..index] {
                let widest =
                    levels.iter().zip(others).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
                assert!(
                    widest > 4.0,
                    "{one:?} and {other:?} are within {widest} dB in every octave"
                );
            }
        }
    }
}

#[test]
fn wool_is_duller_than_stone_and_stone_than_glass() {
    let order = [Material::Wool, Material::Stone, Material::Glass];
    assert!(order.map(|it| brightness(&synthesise(Sound::Break(it), 0), SYNTH_RATE)).is_sorted());
}

//! Writes every sound as a WAV file: `cargo run --example wavs FOLDER`.
//!
//! A file holds four takes in a row, at the level that the game plays them from close by.

use std::path::PathBuf;
use std::time::Instant;
use std::{env, fs, io};

use scree_sound::{SYNTH_RATE, Sound, loudness, synthesise};

const TAKES: u64 = 4;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).unwrap_or("sounds".into()));
    fs::create_dir_all(&folder)?;
    println!(
        "{:16} {:>7} {:>8} {:>5} {:>10}",
        "sound", "seconds", "loudness", "peak", "ms to make"
    );
    for sound in Sound::all() {
        let started = Instant::now();
        let takes: Vec<_> = (0..TAKES).map(|seed| synthesise(sound, seed)).collect();
        let cost = started.elapsed().as_secs_f32() * 1000.0 / TAKES as f32;

        let name = format!("{sound:?}").to_lowercase().replace('(', "-").replace(')', "");
        let samples = one_after_another(sound, &takes);
        fs::write(folder.join(&name).with_extension("wav"), wav(&samples))?;
        let (seconds, level) = (takes[0].len() as f32 / SYNTH_RATE as f32, loudness(&takes[0]));
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        println!("{name:16} {seconds:7.2} {level:8.1} {peak:5.2} {cost:10.2}");
    }
    Ok(())
}

/// Swells overlap by half, as they do in the game. Other sounds have a rest between them.
fn one_after_another(sound: Sound, takes: &[Vec<f32>]) -> Vec<f32> {
    let (mut samples, mut start) = (Vec::new(), 0);
    for take in takes {
        samples.resize(start + take.len(), 0.0);
        samples[start..].iter_mut().zip(take).for_each(|(sum, sample)| *sum += sample);
        let rest = SYNTH_RATE as usize / 8;
        start += if sound.swell().is_some() { take.len() / 2 } else { take.len() + rest };
    }
    samples
}

/// One channel of 16-bit samples.
fn wav(samples: &[f32]) -> Vec<u8> {
    let length = 2 * samples.len() as u32;
    let header: [&[u8]; 10] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &[1, 0, 1, 0],
        &SYNTH_RATE.to_le_bytes(),
        &(2 * SYNTH_RATE).to_le_bytes(),
        &[2, 0, 16, 0],
        b"data",
        &length.to_le_bytes(),
    ];
    let data = samples.iter().flat_map(|sample| ((sample * 32767.0).round() as i16).to_le_bytes());
    header.concat().into_iter().chain(data).collect()
}

//! The rules of the physics crate, checked through its public API on a small terrain.

mod allocation;
mod blocks;
mod collision;
mod drop_escape;
mod drop_merging;
mod drop_motion;
mod heap;
mod released_api;
mod saving;
mod walk;
mod walker_blocks;
mod walker_gaits;
mod walker_pitfalls;
mod wild_input;
mod yard;

/// The seeds of a property test. Setting `SCREE_SEED_FACTOR` multiplies how many there are.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let factor = std::env::var("SCREE_SEED_FACTOR").map(|text| text.parse().expect("a number"));
    0..count * factor.unwrap_or(1)
}

#[track_caller]
fn check_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

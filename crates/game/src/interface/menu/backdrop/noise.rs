//! The irregularity that the picture is painted with.

/// Rounds `value` to one of `steps` steps, with a chequered seam between two.
pub(super) fn banded(value: f32, steps: f32, x: f32, y: f32) -> f32 {
    (value * steps + (x + y) % 2.0 * 0.24 - 0.12).round() / steps
}

/// Wanders between 0 and 1, and turns at each whole number.
pub(super) fn wave(along: f32, seed: u32) -> f32 {
    let [from, to] = [0.0, 1.0].map(|next| random(along.floor() + next, 0.0, seed));
    from + (to - from) * along.rem_euclid(1.0)
}

/// From 0 to 1, and always the same for the same place.
pub(super) fn random(x: f32, y: f32, seed: u32) -> f32 {
    let place = u64::from(x.to_bits()) << 32 | u64::from(y.to_bits());
    fastrand::Rng::with_seed(place ^ u64::from(seed).wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
}

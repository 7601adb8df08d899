//! A seeded player who mines, builds, throws and collects. Nothing that happens sways them.

use fastrand::Rng;
use scree_physics::{Input, Keys};
use scree_protocol::Controls;

use crate::table::PLANKS_SLOT;

/// They hold only planks, or what they have dug up.
pub(crate) fn restless(seed: u64) -> impl Iterator<Item = Controls> {
    let mut random = Rng::with_seed(seed);
    let spell = move || {
        let gaits = [Keys::NONE, Keys::SNEAK, Keys::FORWARD, Keys::FORWARD | Keys::JUMP];
        let action = random.u8(..6);
        let keys = if action < 3 { Keys::NONE } else { gaits[random.usize(..gaits.len())] };
        let controls = Controls {
            movement: Input::new(keys, random.f32() * 360.0, 20.0 + random.f32() * 70.0),
            attack: action < 3,
            use_item: action == 3,
            throw: action == 4,
            whole_stack: random.u8(..8) == 0,
            slot: [0, 0, PLANKS_SLOT][random.usize(..3)],
        };
        std::iter::repeat_n(controls, random.usize(5..40))
    };
    std::iter::repeat_with(spell).flatten()
}

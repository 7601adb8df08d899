//! When a sprint starts and stops.

use super::{Keys, Tick, Wall};
use crate::Terrain;

/// The most ticks between two presses that count as a double press.
pub(super) const DOUBLE_PRESS_TICKS: u8 = 7;

impl<T: Terrain> Tick<'_, T> {
    /// Letting go of the sprint key does not stop a sprint, and nor does sneaking.
    pub(super) fn start_or_stop_sprint(&mut self, slowed: bool, submerged: bool) {
        let keys = self.input.keys;
        let body = &mut *self.body;
        let forward = keys.is_going_forward();
        let wading = body.is_in_water() && !submerged && !body.flying;

        body.sprint_window = body.sprint_window.saturating_sub(1);
        if body.last_keys.contains(Keys::SNEAK) || keys.contains(Keys::BACK) {
            body.sprint_window = 0;
        }
        if !body.sprinting && forward && (!slowed || submerged) && !wading && !body.occupied {
            let pressed = !body.last_keys.is_going_forward();
            body.sprinting = keys.contains(Keys::SPRINT) || (pressed && body.sprint_window > 0);
            if pressed && body.sprint_window == 0 {
                body.sprint_window = DOUBLE_PRESS_TICKS;
            }
        }

        let stops = if body.swimming {
            !body.is_in_water() || (!forward && !body.on_ground && !keys.contains(Keys::SNEAK))
        } else {
            !forward || wading || body.wall == Wall::Hit
        };
        body.sprinting &= !stops && !body.winded;
    }
}

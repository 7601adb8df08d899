//! Remembers presses, so that a tap between two ticks counts, and two taps count as two.

const MOST_REMEMBERED: u8 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latch {
    pub is_down: bool,
    unreported_presses: u8,
    was_reported_down: bool,
    is_toggled_on: bool,
}

impl Latch {
    pub(super) fn count_press(&mut self) {
        self.unreported_presses = (self.unreported_presses + 1).min(MOST_REMEMBERED);
        self.is_toggled_on ^= true;
    }

    pub(super) fn forget_presses(&mut self) {
        self.unreported_presses = 0;
    }

    /// For one tick, of a button that acts while it is held.
    pub(super) fn sample(&mut self) -> bool {
        self.is_toggled_on = false;
        // A new press needs one tick up before it can be told from the last.
        let is_down =
            if self.unreported_presses > 0 { !self.was_reported_down } else { self.is_down };
        self.unreported_presses = self.unreported_presses.saturating_sub(u8::from(is_down));
        self.was_reported_down = is_down;
        is_down
    }

    /// For one tick, of a button that each press turns on or off.
    pub(super) fn sample_toggle(&mut self) -> bool {
        self.forget_presses();
        self.is_toggled_on
    }
}

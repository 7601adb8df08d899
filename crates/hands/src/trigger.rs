//! A button that acts when pressed, and again while it is held.

const REPEAT_TICKS: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trigger {
    /// Ticks until it fires again. 0 while it is up.
    pub wait: u8,
}

impl Trigger {
    /// Call once a tick.
    pub(crate) fn fires(&mut self, held: bool) -> bool {
        let fires = held && self.wait <= 1;
        self.wait = match (held, fires) {
            (false, _) => 0,
            (true, true) => REPEAT_TICKS,
            (true, false) => self.wait - 1,
        };
        fires
    }
}

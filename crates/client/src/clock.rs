//! Turns the time that frames take into ticks.

use std::time::Duration;

use scree_protocol::TICK;

/// After a longer stall the game loses time, and does not race to catch up.
const MOST_TICKS_A_FRAME: u32 = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct TickClock {
    /// The time since the last tick was due.
    carried: Duration,
}

impl TickClock {
    /// Lets `elapsed` pass, and returns how many ticks have come due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let nanos = (self.carried + elapsed).as_nanos();
        self.carried = Duration::from_nanos((nanos % TICK.as_nanos()) as u64);
        (nanos / TICK.as_nanos()).min(u128::from(MOST_TICKS_A_FRAME)) as u32
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.carried.div_duration_f64(TICK)
    }
}

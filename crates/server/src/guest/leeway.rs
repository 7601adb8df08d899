//! How far a client is believed about what slows it.

use scree_protocol::{Hindrance, LONGEST_LEAD};

/// The most ticks by which a client may be behind the news.
pub(super) const LONGEST_LAG: u32 = LONGEST_LEAD as u32 * 3 / 2;

/// Lets a client's hindrances lag the server's, as they must. One that starts late also ends late,
/// so an honest client owes little, and for no longer than the hindrance lasts.
#[derive(Default)]
pub(super) struct Leeway {
    winded: Debt,
    occupied: Debt,
}

impl Leeway {
    /// The hindrance to run a tick with.
    pub(super) fn allow(&mut self, real: Hindrance, claimed: Hindrance) -> Hindrance {
        Hindrance {
            winded: self.winded.allow(real.winded, claimed.winded),
            occupied: self.occupied.allow(real.occupied, claimed.occupied),
        }
    }
}

/// The ticks of hindrance that a client has gone without.
#[derive(Default)]
struct Debt(f32);

impl Debt {
    const MOST: f32 = LONGEST_LAG as f32;
    /// In each tick with no hindrance, since jitter leaves the two lags unequal.
    const FORGIVEN: f32 = 0.1;

    fn allow(&mut self, real: bool, claimed: bool) -> bool {
        match (real, claimed) {
            (true, false) if self.0 >= Self::MOST => return true,
            (true, false) => self.0 += 1.0,
            (true, true) => {}
            (false, true) => self.0 = (self.0 - 1.0).max(0.0),
            (false, false) => self.0 = (self.0 - Self::FORGIVEN).max(0.0),
        }
        claimed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_lags_is_always_believed_and_one_that_lies_is_not_for_long() {
        let is_eating = |tick: usize| tick % 50 < 32;
        let mut honest = Debt::default();
        for tick in 0..10_000 {
            let lag = LONGEST_LEAD - tick / 70 % 4;
            let claimed = tick.checked_sub(lag).is_some_and(is_eating);
            assert_eq!(honest.allow(is_eating(tick), claimed), claimed);
        }
        let mut liar = Debt::default();
        assert_eq!((0..10_000).filter(|_| !liar.allow(true, false)).count(), 60);
    }
}

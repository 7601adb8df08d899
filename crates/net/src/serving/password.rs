//! Checks the password, slowly enough that it cannot be guessed.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use scree_wire::Goodbye;
use subtle::ConstantTimeEq;
use tokio::time::{Instant, sleep_until};

use super::quota::Source;
use crate::identity::sha256;

/// From a wrong guess until the next from the same source is looked at. A right one waits too, or
/// the lack of a quick welcome would be answer enough.
const PENALTY: Duration = Duration::from_secs(1);

pub(super) struct Password {
    digest: [u8; 32],
    penalties: Mutex<HashMap<Source, Instant>>,
}

impl Password {
    pub(super) fn new(text: &str) -> Self {
        Self { digest: sha256(text.as_bytes()), penalties: Mutex::default() }
    }

    pub(super) async fn check(&self, guess: Option<[u8; 32]>, from: Source) -> Result<(), Goodbye> {
        let guess = guess.ok_or(Goodbye::NeedsPassword)?;
        loop {
            match self.judge(guess, from) {
                Ok(true) => return Ok(()),
                Ok(false) => return Err(Goodbye::WrongPassword),
                Err(later) => sleep_until(later).await,
            }
        }
    }

    /// Whether it is right, or when to ask again.
    fn judge(&self, guess: [u8; 32], from: Source) -> Result<bool, Instant> {
        let (mut penalties, now) =
            (self.penalties.lock().expect("no holder panics"), Instant::now());
        penalties.retain(|_, until| *until > now);
        if let Some(&until) = penalties.get(&from) {
            return Err(until);
        }
        let is_right = bool::from(guess.ct_eq(&self.digest));
        if !is_right {
            penalties.insert(from, now + PENALTY);
        }
        Ok(is_right)
    }
}

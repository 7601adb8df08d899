//! An allowance that builds up with each tick, to a limit.

use scree_protocol::TICK;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub per_second: f32,
    /// The most that can be saved up.
    pub at_once: f32,
}

pub(crate) struct Bucket {
    tokens: f32,
    rate: Rate,
}

impl Bucket {
    pub(crate) fn full(rate: Rate) -> Self {
        Self { tokens: rate.at_once, rate }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.tokens == self.rate.at_once
    }

    /// Call once a tick.
    pub(crate) fn fill(&mut self) {
        let gained = self.rate.per_second * TICK.as_secs_f32();
        self.tokens = (self.tokens + gained).min(self.rate.at_once);
    }

    /// Takes that many tokens, if there are so many.
    pub(crate) fn draw(&mut self, tokens: f32) -> bool {
        let has_enough = self.tokens >= tokens;
        self.tokens -= if has_enough { tokens } else { 0.0 };
        has_enough
    }
}

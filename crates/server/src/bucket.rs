//! An allowance that builds up with each tick, to a limit.

pub(crate) struct Bucket {
    tokens: f32,
    per_tick: f32,
    most: f32,
}

impl Bucket {
    pub(crate) fn full(per_tick: f32, most: f32) -> Self {
        Self { tokens: most, per_tick, most }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.tokens == self.most
    }

    /// Call once a tick.
    pub(crate) fn fill(&mut self) {
        self.tokens = (self.tokens + self.per_tick).min(self.most);
    }

    /// Takes a token, if there is one.
    pub(crate) fn draw(&mut self) -> bool {
        let has_one = self.tokens >= 1.0;
        self.tokens -= f32::from(has_one);
        has_one
    }
}

//! What a drop holds, and how two join.

use scree_blocks::{Registry, Stack};
use scree_physics::{Contents, Dropped};
use scree_protocol::DropState;

/// Its times are ticks of the world's, so that a sleeper has nothing to count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DroppedStack {
    pub stack: Stack,
    pub(super) born: u64,
    /// The age at which it can be picked up.
    pub(super) delay: u32,
    /// Whether a player let it fall by dying. It is then rescued from what would destroy it.
    pub(super) is_spilled: bool,
    max_stack: u16,
}

impl DroppedStack {
    pub(super) fn new(stack: Stack, born: u64, delay: u32, registry: &Registry) -> Self {
        let max_stack = u16::from(registry.item(stack.item).max_stack);
        Self { stack, born, delay, is_spilled: false, max_stack }
    }

    pub(super) fn spilled_if(self, is_spilled: bool) -> Self {
        Self { is_spilled, ..self }
    }

    pub(super) fn ready_at(&self) -> u64 {
        self.born + u64::from(self.delay)
    }
}

impl Contents for DroppedStack {
    #[inline]
    fn kind(&self) -> u64 {
        self.stack.item.index() as u64
    }

    #[inline]
    fn count(&self) -> u32 {
        u32::from(self.stack.count)
    }

    #[inline]
    fn capacity(&self) -> u32 {
        u32::from(self.max_stack)
    }

    /// The joined stack has the lower age and the longer delay.
    fn absorb(&mut self, other: Self) {
        let ready_at = self.ready_at().max(other.ready_at());
        self.stack.count += other.stack.count;
        self.is_spilled |= other.is_spilled;
        self.born = self.born.max(other.born);
        self.delay = (ready_at - self.born) as u32;
    }
}

/// A drop as clients are told of it.
pub fn drop_state(drop: &Dropped<DroppedStack>) -> DropState {
    let (position, escape) = (drop.body.position(), drop.body.escape());
    DropState { id: drop.id, stack: drop.contents.stack, position, escape }
}

//! What must be true of a value before the game may see it.

mod commands;
mod events;
mod places;

use scree_blocks::{ItemId, RecipeId, Registry, Stack, StateId};
use scree_physics::DropId;
use scree_protocol::{DropCounts, GameMode, Hindrance, PlayerId, Tone};

pub(crate) use places::{check_edited, check_look, is_within_reach};

use crate::Fault;
use crate::bytes::ensure;

pub(crate) trait Check {
    fn check(&self, registry: &Registry) -> Result<(), Fault>;
}

macro_rules! any_will_do {
    ($($kind:ty),*) => {$(
        impl Check for $kind {
            fn check(&self, _: &Registry) -> Result<(), Fault> {
                Ok(())
            }
        }
    )*};
}

any_will_do!(bool, u8, u16, u32, usize, i64, &str, &[u8], [u8; 32]);
any_will_do!(DropCounts, GameMode, Hindrance, PlayerId, Tone);

macro_rules! each_in_turn {
    ($($part:ident $index:tt),*) => {
        impl<$($part: Check),*> Check for ($($part,)*) {
            fn check(&self, registry: &Registry) -> Result<(), Fault> {
                $(self.$index.check(registry)?;)*
                Ok(())
            }
        }
    };
}

each_in_turn!(A 0, B 1);
each_in_turn!(A 0, B 1, C 2);
each_in_turn!(A 0, B 1, C 2, D 3);

impl<T: Check> Check for Option<T> {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.as_ref().map_or(Ok(()), |value| value.check(registry))
    }
}

impl<T: Check> Check for Vec<T> {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.iter().try_for_each(|value| value.check(registry))
    }
}

/// Each is a counter, which needs room to go on counting.
impl Check for u64 {
    fn check(&self, _: &Registry) -> Result<(), Fault> {
        ensure(*self < 1 << 62, "a count that has run out")
    }
}

impl Check for f32 {
    fn check(&self, _: &Registry) -> Result<(), Fault> {
        ensure(self.is_finite(), "a number that is not finite")
    }
}

impl Check for DropId {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.0.check(registry)
    }
}

impl Check for StateId {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        ensure(self.index() < registry.cells().len(), "an unknown block")
    }
}

impl Check for ItemId {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        ensure(self.index() < registry.items().len(), "an unknown item")
    }
}

impl Check for RecipeId {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        ensure(self.index() < registry.recipes().len(), "an unknown recipe")
    }
}

/// It may be overfull, as a stack in a saved world may be. No command may make one so.
impl Check for Stack {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.item.check(registry)?;
        ensure(self.count > 0, "a stack of nothing")
    }
}

//! Lists of bounded length, so that a small record cannot unpack to a vast one.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// For `deserialize_with`. Refuses a list of more than `MOST` before reading any of it.
pub(super) fn list<'de, const MOST: usize, D, T>(from: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    from.deserialize_seq(Capped::<T, MOST>(PhantomData))
}

struct Capped<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Capped<T, MOST> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "a list of {MOST} at most")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
        // MessagePack gives every list's length ahead of it.
        match items.size_hint() {
            Some(length) if length > MOST => Err(Error::invalid_length(length, &self)),
            _ => std::iter::from_fn(|| items.next_element().transpose()).collect(),
        }
    }
}

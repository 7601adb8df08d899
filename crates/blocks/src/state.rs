//! Block states: a block with a value for each of its properties.

use std::collections::BTreeMap;
use std::fmt;

use scree_physics::Direction;
use serde::{Deserialize, Serialize};

use crate::Block;
use crate::properties::word;
use crate::property::Property;

/// A block state as it is stored: an index into the [`Registry`](crate::Registry)'s tables.
///
/// Ids hold for one run only. Whatever is saved names its states.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct StateId(pub(crate) u16);

impl StateId {
    pub const AIR: Self = Self(0);

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A block state that can read and change its properties. Prints in Java's block-state syntax.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub block: &'a Block,
    pub id: StateId,
}

impl<'a> State<'a> {
    pub(crate) fn get<T: Copy>(self, property: &Property<T>) -> T {
        property.values[self.value_index(self.slot(property.name))].1
    }

    #[must_use]
    pub(crate) fn with<T: PartialEq>(self, property: &Property<T>, value: T) -> Self {
        let index = property.values.iter().position(|(_, known)| *known == value);
        self.with_value_index(self.slot(property.name), index.expect("a value of the property"))
    }

    /// The value of the property called `name`, if the block has one.
    pub fn text(self, name: &str) -> Option<&'a str> {
        let slot = self.block.slot(name)?;
        Some(&self.block.properties[slot].values[self.value_index(slot)])
    }

    /// `None` if the block has no such property, or the property no such value.
    pub fn with_text(self, name: &str, value: &str) -> Option<Self> {
        let slot = self.block.slot(name)?;
        let index = self.block.properties[slot].values.iter().position(|known| known == value)?;
        Some(self.with_value_index(slot, index))
    }

    /// The value of its `facing` property, if it has one.
    pub fn facing(self) -> Option<Direction> {
        let facing = self.text("facing")?;
        Direction::ALL.into_iter().find(|&direction| word(direction) == facing)
    }

    /// Whether it has each of these properties, with that value.
    pub(crate) fn has_all(self, properties: &BTreeMap<String, String>) -> bool {
        properties.iter().all(|(name, value)| self.text(name) == Some(value))
    }

    pub(crate) fn is_same_block(self, other: State<'_>) -> bool {
        self.block.first_state == other.block.first_state
    }

    fn slot(self, name: &str) -> usize {
        self.block.slot(name).expect("a family reads only the properties that it declares")
    }

    /// A block's states count through its properties like the digits of a number.
    fn stride(self, slot: usize) -> usize {
        self.block.properties[slot + 1..].iter().map(|property| property.values.len()).product()
    }

    fn value_index(self, slot: usize) -> usize {
        let offset = self.id.index() - self.block.first_state.index();
        offset / self.stride(slot) % self.block.properties[slot].values.len()
    }

    fn with_value_index(self, slot: usize, index: usize) -> Self {
        let stride = self.stride(slot);
        let id = self.id.index() - self.value_index(slot) * stride + index * stride;
        Self { id: StateId(id as u16), ..self }
    }
}

impl fmt::Display for State<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.block.name())?;
        for (slot, property) in self.block.properties.iter().enumerate() {
            let lead = if slot == 0 { '[' } else { ',' };
            write!(out, "{lead}{}={}", property.name, property.values[self.value_index(slot)])?;
        }
        if self.block.properties.is_empty() { Ok(()) } else { out.write_str("]") }
    }
}

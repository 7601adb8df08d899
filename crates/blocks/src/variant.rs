//! What a data entry says of particular states, such as a furnace that is lit.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::detail::Detail;
use crate::shape::Measured;
use crate::{Model, State};

/// One item of an entry's `when`. Of those that match a state, the last to give a field wins.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Variant {
    /// The properties that a state must have.
    is: BTreeMap<String, String>,
    light: Option<u8>,
    /// Textures, and those that are drawn in their place.
    pub swap: BTreeMap<String, String>,
    boxes: Option<Vec<Measured>>,
    model: Option<Vec<Measured>>,
    /// They add to those of the entry, and of every other variant that matches.
    details: Vec<Detail>,
    /// It has fruit, and picking that gives a property this value.
    picked: Option<(String, String)>,
}

impl<'a> State<'a> {
    /// The level of the light that it gives, from 0 to 15.
    pub(crate) fn light_level(self) -> u8 {
        self.varied(|variant| variant.light).unwrap_or(self.block.entry.light)
    }

    /// The collision boxes that the data gives it.
    pub(crate) fn given_boxes(self) -> &'a [Measured] {
        self.varied(|variant| variant.boxes.as_deref()).unwrap_or(&self.block.entry.boxes)
    }

    /// The boxes to draw, if the data gives it any of their own.
    pub(crate) fn given_model(self) -> Option<&'a [Measured]> {
        self.varied(|variant| variant.model.as_deref()).or(self.block.entry.model.as_deref())
    }

    pub(crate) fn given_details(self) -> impl Iterator<Item = &'a Detail> {
        let varied = self.variants().flat_map(|variant| &variant.details);
        self.block.entry.details.iter().chain(varied)
    }

    pub(crate) fn picked(self) -> Option<Self> {
        let (property, value) = self.varied(|variant| variant.picked.as_ref())?;
        self.with_text(property, value)
    }

    pub(crate) fn with_swapped_textures(self, mut model: Model<'a>) -> Model<'a> {
        let swaps: Vec<_> = self.variants().rev().flat_map(|variant| &variant.swap).collect();
        for quad in &mut model.quads {
            if let Some((_, texture)) = swaps.iter().find(|(old, _)| *old == quad.texture) {
                quad.texture = texture;
            }
        }
        model
    }

    fn varied<T>(self, field: impl Fn(&'a Variant) -> Option<T>) -> Option<T> {
        self.variants().rev().find_map(field)
    }

    fn variants(self) -> impl DoubleEndedIterator<Item = &'a Variant> {
        self.block.entry.when.iter().filter(move |variant| self.has_all(&variant.is))
    }
}

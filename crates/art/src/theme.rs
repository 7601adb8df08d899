//! The textures in use: our own, less those that a resource pack replaces.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Animation, Art, Image};

/// The default replaces nothing. A clone shares its textures.
#[derive(Clone, Debug, Default)]
pub struct Theme(Arc<BTreeMap<String, Animation>>);

impl Theme {
    /// Takes replacements by our own names. Their frames are square, with a side that is a power of
    /// two and at least 16.
    pub fn new(replacements: BTreeMap<String, Animation>) -> Self {
        Self(Arc::new(replacements))
    }

    pub fn replacement(&self, name: &str) -> Option<&Animation> {
        self.0.get(name)
    }

    pub fn replacements(&self) -> impl ExactSizeIterator<Item = &Animation> {
        self.0.values()
    }

    /// The texture called `name`, standing still.
    pub fn image(&self, name: &str) -> Option<&Image> {
        self.replacement(name).map(Animation::first).or_else(|| Art::builtin().get(name))
    }

    /// The side of the largest replacement, if there is any.
    pub fn side(&self) -> Option<u32> {
        self.replacements().map(|texture| texture.first().width).max()
    }

    /// Cheap enough to ask on every frame. A pack that has been read twice is two themes.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.0.is_empty() && other.0.is_empty())
    }
}

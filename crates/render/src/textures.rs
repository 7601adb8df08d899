//! Which layer of the texture array holds each of the art's block and item textures.

use rustc_hash::FxHashMap;
use scree_art::{Art, Image, Theme};

/// The width and height of our own textures.
pub(crate) const TEXELS: u32 = 16;

const FALLBACK: &str = "missing";

/// No theme changes the layers, so meshes outlast a change of theme.
pub(crate) struct Textures {
    layers: FxHashMap<&'static str, u16>,
}

impl Textures {
    pub(crate) fn new() -> Self {
        Self { layers: tiles().zip(0..).collect() }
    }

    /// The layer that holds the texture called `name`, or else the fallback's.
    pub(crate) fn layer(&self, name: &str) -> u16 {
        self.layers.get(name).or_else(|| self.layers.get(FALLBACK)).copied().unwrap_or_default()
    }
}

/// The texture called `name`, or else the fallback.
pub(crate) fn image<'a>(theme: &'a Theme, name: &str) -> &'a Image {
    theme.image(name).or_else(|| theme.image(FALLBACK)).expect("the art has a fallback texture")
}

/// The name of the texture in each layer.
pub(crate) fn layers() -> impl Iterator<Item = &'static str> {
    tiles().chain([FALLBACK]).take(layer_count() as usize)
}

pub(crate) fn layer_count() -> u32 {
    // On OpenGL, wgpu takes a square array with a multiple of six layers for cube maps.
    tiles().count() as u32 | 1
}

fn tiles() -> impl Iterator<Item = &'static str> {
    let is_tile = |image: &Image| [image.width, image.height] == [TEXELS; 2];
    Art::builtin().iter().filter(move |(_, image)| is_tile(image)).map(|(name, _)| name)
}

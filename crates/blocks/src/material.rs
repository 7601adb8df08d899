//! What a block is made of, as the ear tells it.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Material {
    #[default]
    Stone,
    Wood,
    /// Dirt, clay and gravel.
    Earth,
    /// Grass, leaves and all that grows.
    Foliage,
    Sand,
    Snow,
    /// Ice too.
    Glass,
    Metal,
    Wool,
    Slime,
}

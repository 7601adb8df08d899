//! How a block hurts a player.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Hazard {
    /// It hurts to touch.
    Spines,
    /// It hurts to touch, and sets them alight.
    Flames,
    /// It hurts to stand on, unless they sneak.
    Hot,
}

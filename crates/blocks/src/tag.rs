//! The tags of the data files.

use serde::Deserialize;

/// A fact about a block that some family's rule asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Tag {
    /// Placing a block here overwrites it.
    Replaceable,
    /// It has no item of its own.
    NoItem,
    /// Plants grow on it.
    Soil,
    /// Cactus and dead bushes grow on it.
    Sand,
    /// A plant that grows on sand as well as soil.
    Arid,
    /// A plant that grows on any firm top as well as soil.
    Fungus,
    /// A plant that lives in water, and so always holds some.
    Aquatic,
    /// A plant that grows on a bank beside water, and on itself.
    Reed,
    /// A plant that grows only on farmland.
    Crop,
    /// A plant or a sign that hangs from a ceiling, or from another that hangs.
    Hanging,
    /// A plant that also stands on another with this tag, as kelp does.
    Stacking,
    /// It needs a floor.
    Grounded,
    /// It stays where it is placed, even when what it was fixed to goes.
    Unfixed,
    /// Though it stops no body, it holds back water and bears a sign.
    Solid,
    /// A body in its cell can climb.
    Climbable,
    /// Redstone dust runs to it.
    Wired,
    /// Layers of snow do not lie on it.
    ShedsSnow,
    /// It makes the grass under it snowy.
    Snow,
    /// Nothing is fixed to it or joins up with it, whatever its shape.
    Flimsy,
    /// It holds things up as a full cube would, whatever its shape.
    Firm,
    /// It turns to dirt under a solid block.
    Trodden,
    /// Flint and steel lights it.
    Wick,
    /// A hand cannot open it.
    Locked,
    /// Two of them side by side draw no face between them.
    Seamless,
    /// It fills its cell, yet does not dim the light.
    Clear,
    /// It gives light, and so is drawn unshaded.
    Glowing,
    /// The green in its textures changes with the climate.
    Tinted,
    /// Java Edition does not have it.
    Own,
}

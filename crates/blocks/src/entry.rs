//! The entries of the data files. `docs/blocks.md` describes each field.

use std::collections::BTreeMap;

use scree_physics::{Contact, Surface};
use serde::Deserialize;

use crate::loot::Loot;
use crate::mining::{Tier, Tool, ToolKind};
use crate::shape::Sixteenths;
use crate::variant::Variant;
use crate::{Food, Group, Habit, Hazard, Look, Material, Station};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BlockEntry {
    pub name: String,
    /// It comes from the file that the entry is in.
    #[serde(skip)]
    pub group: Group,
    pub each: Option<String>,
    pub family: Option<String>,
    pub like: Option<String>,
    pub tags: Vec<Tag>,
    /// Properties that no rule reads yet, each with its values, the default first.
    pub inert: BTreeMap<String, Vec<String>>,
    pub when: Vec<Variant>,

    pub textures: BTreeMap<String, String>,
    pub look: Option<Look>,
    pub light: u8,
    pub boxes: Vec<Sixteenths>,
    pub outline: Option<Vec<Sixteenths>>,
    pub model: Option<Vec<Sixteenths>>,
    pub surface: Option<SurfaceName>,
    pub contact: Option<ContactName>,
    pub hazard: Option<Hazard>,
    pub station: Option<Station>,
    pub habit: Option<Habit>,
    pub material: Option<Material>,

    pub hardness: Option<f32>,
    pub blast: Option<f32>,
    pub tool: Option<ToolKind>,
    pub needs: Option<Tier>,
    /// The speed at which shears mine it.
    pub shearing: Option<f32>,
    pub loot: Option<Vec<Loot>>,
    /// Its loot for shears.
    pub shorn: Option<Vec<Loot>>,
    /// The block that using each tool on it makes.
    pub tooled: BTreeMap<ToolKind, String>,

    /// The item that stands for a block that has none of its own.
    pub item: Option<String>,
    pub sprite: Option<String>,
    pub stack: Option<u8>,
    pub on_wall: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ItemEntry {
    pub name: String,
    pub each: Option<String>,
    pub stack: Option<u8>,
    pub tool: Option<Tool>,
    pub durability: Option<u16>,
    pub food: Option<Food>,
    pub places: Option<String>,
    pub leaves: Option<String>,
}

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
    /// A plant that hangs from a ceiling, or from another that hangs.
    Hanging,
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
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) enum SurfaceName {
    Ice,
    BlueIce,
    SoulSand,
    Honey,
    Slime,
    Bed,
    Hay,
}

impl From<SurfaceName> for Surface {
    fn from(name: SurfaceName) -> Self {
        match name {
            SurfaceName::Ice => Self::ICE,
            SurfaceName::BlueIce => Self::BLUE_ICE,
            SurfaceName::SoulSand => Self::SOUL_SAND,
            SurfaceName::Honey => Self::HONEY,
            SurfaceName::Slime => Self::SLIME,
            SurfaceName::Bed => Self::BED,
            SurfaceName::Hay => Self::HAY,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) enum ContactName {
    Web,
    Sticky,
    Harm,
}

impl From<ContactName> for Contact {
    fn from(name: ContactName) -> Self {
        match name {
            ContactName::Web => Self::Web,
            ContactName::Sticky => Self::Sticky,
            ContactName::Harm => Self::Harm,
        }
    }
}

impl BlockEntry {
    /// This entry with `word` in place of each `{}`.
    pub(crate) fn filled_in(&self, word: &str) -> Self {
        let mut entry = self.clone();
        let optional = [&mut entry.family, &mut entry.like, &mut entry.sprite];
        let names = optional.into_iter().flatten().chain([&mut entry.name]);
        let loot = [&mut entry.loot, &mut entry.shorn].into_iter().flatten().flatten();
        let names = names.chain(loot.map(|loot| &mut loot.item)).chain(entry.tooled.values_mut());
        for text in names.chain(entry.textures.values_mut()) {
            *text = text.replace("{}", word);
        }
        entry
    }

    /// Takes from `material` how it looks, sounds and breaks, where this entry does not say.
    pub(crate) fn inherit(&mut self, material: &Self) {
        for (role, texture) in &material.textures {
            self.textures.entry(role.clone()).or_insert_with(|| texture.clone());
        }
        self.look = self.look.or(material.look);
        self.hardness = self.hardness.or(material.hardness);
        self.tool = self.tool.or(material.tool);
        self.needs = self.needs.or(material.needs);
        self.shearing = self.shearing.or(material.shearing);
        self.material = self.material.or(material.material);
        self.blast = self.blast.or(material.blast);
    }
}

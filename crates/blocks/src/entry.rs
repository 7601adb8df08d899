//! The entries of the data files. `docs/blocks.md` describes each field.

use std::collections::BTreeMap;

use scree_physics::{Contact, Surface};
use serde::Deserialize;

use crate::detail::Detail;
use crate::loot::Loot;
use crate::mining::{Tier, Tool, ToolKind};
use crate::shape::Measured;
use crate::tag::Tag;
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
    pub copies: Option<String>,
    pub tags: Vec<Tag>,
    /// Properties that no rule reads yet, each with its values, the default first.
    pub inert: BTreeMap<String, Vec<String>>,
    pub when: Vec<Variant>,

    pub textures: BTreeMap<String, String>,
    pub look: Option<Look>,
    pub light: u8,
    pub boxes: Vec<Measured>,
    pub outline: Option<Vec<Measured>>,
    pub model: Option<Vec<Measured>>,
    pub details: Vec<Detail>,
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
    /// How much larger than the block its item is drawn.
    pub zoom: Option<f32>,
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
        let kin = [&mut entry.family, &mut entry.like, &mut entry.copies, &mut entry.on_wall];
        let optional = kin.into_iter().chain([&mut entry.item, &mut entry.sprite]);
        let names = optional.flatten().chain([&mut entry.name]);
        let loot = [&mut entry.loot, &mut entry.shorn].into_iter().flatten().flatten();
        let names = names.chain(loot.map(|loot| &mut loot.item)).chain(entry.tooled.values_mut());
        for text in names.chain(entry.textures.values_mut()) {
            *text = text.replace("{}", word);
        }
        for variant in &mut entry.when {
            let swaps =
                variant.swap.iter().map(|(old, new)| [old, new].map(|it| it.replace("{}", word)));
            variant.swap = swaps.map(|[old, new]| (old, new)).collect();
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

    /// Takes from `original` its form as well. This entry's tags, details and variants add to its.
    pub(crate) fn copy(&mut self, original: &Self) {
        self.inherit(original);
        let original = original.clone();
        self.family = self.family.take().or(original.family);
        self.outline = self.outline.take().or(original.outline);
        self.model = self.model.take().or(original.model);
        self.sprite = self.sprite.take().or(original.sprite);
        self.zoom = self.zoom.or(original.zoom);
        self.habit = self.habit.or(original.habit);
        self.station = self.station.or(original.station);
        self.light = if self.light == 0 { original.light } else { self.light };
        if self.boxes.is_empty() {
            self.boxes = original.boxes;
        }
        self.inert.extend(original.inert);
        self.tags.extend(original.tags);
        self.details.splice(..0, original.details);
        self.when.splice(..0, original.when);
    }
}

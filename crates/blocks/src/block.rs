//! A kind of block: its data entry joined to its family.

use scree_physics::{Aabb, Cell, Climbable, Fluid};
use serde::Deserialize;

use crate::entry::BlockEntry;
use crate::families::{self, Family};
use crate::mining::ToolKind;
use crate::model::Skin;
use crate::property::TextProperty;
use crate::tag::Tag;
use crate::{Group, Habit, Hazard, Material, Model, State, StateId, Station};

/// How a block's textures let light through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Look {
    #[default]
    Opaque,
    /// Each pixel is either solid or absent.
    Cutout,
    /// Pixels blend with what is behind them.
    Translucent,
}

pub struct Block {
    pub(crate) entry: BlockEntry,
    pub(crate) family: &'static dyn Family,
    /// In alphabetical order, as Java Edition prints them.
    pub(crate) properties: Vec<TextProperty>,
    pub(crate) first_state: StateId,
}

impl Block {
    pub(crate) fn new(entry: BlockEntry, first_state: StateId) -> Self {
        let family = families::named(entry.family.as_deref().unwrap_or("cube"))
            .unwrap_or_else(|| panic!("{}: no family called {:?}", entry.name, entry.family));
        let mut properties = family.properties();
        properties
            .extend(entry.inert.iter().map(|(name, values)| TextProperty::read(name, values)));
        properties.sort_by(|a, b| a.name.cmp(&b.name));
        Self { entry, family, properties, first_state }
    }

    pub fn name(&self) -> &str {
        &self.entry.name
    }

    /// Such as `stairs`.
    pub fn family_name(&self) -> &'static str {
        self.family.name()
    }

    pub fn look(&self) -> Look {
        self.entry.look.unwrap_or_default()
    }

    pub fn hazard(&self) -> Option<Hazard> {
        self.entry.hazard
    }

    pub fn station(&self) -> Option<Station> {
        self.entry.station
    }

    pub fn habit(&self) -> Option<Habit> {
        self.entry.habit
    }

    pub fn material(&self) -> Material {
        self.entry.material.unwrap_or(match (self.entry.tool, self.entry.group) {
            (Some(ToolKind::Axe), _) => Material::Wood,
            (Some(ToolKind::Shovel), _) => Material::Earth,
            (Some(ToolKind::Hoe), _) | (_, Group::Plants) => Material::Foliage,
            _ => Material::Stone,
        })
    }

    /// How much it weakens an explosion that passes through it.
    pub fn blast_resistance(&self) -> f32 {
        let hardness = self.entry.hardness.unwrap_or(0.0);
        self.entry.blast.unwrap_or(if hardness < 0.0 { f32::INFINITY } else { hardness })
    }

    /// Whether two of these side by side draw no face between them, as glass does.
    pub fn is_seamless(&self) -> bool {
        self.has(Tag::Seamless)
    }

    /// Whether it gives light, and so is drawn unshaded.
    pub fn glows(&self) -> bool {
        self.has(Tag::Glowing)
    }

    /// Whether the green in its textures changes with the climate.
    pub fn is_tinted(&self) -> bool {
        self.has(Tag::Tinted)
    }

    /// The texture for one part of the block, such as `top`, or else its plain texture.
    pub fn texture(&self, role: &str) -> &str {
        self.first_texture(&[role])
    }

    /// Each property's name, with its values.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.properties.iter().map(|property| (&*property.name, &*property.values))
    }

    pub fn default_state(&self) -> State<'_> {
        State { block: self, id: self.first_state }
    }

    pub fn states(&self) -> impl Iterator<Item = State<'_>> {
        let count: usize = self.properties.iter().map(|property| property.values.len()).product();
        let first = self.first_state.index();
        (first..first + count).map(|index| State {
            block: self,
            id: StateId(u16::try_from(index).expect("at most 65,536 block states")),
        })
    }

    pub(crate) fn has(&self, tag: Tag) -> bool {
        self.entry.tags.contains(&tag)
    }

    pub(crate) fn is_of(&self, family: &dyn Family) -> bool {
        self.family.name() == family.name()
    }

    pub(crate) fn slot(&self, property: &str) -> Option<usize> {
        self.properties.iter().position(|known| known.name == property)
    }

    /// The textures that the entry gives to each side of a box.
    pub(crate) fn skin(&self) -> Skin<'_> {
        Skin {
            top: self.texture("top"),
            ledge: self.first_texture(&["ledge", "top"]),
            bottom: self.first_texture(&["bottom", "top"]),
            side: self.texture("side"),
            front: self.first_texture(&["front", "side"]),
        }
    }

    fn first_texture(&self, roles: &[&str]) -> &str {
        let textures = &self.entry.textures;
        roles.iter().find_map(|role| textures.get(*role)).unwrap_or(&textures["all"])
    }
}

impl<'a> State<'a> {
    /// What is drawn for this state, apart from any fluid in it.
    pub fn model(self) -> Model<'a> {
        self.with_swapped_textures(self.block.family.model(self))
    }

    /// Whether it shares its cell with still water.
    pub(crate) fn holds_water(self) -> bool {
        self.block.has(Tag::Aquatic) || self.text("waterlogged") == Some("true")
    }

    /// The shapes and effects of this state. The registry keeps the result.
    pub(crate) fn bake_cell(self) -> Cell {
        let Block { entry, family, .. } = self.block;
        let collision = family.collision(self);
        let is_opaque_cube = collision == [Aabb::UNIT] && self.block.look() == Look::Opaque;
        let mut cell = if is_opaque_cube { Cell::SOLID } else { Cell::shaped(&collision) };
        cell = cell.with_outline(&family.outline(self));
        if let Some(surface) = entry.surface {
            cell = cell.with_surface(surface.into());
        }
        if let Some(contact) = entry.contact {
            cell = cell.with_contact(contact.into());
        }
        if self.block.has(Tag::Climbable) {
            cell = cell.with_climbable(Climbable::Vine);
        }
        if self.holds_water() {
            cell = cell.with_fluid(Fluid::WATER);
        }
        family.with_effects(self, cell)
    }
}

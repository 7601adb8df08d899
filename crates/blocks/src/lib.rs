//! Internal to Scree: block states, block families, items and recipes.
//!
//! A block is one entry in `data/`, and a family (stairs, door, fence) is one file of rules. The
//! [`Registry`] bakes both into tables that a [`StateId`] indexes.

mod appearance;
mod block;
mod catalogue;
mod cells;
mod crafting;
mod detail;
mod entry;
mod families;
mod group;
mod habit;
mod hazard;
mod item;
mod light;
mod loot;
mod material;
mod mining;
mod model;
mod names;
mod placement;
mod properties;
mod property;
mod registry;
mod shape;
mod stand_in;
mod state;
mod station;
mod support;
mod surroundings;
mod syntax;
mod tag;
mod tooling;
mod transform;
mod variant;

pub use appearance::Appearance;
pub use block::{Block, Look};
pub use crafting::{Ingredient, Recipe, RecipeId, Smelting};
pub use group::Group;
pub use habit::Habit;
pub use hazard::Hazard;
pub use item::{Food, Item, ItemId, Stack};
pub use light::Optics;
pub use material::Material;
pub use model::{Model, Quad};
pub use names::NameError;
pub use placement::Click;
pub use registry::Registry;
pub use stand_in::Likeness;
pub use state::{State, StateId};
pub use station::Station;
pub use surroundings::{Edit, Lookup, Reaction};
pub use transform::Transform;

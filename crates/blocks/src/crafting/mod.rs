//! What a grid or a furnace makes of items. `docs/crafting.md` describes the data.

mod allot;
mod cookbook;
mod phrase;
mod recipe;
mod smelting;

pub(crate) use cookbook::recipes;
pub(crate) use phrase::Phrases;
pub use recipe::{Ingredient, Recipe, RecipeId};
pub(crate) use smelting::Smeltery;
pub use smelting::Smelting;

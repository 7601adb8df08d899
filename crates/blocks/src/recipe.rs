//! SKELETON: the signatures that the sim calls. `materials` fills them in.

use crate::{ItemId, Registry, Stack, Station};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecipeId(u16);

impl RecipeId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What one cell of a recipe takes.
pub struct Ingredient(Vec<ItemId>);

impl Ingredient {
    /// Any of these will do. The commonest comes first.
    pub fn items(&self) -> &[ItemId] {
        &self.0
    }
}

pub struct Recipe {
    pub id: RecipeId,
    pub product: Stack,
}

impl Recipe {
    /// What goes in each cell of a grid `width` square, row by row. `None` if it does not fit.
    pub fn layout(&self, _width: usize) -> Option<Vec<Option<&Ingredient>>> {
        None
    }

    /// An item for each cell of a grid `width` square, such that `stock` has enough to put `sets`
    /// in every one, and that many fit in a stack. `None` if there is no such choice.
    pub fn plan(
        &self,
        _width: usize,
        _sets: u8,
        _stock: &[Option<Stack>],
        _registry: &Registry,
    ) -> Option<Vec<Option<ItemId>>> {
        None
    }
}

impl Registry {
    /// Every crafting recipe, in the order of its id.
    pub fn recipes(&self) -> &[Recipe] {
        &[]
    }

    /// What a grid `width` square makes, given row by row.
    pub fn recipe_for(&self, _grid: &[Option<ItemId>], _width: usize) -> Option<&Recipe> {
        None
    }

    /// What `furnace` makes of `item`.
    pub fn smelted(&self, _item: ItemId, _furnace: Station) -> Option<ItemId> {
        None
    }
}

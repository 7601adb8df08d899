//! The two ways to make something.

use scree_blocks::{Ingredient, RecipeId, Registry, Stack};

/// The side of a crafting table's grid, in which every recipe fits.
pub(super) const TABLE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Grid(RecipeId),
    /// A place in [`Registry::smeltings`].
    Furnace(usize),
}

impl Way {
    pub(super) fn all(registry: &Registry) -> impl Iterator<Item = Self> {
        let crafted = registry.recipes().iter().map(|recipe| Self::Grid(recipe.id));
        crafted.chain((0..registry.smeltings().len()).map(Self::Furnace))
    }

    pub(super) fn recipe(self) -> Option<RecipeId> {
        if let Self::Grid(id) = self { Some(id) } else { None }
    }

    pub(super) fn product(self, registry: &Registry) -> Stack {
        match self {
            Self::Grid(id) => registry.recipes()[id.index()].product,
            Self::Furnace(index) => Stack::new(registry.smeltings()[index].product, 1),
        }
    }

    /// The side of the smallest grid that holds it, and that grid's cells.
    pub(super) fn pattern(self, registry: &Registry) -> (usize, Vec<Option<&Ingredient>>) {
        match self {
            Self::Grid(id) => {
                let in_grid = |width| Some((width, registry.recipes()[id.index()].layout(width)?));
                in_grid(2).or_else(|| in_grid(TABLE)).unwrap_or_default()
            }
            Self::Furnace(index) => (1, vec![Some(&registry.smeltings()[index].input)]),
        }
    }

    /// Each ingredient once, with how many of it go in.
    pub(super) fn needs(self, registry: &Registry) -> Vec<(&Ingredient, usize)> {
        let mut needs = Vec::new();
        for ingredient in self.pattern(registry).1.into_iter().flatten() {
            tally(&mut needs, ingredient);
        }
        needs
    }
}

/// Counts one more of `ingredient`, and gives how many that makes.
pub(super) fn tally<'a>(
    needs: &mut Vec<(&'a Ingredient, usize)>,
    ingredient: &'a Ingredient,
) -> usize {
    let known = needs.iter().position(|(it, _)| it.items() == ingredient.items());
    let index = known.unwrap_or_else(|| {
        needs.push((ingredient, 0));
        needs.len() - 1
    });
    needs[index].1 += 1;
    needs[index].1
}

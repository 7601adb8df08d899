//! A crafting recipe: whether a grid matches it, and how to lay it out in one.

use super::allot::{Supply, allot};
use serde::{Deserialize, Serialize};

use crate::{ItemId, Registry, Stack};

/// A recipe's place in [`Registry::recipes`]. It holds for one run only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RecipeId(pub(super) u16);

impl RecipeId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What one cell of a recipe takes.
#[derive(Clone, Debug)]
pub struct Ingredient(pub(super) Vec<ItemId>);

impl Ingredient {
    /// Any of these will do. The commonest comes first.
    pub fn items(&self) -> &[ItemId] {
        &self.0
    }

    pub fn accepts(&self, item: ItemId) -> bool {
        self.0.contains(&item)
    }
}

pub struct Recipe {
    pub id: RecipeId,
    pub product: Stack,
    /// The width of its shape, or `None` if its ingredients may lie anywhere.
    pub(super) columns: Option<usize>,
    /// Row by row.
    pub(super) cells: Vec<Option<Ingredient>>,
}

impl Recipe {
    /// Whether its ingredients may lie anywhere in the grid.
    pub fn is_shapeless(&self) -> bool {
        self.columns.is_none()
    }

    /// What goes in each cell of a grid `width` square, row by row. `None` if it does not fit.
    pub fn layout(&self, width: usize) -> Option<Vec<Option<&Ingredient>>> {
        let columns = self.columns.unwrap_or(if self.cells.len() <= 4 { 2 } else { 3 });
        let (columns, rows) = (columns.min(self.cells.len()), self.cells.len().div_ceil(columns));
        let (left, top) = (width.checked_sub(columns)? / 2, width.checked_sub(rows)? / 2);
        let mut grid = vec![None; width * width];
        for (index, cell) in self.cells.iter().enumerate() {
            grid[(top + index / columns) * width + left + index % columns] = cell.as_ref();
        }
        Some(grid)
    }

    /// An item for each cell of a grid `width` square, such that `stock` has enough to put `sets`
    /// in every one, and that many fit in a stack. `None` if there is no such choice.
    pub fn plan(
        &self,
        width: usize,
        sets: u8,
        stock: &[Option<Stack>],
        registry: &Registry,
    ) -> Option<Vec<Option<ItemId>>> {
        // A recipe book asks this of every recipe, and most stop here.
        let is_stocked =
            |wanted: &Ingredient| stock.iter().flatten().any(|stack| wanted.accepts(stack.item));
        if sets == 0 || !self.ingredients().all(is_stocked) {
            return None;
        }
        let layout = self.layout(width)?;
        let stacks = stock.iter().flatten().copied();
        let usable = stacks.filter(|stack| sets <= registry.item(stack.item).max_stack);
        let wanted: Vec<_> = layout.iter().flatten().copied().collect();
        let mut chosen = allot(&wanted, &Supply::of(usable, sets))?.into_iter();
        Some(layout.iter().map(|cell| cell.and_then(|_| chosen.next())).collect())
    }

    fn ingredients(&self) -> impl Iterator<Item = &Ingredient> {
        self.cells.iter().flatten()
    }

    fn matches(&self, laid: &Laid) -> bool {
        let Some(columns) = self.columns else {
            return self.cells.len() == laid.count
                && allot(&self.ingredients().collect::<Vec<_>>(), &laid.supplies).is_some();
        };
        let fits = |(wanted, item): (&Option<Ingredient>, &Option<ItemId>)| match (wanted, item) {
            (Some(wanted), Some(item)) => wanted.accepts(*item),
            _ => wanted.is_none() && item.is_none(),
        };
        let mirrored = laid.cells.chunks(columns).flat_map(|row| row.iter().rev());
        (columns, self.cells.len()) == (laid.columns, laid.cells.len())
            && (self.cells.iter().zip(&laid.cells).all(fits)
                || self.cells.iter().zip(mirrored).all(fits))
    }
}

/// What lies in a grid, without the empty rows and columns around it.
struct Laid {
    columns: usize,
    cells: Vec<Option<ItemId>>,
    count: usize,
    supplies: Vec<Supply>,
}

impl Laid {
    /// `None` if the grid is empty.
    fn of(grid: &[Option<ItemId>], width: usize) -> Option<Self> {
        let filled = || (0..grid.len()).filter(|&index| width > 0 && grid[index].is_some());
        let (top, bottom) = (filled().next()? / width, filled().next_back()? / width);
        let across = || filled().map(|index| index % width);
        let (left, right) = (across().min()?, across().max()?);
        let row = |y| (left..=right).map(move |x| *grid.get(y * width + x)?);
        Some(Self {
            columns: right + 1 - left,
            cells: (top..=bottom).flat_map(row).collect(),
            count: filled().count(),
            supplies: Supply::of(grid.iter().flatten().map(|&item| Stack::new(item, 1)), 1),
        })
    }
}

impl Registry {
    /// Every crafting recipe, in the order of its id. Those that a new player needs come first.
    pub fn recipes(&self) -> &[Recipe] {
        &self.recipes
    }

    /// What a grid `width` square makes, given row by row.
    pub fn recipe_for(&self, grid: &[Option<ItemId>], width: usize) -> Option<&Recipe> {
        let laid = Laid::of(grid, width)?;
        self.recipes.iter().find(|recipe| recipe.matches(&laid))
    }
}

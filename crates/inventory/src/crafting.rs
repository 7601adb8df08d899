//! Taking what a grid makes, and laying a recipe out in it.

use scree_blocks::{ItemId, Recipe, Registry, Stack};
use scree_protocol::{HOTBAR_SLOTS, INVENTORY_SLOTS, Menu};

use crate::Desk;
use crate::transfer::{Place, pour, room, split, transfer};

/// What a menu's slots would make, if they are a crafting grid.
pub fn product_of(menu: &Menu, registry: &Registry) -> Option<Stack> {
    recipe_in(menu, registry).map(|recipe| recipe.product)
}

fn recipe_in<'a>(menu: &Menu, registry: &'a Registry) -> Option<&'a Recipe> {
    let items: Vec<_> = menu.slots.iter().map(|slot| slot.map(|stack| stack.item)).collect();
    registry.recipe_for(&items, menu.grid_width()?)
}

impl Desk<'_> {
    pub(crate) fn craft_to_cursor(&mut self) {
        let held = *self.cursor;
        let mut made =
            self.craft_if(|desk, product| room(held, product, desk.registry) >= product.count);
        transfer(&mut made, self.cursor, u8::MAX, self.registry);
    }

    pub(crate) fn craft_to_hotbar(&mut self, key: usize) {
        if key < HOTBAR_SLOTS && self.carried[key].is_none() {
            self.carried[key] = self.craft_if(|_, _| true);
        }
    }

    /// It stops if the grid comes to make something else, as one cell runs out before another.
    pub(crate) fn craft_all_that_fit(&mut self) {
        let first = product_of(self.menu, self.registry);
        let fits = |desk: &Self, product: Stack| {
            let rooms = desk.carried.iter().map(|&slot| room(slot, product, desk.registry));
            Some(product) == first && rooms.map(u32::from).sum::<u32>() >= product.count.into()
        };
        while let mut made @ Some(_) = self.craft_if(fits) {
            self.stow(&mut made);
        }
    }

    pub(crate) fn craft_and_throw(&mut self, all: bool) {
        let first = product_of(self.menu, self.registry);
        while let Some(made) = self.craft_if(|_, product| Some(product) == first) {
            self.thrown.push(made);
            if !all {
                break;
            }
        }
    }

    /// Lays out `recipe` once more than the grid has it now, or `most` times over. If it cannot be
    /// made, or there is no room to clear the grid, nothing moves.
    pub(crate) fn fill_grid(&mut self, recipe: &Recipe, most: bool) {
        let Some(width) = self.menu.grid_width() else { return };
        let is_laid = recipe_in(self.menu, self.registry).is_some_and(|laid| laid.id == recipe.id);
        let laid = self.menu.slots.iter().flatten().map(|stack| stack.count).min();
        let wanted =
            if most { 64 } else { laid.filter(|_| is_laid).unwrap_or(0).saturating_add(1) };

        let mut stock: Vec<Place> = self.menu.slots.iter().chain(&*self.carried).copied().collect();
        let plan = |sets| Some((sets, recipe.plan(width, sets, &stock, self.registry)?));
        let Some((sets, cells)) = (1..=wanted).rev().find_map(plan) else { return };
        let draw = |item: Option<ItemId>| draw(item?, sets, &mut stock, self.registry);
        let grid: Vec<Place> = cells.into_iter().map(draw).collect();

        let (old_grid, carried) = stock.split_at_mut(grid.len());
        for left_over in &mut *old_grid {
            pour(left_over, carried, 0..INVENTORY_SLOTS, self.registry);
        }
        if old_grid.iter().all(Option::is_none) {
            self.carried.copy_from_slice(carried);
            self.menu.slots = grid;
        }
    }

    /// Spends one from each cell, if the grid makes something that is wanted.
    fn craft_if(&mut self, is_wanted: impl Fn(&Self, Stack) -> bool) -> Place {
        let product = product_of(self.menu, self.registry).filter(|&made| is_wanted(self, made))?;
        for cell in &mut self.menu.slots {
            split(cell, 1);
        }
        Some(product)
    }
}

/// Takes `count` of `item` out of `stock`.
fn draw(item: ItemId, count: u8, stock: &mut [Place], registry: &Registry) -> Place {
    let (mut drawn, mut missing) = (None, count);
    for place in stock.iter_mut().filter(|place| place.is_some_and(|stack| stack.item == item)) {
        missing -= transfer(place, &mut drawn, missing, registry);
    }
    drawn
}

//! Shares items out among ingredients, where an item may suit several: a bipartite matching.

use std::cmp::Reverse;

use super::Ingredient;
use crate::{ItemId, Stack};

/// An item, and how many cells there is enough of it for.
pub(super) struct Supply {
    item: ItemId,
    cells: usize,
}

impl Supply {
    /// The most plentiful comes first, so that a plan mixes as few kinds as it can.
    pub(super) fn of(stacks: impl Iterator<Item = Stack>, each_cell: u8) -> Vec<Self> {
        let mut totals: Vec<(ItemId, usize)> = Vec::new();
        for Stack { item, count, .. } in stacks {
            match totals.iter_mut().find(|(known, _)| *known == item) {
                Some((_, total)) => *total += usize::from(count),
                None => totals.push((item, count.into())),
            }
        }
        totals.sort_by_key(|&(item, total)| (Reverse(total), item));
        let supply = |(item, total)| Self { item, cells: total / usize::from(each_cell) };
        totals.into_iter().map(supply).collect()
    }
}

/// An item for each of `wanted`, if there is any way for `supplies` to fill them all.
pub(super) fn allot(wanted: &[&Ingredient], supplies: &[Supply]) -> Option<Vec<ItemId>> {
    let mut sharing = Sharing { wanted, supplies, sources: vec![None; wanted.len()] };
    for cell in 0..wanted.len() {
        sharing.fill(cell, &mut vec![false; supplies.len()]).then_some(())?;
    }
    sharing.sources.into_iter().map(|source| Some(supplies[source?].item)).collect()
}

struct Sharing<'a> {
    wanted: &'a [&'a Ingredient],
    supplies: &'a [Supply],
    /// For each of `wanted`, the supply that it draws on.
    sources: Vec<Option<usize>>,
}

impl Sharing<'_> {
    /// Finds `cell` a supply, if need be by moving a cell that has one on to another.
    fn fill(&mut self, cell: usize, tried: &mut [bool]) -> bool {
        for (source, supply) in self.supplies.iter().enumerate() {
            if tried[source] || !self.wanted[cell].accepts(supply.item) {
                continue;
            }
            tried[source] = true;
            let users = self.sources.iter().filter(|&&used| used == Some(source)).count();
            let mut cells = 0..self.wanted.len();
            let frees_it = |other| self.sources[other] == Some(source) && self.fill(other, tried);
            if users < supply.cells || cells.any(frees_it) {
                self.sources[cell] = Some(source);
                return true;
            }
        }
        false
    }
}

//! What a furnace makes of each item, and what it burns.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::{Ingredient, Phrases};
use crate::catalogue::{data_file, read};
use crate::{ItemId, Registry, Station};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FurnaceFile {
    smelts: Vec<SmeltingEntry>,
    /// The ticks that each of some items burns for.
    burns: Vec<(u16, String)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SmeltingEntry {
    makes: String,
    of: String,
    each: Option<String>,
    /// Whether a blast furnace does it too.
    blasts: bool,
}

/// A furnace's recipe.
pub struct Smelting {
    pub input: Ingredient,
    pub product: ItemId,
    blasts: bool,
}

pub(crate) struct Smeltery {
    smeltings: Vec<Smelting>,
    /// Each input's place in `smeltings`.
    places: FxHashMap<ItemId, usize>,
}

impl Smeltery {
    /// Also returns each fuel, with the ticks that it burns for.
    pub(crate) fn read(phrases: &Phrases<'_>) -> (Self, Vec<(ItemId, u16)>) {
        let file: FurnaceFile = read(data_file!("recipes/furnace.ron"));
        let (mut smeltings, mut places) = (Vec::new(), FxHashMap::default());
        for SmeltingEntry { makes, of, each, blasts } in file.smelts {
            for word in phrases.words.each(each.as_deref()) {
                let product = phrases.item(&makes.replace("{}", word));
                let input = Ingredient(phrases.items(&of.replace("{}", word)));
                for &item in input.items() {
                    let earlier = places.insert(item, smeltings.len());
                    assert!(earlier.is_none(), "{makes}: one of {of} already smelts");
                }
                smeltings.push(Smelting { input, product, blasts });
            }
        }
        let fuels = file.burns.iter().flat_map(|(ticks, phrase)| {
            phrases.items(phrase).into_iter().map(move |item| (item, *ticks))
        });
        (Self { smeltings, places }, fuels.collect())
    }
}

impl Registry {
    pub fn smeltings(&self) -> &[Smelting] {
        &self.smeltery.smeltings
    }

    /// What `furnace` makes of `item`.
    pub fn smelted(&self, item: ItemId, furnace: Station) -> Option<ItemId> {
        let smelting = &self.smeltings()[*self.smeltery.places.get(&item)?];
        let is_able = furnace == Station::Furnace || (furnace.smelts() && smelting.blasts);
        is_able.then_some(smelting.product)
    }
}

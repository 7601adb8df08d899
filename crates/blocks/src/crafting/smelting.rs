//! What a furnace makes of each item, and what it burns.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::Phrases;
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

struct Smelting {
    product: ItemId,
    blasts: bool,
}

pub(crate) struct Smeltery {
    smeltings: FxHashMap<ItemId, Smelting>,
}

impl Smeltery {
    /// Also returns each fuel, with the ticks that it burns for.
    pub(crate) fn read(phrases: &Phrases<'_>) -> (Self, Vec<(ItemId, u16)>) {
        let file: FurnaceFile = read(data_file!("recipes/furnace.ron"));
        let mut smeltings = FxHashMap::default();
        for SmeltingEntry { makes, of, each, blasts } in file.smelts {
            for word in phrases.words.each(each.as_deref()) {
                let product = phrases.item(&makes.replace("{}", word));
                for item in phrases.items(&of.replace("{}", word)) {
                    let earlier = smeltings.insert(item, Smelting { product, blasts });
                    assert!(earlier.is_none(), "{makes}: one of {of} already smelts");
                }
            }
        }
        let fuels = file.burns.iter().flat_map(|(ticks, phrase)| {
            phrases.items(phrase).into_iter().map(move |item| (item, *ticks))
        });
        (Self { smeltings }, fuels.collect())
    }
}

impl Registry {
    /// What `furnace` makes of `item`.
    pub fn smelted(&self, item: ItemId, furnace: Station) -> Option<ItemId> {
        let smelting = self.smeltery.smeltings.get(&item)?;
        let is_able = furnace == Station::Furnace || (furnace.smelts() && smelting.blasts);
        is_able.then_some(smelting.product)
    }
}

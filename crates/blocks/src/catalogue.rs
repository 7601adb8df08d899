//! Reads the data files into plain lists of entries.

use std::collections::BTreeMap;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::Group;
use crate::entry::{BlockEntry, ItemEntry};

macro_rules! data_file {
    ($name:literal) => {
        ($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name)))
    };
}
pub(crate) use data_file;

/// In the order of the creative picker. Air comes first, so that its state is number 0.
const BLOCK_FILES: [(Group, (&str, &str)); 15] = [
    (Group::Terrain, data_file!("terrain.ron")),
    (Group::Plants, data_file!("plants.ron")),
    (Group::Plants, data_file!("wilds.ron")),
    (Group::Plants, data_file!("sea.ron")),
    (Group::Wood, data_file!("wood.ron")),
    (Group::Masonry, data_file!("masonry.ron")),
    (Group::Masonry, data_file!("metals.ron")),
    (Group::Masonry, data_file!("copper.ron")),
    (Group::Colours, data_file!("dyed.ron")),
    (Group::Fittings, data_file!("lights.ron")),
    (Group::Fittings, data_file!("furnishings.ron")),
    (Group::Fittings, data_file!("ornaments.ron")),
    (Group::Fittings, data_file!("machines.ron")),
    (Group::Fittings, data_file!("circuits.ron")),
    (Group::Fittings, data_file!("operators.ron")),
];

/// The lists of words that entries repeat over.
pub(crate) struct Words(BTreeMap<String, Vec<String>>);

impl Words {
    pub(crate) fn read() -> Self {
        Self(read(data_file!("words.ron")))
    }

    pub(crate) fn list(&self, name: &str) -> &[String] {
        self.0.get(name).unwrap_or_else(|| panic!("data/words.ron has no list called {name}"))
    }

    /// The words for an entry's `each`. An entry that has none is written out once.
    pub(crate) fn each(&self, list: Option<&str>) -> &[String] {
        static ONCE: [String; 1] = [String::new()];
        list.map_or(&ONCE, |name| self.list(name))
    }
}

/// Every block, with `each` written out and `like` and `copies` resolved.
pub(crate) fn blocks(words: &Words) -> Vec<BlockEntry> {
    let mut blocks: Vec<BlockEntry> = Vec::new();
    let read_file = |(group, file)| {
        read::<Vec<BlockEntry>>(file).into_iter().map(move |entry| BlockEntry { group, ..entry })
    };
    for written in BLOCK_FILES.into_iter().flat_map(read_file) {
        for word in words.each(written.each.as_deref()) {
            let mut entry = written.filled_in(word);
            let earlier = |name: String| {
                let found = blocks.iter().rfind(|earlier| earlier.name == name);
                found.unwrap_or_else(|| panic!("{name} must come earlier"))
            };
            if let Some(material) = entry.like.clone().map(earlier) {
                entry.inherit(material);
            }
            if let Some(original) = entry.copies.clone().map(earlier) {
                entry.copy(original);
            }
            entry.textures.entry("all".to_owned()).or_insert_with(|| entry.name.clone());
            blocks.push(entry);
        }
    }
    blocks
}

/// The items that are not blocks.
pub(crate) fn items(words: &Words) -> Vec<ItemEntry> {
    let mut items = Vec::new();
    for written in read::<Vec<ItemEntry>>(data_file!("items.ron")) {
        for word in words.each(written.each.as_deref()) {
            items.push(ItemEntry { name: written.name.replace("{}", word), ..written.clone() });
        }
    }
    items
}

/// The files are part of the program, so a fault in one is a bug that any test run shows.
pub(crate) fn read<T: DeserializeOwned>((name, text): (&str, &str)) -> T {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .from_str(text)
        .unwrap_or_else(|error| panic!("data/{name}:{error}"))
}

//! Reads the data files into plain lists of entries.

use std::collections::BTreeMap;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::Group;
use crate::entry::{BlockEntry, ItemEntry};

macro_rules! data_file {
    ($name:literal) => {
        ($name, include_str!(concat!("../data/", $name)))
    };
}

/// In the order of the creative picker. Air comes first, so that its state is number 0.
const BLOCK_FILES: [(Group, (&str, &str)); 9] = [
    (Group::Terrain, data_file!("terrain.ron")),
    (Group::Plants, data_file!("plants.ron")),
    (Group::Wood, data_file!("wood.ron")),
    (Group::Masonry, data_file!("masonry.ron")),
    (Group::Masonry, data_file!("metals.ron")),
    (Group::Colours, data_file!("dyed.ron")),
    (Group::Fittings, data_file!("lights.ron")),
    (Group::Fittings, data_file!("furnishings.ron")),
    (Group::Fittings, data_file!("machines.ron")),
];

/// Every block, with `each` written out and `like` resolved.
pub(crate) fn blocks() -> Vec<BlockEntry> {
    let word_lists: BTreeMap<String, Vec<String>> = read(data_file!("words.ron"));
    let mut blocks: Vec<BlockEntry> = Vec::new();
    let read_file = |(group, file)| {
        read::<Vec<BlockEntry>>(file).into_iter().map(move |entry| BlockEntry { group, ..entry })
    };
    for written in BLOCK_FILES.into_iter().flat_map(read_file) {
        let entries = match &written.each {
            Some(list) => (word_lists.get(list))
                .unwrap_or_else(|| panic!("{}: no word list called {list}", written.name))
                .iter()
                .map(|word| written.filled_in(word))
                .collect(),
            None => vec![written],
        };
        for mut entry in entries {
            if let Some(like) = entry.like.clone() {
                let material = blocks.iter().find(|earlier| earlier.name == like);
                entry.inherit(material.unwrap_or_else(|| panic!("{like} must come earlier")));
            }
            entry.textures.entry("all".to_owned()).or_insert_with(|| entry.name.clone());
            blocks.push(entry);
        }
    }
    blocks
}

/// The items that are not blocks.
pub(crate) fn items() -> Vec<ItemEntry> {
    read(data_file!("items.ron"))
}

/// The files are part of the program, so a fault in one is a bug that any test run shows.
fn read<T: DeserializeOwned>((name, text): (&str, &str)) -> T {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .from_str(text)
        .unwrap_or_else(|error| panic!("data/{name}:{error}"))
}

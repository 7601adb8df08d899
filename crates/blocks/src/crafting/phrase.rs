//! The phrases that name sets of items: `coal|charcoal`, `{wood}_planks`, `#logs`.

use std::collections::BTreeMap;

use crate::ItemId;
use crate::catalogue::{Words, data_file, read};
use crate::item::ItemTable;

pub(crate) struct Phrases<'a> {
    pub(super) words: &'a Words,
    items: &'a ItemTable,
    groups: BTreeMap<String, String>,
}

impl<'a> Phrases<'a> {
    pub(crate) fn new(words: &'a Words, items: &'a ItemTable) -> Self {
        Self { words, items, groups: read(data_file!("recipes/groups.ron")) }
    }

    pub(super) fn item(&self, name: &str) -> ItemId {
        self.items.named(name).unwrap_or_else(|| panic!("data/recipes: no item called {name}"))
    }

    /// In the order that they are written.
    pub(super) fn items(&self, phrase: &str) -> Vec<ItemId> {
        phrase.split('|').flat_map(|choice| self.choice(choice.trim())).collect()
    }

    fn choice(&self, choice: &str) -> Vec<ItemId> {
        if let Some(group) = choice.strip_prefix('#') {
            let phrase = self.groups.get(group);
            self.items(phrase.unwrap_or_else(|| panic!("data/recipes: no group called {group}")))
        } else if let Some((before, rest)) = choice.split_once('{')
            && let Some((list, after)) = rest.split_once('}')
        {
            let words = self.words.list(list).iter();
            words.flat_map(|word| self.choice(&format!("{before}{word}{after}"))).collect()
        } else {
            vec![self.item(choice)]
        }
    }
}

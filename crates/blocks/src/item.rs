//! Items: what a stack or a drop is made of.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::entry::ItemEntry;
use crate::mining::Tool;
use crate::names::{NameError, normalised};
use crate::tag::Tag;
use crate::{Block, Group, Registry, StateId};

/// An item as it is stored. Like a [`StateId`], it holds for one run only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ItemId(u16);

impl ItemId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One or more of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub item: ItemId,
    pub count: u8,
    /// How much of a tool's durability has been used.
    pub wear: u16,
}

impl Stack {
    pub const fn new(item: ItemId, count: u8) -> Self {
        Self { item, count, wear: 0 }
    }

    /// `None` if that is none at all.
    pub fn with_count(self, count: u8) -> Option<Self> {
        (count > 0).then_some(Self { count, ..self })
    }

    /// Whether the two differ only in their count, and so may be joined.
    pub fn is_like(self, other: Self) -> bool {
        (self.item, self.wear) == (other.item, other.wear)
    }
}

pub struct Item {
    pub id: ItemId,
    pub name: String,
    pub group: Group,
    /// How many fit in one stack.
    pub max_stack: u8,
    /// The wear at which a tool breaks.
    pub durability: Option<u16>,
    pub food: Option<Food>,
    /// How long it burns in a furnace.
    pub fuel_ticks: Option<u16>,
    pub(crate) tool: Option<Tool>,
    /// The default state of the block that it places.
    pub(crate) places: Option<StateId>,
    /// What is left in the hand once it is placed, eaten or burnt: a bucket or a bowl.
    leaves: Option<String>,
    pub(crate) sprite: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Food {
    pub nutrition: u8,
    pub saturation: f32,
}

impl Item {
    /// The name for people: "Oak Fence Gate".
    pub fn title(&self) -> String {
        let capitalised = |word: &str| match word {
            "and" | "of" | "the" => word.to_owned(),
            "tnt" => word.to_ascii_uppercase(),
            _ => word[..1].to_ascii_uppercase() + &word[1..],
        };
        self.name.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
    }
}

pub(crate) struct ItemTable {
    items: Vec<Item>,
    by_name: FxHashMap<String, ItemId>,
}

impl ItemTable {
    pub(crate) fn new(blocks: &[Block], entries: Vec<ItemEntry>) -> Self {
        let mut items = Vec::new();
        for block in blocks.iter().filter(|block| !block.has(Tag::NoItem)) {
            items.push(Item {
                id: ItemId(items.len() as u16),
                name: block.name().to_owned(),
                group: block.entry.group,
                max_stack: block.entry.stack.unwrap_or(64),
                durability: None,
                food: None,
                fuel_ticks: None,
                tool: None,
                places: Some(block.first_state),
                leaves: None,
                sprite: block.entry.sprite.clone(),
            });
        }
        for entry in entries {
            let placed = entry.places.map(|name| {
                let block = blocks.iter().find(|block| block.name() == name);
                block.unwrap_or_else(|| panic!("{}: no block called {name}", entry.name))
            });
            items.push(Item {
                id: ItemId(items.len() as u16),
                sprite: Some(format!("item/{}", entry.name)),
                name: entry.name,
                group: Group::Items,
                max_stack: entry.stack.unwrap_or(if entry.tool.is_some() { 1 } else { 64 }),
                durability: entry.durability,
                food: entry.food,
                fuel_ticks: None,
                tool: entry.tool,
                places: placed.map(|block| block.first_state),
                leaves: entry.leaves,
            });
        }
        let by_name = items.iter().map(|item| (item.name.clone(), item.id)).collect();
        Self { items, by_name }
    }

    pub(crate) fn set_fuels(&mut self, fuels: Vec<(ItemId, u16)>) {
        for (item, ticks) in fuels {
            self.items[item.index()].fuel_ticks = Some(ticks);
        }
    }

    pub(crate) fn named(&self, name: &str) -> Option<ItemId> {
        self.by_name.get(name).copied()
    }
}

impl Registry {
    /// Every item, in the order of its id.
    pub fn items(&self) -> &[Item] {
        &self.items.items
    }

    #[inline]
    pub fn item(&self, id: ItemId) -> &Item {
        &self.items.items[id.index()]
    }

    /// Reads an item's name. Case, stray spaces and `minecraft:` do not matter.
    pub fn parse_item(&self, text: &str) -> Result<ItemId, NameError> {
        self.items.named(text).map(Ok).unwrap_or_else(|| {
            let name = normalised(text);
            let known = self.items().iter().map(|item| item.name.as_str());
            self.items.named(&name).ok_or_else(|| NameError::unknown("item", &name, known))
        })
    }

    /// An item that the program itself names.
    ///
    /// # Panics
    /// If there is no such item. For what users type, see [`parse_item`](Self::parse_item).
    pub fn known_item(&self, name: &str) -> ItemId {
        self.parse_item(name).unwrap_or_else(|error| panic!("{error}"))
    }

    /// How many there are of each item, by name.
    pub fn totals(&self, stacks: impl IntoIterator<Item = Stack>) -> BTreeMap<&str, u32> {
        let mut totals = BTreeMap::new();
        for stack in stacks {
            *totals.entry(&*self.item(stack.item).name).or_default() += u32::from(stack.count);
        }
        totals
    }

    /// The item that places `state`.
    pub fn item_for(&self, state: StateId) -> Option<ItemId> {
        let entry = &self.state(state).block.entry;
        let has_own = !entry.tags.contains(&Tag::NoItem);
        self.items.named(if has_own { &entry.name } else { entry.item.as_deref()? })
    }

    /// What is left in the hand when `item` has been placed, eaten or burnt.
    pub fn remainder(&self, item: ItemId) -> Option<ItemId> {
        self.item(item).leaves.as_deref().map(|name| self.known_item(name))
    }
}

//! A field that looks for items by name.

use egui::{Rect, Ui};
use scree_blocks::Item;

use crate::interface::kit::TextField;

const LONGEST_QUERY: usize = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Field {
    #[default]
    Idle,
    /// A key has asked for it, and it takes the keyboard as it is next shown.
    Summoned,
    /// The same, but what is typed goes on from its text.
    Resumed,
    Focused,
}

#[derive(Default)]
pub(super) struct Search {
    pub text: String,
    field: Field,
}

impl Search {
    pub(super) fn is_typing(&self) -> bool {
        self.field != Field::Idle
    }

    pub(super) fn summon(&mut self) {
        self.field = Field::Summoned;
    }

    pub(super) fn resume(&mut self, first_letter: char) {
        *self = Self { text: first_letter.into(), field: Field::Resumed };
    }

    /// Returns whether Enter was pressed on some text, which also gives the keyboard back.
    pub(super) fn show(&mut self, ui: &mut Ui, place: Rect, hint: &str) -> bool {
        let typing = TextField::new("search", &mut self.text)
            .hint(hint)
            .most_characters(LONGEST_QUERY)
            .select_all(ui, self.field == Field::Summoned)
            .go_to_end(ui, self.field == Field::Resumed)
            .show(ui, place);
        if typing.is_entered {
            typing.response.surrender_focus();
        }
        self.field = if typing.response.has_focus() { Field::Focused } else { Field::Idle };
        typing.is_entered && !self.text.is_empty()
    }
}

/// The words of a search, in any order or case.
pub(super) struct Query {
    words: Vec<String>,
    name: String,
}

impl Query {
    pub(super) fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace("minecraft:", "").replace('_', " ");
        let words: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
        Self { name: words.join("_"), words }
    }

    pub(super) fn matches(&self, item: &Item) -> bool {
        self.words.iter().all(|word| item.name.contains(word))
    }

    /// The nearest matches have the least.
    pub(super) fn distance(&self, item: &Item) -> u8 {
        u8::from(item.name != self.name) + u8::from(!item.name.starts_with(&self.name))
    }
}

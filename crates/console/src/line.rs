//! A line of text with a caret in it.

use std::ops::Range;

/// How far the caret goes in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Character,
    Word,
    Line,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    text: String,
    /// In bytes.
    caret: usize,
    /// Whether all of it is selected, so that the next edit takes its place.
    is_selected: bool,
}

impl Line {
    pub(crate) fn new(text: &str) -> Self {
        Self { text: text.to_owned(), caret: text.len(), is_selected: false }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn before_caret(&self) -> &str {
        &self.text[..self.caret]
    }

    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    pub(crate) fn select(&mut self) {
        self.is_selected = true;
    }

    /// Does nothing once the line holds `most` characters.
    pub(crate) fn insert(&mut self, character: char, most: usize) {
        self.erase(self.caret..self.caret);
        if self.text.chars().count() < most {
            let character = if character.is_control() { ' ' } else { character };
            self.text.insert(self.caret, character);
            self.caret += character.len_utf8();
        }
    }

    /// Replaces what lies from `start` to the caret.
    pub(crate) fn replace_from(&mut self, start: usize, text: &str) {
        self.text.replace_range(start..self.caret, text);
        self.go_to(start + text.len());
    }

    pub(crate) fn go_to(&mut self, place: usize) {
        (self.caret, self.is_selected) = (place, false);
    }

    pub(crate) fn erase_to(&mut self, place: usize) {
        self.erase(self.caret.min(place)..self.caret.max(place));
    }

    pub(crate) fn left(&self, reach: Reach) -> usize {
        self.caret - stride(self.before_caret().chars().rev(), reach)
    }

    pub(crate) fn right(&self, reach: Reach) -> usize {
        self.caret + stride(self.text[self.caret..].chars(), reach)
    }

    fn erase(&mut self, part: Range<usize>) {
        let part = if self.is_selected { 0..self.text.len() } else { part };
        self.go_to(part.start);
        self.text.drain(part);
    }
}

/// In bytes, over the characters that lie `ahead`.
fn stride(ahead: impl Iterator<Item = char> + Clone, reach: Reach) -> usize {
    let count = match reach {
        Reach::Character => 1,
        Reach::Line => usize::MAX,
        Reach::Word => {
            let gap = ahead.clone().take_while(|c| c.is_whitespace()).count();
            gap + ahead.clone().skip(gap).take_while(|c| !c.is_whitespace()).count()
        }
    };
    ahead.take(count).map(char::len_utf8).sum()
}

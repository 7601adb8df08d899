//! Takes a command's arguments one by one.

use std::iter::Peekable;
use std::vec;

use scree_blocks::NameError;
use scree_protocol::check_name;

use crate::refusal::{Refusal, refuse};

/// Each of these is the player who types.
const SELECTORS: [&str; 4] = ["@s", "@p", "@a", "@r"];

pub(crate) struct Arguments<'a> {
    /// In lower case.
    words: Peekable<vec::IntoIter<&'a str>>,
    as_typed: &'a str,
}

impl<'a> Arguments<'a> {
    pub(crate) fn new(words: Vec<&'a str>, as_typed: &'a str) -> Self {
        Self { words: words.into_iter().peekable(), as_typed }
    }

    /// Takes them all as one name, with its capitals and spaces, and without any quotes around it.
    pub(crate) fn file_name(&mut self) -> Option<String> {
        self.words.by_ref().last()?;
        let name = self.as_typed.trim().trim_matches(['"', '\'']);
        (!name.is_empty()).then(|| name.to_owned())
    }

    /// Takes the first as it was typed. `what` is its name in the usage.
    pub(crate) fn required_as_typed(&mut self, what: &str) -> Result<&'a str, Refusal> {
        self.required(what)?;
        let word;
        (word, self.as_typed) =
            self.as_typed.split_once(char::is_whitespace).unwrap_or((self.as_typed, ""));
        Ok(word)
    }

    /// Takes all that are left, as they were typed.
    pub(crate) fn text(&mut self) -> String {
        self.words.by_ref().for_each(drop);
        self.as_typed.trim().to_owned()
    }

    pub(crate) fn is_empty(&mut self) -> bool {
        self.words.peek().is_none()
    }

    pub(crate) fn optional(&mut self) -> Option<&'a str> {
        self.words.next()
    }

    /// `what` is its name in the usage.
    pub(crate) fn required(&mut self, what: &str) -> Result<&'a str, Refusal> {
        self.words.next().ok_or_else(|| Refusal(format!("<{what}> is missing")))
    }

    /// Passes over a selector, if one comes next.
    pub(crate) fn player(&mut self) -> Result<(), Refusal> {
        match self.words.next_if(|word| word.starts_with('@')) {
            Some(other) if !SELECTORS.contains(&other) => {
                refuse!("`{other}` cannot be used; write @s for yourself, or leave it out")
            }
            _ => Ok(()),
        }
    }

    /// Takes the only word that is left, as it was typed, if it is a player's name and no number.
    pub(crate) fn last_name(&mut self) -> Option<String> {
        let is_name = |word: &&str| check_name(word).is_ok() && word.parse::<f64>().is_err();
        let is_last = self.words.len() == 1;
        self.words.next_if(|word| is_last && is_name(word))?;
        self.as_typed.split_whitespace().last().map(str::to_owned)
    }

    pub(crate) fn finish(mut self) -> Result<(), Refusal> {
        self.words.next().map_or(Ok(()), |extra| refuse!("`{extra}` is one word too many"))
    }
}

/// The meaning of `word`, which should be one of the names in `choices`.
pub(crate) fn one_of<T: Copy>(what: &str, word: &str, choices: &[(&str, T)]) -> Result<T, Refusal> {
    let found = choices.iter().find(|(name, _)| *name == word).map(|&(_, meaning)| meaning);
    found.ok_or_else(|| NameError::unknown(what, word, choices.iter().map(|c| c.0)).into())
}

/// A finite number. Rust would also read `nan` and `inf`.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

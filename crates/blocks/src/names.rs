//! Names as people type them, and what to say when one is not known.

use std::fmt;

use scree_text::{excerpt, nearest_name};

/// A block state or item that cannot be read. Prints as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NameError(pub(crate) String);

impl NameError {
    /// For a `name` that is none of `known`. `what` says what it should have named.
    pub fn unknown<'a>(
        what: impl fmt::Display,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const LONGEST_LIST: usize = 12;
        let known: Vec<&str> = known.into_iter().collect();
        let advice = match nearest_name(name, known.iter().copied()) {
            Some(nearest) => format!("; did you mean `{nearest}`?"),
            None if known.is_empty() => "; it has none".to_owned(),
            None if known.len() <= LONGEST_LIST => format!("; expected {}", known.join(", ")),
            None => String::new(),
        };
        Self(format!("unknown {what} `{}`{advice}", excerpt(name)))
    }
}

/// A name without its stray spaces, capitals or `minecraft:`.
pub(crate) fn normalised(name: &str) -> String {
    let name = name.trim().to_ascii_lowercase();
    name.strip_prefix("minecraft:").unwrap_or(&name).trim_start().to_owned()
}

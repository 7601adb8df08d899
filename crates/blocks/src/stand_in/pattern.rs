//! What a form asks of a block's name and properties.

/// Whole words of a name: `*slab` for its last, `potted*` for its first, `*glass*` for any, and
/// `bamboo` for all of it.
pub(super) struct Pattern {
    words: String,
    is_first: bool,
    is_last: bool,
}

impl Pattern {
    pub(super) fn read(text: &str) -> Self {
        let words = text.trim_matches('*').to_owned();
        Self { words, is_first: !text.starts_with('*'), is_last: !text.ends_with('*') }
    }

    pub(super) fn fits(&self, name: &str) -> bool {
        let (name, words) = (name.as_bytes(), self.words.as_bytes());
        let Some(spare) = name.len().checked_sub(words.len()) else { return false };
        let is_at = |start: usize| {
            (start == 0 || name[start - 1] == b'_')
                && (start == spare || name[start + words.len()] == b'_')
                && name[start..].starts_with(words)
        };
        let earliest = if self.is_last { spare } else { 0 };
        let latest = if self.is_first { 0 } else { spare };
        (earliest..=latest).any(is_at)
    }
}

/// A property that a state must have: `half` with any value, or `half=lower|upper` with one of those.
pub(super) struct Condition {
    name: String,
    values: Option<Vec<String>>,
}

impl Condition {
    pub(super) fn read(text: &str) -> Self {
        let (name, values) = text.split_once('=').map_or((text, None), |(a, b)| (a, Some(b)));
        let values = values.map(|values| values.split('|').map(str::to_owned).collect());
        Self { name: name.to_owned(), values }
    }

    pub(super) fn fits(&self, properties: &[(&str, &str)]) -> bool {
        let allows =
            |value| self.values.as_ref().is_none_or(|all| all.iter().any(|it| it == value));
        properties.iter().any(|&(name, value)| name == self.name && allows(value))
    }
}

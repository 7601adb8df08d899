//! What a mistyped name was meant to be.

use crate::excerpt;

/// The one of `known` that `name` is most likely a slip for, if any is close.
pub fn nearest_name<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = excerpt(name).to_lowercase();
    let likeness = |known: &str| {
        let spelling = strsim::normalized_damerau_levenshtein(&name, known);
        let shares_a_stem = name.len().min(known.len()) >= 3
            && (starts_a_word(&name, known) || starts_a_word(known, &name));
        spelling + if shares_a_stem { 0.3 } else { 0.0 }
    };
    (known.into_iter().map(|known| (likeness(known), known)))
        .filter(|&(likeness, _)| likeness >= 0.55)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, known)| known)
}

fn starts_a_word(stem: &str, name: &str) -> bool {
    name.match_indices(stem).any(|(at, _)| !name[..at].ends_with(char::is_alphabetic))
}

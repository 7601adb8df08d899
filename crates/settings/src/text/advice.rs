//! What to say about a line that cannot be used.

use super::{KEYS, line, value};
use crate::{Action, Setting};

/// What other games call our settings.
const SYNONYMS: [(&str, &str); 8] = [
    ("fov", "field_of_view"),
    ("render_distance", "view_distance"),
    ("gamma", "brightness"),
    ("gui_scale", "interface_scale"),
    ("max_fps", "frame_cap"),
    ("drop", "throw"),
    ("crouch", "sneak"),
    ("chat", "console"),
];

pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = excerpt(name);
    let likeness = |known: &str| {
        let is_part = name.len() >= 4 && known.contains(&name);
        strsim::normalized_damerau_levenshtein(&name, known) + if is_part { 0.3 } else { 0.0 }
    };
    (known.map(|known| (likeness(known), known)))
        .filter(|&(likeness, _)| likeness >= 0.6)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, known)| known)
}

/// For a `name` that is no setting in the part of the file where it stands.
pub(super) fn unknown(name: &str) -> String {
    let names = || Setting::all().map(|setting| setting.about().name);
    if Action::all().any(|action| action.name() == name) {
        format!("`{name}` belongs under [{KEYS}]")
    } else if names().any(|known| known == name) {
        format!("`{name}` belongs above [{KEYS}]")
    } else if name == KEYS {
        format!("write [{KEYS}] on a line of its own, with one key on each line below it")
    } else {
        let guess = nearest(name, names().chain(SYNONYMS.map(|(synonym, _)| synonym)));
        let ours = SYNONYMS.iter().find(|&&(synonym, _)| Some(synonym) == guess);
        let advice = match ours.map(|&(_, ours)| ours).or(guess) {
            Some(guess) => format!("did you mean `{guess}`?"),
            None => "remove it, or put # before it".to_owned(),
        };
        format!("there is no setting called `{}`; {advice}", excerpt(name))
    }
}

/// For a line that is not TOML. `setting_named` gives the setting that a name would mean there.
pub(super) fn malformed(text: &str, setting_named: impl Fn(&str) -> Option<Setting>) -> String {
    let plain = line::plain(text);
    let advice = match plain.split_once('=').and_then(|(name, _)| setting_named(name.trim())) {
        Some(setting) => format!("it takes {}", value::expectation(setting.about().kind)),
        None => format!("a line is `name = value`, [{KEYS}] or a # comment"),
    };
    format!("cannot read `{}`; {advice}", excerpt(text.trim()))
}

/// `text` made safe and short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let safe = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let shown: String = text.chars().take(LONGEST).map(safe).collect();
    if text.chars().nth(LONGEST).is_some() { shown + "…" } else { shown }
}

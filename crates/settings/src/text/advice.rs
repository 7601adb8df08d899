//! What to say about a line that cannot be used.

use scree_text::{excerpt, nearest_name};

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
        let guess = nearest_name(name, names().chain(SYNONYMS.map(|(synonym, _)| synonym)));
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

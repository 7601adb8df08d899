//! Writes a new file, and changes one value in an old one.

use super::read::{Reading, read};
use super::{KEYS, line, value};
use crate::{About, Action, Setting, Settings, Value};

const OPENING: &str = "\
# Scree's settings. The game reads this file as it starts, and whenever its window regains focus.
# A change on the settings screen alters only that value here. A missing line means the default.
";

const ABOUT_KEYS: &str = "\
# A key is named for its place on a US keyboard, so \"w\" is the key that is Z on a French one.
# Other names: \"none\", \"f6\", \"tab\", \"caps_lock\", \"right_alt\", \"up\", \"numpad_5\", \"mouse_back\".
";

pub(crate) fn template(settings: &Settings) -> String {
    let mut text = OPENING.to_owned();
    for setting in Setting::GENERAL {
        let About { help, kind, .. } = setting.about();
        let default = value::write(kind, Settings::default().get(setting));
        text += &format!("\n# {help}\n# Takes {}. Default: {default}.\n", value::expectation(kind));
        text += &format!("{}\n", assignment(setting, settings.get(setting)));
    }
    text += &format!("\n{ABOUT_KEYS}[{KEYS}]\n");
    for action in Action::all() {
        let line = assignment(Setting::Key(action), settings.get(Setting::Key(action)));
        let chord = action.chord_with().map(|lead| format!(", while `{}` is held", lead.name()));
        text += &format!("{line:<27} # {}{}\n", action.title(), chord.unwrap_or_default());
    }
    text
}

/// `text`, which has no faults, with one setting changed or added.
pub(crate) fn edit(text: &str, setting: Setting, new: Value) -> String {
    let reading = read(text);
    let (span, replacement) = match reading.entry(setting) {
        Some(entry) => (entry.span.clone(), value::write(setting.about().kind, new)),
        None => {
            let (at, lead) = place_for(setting, &reading, text);
            let starts_a_line = at == 0 || text[..at].ends_with(['\n', '\r']);
            let gap = if starts_a_line { "" } else { "\n" };
            let lines = format!("{gap}{lead}{}\n", assignment(setting, new));
            (at..at, lines.replace('\n', line_ending(text)))
        }
    };
    [&text[..span.start], &replacement, &text[span.end..]].concat()
}

fn assignment(setting: Setting, value: Value) -> String {
    let About { name, kind, .. } = setting.about();
    format!("{name} = {}", value::write(kind, value))
}

/// Where a new line goes, and what must come before the name.
fn place_for(setting: Setting, reading: &Reading, text: &str) -> (usize, String) {
    let last_of_its_kind = (reading.entries.iter())
        .rfind(|entry| entry.setting.is_key() == setting.is_key())
        .map(|entry| entry.line_end);
    match (setting.is_key(), last_of_its_kind, &reading.heading) {
        (false, Some(end), _) => (end, String::new()),
        (false, None, Some(heading)) => (start_of_comment(text, heading.start), String::new()),
        (false, None, None) => (text.len(), String::new()),
        (true, end, Some(heading)) => (heading.end.max(end.unwrap_or(0)), String::new()),
        // TOML allows no heading for a table that dotted names have begun.
        (true, Some(end), None) => (end, format!("{KEYS}.")),
        (true, None, None) => (text.len(), format!("\n[{KEYS}]\n")),
    }
}

/// The start of the comment that stands right above the line at `start`, or else `start`.
fn start_of_comment(text: &str, start: usize) -> usize {
    let is_comment = |span: &std::ops::Range<usize>| text[span.clone()].trim().starts_with('#');
    line::spans(&text[..start]).filter(|span| !is_comment(span)).last().map_or(0, |span| span.end)
}

fn line_ending(text: &str) -> &'static str {
    ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n")
}

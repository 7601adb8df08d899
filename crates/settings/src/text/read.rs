//! Finds each setting in the text, and each line that is wrong.

use std::ops::Range;

use scree_text::excerpt;

use super::line::{self, Line};
use super::{KEYS, advice, value};
use crate::{Action, Setting, Settings, Value};

/// A line that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

#[derive(Default)]
pub(crate) struct Reading {
    pub faults: Vec<Fault>,
    pub(super) entries: Vec<Entry>,
    /// Where the `[keys]` line lies in the text.
    pub(super) heading: Option<Range<usize>>,
    part: Part,
}

pub(super) struct Entry {
    pub setting: Setting,
    pub value: Value,
    /// Where the value lies in the text, and where its line ends.
    pub span: Range<usize>,
    pub line_end: usize,
    line: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Part {
    #[default]
    General,
    Keys,
    /// Below a heading that is wrong, any setting is taken.
    Unknown,
}

pub(crate) fn read(text: &str) -> Reading {
    let mut reading = Reading::default();
    for (span, line) in line::spans(text).zip(1..) {
        if let Err(cause) = reading.take(&text[span.clone()], span, line) {
            reading.faults.push(Fault { line, cause });
        }
    }
    reading
}

impl Reading {
    /// `settings`, with every value that the text gives.
    pub(crate) fn over(&self, mut settings: Settings) -> Settings {
        self.entries.iter().for_each(|entry| settings.set(entry.setting, entry.value.clone()));
        for action in Action::all().filter(|action| action.is_latecomer()) {
            let button = Value::Button(settings.bindings[action]);
            if self.entry(Setting::Key(action)).is_none() && self.has_a_use_for(button) {
                settings.bindings[action] = None;
            }
        }
        settings
    }

    /// Whether the text binds `button` to something that it does when pressed alone.
    fn has_a_use_for(&self, button: Value) -> bool {
        self.entries.iter().any(|entry| {
            entry.value == button
                && matches!(entry.setting, Setting::Key(action) if action.chord_with().is_none())
        })
    }

    pub(super) fn entry(&self, setting: Setting) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.setting == setting)
    }

    fn take(&mut self, text: &str, place: Range<usize>, line: usize) -> Result<(), String> {
        match line::parse(text) {
            Line::Blank => Ok(()),
            Line::Heading(name) => self.enter(&name, place),
            Line::Malformed => {
                if text.trim_start().starts_with('[') {
                    self.part = Part::Unknown;
                }
                Err(advice::malformed(text, |name| self.candidates(name).next()))
            }
            Line::Entry { name, value, span } => {
                let (setting, value) = self.interpret(&name, &value, &text[span.clone()])?;
                if let Some(first) = self.entry(setting) {
                    return Err(format!("`{name}` is already set on line {}", first.line));
                }
                let span = place.start + span.start..place.start + span.end;
                self.entries.push(Entry { setting, value, span, line_end: place.end, line });
                Ok(())
            }
        }
    }

    fn enter(&mut self, table: &str, place: Range<usize>) -> Result<(), String> {
        self.part = if table == KEYS { Part::Keys } else { Part::Unknown };
        if table != KEYS {
            Err(format!("there is no table [{}]; the only one is [{KEYS}]", excerpt(table)))
        } else if self.heading.replace(place).is_some() {
            Err(format!("[{KEYS}] is given twice"))
        } else {
            Ok(())
        }
    }

    fn interpret(
        &self,
        name: &str,
        value: &toml_edit::Value,
        as_written: &str,
    ) -> Result<(Setting, Value), String> {
        let attempts = self.candidates(name).map(|setting| {
            let refusal = |advice| format!("`{name}` cannot be {}; {advice}", excerpt(as_written));
            Ok((setting, value::read(setting.about().kind, value, as_written).map_err(refusal)?))
        });
        attempts.reduce(Result::or).unwrap_or_else(|| Err(advice::unknown(name)))
    }

    /// What `name` may mean here. `full_screen` is both a setting and a key.
    fn candidates(&self, name: &str) -> impl Iterator<Item = Setting> {
        let (part, name) = match name.split_once('.') {
            Some((KEYS, name)) if self.part == Part::General => (Part::Keys, name),
            _ => (self.part, name),
        };
        Setting::all().filter(move |setting| {
            setting.about().name == name
                && (part == Part::Unknown || setting.is_key() == (part == Part::Keys))
        })
    }
}

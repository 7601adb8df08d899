//! One value, from and to TOML.

use scree_text::nearest_name;
use toml_edit::Value as Toml;

use super::name;
use crate::{Button, Kind, Range, Value};

pub(super) const NONE: &str = "none";

/// On failure, says what was wanted. `written` has lost the capitals of `as_written`.
pub(super) fn read(kind: Kind, written: &Toml, as_written: &str) -> Result<Value, String> {
    let word = written.as_str().map(str::trim);
    let value = match kind {
        Kind::Switch => written.as_bool().map(Value::Switch),
        Kind::Number(range) if word.is_some() && word == range.word => Some(Value::Number(None)),
        Kind::Number(range) => number(written, range).map(|number| Value::Number(Some(number))),
        Kind::Button => match (word, written.as_integer()) {
            (Some(name), _) => return button(name).map(Value::Button),
            (_, Some(digit)) => return button(&digit.to_string()).map(Value::Button),
            _ => None,
        },
        Kind::Name => name::read(as_written).map(Value::Name),
        Kind::Word => name::read_word(as_written).map(Value::Name),
    };
    value.ok_or_else(|| format!("it takes {}", expectation(kind)))
}

fn number(written: &Toml, range: Range) -> Option<u32> {
    // 70.0 is plainly 70, but 1.0 may be meant as 100%.
    let whole = written.as_float().filter(|&float| float.fract() == 0.0 && float > 1.0);
    // Whoever types over "auto" tends to leave its quotes.
    let quoted = written.as_str().and_then(|text| text.trim().parse().ok());
    let number = written.as_integer().or(quoted).or(whole.map(|float| float as i64))?;
    u32::try_from(number).ok().filter(|number| (range.least..=range.most).contains(number))
}

fn button(name: &str) -> Result<Option<Button>, String> {
    match name {
        NONE | "" => Ok(None),
        "esc" | "escape" => Err("Esc is kept for leaving a screen".to_owned()),
        _ => Button::named(name).map(Some).ok_or_else(|| {
            match nearest_name(name, Button::all().map(Button::name).chain([NONE])) {
                Some(nearest) => format!("did you mean \"{nearest}\"?"),
                None => format!("it takes {}", expectation(Kind::Button)),
            }
        }),
    }
}

pub(super) fn expectation(kind: Kind) -> String {
    match kind {
        Kind::Switch => "true or false".to_owned(),
        Kind::Number(Range { least, most, word }) => {
            let or_word = word.map(|word| format!(", or \"{word}\"")).unwrap_or_default();
            format!("a whole number from {least} to {most}{or_word}")
        }
        Kind::Button => {
            "a key as on a US keyboard, in quotes, such as \"w\" or \"left_shift\"".to_owned()
        }
        Kind::Word => "a name in quotes".to_owned(),
        Kind::Name => {
            format!("a name or path in quotes, single ones if it has a backslash, or \"{NONE}\"")
        }
    }
}

pub(super) fn write(kind: Kind, value: Value) -> String {
    let quoted = |word: Option<&str>| format!("\"{}\"", word.unwrap_or(NONE));
    match (value, kind) {
        (Value::Switch(is_on), _) => is_on.to_string(),
        (Value::Number(Some(number)), _) => number.to_string(),
        (Value::Number(None), Kind::Number(range)) => quoted(range.word),
        (Value::Number(None), _) => quoted(None),
        (Value::Button(button), _) => quoted(button.map(Button::name)),
        (Value::Name(None), Kind::Word) => name::write(""),
        (Value::Name(name), _) => name::write(name.as_deref().unwrap_or(NONE)),
    }
}

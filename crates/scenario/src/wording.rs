//! Puts the JSON parser's complaints in the words of someone who writes scenarios.

/// The parser's names for kinds of value, and ours.
const KINDS: [(&str, &str); 9] = [
    ("a sequence", "a list in [ ]"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes"),
    ("sequence", "a list"),
    ("map", "an object"),
    ("string ", "the text "),
    ("boolean ", ""),
    ("integer ", "the number "),
    ("floating point ", "the number "),
];

/// A cause can quote the file, and a string there can be any length.
const LONGEST_CAUSE: usize = 400;

pub(crate) fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let suffix = format!(" at line {} column {}", error.line(), error.column());
    let message = message.strip_suffix(&suffix).unwrap_or(&message);
    let cause = match () {
        () if error.is_eof() => "the file ends before its JSON does".to_owned(),
        () if error.is_syntax() => format!("not valid JSON: {}", of_syntax(message)),
        () => of_value(message).unwrap_or_else(|| message.to_owned()),
    };
    scree_text::shortened(&cause, LONGEST_CAUSE)
}

/// Whether `cause` is about one key of an object, and not about the object as a whole.
pub(crate) fn blames_a_key(cause: &str) -> bool {
    cause.starts_with("unknown key `") || cause.starts_with("repeated key `")
}

fn of_syntax(message: &str) -> &str {
    match message {
        "expected value" | "expected ident" => {
            "expected a value; text needs double quotes, and there are no comments, NaN or Infinity"
        }
        "key must be a string" => "expected a key in double quotes; there are no comments",
        "trailing comma" => "a comma must not follow the last value",
        "trailing characters" => "there is more after the scenario's closing `}`",
        other => other,
    }
}

fn of_value(message: &str) -> Option<String> {
    if let Some(key) = message.strip_prefix("missing field ") {
        return Some(format!("missing key {key}"));
    }
    if let Some(key) = message.strip_prefix("duplicate field ") {
        return Some(format!("repeated key {key}"));
    }
    let (found, wanted) = message.strip_prefix("invalid type: ")?.rsplit_once(", expected ")?;
    Some(format!("expected {}, not {}", kind(wanted), kind(found)))
}

fn kind(phrase: &str) -> String {
    (KINDS.iter())
        .find_map(|(theirs, ours)| phrase.strip_prefix(theirs).map(|rest| format!("{ours}{rest}")))
        .unwrap_or_else(|| phrase.to_owned())
}

//! Other people's text, made fit to stand in a message.

/// With a space for each character that could steer a terminal, start a new line in a log or turn
/// the writing round.
pub fn printable(text: &str) -> String {
    text.replace(is_steering, " ")
}

/// Like [`printable`], but those characters are spelt out, so that a file can be found by its name.
pub fn escaped(text: &str) -> String {
    spell_out(text, is_steering)
}

/// The start of something that was mistyped. All that cannot be seen is spelt out, since that may
/// be the mistake.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    spell_out(&shortened(text, LONGEST), |letter| !matches!(letter, '"' | '\'' | '\\'))
}

/// The first `longest` characters, and `…` if there are more.
pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn is_steering(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(letter, '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Gives an escape for each suspect that is not a plain, visible character.
fn spell_out(text: &str, is_suspect: impl Fn(char) -> bool) -> String {
    let shown = |letter: char| {
        if is_suspect(letter) { letter.escape_debug().to_string() } else { letter.to_string() }
    };
    text.chars().map(shown).collect()
}

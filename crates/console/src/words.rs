//! Splits a line into the name of a command and its arguments.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    /// Where it starts in the line.
    pub start: usize,
}

/// The slash may be missing or doubled. Spaces in brackets do not end a word. If the line is empty
/// or ends in a space, the last word is empty: it is the one about to be typed.
pub(crate) fn split(line: &str) -> Vec<Word<'_>> {
    let body = line.trim_start();
    let mut start = line.len() - body.trim_start_matches('/').len();
    let (mut words, mut is_bracketed) = (Vec::new(), false);
    for (at, character) in line.char_indices().skip_while(move |&(at, _)| at < start) {
        match character {
            '[' | ']' => is_bracketed = character == '[',
            _ if character.is_whitespace() && !is_bracketed => {
                words.extend((at > start).then(|| Word { text: &line[start..at], start }));
                start = at + character.len_utf8();
            }
            _ => {}
        }
    }
    words.push(Word { text: &line[start..], start });
    words
}

/// `text` without Java Edition's namespace.
pub(crate) fn unprefixed(text: &str) -> &str {
    const PREFIX: &str = "minecraft:";
    match text.split_at_checked(PREFIX.len()) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case(PREFIX) => rest,
        _ => text,
    }
}

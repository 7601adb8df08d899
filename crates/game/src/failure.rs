//! How the program ends when it cannot go on.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use scree_builds::BuildError;

/// A fault in what the user gave us, as against one in the machine.
#[derive(Debug)]
struct BadInput(String);

impl fmt::Display for BadInput {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for BadInput {}

pub(crate) fn bad_input(cause: impl fmt::Display) -> anyhow::Error {
    BadInput(cause.to_string()).into()
}

pub(crate) fn of_build(error: BuildError) -> anyhow::Error {
    if error.is_bad_input() { bad_input(error) } else { error.into() }
}

/// Prints `error`, and gives the exit status: 2 for bad input and 1 for anything else.
pub(crate) fn report(error: anyhow::Error) -> ExitCode {
    // Whoever closed the pipe has all that they wanted.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("{error:#}"));
    ExitCode::from(if error.is::<BadInput>() { 2 } else { 1 })
}

/// Makes a write past `ulimit -f` an error that can be reported, where it would kill the program.
pub(crate) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// An error as a screen shows it: with a capital and, unless it asks something, a full stop.
pub(crate) fn sentence(error: &impl fmt::Display) -> String {
    let text = format!("{error:#}");
    let mut letters = text.trim_end_matches('.').chars();
    let stop = (!letters.as_str().ends_with(['?', '!', '…'])).then_some('.');
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop).collect()
}

/// Says something on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "scree: {message}");
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sentence_ends_with_one_mark() {
        let sentences =
            ["it is gone", "it is gone.", "is it `keys`?"].map(|it| super::sentence(&it));
        assert_eq!(sentences, ["It is gone.", "It is gone.", "Is it `keys`?"]);
    }
}

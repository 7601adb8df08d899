//! The help, the manual pages and the shells' completions, all made from the one command line.

use std::io::{self, Write};
use std::sync::LazyLock;

use clap::builder::{StyledStr, Styles};
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::Cli;
use super::topics::{self, REFERENCE, Topic};

/// That of games.
pub(crate) const SECTION: &str = "6";

/// The command line, with the topics in its help.
pub(super) fn command() -> Command {
    let examples_of = |command: &Command| topics::examples(command.get_name());
    let with_examples = |command: Command| {
        let text = help_on([&examples_of(&command)]);
        command.after_help(text)
    };
    let program = with_examples(Cli::command()).mut_subcommands(with_examples);
    let text = help_on([&examples_of(&program)].into_iter().chain(&REFERENCE));
    program.after_long_help(text)
}

fn help_on<'a>(topics: impl IntoIterator<Item = &'a Topic>) -> StyledStr {
    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let entry = |(term, meaning): &_| format!("\n  {literal}{term}{literal:#}\n      {meaning}");
    let section = |Topic { title, entries }: &_| {
        format!("{header}{title}:{header:#}{}", String::from_iter(entries.iter().map(entry)))
    };
    Vec::from_iter(topics.into_iter().map(section)).join("\n\n").into()
}

/// A script that teaches `shell` the commands and their flags.
pub(crate) fn completions(shell: Shell) -> Vec<u8> {
    static WHOLE: LazyLock<Command> = LazyLock::new(|| {
        let mut program = Cli::command().disable_help_subcommand(true);
        program.build();
        program
    });
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut without_hidden(&WHOLE), WHOLE.get_name(), &mut script);
    script
}

/// clap_complete would offer what the help leaves out. `command` has been built.
fn without_hidden(command: &'static Command) -> Command {
    let flags = command.get_arguments().filter(|flag| !flag.is_hide_set());
    Command::new(command.get_name())
        .about(command.get_about().cloned().unwrap_or_default())
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args(flags.map(|flag| flag.clone().global(false)))
        .subcommands(listed_commands(command).map(without_hidden))
}

fn listed_commands(program: &Command) -> impl Iterator<Item = &Command> {
    program.get_subcommands().filter(|command| !command.is_hide_set())
}

/// The file name and the roff of a page for the program, and of one for each command.
pub(crate) fn pages(date: &str) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    [&program].into_iter().chain(listed_commands(&program)).map(|it| page(it, date)).collect()
}

fn page(command: &Command, date: &str) -> io::Result<(String, Vec<u8>)> {
    // clap_mangen's own synopsis leaves out the values of flags.
    let usage = command.clone().render_usage().to_string().replacen("Usage: ", "", 1);
    let man = Man::new(command.clone().override_usage(usage))
        .title(command.get_display_name().unwrap_or(command.get_name()).to_uppercase())
        .section(SECTION)
        .date(date)
        .source(concat!("Scree ", env!("CARGO_PKG_VERSION")));
    let mut out = Vec::new();
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    man.render_synopsis_section(&mut out)?;
    man.render_description_section(&mut out)?;
    man.render_options_section(&mut out)?;
    let examples = topics::examples(command.get_name());
    if command.has_subcommands() {
        man.render_subcommands_section(&mut out)?;
        [&examples].into_iter().chain(&REFERENCE).try_for_each(|it| write_roff(it, &mut out))?;
    } else {
        write_roff(&examples, &mut out)?;
        writeln!(out, ".SH \"SEE ALSO\"\n.BR scree ({SECTION})")?;
    }
    Ok((man.get_filename(), out))
}

fn write_roff(topic: &Topic, out: &mut impl Write) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [&*topic.title.to_uppercase()]);
    for &(term, meaning) in topic.entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff.to_writer(out)
}

#[cfg(test)]
mod tests {
    use clap::error::ErrorKind;

    use super::*;

    #[test]
    fn every_command_has_examples_of_itself_and_each_parses() {
        let program = command();
        for name in [&program].into_iter().chain(listed_commands(&program)).map(Command::get_name) {
            let examples = topics::examples(name).entries;
            assert!(!examples.is_empty(), "{name} has no example");
            for (line, _) in examples {
                let own_part = line[line.find("scree").unwrap()..].split([')', '|']).next();
                match command().try_get_matches_from(own_part.unwrap().split_whitespace()) {
                    Ok(it) => assert!(name == "scree" || it.subcommand_name() == Some(name)),
                    Err(error) => assert_eq!(error.kind(), ErrorKind::DisplayHelp, "{error}"),
                }
            }
        }
    }

    #[test]
    fn every_flag_says_more_than_its_default() {
        let program = command();
        for command in [&program].into_iter().chain(listed_commands(&program)) {
            for flag in command.get_arguments().filter(|flag| !flag.is_hide_set()) {
                let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
                assert!(help.starts_with(char::is_alphabetic), "{command}: {}", flag.get_id());
            }
        }
    }

    #[test]
    fn completions_offer_what_the_help_lists_and_no_more() {
        let script = String::from_utf8(completions(Shell::Fish)).unwrap();
        let offers = |command: &str, flag: &str| {
            let (command, flag) = (format!("subcommand {command}\""), format!("-l {flag} "));
            script.lines().any(|line| line.contains(&command) && line.contains(&flag))
        };
        assert!(offers("play", "pack") && offers("serve", "listen") && !offers("serve", "pack"));
        assert!(!script.contains("bench-server") && !script.contains("package-files"));
    }
}

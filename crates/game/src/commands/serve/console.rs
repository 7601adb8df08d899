//! Carries out what is typed at a server. Its answers go to the log.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use scree_console::{Directive, directive_summaries, read_directive};
use scree_server::{DedicatedServer, Instruction};

use super::backup::back_up;
use super::input::Typed;
use super::log::Log;
use crate::failure::sentence;

/// The commands that a player's console lacks or has differently, each with its line of help.
const OWN_COMMANDS: [(&str, &str); 4] = [
    ("save", "save · saves the world now"),
    ("backup", "backup <folder> · copies the world and its key to a new folder"),
    ("stop", "stop · saves the world and stops the server"),
    ("help", "help [command] · lists the commands"),
];

#[derive(Debug, PartialEq)]
enum Wish {
    Nothing,
    Help(String),
    Save,
    BackUp(PathBuf),
    Stop,
    Direct(Directive),
}

pub(super) struct Console<'a> {
    pub server: &'a DedicatedServer,
    pub folder: &'a Path,
    pub log: &'a Log,
}

impl Console<'_> {
    /// Breaks if the server is to stop.
    pub(super) fn obey(&self, line: Typed) -> ControlFlow<()> {
        let answer = match line.and_then(|line| read(&line)) {
            Ok(Wish::Stop) => return ControlFlow::Break(()),
            Ok(Wish::Nothing) => Ok(String::new()),
            Ok(Wish::Help(text)) | Err(text) => Ok(text),
            Ok(Wish::Save) => self.instruct(Instruction::Save),
            Ok(Wish::BackUp(to)) => back_up(self.server, self.folder, &to).map(|it| it.text),
            Ok(Wish::Direct(directive)) => self.instruct(match directive {
                Directive::Rule(ruling) => Instruction::Rule(ruling),
                Directive::Say(text) => Instruction::Say(text),
                Directive::Order(order) => Instruction::Order(order),
            }),
        };
        let text = answer.unwrap_or_else(|error| sentence(&error));
        text.lines().for_each(|line| self.log.write(line));
        ControlFlow::Continue(())
    }

    fn instruct(&self, instruction: Instruction) -> Result<String> {
        Ok(self.server.instruct(instruction)?.text)
    }
}

fn read(line: &str) -> Result<Wish, String> {
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (&*command_name(name), rest.trim()) {
        ("help", topic) => Ok(Wish::Help(help(&command_name(topic)))),
        ("save", "") => Ok(Wish::Save),
        ("stop", "") => Ok(Wish::Stop),
        ("backup", folder) if !unquoted(folder).is_empty() => {
            Ok(Wish::BackUp(unquoted(folder).into()))
        }
        (name @ ("save" | "stop" | "backup"), _) => Err(format!("Usage: {}", help(name))),
        _ => read_directive(line, &OWN_COMMANDS.map(|(name, _)| name))
            .map(|directive| directive.map_or(Wish::Nothing, Wish::Direct)),
    }
}

fn command_name(word: &str) -> String {
    word.trim_start_matches('/').to_lowercase()
}

/// A path needs no quotes, but a terminal adds them to a folder that is dropped on it.
fn unquoted(path: &str) -> &str {
    let within = |quote| path.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or_else(|| within('\'')).unwrap_or(path)
}

/// The line for `topic`, if that is a command, and else all of them.
fn help(topic: &str) -> String {
    let mut lines = directive_summaries();
    lines.extend(OWN_COMMANDS.map(|(_, summary)| summary.to_owned()));
    let is_asked_for =
        |line: &&String| line.split(' ').next().map(command_name) == Some(topic.into());
    lines.iter().find(is_asked_for).cloned().unwrap_or_else(|| lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_may_have_a_slash_and_a_folder_keeps_its_case_and_spaces() {
        assert_eq!(
            [read("/STOP"), read("save"), read("")],
            [Wish::Stop, Wish::Save, Wish::Nothing].map(Ok)
        );
        for line in ["Backup  Old Worlds/1", "/backup \"Old Worlds/1\""] {
            assert_eq!(read(line), Ok(Wish::BackUp("Old Worlds/1".into())));
        }
        assert_eq!(read("help /Stop"), Ok(Wish::Help(OWN_COMMANDS[2].1.to_owned())));
    }

    #[test]
    fn a_line_that_is_not_quite_a_command_does_nothing() {
        for (line, advice) in
            [("stop it", "Usage: stop"), ("backup ''", "<folder>"), ("stopp", "stop`")]
        {
            assert!(read(line).is_err_and(|text| text.contains(advice)), "{:?}", read(line));
        }
    }
}

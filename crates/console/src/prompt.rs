//! The line that is being typed, with its suggestions and its history.

use crate::history::History;
use crate::{Completion, Effect, LONGEST_LINE, Line, Reach, Situation, complete, interpret};

/// What a key means to the prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Character(char),
    Left(Reach),
    Right(Reach),
    EraseLeft(Reach),
    EraseRight(Reach),
    SelectAll,
    Older,
    Newer,
    NextOption,
    PreviousOption,
    /// One of the options, by its place in the list.
    Choose(usize),
    Enter,
}

#[derive(Debug, Default)]
pub struct Prompt {
    line: Line,
    history: History,
    completion: Completion,
    /// The option that stands in the line while Tab goes through them.
    tried: Option<usize>,
}

impl Prompt {
    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn completion(&self) -> &Completion {
        &self.completion
    }

    pub fn tried(&self) -> Option<usize> {
        self.tried
    }

    /// Begins a new line with `text`.
    pub fn start(&mut self, text: &str, situation: &Situation<'_>) {
        self.line = Line::new(text);
        self.history.rewind();
        self.suggest(situation);
    }

    /// On Enter, gives what the line asks for.
    pub fn stroke(&mut self, stroke: Stroke, situation: &Situation<'_>) -> Option<Vec<Effect>> {
        let (line, count) = (&mut self.line, self.completion.options.len());
        match stroke {
            Stroke::Character(character) => {
                // A command may grow one too long, so that it is refused and not run cut short.
                let is_command = !situation.is_chat(line.text());
                line.insert(character, LONGEST_LINE + usize::from(is_command));
            }
            Stroke::Left(reach) => line.go_to(line.left(reach)),
            Stroke::Right(reach) => line.go_to(line.right(reach)),
            Stroke::EraseLeft(reach) => line.erase_to(line.left(reach)),
            Stroke::EraseRight(reach) => line.erase_to(line.right(reach)),
            Stroke::SelectAll => line.select(),
            Stroke::Older => *line = Line::new(self.history.older(line.text())?),
            Stroke::Newer => *line = Line::new(self.history.newer()?),
            Stroke::NextOption if count > 1 => {
                self.try_option(self.tried.map_or(0, |tried| (tried + 1) % count));
                return None;
            }
            Stroke::PreviousOption if count > 1 => {
                self.try_option((self.tried.unwrap_or(0) + count - 1) % count);
                return None;
            }
            Stroke::NextOption | Stroke::PreviousOption => self.try_option(0),
            Stroke::Choose(index) => self.try_option(index),
            Stroke::Enter => return Some(self.enter(situation)),
        }
        self.suggest(situation);
        None
    }

    fn try_option(&mut self, index: usize) {
        if let Some(option) = self.completion.options.get(index) {
            self.line.replace_from(self.completion.start, option);
            self.tried = Some(index);
        }
    }

    fn suggest(&mut self, situation: &Situation<'_>) {
        let typed = self.line.before_caret();
        (self.completion, self.tried) = (complete(typed, situation), None);
        if self.completion.options == [&typed[self.completion.start..]] {
            self.completion.options.clear();
        }
    }

    fn enter(&mut self, situation: &Situation<'_>) -> Vec<Effect> {
        let effects = interpret(self.line.text(), situation);
        if !effects.is_empty() {
            self.history.remember(self.line.text());
        }
        self.start("", situation);
        effects
    }
}

//! The lines that have been entered.

use std::collections::VecDeque;

const MOST_LINES: usize = 100;

#[derive(Debug, Default)]
pub(crate) struct History {
    /// The newest first.
    lines: VecDeque<String>,
    /// The line that is being shown, if one is.
    shown: Option<usize>,
    /// What was being typed before that.
    draft: String,
}

impl History {
    pub(crate) fn remember(&mut self, line: &str) {
        self.lines.retain(|old| old != line);
        self.lines.push_front(line.to_owned());
        self.lines.truncate(MOST_LINES);
    }

    pub(crate) fn rewind(&mut self) {
        self.shown = None;
    }

    /// `typed` is the line as it stands, which stepping forward again brings back.
    pub(crate) fn older(&mut self, typed: &str) -> Option<&str> {
        let index = self.shown.map_or(0, |shown| shown + 1);
        let line = self.lines.get(index)?;
        if self.shown.replace(index).is_none() {
            typed.clone_into(&mut self.draft);
        }
        Some(line)
    }

    pub(crate) fn newer(&mut self) -> Option<&str> {
        self.shown = self.shown?.checked_sub(1);
        Some(self.shown.map_or(&self.draft, |index| &self.lines[index]))
    }
}

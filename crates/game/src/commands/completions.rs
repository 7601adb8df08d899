//! `scree completions`.

use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::cli::{CompletionsOptions, manual};

pub(crate) fn completions(options: &CompletionsOptions) -> Result<()> {
    io::stdout().write_all(&manual::completions(options.shell)).context("cannot write the script")
}

//! The three ways to give a server's password.

use std::env::{self, VarError};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::failure::bad_input;

const VARIABLE: &str = "SCREE_PASSWORD";
/// In bytes.
const LONGEST_FILE: usize = 4096;

#[derive(Args)]
pub(crate) struct PasswordOptions {
    /// The server's password. Other users of this machine can see it here, but not in
    /// SCREE_PASSWORD or a file [default: SCREE_PASSWORD, or none]
    #[arg(long, allow_hyphen_values = true)]
    password: Option<String>,
    /// Read the password from this file
    #[arg(long, value_name = "FILE", conflicts_with = "password")]
    password_file: Option<PathBuf>,
}

impl PasswordOptions {
    /// An empty one is refused, so that a slip cannot leave a server open.
    pub(crate) fn read(&self) -> Result<Option<String>> {
        let (source, text) = match (&self.password, &self.password_file, env::var(VARIABLE)) {
            (Some(text), ..) => ("--password".to_owned(), text.clone()),
            (_, Some(path), _) => (format!("{path:?}"), read_file(path)?),
            (.., Ok(text)) => (VARIABLE.to_owned(), text),
            (.., Err(VarError::NotPresent)) => return Ok(None),
            (.., Err(_)) => return Err(bad_input(format_args!("{VARIABLE} is not UTF-8 text"))),
        };
        let fault = match text.trim() {
            "" => "is empty; give one, or leave it out",
            text if text.contains(char::is_control) => "must be one line of text",
            text => return Ok(Some(text.to_owned())),
        };
        Err(bad_input(format_args!("the password in {source} {fault}")))
    }
}

fn read_file(path: &Path) -> Result<String> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        bad_input(format_args!("cannot read the password from {path:?}: {cause}"))
    };
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&error))?;
    if bytes.len() > LONGEST_FILE {
        return Err(unreadable(&format_args!("it is over {LONGEST_FILE} bytes long")));
    }
    // A byte-order mark overrules the encoding.
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(unreadable(&"it is not text; save it as UTF-8")),
    }
}

//! The servers that a player has joined, in a text file that they may edit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use scree_protocol::check_name;

use crate::identity::draft_beside;
use crate::{Address, AddressError, Fingerprint};

const LONGEST_FILE: u64 = 1 << 20;
const HEADING: &str = "# Address, key, your name there, last joined. Delete a line to forget it.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownServer {
    pub address: Address,
    pub fingerprint: Fingerprint,
    /// That the player used there.
    pub name: String,
    pub last_joined: SystemTime,
}

#[derive(Debug, thiserror::Error)]
pub enum KnownServersError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    /// Passing over it would forget a server's key without a word.
    #[error("{}, line {line}: {fault}. Correct the line or delete it", path.display())]
    BadLine { path: PathBuf, line: usize, fault: String },
}

#[derive(Clone, Debug)]
pub struct KnownServers {
    path: PathBuf,
    /// They are kept, at the top of the file.
    comments: Vec<String>,
    /// Most recent first.
    servers: Vec<KnownServer>,
}

impl KnownServers {
    /// With no file, there are none.
    pub fn load(path: &Path) -> Result<Self, KnownServersError> {
        let text = match read(path) {
            Ok(text) => text,
            Err(error) if error.kind() == ErrorKind::NotFound => HEADING.to_owned(),
            Err(cause) => return Err(KnownServersError::Unreadable { path: path.into(), cause }),
        };
        let mut known = Self { path: path.into(), comments: Vec::new(), servers: Vec::new() };
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let fail = |fault| KnownServersError::BadLine { path: path.into(), line, fault };
            let (entry, comment) = text.split_at(text.find('#').unwrap_or(text.len()));
            known.comments.extend((!comment.is_empty()).then(|| comment.trim().to_owned()));
            if entry.trim().is_empty() {
                continue;
            }
            let server = parse(entry).map_err(fail)?;
            if known.find(&server.address).is_some() {
                return Err(fail(format!("{} is listed twice", server.address)));
            }
            known.servers.push(server);
        }
        known.servers.sort_by_key(|server| std::cmp::Reverse(server.last_joined));
        Ok(known)
    }

    /// To where it was loaded from, all at once.
    pub fn save(&self) -> Result<(), KnownServersError> {
        let lines = self.comments.iter().cloned().chain(self.servers.iter().map(line_of));
        let text: String = lines.map(|line| line + "\n").collect();
        // If the file is a link, it stays one.
        let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        (draft_beside(&path, &text).and_then(|draft| Ok(_ = draft.persist(&path)?)))
            .map_err(|cause| KnownServersError::Unwritable { path, cause })
    }

    /// Most recent first.
    pub fn iter(&self) -> std::slice::Iter<'_, KnownServer> {
        self.servers.iter()
    }

    pub fn find(&self, address: &Address) -> Option<&KnownServer> {
        self.servers.iter().find(|server| server.address == *address)
    }

    /// Notes that the player has just joined, in place of whatever was known of that address.
    pub fn remember(&mut self, address: Address, fingerprint: Fingerprint, name: &str) {
        self.forget(&address);
        let (name, last_joined) = (name.to_owned(), SystemTime::now());
        self.servers.insert(0, KnownServer { address, fingerprint, name, last_joined });
    }

    /// Whether it was known.
    pub fn forget(&mut self, address: &Address) -> bool {
        self.servers.extract_if(.., |server| server.address == *address).count() > 0
    }
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LONGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LONGEST_FILE {
        return Err(io::Error::other("it is over 1 MiB, which no list of servers needs"));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it must be saved as UTF-8 text"))
}

fn parse(line: &str) -> Result<KnownServer, String> {
    let [address, key, name, time] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err("A line is an address, a key, a name and a time".to_owned());
    };
    let address = address.parse().map_err(|error: AddressError| error.to_string())?;
    let fingerprint = Fingerprint::from_hex(key).ok_or("A key is 64 hexadecimal digits")?;
    check_name(name)?;
    let time: Timestamp = time.parse().or(Err("A time is written as 2026-01-31T18:00:00Z"))?;
    // Windows cannot hold every time that can be written.
    let last_joined = time.max(Timestamp::UNIX_EPOCH).into();
    Ok(KnownServer { address, fingerprint, name: name.to_owned(), last_joined })
}

fn line_of(KnownServer { address, fingerprint, name, last_joined }: &KnownServer) -> String {
    let time = Timestamp::try_from(*last_joined).unwrap_or_default();
    format!("{address} {fingerprint:x} {name} {time:.0}")
}

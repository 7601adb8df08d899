//! Keeps the game's settings and their file in step, while both may change.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, mem};

use etcetera::BaseStrategy;
use scree_text::Encoding;

use crate::{Fault, Settings, disk, text};

/// A change is written once it has stood for this long, so a drag of a slider is one write.
const SETTLING_TIME: Duration = Duration::from_millis(500);
const MOST_FAULTS_TOLD: usize = 8;

/// Why changes are not being written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("there is no home folder to keep the settings in. Set HOME")]
    NoFolder,
    #[error("the file cannot be read: {0}. Mend it or delete it")]
    Unreadable(String),
    #[error("the file cannot be written: {0}. Check its folder, and that the disk has room")]
    Unwritable(String),
    #[error("{}", .0[0])]
    BadLines(Vec<Fault>),
}

pub struct SettingsFile {
    /// What the game goes by. Change it freely.
    pub current: Settings,
    path: Option<PathBuf>,
    /// What `current` was after the last sync, and what the file then held.
    synced: Settings,
    stored: Settings,
    /// What `current` has been, and since when.
    settling: Option<(Settings, Instant)>,
    trouble: Option<Trouble>,
    notices: Vec<String>,
}

impl SettingsFile {
    /// The file in the platform's config folder.
    pub fn of_user() -> Self {
        let folder = etcetera::base_strategy::choose_native_strategy().ok().map(|platform| {
            // macOS keeps its Preferences folder for property lists.
            if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() }
        });
        Self::open(folder.map(|folder| folder.join("scree").join("settings.toml")))
    }

    /// Reads the file, or writes it if it is missing. Whatever goes wrong, the game can be played.
    pub fn at(path: PathBuf) -> Self {
        Self::open(Some(path))
    }

    fn open(path: Option<PathBuf>) -> Self {
        let mut file = Self {
            current: Settings::default(),
            path,
            synced: Settings::default(),
            stored: Settings::default(),
            settling: None,
            trouble: None,
            notices: Vec::new(),
        };
        file.sync();
        file
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.notices)
    }

    /// Call on every frame.
    pub fn save_when_still(&mut self, now: Instant) {
        match &self.settling {
            _ if self.current == self.synced => self.settling = None,
            Some((seen, since)) if *seen == self.current => {
                if now.duration_since(*since) >= SETTLING_TIME {
                    self.sync();
                }
            }
            _ => self.settling = Some((self.current.clone(), now)),
        }
    }

    /// Takes in what has been edited in the file, and writes what has been changed in the game.
    pub fn sync(&mut self) {
        let trouble = self.exchange().err();
        self.synced = self.current.clone();
        if let Some(news) = trouble.as_ref().filter(|_| trouble != self.trouble) {
            self.tell(news);
        }
        self.trouble = trouble;
    }

    fn exchange(&mut self) -> Result<(), Trouble> {
        let path = self.path.clone().ok_or(Trouble::NoFolder)?;
        let found = disk::load(&path).map_err(|error| Trouble::Unreadable(cause(&error)))?;
        let (text, encoding) = match found {
            None => (text::template(&self.current), Encoding::PLAIN),
            Some((text, encoding)) => {
                self.take_edits(&text)?;
                let changes = self.current.differences(&self.stored);
                if changes.is_empty() {
                    return Ok(());
                }
                let edit =
                    |text: String, setting| text::edit(&text, setting, self.current.get(setting));
                (changes.into_iter().fold(text, edit), encoding)
            }
        };
        disk::store(&path, &encoding.encode(&text))
            .map_err(|error| Trouble::Unwritable(cause(&error)))?;
        self.stored = self.current.clone();
        Ok(())
    }

    /// A setting that has just been changed in the game as well keeps the game's value.
    fn take_edits(&mut self, text: &str) -> Result<(), Trouble> {
        let reading = text::read(text);
        let is_sound = reading.faults.is_empty();
        // A line that has been deleted means the default, but one that has been mistyped does not.
        let edited = reading.over(if is_sound { Settings::default() } else { self.stored.clone() });
        for setting in edited.differences(&self.stored) {
            if self.current.get(setting) == self.synced.get(setting) {
                self.current.set(setting, edited.get(setting));
            }
        }
        self.stored = edited;
        if is_sound { Ok(()) } else { Err(Trouble::BadLines(reading.faults)) }
    }

    fn tell(&mut self, trouble: &Trouble) {
        const MEANWHILE: &str = "changes made in the game last only until it closes";
        let place = self.path().unwrap_or(Path::new("settings")).display().to_string();
        let Trouble::BadLines(faults) = trouble else {
            return self.notices.push(format!("{place}: {trouble}. Until then, {MEANWHILE}."));
        };
        let told = faults.iter().take(MOST_FAULTS_TOLD);
        self.notices.extend(told.map(|fault| format!("{place}, {fault}")));
        let more = match faults.len().saturating_sub(MOST_FAULTS_TOLD) {
            0 => String::new(),
            untold => format!("Bad lines not listed: {untold}. "),
        };
        self.notices.push(format!(
            "{more}The other settings are in use. Until the file is mended, {MEANWHILE}."
        ));
    }
}

impl Drop for SettingsFile {
    fn drop(&mut self) {
        if self.current != self.synced {
            self.sync();
        }
    }
}

/// Without the system's number for it.
fn cause(error: &io::Error) -> String {
    if error.raw_os_error().is_some() { error.kind().to_string() } else { error.to_string() }
}

//! The settings file, as players and their editors leave it.

mod disk;
mod reading;
mod writing;

use std::fs;
use std::path::PathBuf;

use scree_settings::{Action, Button, Settings, SettingsFile};
use tempfile::TempDir;

/// Every kind of value, and none of them the default.
const SAMPLE: &str = "# Mine, café\nview_distance = 8  # near\nvsync = false\nframe_cap = 144\n\n\
                      [keys]\nforward = \"up\"\npick = \"none\"\n";

fn sample() -> Settings {
    let mut settings = Settings {
        view_distance: Some(8),
        vsync: false,
        frame_cap: Some(144),
        ..Settings::default()
    };
    settings.bindings[Action::Forward] = Button::named("up");
    settings.bindings[Action::Pick] = None;
    settings
}

struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::empty();
        folder.write(contents);
        folder
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("settings.toml")
    }

    fn open(&self) -> SettingsFile {
        SettingsFile::at(self.path())
    }

    fn write(&self, contents: impl AsRef<[u8]>) {
        fs::write(self.path(), contents).unwrap();
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }
}

/// `text` in each way that an editor may save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        text.chars().map(|latin_1| latin_1 as u8).collect(),
    ]
}

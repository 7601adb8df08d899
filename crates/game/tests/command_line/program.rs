//! Starts the program in a folder of its own, with no display and a home of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A player who walks for 25 ticks, and a drop that is tossed and comes to rest.
pub(crate) const WALK: &str = r#"{
  "blocks": [{"from": [-3, 63, -2], "to": [3, 63, 9], "block": "stone"}],
  "player": {"pos": [0.5, 64, 0.5]},
  "drops": [{"item": "coal", "pos": [-2.5, 66, 0.5], "vel": [0, 0.2, 0.2]}],
  "steps": [
    {"ticks": 25, "keys": ["forward"]},
    {"ticks": 75, "set": [{"at": [-1, 64, -1], "block": "oak_log"}]}
  ]
}"#;

/// A folder that holds a scenario as `a.json`.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn with(scenario: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path("a.json"), scenario).unwrap();
        folder
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn scree(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_scree"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "SCREE_LOG"] {
            command.env_remove(name);
        }
        for name in ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA"] {
            command.env(name, self.path("home"));
        }
        command
    }
}

/// The standard output of a command that must succeed.
#[track_caller]
pub(crate) fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The command exits with `status`, prints nothing, and has all of `phrases` in its complaint.
#[track_caller]
pub(crate) fn check_failure(command: &mut Command, status: i32, phrases: &[&str]) {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{command:?}: {complaint}");
    assert!(output.stdout.is_empty(), "{command:?}");
    for phrase in phrases {
        assert!(complaint.contains(phrase), "no `{phrase}` in: {complaint}");
    }
}

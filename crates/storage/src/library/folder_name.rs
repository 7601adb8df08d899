//! From any name that a player types to a folder name that is safe on every platform.

use std::fmt::Write;

/// Leaves room for a number, well within the limits on a name and on a Windows path.
const MOST_BYTES: usize = 64;

/// Plain names stay as they are. Anything else is escaped as in a URL, so that it cannot be taken
/// for a path, an option or another world's name.
pub(super) fn for_name(name: &str) -> String {
    let mut folder = String::new();
    for (index, letter) in name.char_indices() {
        if folder.len() >= MOST_BYTES {
            return folder + "~";
        }
        let (is_first, is_last) = (index == 0, index + letter.len_utf8() == name.len());
        let is_safe = match letter {
            _ if is_first && is_windows_device(name) => false,
            ' ' | '.' => !is_first && !is_last,
            '-' => !is_first,
            _ => letter.is_alphanumeric() || "_()',+!".contains(letter),
        };
        if is_safe {
            folder.push(letter);
        } else {
            for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
                write!(folder, "%{byte:02X}").expect("a string takes any text");
            }
        }
    }
    if folder.is_empty() { "%".to_owned() } else { folder }
}

/// Windows keeps these names for devices, whatever their case or extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|port| port.chars().count() == 1 && port.chars().all(char::is_numeric))
}

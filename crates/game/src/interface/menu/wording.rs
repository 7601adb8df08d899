//! Facts about a world, as a player would say them.

use std::time::{Duration, SystemTime};

use scree_protocol::GameMode;
use scree_storage::Listing;
use scree_worldgen::Preset;

/// In characters. The command line can give a world a longer name, which is shown cut short.
pub(super) const LONGEST_NAME: usize = 64;

/// Never blank, on one line, and not so long that it fills a screen.
pub(super) fn name(world: &Listing) -> String {
    let plain = world.name.replace(char::is_control, " ");
    match plain.trim() {
        "" => "(no name)".to_owned(),
        name => match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.to_owned(),
        },
    }
}

pub(crate) fn quoted_name(world: &Listing) -> String {
    format!("\"{}\"", name(world))
}

pub(super) fn mode(mode: GameMode) -> &'static str {
    match mode {
        GameMode::Survival => "Survival",
        GameMode::Creative => "Creative",
    }
}

pub(super) fn preset(preset: Preset) -> &'static str {
    match preset {
        Preset::Natural => "Natural",
        Preset::Flat => "Flat",
        Preset::Void => "Imported",
    }
}

/// A time that is still to come, as after a clock is put back, counts as now.
pub(crate) fn ago(then: SystemTime) -> String {
    match then.elapsed().unwrap_or_default() {
        since if since.as_secs() < 60 => "just now".to_owned(),
        since => format!("{} ago", span(since)),
    }
}

/// In the largest unit of which it holds at least two.
pub(super) fn span(time: Duration) -> String {
    let units = [("years", 365 * 86_400), ("days", 86_400), ("hours", 3600), ("minutes", 60)];
    let counts = units.map(|(unit, seconds)| (time.as_secs() / seconds, unit));
    match counts.into_iter().find(|&(count, _)| count >= 2) {
        Some((count, unit)) => format!("{count} {unit}"),
        None if time.as_secs() >= 60 => "a minute".to_owned(),
        None => "under a minute".to_owned(),
    }
}

pub(super) fn size(bytes: u64) -> String {
    match bytes as f64 {
        bytes @ 1e9.. => format!("{:.1} GB", bytes / 1e9),
        bytes @ 1e6.. => format!("{:.1} MB", bytes / 1e6),
        bytes => format!("{:.0} kB", (bytes / 1e3).ceil()),
    }
}

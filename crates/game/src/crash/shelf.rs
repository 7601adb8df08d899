//! A folder in which crash reports are kept.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

const PREFIX: &str = "scree-crash-";
const SUFFIX: &str = ".txt";
const MOST_KEPT: usize = 20;

pub(super) struct Shelf(PathBuf);

impl Shelf {
    /// The best comes first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let own = scree_storage::data_folder().map(|folder| folder.join("crashes"));
        own.into_iter().chain([env::temp_dir()]).map(Self)
    }

    /// Adds a report that only its owner can read, and removes the oldest of too many.
    pub(super) fn put(&self, time: Timestamp, text: &str, is_seen: bool) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        for old in self.newest_first().iter().skip(MOST_KEPT - 1) {
            let _ = [old, &unseen_mark(old)].map(fs::remove_file);
        }
        let prefix = format!("{PREFIX}{}-", time.strftime("%F-%H%M%S"));
        let mut file =
            tempfile::Builder::new().prefix(&prefix).suffix(SUFFIX).tempfile_in(&self.0)?;
        file.write_all(text.as_bytes())?;
        let (_, path) = file.keep()?;
        if !is_seen {
            let _ = File::create_new(unseen_mark(&path));
        }
        Ok(path)
    }

    /// Gives the newest report that has not been seen. From then on, all count as seen.
    pub(super) fn take_unseen(&self) -> Option<PathBuf> {
        let mut reports = self.newest_first();
        reports.retain(|report| fs::remove_file(unseen_mark(report)).is_ok());
        reports.into_iter().next()
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let is_report = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let reports = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_report));
        let mut paths: Vec<_> = reports.map(|entry| entry.path()).collect();
        paths.sort();
        paths.reverse();
        paths
    }
}

/// An empty file beside a report.
fn unseen_mark(report: &Path) -> PathBuf {
    report.with_extension("unseen")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(shelf: &Shelf, second: i64, is_seen: bool) -> PathBuf {
        shelf.put(Timestamp::from_second(second).unwrap(), "a report", is_seen).unwrap()
    }

    #[test]
    fn only_the_oldest_reports_are_removed_and_never_the_one_just_written() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf(folder.path().to_owned());
        fs::write(folder.path().join("notes.txt"), "").unwrap();
        let mut written: Vec<_> = (100..130).map(|second| put(&shelf, second, false)).collect();
        written.reverse();
        written[MOST_KEPT - 1] = put(&shelf, 0, false);
        assert_eq!(shelf.newest_first(), written[..MOST_KEPT]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2 * MOST_KEPT + 1);
    }

    #[test]
    fn the_newest_unseen_report_is_given_once() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf(folder.path().join("crashes"));
        assert_eq!(shelf.take_unseen(), None);
        let [_, newest, _] =
            [(1, false), (2, false), (3, true)].map(|(second, seen)| put(&shelf, second, seen));
        assert_eq!([shelf.take_unseen(), shelf.take_unseen()], [Some(newest), None]);
        assert_eq!(shelf.newest_first().len(), 3);
    }
}

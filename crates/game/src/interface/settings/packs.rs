//! The page that chooses a resource pack.

use std::fs;
use std::path::is_separator;
use std::time::{Duration, Instant};

use egui::{Align2, Rect, Ui, vec2};
use scree_pack::{Pack, Shelf};

use crate::interface::kit::{self, Button, Cut, GAP, ROW};
use crate::interface::pen::{EMBER, MIST, PAPER, Pen};
use crate::packs;

/// The folder is listed this often, so that a pack shows soon after it is put there.
const LISTING_GAP: Duration = Duration::from_secs(1);
const OURS: &str = "Scree's own art";

/// What has come of the player's choice. The default is our own art.
#[derive(Clone, Default)]
pub(crate) struct PackStatus {
    /// Set when a row is clicked, even the one that is already chosen.
    pub was_picked: bool,
    choice: Option<String>,
    report: String,
    is_refused: bool,
}

impl PackStatus {
    pub(crate) fn reading(choice: String) -> Self {
        Self { choice: Some(choice), report: "Reading…".to_owned(), ..Self::default() }
    }

    pub(crate) fn in_use(choice: String, pack: &Pack) -> Self {
        let notes = pack.notes_in_brief().map(|notes| format!("\nNote: {notes}."));
        let report = format!("{}.{}", pack.summary(), notes.unwrap_or_default());
        Self { choice: Some(choice), report, ..Self::default() }
    }

    pub(crate) fn refused(choice: String, report: String) -> Self {
        Self { choice: Some(choice), report, is_refused: true, was_picked: false }
    }
}

pub(super) struct PackList {
    shelf: Shelf,
    names: Vec<String>,
    listed: Instant,
    /// A choice that is not on the shelf. It keeps its row while others are tried.
    elsewhere: Option<String>,
    /// The choice that the list last scrolled to.
    revealed: Option<String>,
}

impl PackList {
    pub(super) fn new() -> Self {
        let shelf = packs::shelf();
        // So that the folder which the page names is there to be found.
        let _ = fs::create_dir_all(&shelf.folder);
        Self {
            names: shelf.names(),
            listed: Instant::now(),
            shelf,
            elsewhere: None,
            revealed: None,
        }
    }

    /// Returns a line of help.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        setting: &mut Option<String>,
        status: &mut PackStatus,
    ) -> String {
        if self.listed.elapsed() > LISTING_GAP {
            (self.names, self.listed) = (self.shelf.names(), Instant::now());
        }
        let pen = Pen::new(ui).fine();
        let advice = "Drop a Java Edition pack on the window, or put its zip or folder in";
        pen.line(
            room.cut_bottom(10.0).translate(vec2(0.0, 3.0)),
            Align2::LEFT_CENTER,
            advice,
            MIST,
        );
        let colour = if status.is_refused { EMBER } else { PAPER };
        pen.paragraph(room.cut_bottom(20.0), &status.report, colour);
        room.cut_bottom(GAP);

        let chosen = status.choice.clone();
        self.elsewhere = (chosen.clone().into_iter().chain(self.elsewhere.take()))
            .find(|choice| !self.names.contains(choice));
        let packs = self.elsewhere.iter().chain(&self.names).map(Some);
        let rows: Vec<_> = [None].into_iter().chain(packs).collect();
        let is_news = std::mem::replace(&mut self.revealed, chosen.clone()) != chosen;
        let revealed = rows.iter().position(|&row| is_news && row == chosen.as_ref());
        kit::list_revealing(
            ui,
            room,
            "packs",
            (rows.len(), ROW + 2.0),
            revealed,
            |ui, index, place| {
                let choice = rows[index];
                let label = choice.map_or(OURS.to_owned(), |choice| label(choice));
                let button = match Button::new(&label).id(choice) {
                    button if choice != chosen.as_ref() => button,
                    button if status.is_refused => button.dangerous(),
                    button => button.primary(),
                };
                if button.show(ui, place.shrink(1.0)).clicked() {
                    (*setting, status.was_picked) = (choice.cloned(), true);
                }
            },
        );
        self.shelf.folder.display().to_string()
    }
}

/// A path's last part comes first, since a long label is cut short.
fn label(choice: &str) -> String {
    match choice.trim_end_matches(is_separator).rsplit_once(is_separator) {
        Some((folder, name)) => format!("{}, in {folder}", without_colour_codes(name)),
        None => without_colour_codes(choice),
    }
}

/// Java Edition colours a pack's name by codes such as `§6`.
fn without_colour_codes(name: &str) -> String {
    let mut parts = name.split('§');
    let first = parts.next().unwrap_or_default().chars();
    first.chain(parts.flat_map(|part| part.chars().skip(1))).collect()
}

//! Pastes, and their undoing. A build may reach further than its player sees, so each waits for
//! its land to load.

use std::sync::Arc;

use scree_protocol::{MOST_PASTED, MOST_PASTED_COLUMNS};
use scree_world::{ColumnPos, Patch, Region};

use super::Server;
use crate::guest::Way;
use crate::orders::{Answer, check_fits, place_in_words};

pub(crate) enum Edit {
    Paste(Arc<Patch>),
    Retrace(Way),
}

pub(crate) struct PendingEdit {
    /// `None` for a new paste.
    way: Option<Way>,
    patch: Arc<Patch>,
    region: Region,
    /// The columns that have yet to be asked for.
    pub unasked: Vec<ColumnPos>,
}

impl PendingEdit {
    pub(crate) fn needs(&self, at: ColumnPos) -> bool {
        self.region.intersection(at.region()).is_some()
    }

    pub(crate) fn columns(&self) -> impl Iterator<Item = ColumnPos> + use<> {
        self.region.columns()
    }
}

impl Server {
    /// Gives an answer only if it is refused. Otherwise one is sent when it is done.
    pub(super) fn begin_edit(&mut self, index: usize, edit: Edit) -> Option<Answer> {
        let guest = &mut self.guests[index];
        let pending = match edit {
            Edit::Paste(patch) => pending(None, patch),
            Edit::Retrace(way) => match (guest.history.next(way), way) {
                (Some(patch), _) => pending(Some(way), Arc::clone(patch)),
                (None, Way::Back) => Err("There is no fill or paste to undo".to_owned()),
                (None, Way::Forward) => Err("There is nothing to redo".to_owned()),
            },
        };
        match pending {
            Ok(mut pending) => {
                // One on loaded land must not wait for the loader to be free.
                pending.unasked.retain(|&at| self.sim.level.world().column(at).is_none());
                guest.edit = Some(pending);
            }
            Err(cause) => return Some(Err(cause)),
        }
        self.stream_terrain();
        self.finish_edits();
        None
    }

    /// Carries out those whose land is all there.
    pub(super) fn finish_edits(&mut self) {
        let mut finished = Vec::new();
        for guest in &mut self.guests {
            let is_loaded = |at| self.sim.level.world().column(at).is_some();
            let is_settled = |edit: &mut PendingEdit| {
                edit.unasked.is_empty()
                    && edit
                        .region
                        .columns()
                        .all(|at| is_loaded(at) || self.unreadable.contains(&at))
            };
            let Some(edit) = guest.edit.take_if(is_settled) else { continue };
            let answer: Answer = if edit.region.columns().all(is_loaded) {
                let inverse = self.sim.level.paste(&edit.patch);
                guest.history.note(edit.way, inverse);
                Ok(words_for(edit.way).to_owned())
            } else {
                Err("Some of that land cannot be loaded, so nothing has changed".to_owned())
            };
            if let Ok(answer) = &answer {
                (self.log)(&format!(
                    "Order by {}{}: {answer}",
                    guest.name,
                    place_in_words(edit.region)
                ));
            }
            guest.answer(answer);
            finished.push(edit);
        }
        for edit in finished {
            self.saver.note_change();
            self.let_go_of(edit.columns());
        }
    }
}

fn pending(way: Option<Way>, patch: Arc<Patch>) -> Result<PendingEdit, String> {
    let region = patch.bounds().ok_or("There is nothing to paste")?;
    check_fits(region, MOST_PASTED)?;
    let unasked: Vec<_> = region.columns().take(MOST_PASTED_COLUMNS + 1).collect();
    if unasked.len() > MOST_PASTED_COLUMNS {
        return Err(format!("That is too wide: it may cover {MOST_PASTED_COLUMNS} chunks at most"));
    }
    Ok(PendingEdit { way, patch, region, unasked })
}

fn words_for(way: Option<Way>) -> &'static str {
    match way {
        None => "Pasted. /undo takes it back",
        Some(Way::Back) => "Undone. /redo brings it back",
        Some(Way::Forward) => "Redone",
    }
}

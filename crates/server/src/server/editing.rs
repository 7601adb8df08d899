//! Pastes, and their undoing. A build may reach further than its player sees, so each waits for
//! its land to load.

use std::sync::Arc;

use scree_protocol::{Event, MOST_PASTED, MOST_PASTED_COLUMNS, PlayerId};
use scree_world::{ColumnPos, Patch, Region};

use super::Server;
use crate::history::Way;
use crate::orders::{Answer, check_fits, message};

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
}

impl Server {
    pub(super) fn begin_edit(&mut self, by: PlayerId, edit: Edit) {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == by) else { return };
        let pending = match edit {
            Edit::Paste(patch) => pending(None, patch),
            Edit::Retrace(way) => match (guest.history.next(way), way) {
                (Some(patch), _) => pending(Some(way), Arc::clone(patch)),
                (None, Way::Back) => Err("There is no fill or paste to undo".to_owned()),
                (None, Way::Forward) => Err("There is nothing to redo".to_owned()),
            },
        };
        match pending {
            Ok(pending) => guest.edit = Some(pending),
            Err(cause) => guest.send(Event::Message(message(Err(cause)))),
        }
        self.stream_terrain();
        self.finish_edits();
    }

    /// Carries out those whose land is all there.
    pub(super) fn finish_edits(&mut self) {
        let mut has_finished_any = false;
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
            guest.send(Event::Message(message(answer)));
            has_finished_any = true;
        }
        if has_finished_any {
            self.saver.note_change();
            self.unload_far_columns();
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

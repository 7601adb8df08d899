//! What has happened that others have yet to hear of: notices, columns that need saving, and
//! the ledger of items.

use glam::DVec3;
use rustc_hash::FxHashSet;
use scree_protocol::Cue;
use scree_world::ColumnPos;

use crate::{Cause, Ledger, Notice};

/// Notices and columns are kept only once someone has asked for them, so a sim that nobody watches
/// or saves pays for neither.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    pub ledger: Ledger,
    notices: Option<Vec<Notice>>,
    changed: Option<FxHashSet<ColumnPos>>,
}

impl Journal {
    pub(crate) fn push(&mut self, notice: Notice) {
        if let Some(notices) = &mut self.notices {
            notices.push(notice);
        }
        if let Notice::DropDestroyed(drop) = notice {
            self.ledger.note(Cause::Destruction, [drop.stack], []);
        }
        match notice {
            Notice::BlocksSet { region, .. } | Notice::Patched(region) => {
                self.mark(region.columns());
            }
            Notice::BlockBroken { .. } | Notice::Cue { .. } | Notice::Told(..) => {}
            Notice::DropGone { position, .. } => self.mark_unsaved([position]),
            Notice::DropFellAsleep(drop)
            | Notice::DropDestroyed(drop)
            | Notice::Collected { drop, .. } => self.mark_unsaved([drop.position]),
        }
    }

    pub(crate) fn cue(&mut self, cue: Cue, at: DVec3) {
        self.push(Notice::Cue { cue, at, foresaw: None });
    }

    /// Notes that the columns that hold `points` need saving.
    pub(crate) fn mark_unsaved(&mut self, points: impl IntoIterator<Item = DVec3>) {
        self.mark(points.into_iter().map(ColumnPos::containing));
    }

    /// Hands over those so far, and keeps all from now on.
    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.replace(Vec::new()).unwrap_or_default()
    }

    /// The same, for the columns that have changed.
    pub(crate) fn take_changed(&mut self) -> FxHashSet<ColumnPos> {
        self.changed.replace(FxHashSet::default()).unwrap_or_default()
    }

    /// Forgets that a column has changed, and returns whether it had.
    pub(crate) fn unmark(&mut self, at: ColumnPos) -> bool {
        self.changed.as_mut().is_some_and(|changed| changed.remove(&at))
    }

    fn mark(&mut self, columns: impl Iterator<Item = ColumnPos>) {
        if let Some(changed) = &mut self.changed {
            for at in columns {
                changed.insert(at);
            }
        }
    }
}

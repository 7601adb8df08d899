//! Putting drops back as they were, after a save or when their terrain returns.

use super::{Awake, Contents, DropBody, DropId, Dropped, Drops, Rest, SETTLE_PERIOD};

/// All that a [`Drops`] knows apart from its drops. Save it with them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Bookmark {
    next_id: u64,
    ticks_since_settling: u8,
}

impl<T: Contents> Drops<T> {
    /// Where it has got to in numbering drops, and in its round of merging.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { next_id: self.next_id, ticks_since_settling: self.ticks_since_settling }
    }

    /// Carries on from `bookmark`. With the same drops [restored](Self::restore), in any order,
    /// every later tick is just as it would have been.
    pub fn resume(&mut self, bookmark: Bookmark) {
        self.next_id = self.next_id.max(bookmark.next_id);
        self.ticks_since_settling = bookmark.ticks_since_settling % SETTLE_PERIOD;
    }

    /// Puts back a drop that was saved or taken out, under the `id` that it had. No other drop
    /// here may have that id.
    pub fn restore(&mut self, id: DropId, body: DropBody, contents: T) {
        self.next_id = self.next_id.max(id.0.saturating_add(1));
        if contents.count() > 0 {
            let drop = Dropped { id, body: body.sanitised(), contents };
            self.awake.push(Awake { drop, rest: Rest::Moving });
        }
    }
}

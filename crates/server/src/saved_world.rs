//! What a server needs of a saved world.

use std::path::Path;

use scree_sim::{Rules, SimRecord, Snapshot};
use scree_storage::{Setup, Store, StoreError, Stored};
use scree_world::ColumnPos;

/// A [`Store`], a test's wrapper that makes one slow or faulty, or land that is only being visited.
/// An error is a sentence for the player.
pub trait SavedWorld: Send + Sync + 'static {
    fn setup(&self) -> Setup;
    fn rules(&self) -> Rules {
        self.setup().rules()
    }
    fn sim(&self) -> Result<Option<SimRecord>, String>;
    fn column(&self, at: ColumnPos) -> Result<Stored, String>;
    fn commit(&self, snapshot: &Snapshot) -> Result<(), String>;
    /// Copies what has been committed to a new world in `folder`.
    fn back_up(&self, folder: &Path) -> Result<(), String> {
        Err(format!("this is no saved world, so it cannot be copied to {}", folder.display()))
    }
}

impl SavedWorld for Store {
    fn setup(&self) -> Setup {
        self.setup()
    }

    fn sim(&self) -> Result<Option<SimRecord>, String> {
        self.sim().map_err(sentence)
    }

    fn column(&self, at: ColumnPos) -> Result<Stored, String> {
        self.column(at).map_err(sentence)
    }

    fn commit(&self, snapshot: &Snapshot) -> Result<(), String> {
        self.commit(snapshot).map_err(sentence)
    }

    fn back_up(&self, folder: &Path) -> Result<(), String> {
        self.back_up(folder).map_err(sentence)
    }
}

fn sentence(error: StoreError) -> String {
    error.to_string()
}

//! Passes on what has changed in the client's world to whoever draws and sounds it.

use scree_client::Change;
use scree_protocol::DropState;
use scree_render::{DrawnDrop, Renderer};

use super::Session;

impl Session {
    /// Tells the renderer what has changed. Returns whether the player placed, used or threw.
    pub(crate) fn show_changes(&mut self, renderer: &mut Renderer) -> bool {
        let mut acted = false;
        self.shown = self.client.take_changes();
        for &change in &self.shown {
            match change {
                Change::ColumnLoaded(at) => renderer.column_loaded(at),
                Change::ColumnUnloaded(at) => renderer.column_unloaded(at),
                Change::Blocks(region) => renderer.blocks_changed(region),
                Change::Light(region) => renderer.light_changed(region),
                Change::BlockBroken(at, state) => renderer.burst(at, state),
                Change::RestingDrops(at) => {
                    let drops: Vec<_> = self.client.drops.resting_in(at).map(drawn).collect();
                    renderer.set_resting_drops(at, &drops);
                }
                Change::Acted => acted = true,
                Change::Cue(..) | Change::Fell(_) | Change::Collected(_) => {}
            }
        }
        acted
    }

    /// All that the last [`show_changes`](Self::show_changes) took from the client.
    pub(crate) fn shown_changes(&self) -> &[Change] {
        &self.shown
    }
}

pub(crate) fn drawn(drop: DropState) -> DrawnDrop {
    DrawnDrop { id: drop.id.0, stack: drop.stack, pos: drop.position }
}

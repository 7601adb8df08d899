//! Keeps a shared world going whatever the window is doing, and notices when its server has gone.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::{App, Ending};
use crate::window::lobby::Lobby;
use crate::window::stage::Stage;

/// A desktop may give no frames at all to a window that is hidden.
const LONGEST_WITHOUT_A_FRAME: Duration = Duration::from_millis(400);

impl App {
    /// Call whenever the event loop is about to sleep.
    pub(in crate::window) fn keep_company(&mut self) -> ControlFlow<Ending> {
        let is_drawn =
            self.stage.game().is_some() && self.pace.since_last_frame() < LONGEST_WITHOUT_A_FRAME;
        let Some(game) = self.stage.any_game().filter(|game| game.is_shared()) else {
            return Continue(());
        };
        if let Some((ticket, reason)) = game.parting() {
            self.interface.close_settings();
            self.stage = Stage::Lobby(Box::new(Lobby::disconnected(ticket, &reason)));
        } else if !is_drawn {
            if let Err(error) = game.advance(Duration::ZERO, &self.preferences) {
                return Break(Ending::Failed(error));
            }
            // New meshes would otherwise pile up until there was a frame to take them along.
            self.display.gpu.queue.submit([]);
        }
        Continue(())
    }
}

//! What is asked of the server between ticks. Nothing here waits for an answer.

use std::sync::Arc;

use anyhow::{Result, ensure};
use scree_protocol::{Command, GameMode, Order, Request, Ruling};
use scree_world::Patch;

use super::Session;

impl Session {
    /// The client shows at once what it expects to come of it.
    pub(crate) fn request(&mut self, request: Request) {
        let command = self.client.request(request);
        self.send(command);
    }

    /// The answer comes as one of the client's messages.
    pub(crate) fn order(&self, order: Order) {
        self.send(Command::Order(order));
    }

    /// It is answered as an order is.
    pub(crate) fn rule(&self, ruling: Ruling) {
        self.send(Command::Rule(ruling));
    }

    pub(crate) fn chat(&self, text: String) {
        self.send(Command::Chat(text));
    }

    /// If it can be sent, it is answered as an order is.
    pub(crate) fn paste(&self, patch: Patch) -> Result<()> {
        self.check_may_paste()?;
        self.server.send(Command::Paste(Arc::new(patch)))
    }

    /// A server does not even read a paste from anyone else: it hangs up.
    pub(crate) fn check_may_paste(&self) -> Result<()> {
        ensure!(self.client.is_operator, "only an operator can paste on this server");
        Ok(())
    }

    /// Asked beforehand, so that no checkpoint is set that could not be gone back to.
    pub(crate) fn check_may_recall(&self) -> Result<()> {
        ensure!(
            self.client.is_operator || self.client.player.mode == GameMode::Creative,
            "on this server, checkpoints are for operators and for creative mode"
        );
        Ok(())
    }

    /// In columns: as far as the player wants, and the server allows.
    pub(crate) fn view_distance(&self) -> u8 {
        self.wanted_distance.min(self.client.longest_view.unwrap_or(u8::MAX))
    }

    pub(crate) fn set_view_distance(&mut self, distance: u8) {
        if std::mem::replace(&mut self.wanted_distance, distance) != distance {
            self.client.world.make_room(distance);
            self.send(Command::SetViewDistance(distance));
        }
    }

    /// A server that has stopped is reported on the next tick.
    fn send(&self, command: Command) {
        let _ = self.server.send(command);
    }
}

//! Players come and go. One who has gone is kept whole, as a record.

use scree_protocol::PlayerId;

use crate::{Account, Player, Sim};

impl Sim {
    pub fn join(&mut self, player: Player) {
        self.players.push(player);
    }

    /// Brings back the saved player called `name`. Returns whether there is one.
    pub fn rejoin(&mut self, id: PlayerId, name: &str) -> bool {
        let Some(index) = self.absent.iter().position(|absent| absent.name == name) else {
            return false;
        };
        self.players.push(Player::restored(id, self.absent.remove(index)));
        true
    }

    /// What is on their cursor or in their grid goes with them.
    pub fn leave(&mut self, id: PlayerId) {
        let Some(index) = self.players.iter().position(|player| player.id == id) else { return };
        let mut player = self.players.remove(index);
        player.shut_block(&mut self.level);
        player.get_up();
        self.level.items.forget_player(id);
        self.absent.push(player.record());
    }

    /// Shuts what a player had open as they left, and puts away what they were moving.
    pub fn unpack(&mut self, id: PlayerId) {
        if let Some(player) = self.players.iter_mut().find(|player| player.id == id) {
            player.unpack(&mut self.level);
        }
    }

    /// Moves a player out of anything that was built where they stood. Returns false, and does
    /// nothing, while the land around them has yet to load.
    pub fn unbury(&mut self, id: PlayerId) -> bool {
        let player = self.players.iter_mut().find(|player| player.id == id);
        player.is_some_and(|player| player.unbury(&self.rules.tuning, &self.level.world))
    }

    /// Of everyone who has ever joined, by name.
    pub fn accounts(&self) -> impl Iterator<Item = (&str, &Account)> {
        let present = self.players.iter().map(|player| (&*player.name, &player.account));
        present.chain(self.absent.iter().map(|absent| (&*absent.name, &absent.account)))
    }

    pub fn accounts_mut(&mut self) -> impl Iterator<Item = (&str, &mut Account)> {
        let present = self.players.iter_mut().map(|player| (&*player.name, &mut player.account));
        present.chain(self.absent.iter_mut().map(|absent| (&*absent.name, &mut absent.account)))
    }
}

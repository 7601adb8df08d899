//! What the player's keys and mouse do in a world.

use glam::DVec2;
use scree_console::Stroke;
use scree_protocol::GameMode;
use scree_settings::{Action, Settings};
use scree_world::BlockPos;

use super::Game;
use crate::interface::{Screen, situation};
use crate::window::input::{Listener, Signal, pick_block};

impl Game {
    pub(in crate::window) fn listener(&self) -> Listener {
        match self.screens.screen() {
            Screen::Playing => Listener::World,
            Screen::Inventory => self.screens.inventory.listener(self.session.client.player.mode),
            Screen::Console => Listener::Console,
            Screen::Paused | Screen::SaveFailed { .. } => Listener::Menu,
        }
    }

    pub(in crate::window) fn turn_head(&mut self, counts: DVec2, settings: &Settings) {
        if self.is_loaded() {
            self.controls.turn(counts, settings);
        }
    }

    pub(in crate::window) fn follow(&mut self, signal: Signal) {
        self.controls.follow(signal);
        self.screens.switches.follow(signal);
        match signal {
            Signal::Escape if *self.screens.screen() == Screen::Playing => self.pause(),
            Signal::Escape => self.turn_to(Screen::Playing),
            Signal::Pressed(action) => self.act(action),
            Signal::Search => self.screens.inventory.start_search(),
            Signal::Typed(stroke) => self.type_in_console(stroke),
            Signal::Released(_) | Signal::Wheel(_) | Signal::Captured(_) => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Inventory if *self.screens.screen() == Screen::Inventory => {
                self.turn_to(Screen::Playing);
            }
            Action::Inventory => {
                self.screens.inventory.open();
                self.turn_to(Screen::Inventory);
            }
            Action::Console | Action::Command => {
                let situation = situation(&self.session.client, self.look(), self.target());
                self.screens.console.open(action == Action::Command, &situation);
                self.turn_to(Screen::Console);
            }
            Action::Hotbar(slot) => self.choose_slot(slot.into()),
            Action::Attack => self.hand.swing(),
            Action::Pick => self.pick_target(),
            Action::GameMode => self.set_mode(match self.session.client.player.mode {
                GameMode::Survival => GameMode::Creative,
                GameMode::Creative => GameMode::Survival,
            }),
            _ => {}
        }
    }

    fn type_in_console(&mut self, stroke: Stroke) {
        let situation = situation(&self.session.client, self.look(), self.target());
        let Some(entered) = self.screens.console.stroke(stroke, &situation) else { return };
        if let Some(order) = entered.order {
            self.session.order(order);
        }
        if let Some(look) = entered.look {
            [self.controls.yaw, self.controls.pitch] = look;
        }
        self.turn_to(Screen::Playing);
    }

    /// With the pointer over an item, the key of a slot puts the item there.
    fn choose_slot(&mut self, slot: usize) {
        let is_open = *self.screens.screen() == Screen::Inventory;
        match self.screens.inventory.request_for_pointed(slot).filter(|_| is_open) {
            Some(request) => self.session.request(request),
            None => self.controls.slot = slot,
        }
    }

    /// Takes the block under the crosshair in hand, if the player has it or may conjure it.
    fn pick_target(&mut self) {
        let client = &self.session.client;
        let state = self.target().and_then(|hit| client.world.get(BlockPos(hit.cell)));
        if let Some(item) = state.and_then(|state| client.world.registry().item_for(state)) {
            let pick = pick_block(&client.player, self.controls.slot, item);
            self.controls.slot = pick.slot;
            pick.requests.into_iter().for_each(|request| self.session.request(request));
        }
    }
}

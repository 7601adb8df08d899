//! What the player's keys and mouse do in a world.

use std::time::Instant;

use glam::DVec2;
use scree_console::{Drafting, Effect, Stroke};
use scree_protocol::GameMode;
use scree_settings::{Action, Settings};
use scree_world::BlockPos;

use super::Game;
use super::drafting::builds_by_name;
use crate::interface::{Console, Screen, Touch, situation};
use crate::window::input::{Listener, Signal, pick_block};

impl Game {
    pub(in crate::window) fn listener(&self) -> Listener {
        match self.screens.screen() {
            Screen::Playing => Listener::World,
            Screen::Inventory | Screen::Station => {
                self.screens.inventory.listener(&self.session.client.player)
            }
            Screen::Console => Listener::Console,
            Screen::Dead
            | Screen::Paused
            | Screen::SaveFailed { .. }
            | Screen::Unkept { .. }
            | Screen::Guests { .. }
            | Screen::Inviting
            | Screen::Dropped(_) => Listener::Menu,
        }
    }

    pub(in crate::window) fn turn_head(&mut self, counts: DVec2, settings: &Settings) {
        if self.is_loaded() {
            self.controls.turn(counts, settings);
        }
    }

    pub(in crate::window) fn follow(&mut self, signal: Signal) {
        let is_playing = *self.screens.screen() == Screen::Playing;
        if is_playing && self.drafter.follow(signal, &self.session.client, self.aim()) {
            return;
        }
        // Nothing on the course is to be mined or moved.
        if self.practice.is_on_course()
            && matches!(signal, Signal::Pressed(Action::Attack | Action::Use))
        {
            return;
        }
        self.controls.follow(signal);
        self.screens.switches.follow(signal);
        match signal {
            Signal::Escape if is_playing => self.pause(),
            Signal::Escape => self.turn_to(Screen::Playing),
            Signal::Pressed(action) if self.screens.screen().has_slots() => {
                self.act_on_slots(action);
            }
            Signal::Pressed(action) => self.act(action),
            Signal::Search => self.screens.inventory.start_search(&self.session.client.player),
            Signal::ResumeSearch(first_letter) => {
                self.turn_to(Screen::Inventory);
                self.screens.inventory.resume_search(first_letter);
            }
            Signal::Pointed(pixel) => {
                self.screens.inventory.point_at(pixel);
                self.touch(Touch::Move);
            }
            Signal::MouseDown { side, with_shift } => {
                self.touch(Touch::Down { side, with_shift, at: Instant::now() });
            }
            Signal::MouseUp(side) => self.touch(Touch::Up(side)),
            Signal::Typed(stroke) => self.type_in_console(stroke),
            Signal::Released(_) | Signal::Wheel(_) | Signal::Captured(_) => {}
        }
    }

    /// Hears of a key that is let go while a playback has the window.
    pub(in crate::window) fn release(&mut self, action: Action) {
        self.controls.follow(Signal::Released(action));
    }

    pub(super) fn draft(&mut self, drafting: Drafting) {
        let is_for_pasting =
            matches!(drafting, Drafting::Paste(_) | Drafting::Turn(_) | Drafting::Mirror);
        if !is_for_pasting || self.allows(self.session.check_may_paste()) {
            self.drafter.carry_out(drafting, &self.session.client, self.aim());
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Inventory => self.turn_to(Screen::Inventory),
            Action::Console | Action::Command => {
                let situation =
                    situation(&self.session.client, self.look(), self.target(), self.is_shared());
                self.screens.console.builds = builds_by_name();
                self.screens.console.players =
                    self.session.client.company.names().map(str::to_owned).collect();
                self.screens.console.open(action == Action::Command, &situation);
                self.turn_to(Screen::Console);
            }
            Action::Hotbar(slot) => self.controls.slot = slot.into(),
            Action::Attack => self.hand.swing(),
            Action::Pick => self.pick_target(),
            Action::SetCheckpoint => self.set_checkpoint(),
            Action::ToCheckpoint => self.return_to_checkpoint(),
            Action::GameMode => self.set_mode(match self.session.client.player.mode {
                GameMode::Survival => GameMode::Creative,
                GameMode::Creative => GameMode::Survival,
            }),
            _ => {}
        }
    }

    fn type_in_console(&mut self, stroke: Stroke) {
        let situation =
            situation(&self.session.client, self.look(), self.target(), self.is_shared());
        let Some(effects) = self.screens.console.stroke(stroke, &situation) else { return };
        let is_long = |it: &Effect| matches!(it, Effect::Say(text) if Console::is_needed_for(text));
        if !effects.iter().any(is_long) {
            self.turn_to(Screen::Playing);
        }
        for effect in effects {
            match effect {
                Effect::Order(order) => self.session.order(order),
                Effect::Rule(ruling) => self.session.rule(ruling),
                Effect::Chat(text) => self.session.chat(text),
                Effect::Draft(drafting) => self.draft(drafting),
                Effect::Turn(look) => [self.controls.yaw, self.controls.pitch] = look,
                Effect::Say(message) => self.screens.console.log(&message),
            }
        }
    }

    fn act_on_slots(&mut self, action: Action) {
        match action {
            Action::Inventory => self.turn_to(Screen::Playing),
            Action::Console | Action::Command => self.follow(Signal::Search),
            Action::Hotbar(slot) if self.screens.inventory.is_on_a_slot() => {
                self.touch(Touch::Hotbar(slot.into()));
            }
            Action::Hotbar(slot) => self.controls.slot = slot.into(),
            Action::Throw => self.touch(Touch::Throw { whole: self.controls.wants_stack }),
            Action::Pick => self.touch(Touch::Copy),
            _ => {}
        }
    }

    fn touch(&mut self, touch: Touch) {
        if self.screens.screen().has_slots() {
            for request in self.screens.inventory.follow(touch, &self.session.client) {
                self.session.request(request);
            }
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

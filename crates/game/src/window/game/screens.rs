//! Which screen is open, as the player and the server each have a say in it.

use egui::Ui;
use scree_console::Drafting;
use scree_protocol::Request;
use scree_settings::Settings;

use super::Game;
use crate::interface::{Choice, LanForm, Readings, Screen};
use crate::tour::Tour;
use crate::window::input::KeyLabels;
use crate::window::stage::Flow;

impl Game {
    /// By whatever route the slots go from the screen, what is on the cursor and in the grid is put
    /// away.
    pub(in crate::window) fn turn_to(&mut self, screen: Screen) {
        let had_slots = self.screens.screen().has_slots();
        if had_slots && !screen.has_slots() {
            self.session.request(Request::CloseMenu);
        }
        if screen.has_slots() && !had_slots {
            self.screens.inventory.open();
        }
        self.controls.suspend(screen != Screen::Playing);
        self.screens.turn_to(screen);
    }

    /// An open console stays, since people go away to look up what they want to type. A shared
    /// world would not stop, so it stays in sight.
    pub(in crate::window) fn lose_focus(&mut self) {
        if *self.screens.screen() != Screen::Console && !self.is_shared() {
            self.pause();
        }
    }

    /// A playback is about to take the keys, and any that are down must not walk the player away.
    pub(in crate::window) fn step_aside(&mut self) {
        if self.is_shared() {
            self.controls.let_go();
        }
    }

    pub(super) fn pause(&mut self) {
        if !self.screens.screen().is_a_pause() {
            self.turn_to(Screen::Paused);
            self.session.save_soon();
        }
    }

    pub(super) fn keep_screen_in_step(&mut self) {
        let (screen, player) = (self.screens.screen(), &self.session.client.player);
        if *screen == Screen::Paused && self.is_shared() && player.vitals.death.is_some() {
            self.turn_to(Screen::Dead);
        } else if let Some(screen) = screen.called_for_by(player) {
            self.turn_to(screen);
        }
    }

    pub(in crate::window) fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        labels: &KeyLabels,
    ) -> Option<Flow> {
        let client = &self.session.client;
        let readings = Readings {
            client,
            settings,
            labels,
            seed: self.session.setup.map(|setup| setup.seed),
            gathering: self.session.gathering(),
            line: self.session.line(),
            tour: self.session.tour().map(Tour::name),
            draft: self.drafter.status(),
            coaching: self.practice.coaching(&self.session.recorder.meter),
            has_trees: self.has_trees,
            slot: self.controls.slot,
            look: self.look(),
            camera: self.camera(settings),
            sights_progress: self.session.server_progress(),
            target: self.target(),
            stats: self.stats,
            frame_time: self.frame_time,
            loaded: self.loaded,
        };
        for choice in self.screens.show(ui, &readings) {
            match choice {
                Choice::Ask(request) => self.session.request(request),
                Choice::Resume => self.turn_to(Screen::Playing),
                Choice::Pause => self.turn_to(Screen::Paused),
                Choice::Invite => {
                    self.screens.lan_form = LanForm::new(settings);
                    self.turn_to(Screen::Inviting);
                }
                Choice::Share(invitation) => return self.open_to_lan(invitation),
                Choice::Settings => return Some(Flow::Settings),
                Choice::Keep => return Some(Flow::Keep),
                Choice::StartAgain => self.start_again(),
                Choice::PasteDropped => self.paste_dropped(),
                Choice::Leave(destination) => return Some(Flow::Leave(destination)),
                Choice::Abandon(destination) => return Some(Flow::Abandon(destination)),
            }
        }
        None
    }

    fn paste_dropped(&mut self) {
        if let Screen::Dropped(path) = self.screens.screen() {
            self.draft(Drafting::Paste(Some(path.to_string_lossy().into_owned())));
        }
        self.turn_to(Screen::Playing);
    }
}

//! Which screen is open, as the player and the server each have a say in it.

use egui::Ui;
use scree_console::Drafting;
use scree_protocol::Request;
use scree_settings::Settings;
use scree_worldgen::Preset;

use super::Game;
use crate::interface::{Choice, Readings, Screen};
use crate::tour::Tour;
use crate::window::input::KeyLabels;
use crate::window::scene;
use crate::window::stage::Flow;

impl Game {
    /// By whatever route the slots go from the screen, what is on the cursor and in the grid is put
    /// away.
    pub(in crate::window) fn turn_to(&mut self, screen: Screen) {
        let had_slots = self.screens.screen().has_slots();
        if had_slots && !screen.has_slots() {
            self.session.request_and_wait(Request::CloseMenu);
        }
        if screen.has_slots() && !had_slots {
            self.screens.inventory.open();
        }
        self.controls.suspend(screen != Screen::Playing);
        self.screens.turn_to(screen);
    }

    /// An open console stays, since people go away to look up what they want to type.
    pub(in crate::window) fn lose_focus(&mut self) {
        if *self.screens.screen() != Screen::Console {
            self.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        if !self.screens.screen().stops_the_world() {
            self.turn_to(Screen::Paused);
            self.session.save_soon();
        }
    }

    pub(super) fn keep_screen_in_step(&mut self) {
        if let Some(screen) = self.screens.screen().called_for_by(&self.session.client.player) {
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
        let view = client.viewpoint(self.session.progress());
        let eye = scene::camera(&view, self.look(), settings.field_of_view as f32, false);
        let readings = Readings {
            client,
            settings,
            labels,
            seed: self.session.setup.seed,
            tour: self.session.tour().map(Tour::name),
            draft: self.drafter.status(),
            coaching: self.practice.coaching(&self.session.recorder.meter),
            has_trees: self.session.setup.preset == Preset::Natural,
            slot: self.controls.slot,
            look: self.look(),
            camera: self.screens.switches.perspective.place(eye, &client.world.terrain()),
            target: self.target(),
            stats: self.stats,
            frame_time: self.frame_time,
            loaded: self.loaded,
        };
        for choice in self.screens.show(ui, &readings) {
            match choice {
                Choice::Ask(request) => self.session.request_and_wait(request),
                Choice::Resume => self.turn_to(Screen::Playing),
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

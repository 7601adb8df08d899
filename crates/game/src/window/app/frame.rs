//! One frame: time moves on, the stage and the interface are drawn, and choices are acted on.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use anyhow::Result;
use scree_render::Picture;
use scree_sound::Report;

use super::{App, Ending, venue};
use crate::interface::{Scenery, Surroundings, Target};
use crate::window::game::Game;
use crate::window::pace::Activity;
use crate::window::stage::{Flow, Stage};

impl App {
    /// Gives the time at which to ask again, if the next frame is not yet due.
    pub(in crate::window) fn request_frame_when_due(&self) -> Option<Instant> {
        let least_gap = self.preferences.file.current.frame_gap();
        let activity = match self.stage.activity() {
            Activity::Resting if self.wardrobe.is_busy() || self.opening.is_some() => {
                Activity::Waiting
            }
            activity => activity,
        };
        let due = self.pace.next_frame_due(activity, least_gap);
        if Instant::now() < due {
            return Some(due);
        }
        self.display.window.request_redraw();
        None
    }

    pub(super) fn frame(&mut self) -> ControlFlow<Ending> {
        match self.advance_and_draw() {
            Ok(flow) => flow.map_or(Continue(()), |flow| self.follow(flow)),
            Err(error) => Break(Ending::Failed(error)),
        }
    }

    /// Draws the frame once more, on a texture, since not every window can be read back.
    pub(super) fn take_screenshot(&mut self) -> ControlFlow<Ending> {
        let texture = self.display.spare_frame();
        let flow = self.draw(&texture);
        self.keepsakes.save_screenshot(Picture::read_back(&self.display.gpu, &texture));
        flow.map_or(Continue(()), |flow| self.follow(flow))
    }

    fn advance_and_draw(&mut self) -> Result<Option<Flow>> {
        self.show_playback_if_ready();
        let elapsed = self.pace.begin_frame(self.stage.activity());
        let notices = &mut self.interface.notices;
        self.preferences.update(notices);
        self.keepsakes.report(notices);
        self.wardrobe.update(&mut self.preferences.file.current, &mut self.interface);
        self.display.apply(&self.preferences.file.current);
        self.hold_pointer();

        // Waiting for the screen comes first, so that what is drawn is as fresh as it can be.
        let frame = self.display.next_frame()?;
        if let Stage::Lobby(lobby) = &mut self.stage {
            let venue = venue(&self.display, &self.preferences);
            if let Some(next) = lobby.advance(venue, &mut self.interface.notices) {
                self.stage = next;
            }
        }
        match &mut self.stage {
            Stage::Lobby(_) => {}
            Stage::Game(game) => {
                game.set_theme(&self.wardrobe.theme);
                game.advance(elapsed, &self.preferences)?;
            }
            Stage::Theatre(theatre) => {
                theatre.set_theme(&self.wardrobe.theme);
                theatre.advance(elapsed, &self.preferences);
            }
        }
        self.sound();
        let Some(frame) = frame else { return Ok(None) };
        let flow = self.draw(&frame.texture);
        self.display.present(frame);
        Ok(flow)
    }

    fn sound(&mut self) {
        if self.speakers.are_on() {
            self.speakers.send(Report {
                volume: self.preferences.file.current.volume,
                clicked: std::mem::take(&mut self.interface.was_clicked),
                world: self.stage.game_mut().and_then(Game::listen),
            });
        }
    }

    fn draw(&mut self, frame: &wgpu::Texture) -> Option<Flow> {
        let Self { stage, interface, input, preferences, display, .. } = self;
        let target = Target {
            window: &display.window,
            gpu: &display.gpu,
            view: &frame.create_view(&Default::default()),
            size: [frame.width(), frame.height()],
        };
        let scenery = match stage {
            Stage::Lobby(lobby) => lobby.scenery(),
            Stage::Game(game) if !game.is_loaded() => Scenery::DimmedBackdrop,
            Stage::Game(game) => {
                game.draw(&target, &preferences.file.current);
                Scenery::World
            }
            Stage::Theatre(theatre) => {
                theatre.draw(&target, &preferences.file.current);
                Scenery::World
            }
        };
        let warning = stage.game().and_then(Game::warning);
        let around = Surroundings { scenery, warning, labels: &input.labels };
        interface.draw(&target, &mut preferences.file, &around, |ui, settings| match stage {
            Stage::Lobby(lobby) => lobby.show(ui, settings),
            Stage::Game(game) => game.show(ui, settings, &input.labels),
            Stage::Theatre(theatre) => theatre.show(ui, settings, &input.labels),
        })
    }
}

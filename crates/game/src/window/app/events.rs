//! Where each key, click and window event goes.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use glam::DVec2;
use scree_settings::Action;
use winit::event::WindowEvent;

use super::{App, Ending};
use crate::interface::{Destination, Screen};
use crate::window::input::{Listener, Signal};
use crate::window::stage::{Flow, Stage};
use crate::window::theatre::Showing;

impl App {
    pub(in crate::window) fn mouse_moved(&mut self, motion: DVec2) {
        if let Some(game) = self.stage.game_mut() {
            game.turn_head(self.pointer.turn(motion), &self.preferences.file.current);
        }
    }

    pub(in crate::window) fn window_event(&mut self, event: &WindowEvent) -> ControlFlow<Ending> {
        match *event {
            WindowEvent::RedrawRequested => return self.frame(),
            WindowEvent::CloseRequested => return self.follow(Flow::Leave(Destination::Desktop)),
            WindowEvent::Destroyed => return Break(Ending::Forced),
            WindowEvent::DroppedFile(ref path) => return self.take_dropped(path),
            WindowEvent::Resized(size) => self.display.window_size = size.into(),
            WindowEvent::Focused(has_focus) => self.focus(has_focus),
            _ => {}
        }
        self.pace.note_input();
        let heard =
            self.input.hear(event, self.listener(), &self.preferences.file.current.bindings);
        if heard.is_for_egui {
            self.interface.window_event(&self.display.window, event);
        }
        heard.signals.into_iter().try_for_each(|signal| self.signal(signal))?;
        self.hold_pointer();
        Continue(())
    }

    pub(super) fn hold_pointer(&mut self) {
        let is_looking = self.listener() == Listener::World && self.pace.has_focus;
        self.pointer.hold(&self.display, is_looking);
    }

    /// A pack is put to use, and a scenario plays over the game. For a build, a player in a world
    /// must say whether to open or paste it.
    fn take_dropped(&mut self, path: &Path) -> ControlFlow<Ending> {
        if self.wardrobe.offer(path) {
            return Continue(());
        }
        if !matches!(self.stage, Stage::Lobby(_)) && Showing::is_meant(path) {
            let path = path.to_owned();
            self.watch(move || Showing::of_file(&path));
            return Continue(());
        }
        self.stage.uncover_game();
        self.interface.close_settings();
        self.dropped = Some(path.to_owned());
        let Some(game) = self.stage.game_mut() else { return self.go_to(Destination::DroppedFile) };
        game.turn_to(Screen::Dropped(path.to_owned()));
        Continue(())
    }

    fn listener(&self) -> Listener {
        self.interface.listener().unwrap_or_else(|| self.stage.listener())
    }

    fn focus(&mut self, has_focus: bool) {
        let had_focus = std::mem::replace(&mut self.pace.has_focus, has_focus);
        if has_focus {
            // The player may have been away editing the file.
            self.preferences.file.sync();
        } else if had_focus && let Some(game) = self.stage.game_mut() {
            game.lose_focus();
        }
    }

    fn signal(&mut self, signal: Signal) -> ControlFlow<Ending> {
        let settings = &mut self.preferences.file.current;
        match (signal, &mut self.stage) {
            (Signal::Pressed(Action::Screenshot), _) => return self.take_screenshot(),
            (Signal::Pressed(Action::FullScreen), _) => settings.full_screen ^= true,
            (Signal::Captured(button), _) => self.interface.capture(button, settings),
            (Signal::Pressed(Action::SaveReplay), Stage::Game(game)) => {
                let key = self.input.labels.of_action(&settings.bindings, Action::WatchReplay);
                game.recording().into_iter().for_each(|it| self.keepsakes.save_replay(it, &key));
            }
            (Signal::Pressed(Action::WatchReplay), Stage::Game(_)) => self.watch_replay(),
            (_, Stage::Game(game)) => game.follow(signal),
            (_, Stage::Theatre(theatre)) => theatre.follow(signal),
            (_, Stage::Lobby(_)) => {}
        }
        Continue(())
    }
}

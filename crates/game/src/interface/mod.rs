//! Everything that is drawn flat: the menus, and what lies over a world.
//!
//! One egui point is one pixel of our art, and a whole number of the screen's, so nothing blurs.

mod backend;
mod captions;
mod console;
mod death;
mod debug_panel;
mod draft_card;
mod first_steps;
mod hotbar;
mod hud;
mod icons;
mod inventory;
mod join;
mod key_card;
mod kit;
mod lan_form;
mod legend;
mod loading;
mod menu;
mod name_tags;
mod notices;
mod pause;
mod pen;
mod players;
mod practice;
mod projection;
mod questions;
mod readings;
mod screen;
mod settings;
mod sprites;
mod switches;
mod world_screens;

use egui::Ui;
use scree_render::Gpu;
use scree_settings::{Button, Settings, SettingsFile};
use winit::event::WindowEvent;
use winit::window::Window;

pub(crate) use self::backend::Target;
use self::backend::{Backend, largest_scale};
pub(crate) use self::console::{Console, situation};
pub(crate) use self::draft_card::Draft;
pub(crate) use self::inventory::Touch;
pub(crate) use self::join::{JoinScreen, Wish};
pub(crate) use self::lan_form::LanForm;
use self::menu::Backdrop;
pub(crate) use self::menu::{Errand, Menu, MenuChoice, Shelf, quoted_name};
pub(crate) use self::notices::Notices;
use self::pen::Pen;
pub(crate) use self::practice::{Coaching, PlaybackScreen, Remark};
pub(crate) use self::readings::Readings;
pub(crate) use self::screen::{Destination, Screen};
pub(crate) use self::settings::PackStatus;
use self::settings::{Circumstances, SettingsScreen};
pub(crate) use self::switches::Switches;
pub(crate) use self::world_screens::{Choice, WorldScreens};
use crate::window::input::{KeyLabels, Listener};

/// The parts that are the same in the menus and in a world.
pub(crate) struct Interface {
    pub notices: Notices,
    /// Set when a widget is clicked, and cleared by whoever makes the sound of it.
    pub was_clicked: bool,
    pub pack: PackStatus,
    backend: Backend,
    backdrop: Backdrop,
    is_software: bool,
    /// While it is open, it takes the place of the screen that opened it.
    settings_screen: Option<SettingsScreen>,
}

/// What those parts need to know in one frame.
pub(crate) struct Surroundings<'a> {
    pub scenery: Scenery,
    pub warning: Option<String>,
    pub labels: &'a KeyLabels,
}

/// What lies behind a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scenery {
    /// It is already on the frame.
    World,
    Backdrop,
    DimmedBackdrop,
}

impl Interface {
    pub(crate) fn new(window: &Window, gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            notices: Notices::default(),
            was_clicked: false,
            pack: PackStatus::default(),
            backend: Backend::new(window, gpu, format),
            backdrop: Backdrop::new(gpu.is_software()),
            is_software: gpu.is_software(),
            settings_screen: None,
        }
    }

    pub(crate) fn window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.backend.window_event(window, event);
    }

    pub(crate) fn open_settings(&mut self) {
        self.settings_screen = Some(SettingsScreen::default());
    }

    pub(crate) fn close_settings(&mut self) {
        self.settings_screen = None;
    }

    /// Who has the keys, if the settings screen is open.
    pub(crate) fn listener(&self) -> Option<Listener> {
        self.settings_screen.as_ref().map(SettingsScreen::listener)
    }

    /// Takes the button that the settings screen has been waiting for.
    pub(crate) fn capture(&mut self, button: Button, settings: &mut Settings) {
        if let Some(screen) = &mut self.settings_screen {
            screen.capture(button, settings);
        }
    }

    /// Draws `screen` between the backdrop and the notices, and gives what was chosen on it.
    pub(crate) fn draw<T>(
        &mut self,
        target: &Target<'_>,
        file: &mut SettingsFile,
        around: &Surroundings<'_>,
        mut screen: impl FnMut(&mut Ui, &Settings) -> Option<T>,
    ) -> Option<T> {
        let (context, input) = self.backend.begin(target, &file.current);
        let mut chosen = None;
        let output = context.run_ui(input, |ui| {
            let pen = Pen::new(ui);
            let has_world = around.scenery == Scenery::World;
            if !has_world {
                let is_clear =
                    around.scenery == Scenery::Backdrop && self.settings_screen.is_none();
                self.backdrop.draw(&pen, !is_clear);
            }
            if let Some(settings_screen) = &mut self.settings_screen {
                if has_world && !settings_screen.is_previewing() {
                    pen.veil();
                }
                let circumstances = Circumstances {
                    is_software: self.is_software,
                    has_world,
                    largest_scale: largest_scale(target.size),
                };
                if settings_screen.show(ui, file, &mut self.pack, around.labels, circumstances) {
                    self.settings_screen = None;
                }
            } else {
                chosen = screen(ui, &file.current).or(chosen.take());
            }
            self.notices.draw(ui, around.warning.as_deref());
        });
        self.was_clicked |= context.interaction_snapshot(|widgets| widgets.clicked.is_some());
        self.backend.finish(target, output);
        chosen
    }
}

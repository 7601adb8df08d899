//! What is drawn over a world: the hotbar, the debug panel and whichever screen is open.

use std::time::Duration;

use egui::{Rect, Ui, vec2};
use scree_client::Client;
use scree_physics::RayHit;
use scree_protocol::Request;
use scree_render::{FrameStats, Gpu};
use scree_settings::{Action, Settings};
use scree_worldgen::Seed;

use super::captions::Captions;
use super::console::{Console, situation};
use super::debug_panel::DebugPanel;
use super::icons::Icons;
use super::inventory::Inventory;
use super::pen::{INK, PAPER, Pen};
use super::switches::Switches;
use super::{hotbar, loading, pause};
use crate::window::Perspective;
use crate::window::input::KeyLabels;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Playing,
    /// The backpack, or in creative mode the picker.
    Inventory,
    Console,
    Paused,
    /// The player tried to leave, and must now say what to do.
    SaveFailed {
        cause: String,
        bound_for: Destination,
    },
}

impl Screen {
    pub(crate) fn stops_the_world(&self) -> bool {
        matches!(self, Self::Paused | Self::SaveFailed { .. })
    }
}

/// Where a player who leaves a world goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Title,
    Desktop,
}

/// What the player chose on a screen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Ask(Request),
    Select(usize),
    Resume,
    Settings,
    Leave(Destination),
    /// Leave though the save has failed.
    Abandon(Destination),
}

/// What the screens show in one frame.
pub(crate) struct Readings<'a> {
    pub client: &'a Client,
    pub settings: &'a Settings,
    pub labels: &'a KeyLabels,
    pub seed: Seed,
    /// The selected hotbar slot.
    pub slot: usize,
    /// Yaw and pitch.
    pub look: [f32; 2],
    pub target: Option<RayHit>,
    pub stats: FrameStats,
    /// The time played since the last frame.
    pub frame_time: Duration,
    /// How much of the land around the player is ready, from 0 to 1.
    pub loaded: f32,
}

impl Readings<'_> {
    /// What is printed on the key for `action`.
    pub(super) fn key(&self, action: Action) -> String {
        self.labels.of_action(&self.settings.bindings, action)
    }
}

pub(crate) struct WorldScreens {
    pub switches: Switches,
    pub console: Console,
    pub inventory: Inventory,
    screen: Screen,
    icons: Icons,
    captions: Captions,
    debug_panel: DebugPanel,
}

impl WorldScreens {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            switches: Switches::default(),
            console: Console::default(),
            inventory: Inventory::default(),
            screen: Screen::Playing,
            icons: Icons::default(),
            captions: Captions::default(),
            debug_panel: DebugPanel::new(gpu),
        }
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn turn_to(&mut self, screen: Screen) {
        self.screen = screen;
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, readings: &Readings<'_>) -> Vec<Choice> {
        self.debug_panel.note(readings);
        let mut choices = Vec::new();
        if !matches!(self.screen, Screen::Playing | Screen::Console) && readings.loaded == 1.0 {
            Pen::new(ui).veil();
        }
        match &self.screen {
            Screen::Paused => choices.extend(pause::show(ui, readings)),
            Screen::SaveFailed { cause, bound_for } => {
                choices.extend(pause::show_failed_save(ui, cause, *bound_for));
            }
            _ if readings.loaded < 1.0 => loading::show_arrival(ui, readings.loaded),
            Screen::Playing if !self.switches.hud => {}
            Screen::Playing => {
                self.show_hud(&Pen::new(ui), readings);
                self.console.show_log(ui);
            }
            Screen::Console => {
                crosshair(&Pen::new(ui));
                self.console.show(ui, &situation(readings.client, readings.look, readings.target));
            }
            Screen::Inventory => self.inventory.show(ui, &mut self.icons, readings, &mut choices),
        }
        choices
    }

    fn show_hud(&mut self, pen: &Pen, readings: &Readings<'_>) {
        if self.switches.perspective != Perspective::FromInFront {
            crosshair(pen);
        }
        hotbar::draw(pen, &mut self.icons, readings);
        self.captions.draw(pen, readings, !self.switches.debug_panel);
        if self.switches.debug_panel {
            self.debug_panel.draw(pen, readings);
        }
    }
}

/// Light with a dark rim, so that it shows on snow and in a cave.
fn crosshair(pen: &Pen) {
    let weight = pen.fine_pixel();
    let bars = [vec2(11.0, 1.0), vec2(1.0, 11.0)]
        .map(|size| Rect::from_center_size(pen.exact_centre(), size * weight));
    bars.iter().for_each(|bar| pen.fill(bar.expand(weight / 2.0), INK.gamma_multiply(0.8)));
    bars.iter().for_each(|&bar| pen.fill(bar, PAPER));
}

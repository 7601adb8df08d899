//! What is drawn over a world: the hotbar, the debug panel and whichever screen is open.

use std::time::Duration;

use egui::{Rect, Ui, vec2};
use scree_art::Theme;
use scree_protocol::Request;
use scree_render::Gpu;

use super::captions::Captions;
use super::console::{Console, situation};
use super::debug_panel::DebugPanel;
use super::first_steps::FirstSteps;
use super::hud::Hud;
use super::icons::Icons;
use super::inventory::Inventory;
use super::pen::{INK, PAPER, Pen};
use super::sprites::Sprites;
use super::switches::Switches;
use super::{
    Destination, LanForm, Readings, Screen, death, draft_card, hotbar, kit, legend, loading,
    name_tags, pause, players, practice, questions,
};
use crate::session::Invitation;
use crate::window::Perspective;

/// What the player chose on a screen.
#[derive(Clone, Debug)]
pub(crate) enum Choice {
    Ask(Request),
    Resume,
    Pause,
    Settings,
    Leave(Destination),
    /// Make a saved world of the tour.
    Keep,
    /// Go back to the first pad of the course.
    StartAgain,
    PasteDropped,
    /// Show the form that opens the world to the LAN.
    Invite,
    Share(Invitation),
    /// Leave though something is not saved.
    Abandon(Destination),
}

pub(crate) struct WorldScreens {
    pub switches: Switches,
    pub console: Console,
    pub inventory: Inventory,
    pub hud: Hud,
    pub lan_form: LanForm,
    screen: Screen,
    /// The time played since it opened.
    screen_age: Duration,
    icons: Icons,
    sprites: Sprites,
    first_steps: FirstSteps,
    captions: Captions,
    debug_panel: DebugPanel,
}

impl WorldScreens {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            switches: Switches::default(),
            console: Console::default(),
            inventory: Inventory::default(),
            hud: Hud::default(),
            lan_form: LanForm::default(),
            screen: Screen::Playing,
            screen_age: Duration::ZERO,
            sprites: Sprites::default(),
            first_steps: FirstSteps::of_user(),
            icons: Icons::default(),
            captions: Captions::default(),
            debug_panel: DebugPanel::new(gpu),
        }
    }

    pub(crate) fn set_theme(&mut self, theme: &Theme) {
        self.icons.set_theme(theme);
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn turn_to(&mut self, screen: Screen) {
        (self.screen, self.screen_age) = (screen, Duration::ZERO);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, readings: &Readings<'_>) -> Vec<Choice> {
        let pen = Pen::new(ui);
        self.screen_age += readings.frame_time;
        self.debug_panel.note(readings);
        self.hud.note(readings);
        if readings.coaching.attempt.is_none() {
            self.first_steps.note(readings, self.screen == Screen::Inventory);
        }
        if readings.loaded == 1.0 {
            self.hud.draw_overlays(&pen, &mut self.sprites, readings);
            if self.screen.has_slots() || self.screen.is_a_pause() {
                pen.veil();
            }
        }
        let is_shared = readings.gathering.is_some();
        match &self.screen {
            Screen::Paused => {
                let choice = pause::show(ui, readings);
                if is_shared {
                    self.console.show_log_around(ui, pause::bounds(&pen, readings));
                }
                return Vec::from_iter(choice);
            }
            Screen::SaveFailed { cause, bound_for } => {
                return Vec::from_iter(questions::show_failed_save(ui, cause, *bound_for));
            }
            Screen::Unkept { bound_for } => {
                return Vec::from_iter(questions::show_unkept(ui, *bound_for));
            }
            Screen::Guests { bound_for } => {
                return Vec::from_iter(questions::show_guests(ui, readings.client, *bound_for));
            }
            Screen::Inviting => return Vec::from_iter(self.lan_form.show(ui)),
            Screen::Dropped(path) => return Vec::from_iter(questions::show_dropped(ui, path)),
            _ if readings.loaded < 1.0 => loading::show_arrival(ui, readings.loaded),
            Screen::Playing if !self.switches.hud => {}
            Screen::Playing => self.show_hud(ui, readings),
            Screen::Console => {
                name_tags::draw(&pen, readings);
                crosshair(&pen);
                let (client, look, target) = (readings.client, readings.look, readings.target);
                self.console.show(ui, &situation(client, look, target, is_shared));
            }
            Screen::Inventory | Screen::Station => {
                let pictures = (&mut self.icons, &mut self.sprites);
                let step = self.first_steps.next(readings);
                let chat = is_shared.then_some(&mut self.console);
                let requests = self.inventory.show(ui, pictures, readings, step, chat);
                return requests.into_iter().map(Choice::Ask).collect();
            }
            Screen::Dead => {
                let (death, age) =
                    (readings.client.player.vitals.death, self.screen_age.as_secs_f32());
                let choice = death.and_then(|death| death::show(ui, death, age));
                if is_shared {
                    self.console.show_log_around(ui, kit::sheet_bounds(&pen, death::SIZE));
                }
                return Vec::from_iter(choice);
            }
        }
        Vec::new()
    }

    fn show_hud(&mut self, ui: &Ui, readings: &Readings<'_>) {
        let pen = &Pen::new(ui);
        name_tags::draw(pen, readings);
        let is_awake = readings.client.player.vitals.sleep.is_none();
        if is_awake && self.switches.perspective != Perspective::FromInFront {
            crosshair(pen);
        }
        hotbar::draw(pen, &mut self.icons, readings);
        self.captions.draw(pen, readings);
        legend::draw(pen, readings);
        if let Some(draft) = &readings.draft {
            draft_card::draw(pen, draft, readings);
        }
        let panel_bottom = self.switches.debug_panel.then(|| self.debug_panel.draw(pen, readings));
        let is_top_free = panel_bottom.is_none() && readings.draft.is_none();
        if is_top_free && is_awake && readings.coaching.attempt.is_none() {
            self.first_steps.draw(pen, readings, self.console.log_top());
        }
        practice::draw(pen, &self.switches, readings);
        self.hud.draw(pen, &mut self.sprites, readings);
        if self.switches.players && readings.gathering.is_some() {
            players::draw(pen, readings);
        }
        self.console.show_log(ui, panel_bottom.unwrap_or(0.0));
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

//! Words that appear for a moment: the held item's name, the game mode, and a first hint.

use egui::{Align2, pos2, vec2};
use scree_blocks::ItemId;
use scree_protocol::GameMode;
use scree_settings::Action;

use super::pen::Pen;
use super::{Readings, hotbar};

const HINT_SECONDS: f32 = 15.0;
const CAPTION_SECONDS: f32 = 2.5;

#[derive(Default)]
pub(super) struct Captions {
    /// What the last frame showed.
    seen: Option<(Option<ItemId>, GameMode)>,
    caption: String,
    caption_seconds_left: f32,
    seconds_played: f32,
}

impl Captions {
    pub(super) fn draw(&mut self, pen: &Pen, readings: &Readings<'_>, has_room_for_hint: bool) {
        let seconds = readings.frame_time.as_secs_f32();
        self.seconds_played += seconds;
        self.caption_seconds_left -= seconds;
        self.notice_changes(readings);

        let fading = |seconds_left: f32| {
            Some((seconds_left * 2.0).min(1.0)).filter(|&opacity| opacity > 0.0)
        };
        if let Some(opacity) =
            fading(self.caption_seconds_left).filter(|_| !self.caption.is_empty())
        {
            let above_hotbar = hotbar::bounds(pen).center_top() - vec2(0.0, 8.0);
            pen.label(above_hotbar, Align2::CENTER_BOTTOM, &self.caption, opacity);
        }
        if let Some(opacity) =
            fading(HINT_SECONDS - self.seconds_played).filter(|_| has_room_for_hint)
        {
            pen.fine().label(
                pos2(pen.centre().x, 6.0),
                Align2::CENTER_TOP,
                &hint(readings),
                opacity,
            );
        }
    }

    fn notice_changes(&mut self, readings: &Readings<'_>) {
        let player = &readings.client.player;
        let held = player.slots[readings.slot].map(|stack| stack.item);
        let Some((was_held, old_mode)) = self.seen.replace((held, player.mode)) else { return };
        self.caption = match player.mode {
            GameMode::Creative if old_mode != player.mode => {
                format!("Creative: press {} twice to fly", readings.key(Action::Jump))
            }
            GameMode::Survival if old_mode != player.mode => "Survival".to_owned(),
            _ if held == was_held => return,
            _ => held
                .map(|item| readings.client.world.registry().item(item).title())
                .unwrap_or_default(),
        };
        self.caption_seconds_left = CAPTION_SECONDS;
    }
}

fn hint(readings: &Readings<'_>) -> String {
    let key = |action| readings.key(action);
    let walk = [Action::Forward, Action::Left, Action::Back, Action::Right].map(key).join(" ");
    let [mine, build, items] = [Action::Attack, Action::Use, Action::Inventory].map(key);
    format!("{walk}: walk · {mine}: hold to mine · {build}: build · {items}: items · Esc: more")
}

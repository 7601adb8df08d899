//! Words that appear for a moment: the held item's name, the game mode, a tool that is lacking, and
//! how to get out of bed.

use egui::{Align2, vec2};
use scree_blocks::ItemId;
use scree_protocol::GameMode;
use scree_settings::Action;

use super::pen::Pen;
use super::{Readings, hotbar, hud};

const CAPTION_SECONDS: f32 = 2.5;
const FADING_SECONDS: f32 = 0.5;

#[derive(Default)]
pub(super) struct Captions {
    /// What the last frame showed.
    seen: Option<(Option<ItemId>, GameMode)>,
    caption: String,
    caption_seconds_left: f32,
}

impl Captions {
    pub(super) fn draw(&mut self, pen: &Pen, readings: &Readings<'_>) {
        self.caption_seconds_left -= readings.frame_time.as_secs_f32();
        self.notice_changes(readings);
        self.notice_wasted_mining(readings);
        self.notice_sleep(readings);
        let opacity = (self.caption_seconds_left / FADING_SECONDS).min(1.0);
        if opacity > 0.0 && !self.caption.is_empty() {
            let has_gauges = readings.client.player.mode == GameMode::Survival;
            let lift = 8.0 + if has_gauges { hud::GAUGES_HEIGHT } else { 0.0 };
            let above_hotbar = hotbar::bounds(pen).center_top() - vec2(0.0, lift);
            pen.label(above_hotbar, Align2::CENTER_BOTTOM, &self.caption, opacity);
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

    fn notice_sleep(&mut self, readings: &Readings<'_>) {
        if readings.client.player.vitals.sleep.is_some() {
            let is_alone = readings.client.company.names().len() <= 1;
            let doing = if is_alone {
                "Sleeping until morning"
            } else {
                "Morning comes when all are in bed"
            };
            self.caption = format!("{doing} · {} to get up", readings.key(Action::Jump));
            self.caption_seconds_left = FADING_SECONDS;
        }
    }

    fn notice_wasted_mining(&mut self, readings: &Readings<'_>) {
        let (client, registry) = (readings.client, readings.client.world.registry());
        let held = client.player.slots[readings.slot].map(|stack| stack.item);
        let mining = client.mining().filter(|mining| mining.progress > 0.0);
        let mined = mining.and_then(|mining| client.world.get(mining.at));
        if let Some(tool) = mined.and_then(|state| registry.tool_lacking(state, held)) {
            let name = registry.item(tool).title().to_lowercase();
            self.caption = format!("This drops nothing without {}{name}", article(&name));
            self.caption_seconds_left = CAPTION_SECONDS / 2.0;
        }
    }
}

fn article(noun: &str) -> &'static str {
    match noun {
        _ if noun.ends_with('s') => "",
        _ if noun.starts_with(['a', 'e', 'i', 'o', 'u']) => "an ",
        _ => "a ",
    }
}

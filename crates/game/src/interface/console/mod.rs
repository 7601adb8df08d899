//! The console: a line to type chat and commands on, and what has been said and answered.

mod field;
mod log;
mod suggestions;

use egui::{Align2, Event, Rect, Ui, vec2};
use scree_client::Client;
use scree_console::{Effect, LONGEST_LINE, Prompt, Situation, Stroke, usage};
use scree_physics::RayHit;
use scree_protocol::{Message, Tone, plain_line};
use scree_world::BlockPos;

use self::log::Log;
use super::hotbar;
use super::kit::{self, Cut, ROW};
use super::pen::{EMBER, GOLD, INK, MIST, MOSS, PAPER, Pen, SKY};

const MARGIN: f32 = 3.0;
/// Above the hotbar, for the hearts and the name of the held item.
const CAPTION_ROOM: f32 = 22.0 + super::hud::GAUGES_HEIGHT;

/// It takes keys as they come, not once a frame as egui does, so that what follows Enter never
/// lands on the old line, however slow the frames are.
#[derive(Default)]
pub(crate) struct Console {
    prompt: Prompt,
    log: Log,
    /// The files to suggest for pasting.
    pub builds: Vec<String>,
    /// The names to suggest.
    pub players: Vec<String>,
}

pub(crate) fn situation(
    client: &Client,
    look: [f32; 2],
    target: Option<RayHit>,
    is_shared: bool,
) -> Situation<'_> {
    Situation {
        registry: client.world.registry(),
        feet: client.walker().position,
        look,
        target: target.map(|hit| BlockPos(hit.cell)),
        builds: &[],
        players: &[],
        is_shared,
    }
}

impl Console {
    pub(crate) fn open(&mut self, with_slash: bool, situation: &Situation<'_>) {
        self.prompt.start(if with_slash { "/" } else { "" }, situation);
        self.log.rewind();
    }

    /// On Enter, gives what the line asks for.
    pub(crate) fn stroke(
        &mut self,
        stroke: Stroke,
        situation: &Situation<'_>,
    ) -> Option<Vec<Effect>> {
        let situation = &Situation { builds: &self.builds, players: &self.players, ..*situation };
        let line = self.prompt.line().text().to_owned();
        let effects = self.prompt.stroke(stroke, situation)?;
        // Chat comes back from the server, with a name on it.
        if effects.iter().any(|effect| !matches!(effect, Effect::Chat(_))) {
            self.log.add(&line, MIST);
        }
        Some(effects)
    }

    /// Whether some of `message` would be missed unless the console were open.
    pub(crate) fn is_needed_for(message: &Message) -> bool {
        message.text.lines().count() > log::MOST_RECENT
    }

    pub(crate) fn log(&mut self, Message { text, tone }: &Message) {
        match tone {
            Tone::Answer => self.log.add(&curled(text), PAPER),
            Tone::Refusal => self.log.add(&curled(text), EMBER),
            Tone::Alert => self.log.add(&curled(text), GOLD),
            Tone::Chat => self.log.add(&plain_line(text), SKY),
            Tone::News => self.log.add(&plain_line(text), MOSS),
        }
    }

    /// How far up the screen the latest messages reach.
    pub(super) fn log_top(&self) -> Option<f32> {
        self.log.top
    }

    /// While playing: the latest messages, which fade. They stay below `ceiling`.
    pub(super) fn show_log(&mut self, ui: &Ui, ceiling: f32) {
        let pen = Pen::new(ui);
        let floor = hotbar::bounds(&pen).min.y - CAPTION_ROOM;
        let room = pen.screen().with_min_y(ceiling).shrink(MARGIN);
        self.log.show_recent(ui, room.with_max_y(floor));
    }

    /// The same, wherever an open screen's `sheet` leaves room.
    pub(super) fn show_log_around(&mut self, ui: &Ui, sheet: Rect) {
        let screen = Pen::new(ui).screen().shrink(MARGIN);
        self.log.show_recent(ui, kit::room_around(sheet, screen));
    }

    pub(super) fn show(&mut self, ui: &Ui, situation: &Situation<'_>) {
        let situation = &Situation { builds: &self.builds, players: &self.players, ..*situation };
        for character in pasted(ui).trim().chars().take(LONGEST_LINE + 1) {
            self.prompt.stroke(Stroke::Character(character), situation);
        }
        let pen = Pen::new(ui);
        let mut room = pen.screen().shrink(MARGIN);
        room.max = room.max.floor();
        let hint = room.cut_bottom(pen.fine().line_height().ceil() + 3.0);
        let line = self.prompt.line();
        let length = line.text().chars().count();
        let (text, colour) = match usage(line.text()) {
            _ if length > LONGEST_LINE => ("The line is too long".into(), EMBER),
            _ if length == LONGEST_LINE => ("The line is full".into(), GOLD),
            _ if situation.is_chat(line.text()) => {
                ("Everyone here will read it · / starts a command · Wheel scrolls".into(), MIST)
            }
            Some(usage) => (usage, GOLD),
            None => (
                "Tab completes · ↑ and ↓ recall · Wheel scrolls · /help lists the commands".into(),
                MIST,
            ),
        };
        pen.slab(hint.with_min_y(hint.min.y - 4.0), 1, INK.gamma_multiply(0.85));
        pen.fine().line(hint.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, &text, colour);

        let hint = if situation.is_shared { "Say something" } else { "Type a command" };
        let text_start = field::show(ui, room.cut_bottom(ROW), line, hint);
        room.cut_bottom(2.0);
        self.log.show_all(ui, room);
        let word_start = text_start + pen.measure(&line.text()[..self.prompt.completion().start]).x;
        // On an empty line they would only hide the log.
        if !line.text().is_empty()
            && let Some(index) = suggestions::show(ui, room, word_start, &self.prompt)
        {
            self.prompt.stroke(Stroke::Choose(index), situation);
        }
    }
}

fn pasted(ui: &Ui) -> String {
    let text =
        |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().filter_map(text).collect())
}

/// The game's own messages quote in backticks, for the sake of terminals.
fn curled(text: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    text.chars().filter_map(|sign| if sign == '`' { quotes.next() } else { Some(sign) }).collect()
}

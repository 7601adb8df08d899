//! The console: a line to type commands on, and the answers to them.

mod field;
mod log;
mod suggestions;

use egui::{Align2, Event, Ui, vec2};
use scree_client::Client;
use scree_console::{Drafting, Effect, LONGEST_LINE, Prompt, Situation, Stroke, usage};
use scree_physics::RayHit;
use scree_protocol::{Message, Order, Tone};
use scree_world::BlockPos;

use self::log::Log;
use super::hotbar;
use super::kit::{Cut, ROW};
use super::pen::{EMBER, GOLD, INK, MIST, PAPER, Pen};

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
}

/// What the line asked for, as Enter closed the console.
#[derive(Default)]
pub(crate) struct Entered {
    pub order: Option<Order>,
    /// Yaw and pitch.
    pub look: Option<[f32; 2]>,
    pub drafting: Option<Drafting>,
}

pub(crate) fn situation(client: &Client, look: [f32; 2], target: Option<RayHit>) -> Situation<'_> {
    Situation {
        registry: client.world.registry(),
        feet: client.walker().position,
        look,
        target: target.map(|hit| BlockPos(hit.cell)),
        builds: &[],
    }
}

impl Console {
    pub(crate) fn open(&mut self, with_slash: bool, situation: &Situation<'_>) {
        self.prompt.start(if with_slash { "/" } else { "" }, situation);
        self.log.rewind();
    }

    pub(crate) fn stroke(&mut self, stroke: Stroke, situation: &Situation<'_>) -> Option<Entered> {
        let situation = &Situation { builds: &self.builds, ..*situation };
        let line = self.prompt.line().text().to_owned();
        let effects = self.prompt.stroke(stroke, situation)?;
        if !effects.is_empty() {
            self.log.add(&line, MIST);
        }
        let mut entered = Entered::default();
        for effect in effects {
            match effect {
                Effect::Order(order) => entered.order = Some(order),
                Effect::Turn(look) => entered.look = Some(look),
                Effect::Draft(drafting) => entered.drafting = Some(drafting),
                Effect::Say(message) => self.log(&message),
            }
        }
        Some(entered)
    }

    pub(crate) fn log(&mut self, message: &Message) {
        let colour = match message.tone {
            Tone::Answer => PAPER,
            Tone::Refusal => EMBER,
            Tone::Alert => GOLD,
        };
        self.log.add(&message.text, colour);
    }

    /// While playing: the latest messages, which fade.
    pub(super) fn show_log(&mut self, ui: &Ui) {
        let pen = Pen::new(ui);
        let floor = hotbar::bounds(&pen).min.y - CAPTION_ROOM;
        self.log.show_recent(ui, pen.screen().shrink(MARGIN).with_max_y(floor));
    }

    pub(super) fn show(&mut self, ui: &Ui, situation: &Situation<'_>) {
        let situation = &Situation { builds: &self.builds, ..*situation };
        for character in pasted(ui).trim().chars().take(LONGEST_LINE + 1) {
            self.prompt.stroke(Stroke::Character(character), situation);
        }
        let pen = Pen::new(ui);
        let mut room = pen.screen().shrink(MARGIN);
        room.max = room.max.floor();
        let hint = room.cut_bottom(pen.fine().line_height().ceil() + 3.0);
        let line = self.prompt.line();
        let (text, colour) = match usage(line.text()) {
            _ if line.text().chars().count() > LONGEST_LINE => {
                ("The line is too long".into(), EMBER)
            }
            Some(usage) => (usage, GOLD),
            None => ("Tab completes · ↑ and ↓ recall · /help lists the commands".into(), MIST),
        };
        pen.slab(hint.with_min_y(hint.min.y - 4.0), 1, INK.gamma_multiply(0.85));
        pen.fine().line(hint.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, &text, colour);

        let text_start = field::show(ui, room.cut_bottom(ROW), line);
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

//! The screen that a dead player sees.

use egui::{Color32, Ui, Vec2, vec2};
use scree_protocol::{Death, Harm, Request};
use scree_world::BlockPos;

use super::kit::{self, Button, Cut, GAP, ROW};
use super::pen::{MIST, PAPER, Pen};
use super::{Choice, Destination};

const VEIL: Color32 = Color32::from_rgb(72, 12, 20);
pub(super) const SIZE: Vec2 = vec2(256.0, 105.0);
/// A player who was clicking as they died must not press a button unseen.
const PAUSE_SECONDS: f32 = 1.0;

pub(super) fn show(ui: &Ui, death: Death, seconds_shown: f32) -> Option<Choice> {
    let pen = Pen::new(ui);
    pen.fill(pen.screen(), VEIL.gamma_multiply(0.6 * (seconds_shown / PAUSE_SECONDS).min(1.0)));
    let mut room = kit::sheet(&pen, SIZE, "You died");
    room.cut_top(2.0);
    pen.paragraph(room.cut_top(11.0), cause(death.harm), PAPER);
    room.cut_top(GAP);
    let [title, respawn] = room.cut_bottom(ROW).columns();
    let things = death.spill.map_or("You were carrying nothing.".to_owned(), |spill| {
        let [x, y, z] = BlockPos::containing(spill).0.to_array();
        format!("Your things are waiting at {x} {y} {z}. A mark will lead you back to them.")
    });
    pen.paragraph(room.cut_top(22.0), &things, MIST);

    let is_ready = seconds_shown >= PAUSE_SECONDS;
    let is_pressed = |button: Button<'_>, place| button.enabled(is_ready).show(ui, place).clicked();
    if is_pressed(Button::new("Go to the title"), title) {
        return Some(Choice::Leave(Destination::Title));
    }
    let is_entered = is_ready && kit::is_confirmed(ui);
    let respawns = is_pressed(Button::new("Respawn").primary(), respawn) || is_entered;
    respawns.then_some(Choice::Ask(Request::Respawn))
}

fn cause(harm: Harm) -> &'static str {
    match harm {
        Harm::Fall => "You fell too far.",
        Harm::Drowning => "You ran out of breath.",
        Harm::Lava => "You sank in lava.",
        Harm::Fire => "You were burned.",
        Harm::Cactus => "You kept too close to a cactus.",
        Harm::Suffocation => "You were buried alive.",
        Harm::Explosion => "You were caught in a blast.",
        Harm::Void => "You dropped below the world.",
        Harm::Hunger => "You starved.",
    }
}

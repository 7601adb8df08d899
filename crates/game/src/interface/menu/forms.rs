//! The sheets that make, rename and delete a world.

use egui::{Align2, Key, Rect, Ui, vec2};
use scree_protocol::GameMode;
use scree_storage::{Listing, Setup};
use scree_worldgen::Preset;

use super::{Errand, Step, wording};
use crate::interface::kit::{self, Button, Cut, GAP, ROW, TextField};
use crate::interface::pen::{MIST, PAPER, Pen};
use crate::worlds::random_seed;

const LABEL: f32 = 36.0;
/// The height of the small print under a field.
const REMARK: f32 = 14.0;

pub(super) struct NewWorldForm {
    name: String,
    seed: String,
    mode: GameMode,
    preset: Preset,
    is_untouched: bool,
}

impl NewWorldForm {
    pub(super) fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            seed: String::new(),
            mode: GameMode::Survival,
            preset: Preset::Natural,
            is_untouched: true,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Step> {
        let pen = Pen::new(ui);
        let mut room = kit::sheet(&pen, vec2(270.0, 182.0), "New world");
        let mut field = |label: &str, remark: &str| {
            let mut rows = room.cut_top(ROW + if remark.is_empty() { 6.0 } else { REMARK });
            pen.line(rows.cut_left(LABEL).cut_top(ROW), Align2::LEFT_CENTER, label, PAPER);
            let place = rows.cut_top(ROW);
            pen.fine().line(rows.shrink(2.0), Align2::LEFT_TOP, remark, MIST);
            place
        };

        let name = name_field(ui, field("Name", ""), &mut self.name, &mut self.is_untouched);
        let place = field("Seed", "A number or any text. It decides the land.");
        let seed = TextField::new("seed", &mut self.seed).hint("random").show(ui, place);
        let remark = match self.mode {
            GameMode::Survival => "Mine what you build with.",
            GameMode::Creative => "Fly, and build with every block for nothing.",
        };
        let modes = [GameMode::Survival, GameMode::Creative].map(|it| (it, wording::mode(it)));
        kit::choice(ui, field("Mode", remark), "mode", &mut self.mode, &modes);
        let remark = match self.preset {
            Preset::Natural => "Hills, woods, rivers and caves.",
            Preset::Flat => "Level grass without end.",
            Preset::Void => "Nothing but air.",
        };
        let presets = [Preset::Natural, Preset::Flat].map(|it| (it, wording::preset(it)));
        kit::choice(ui, field("Land", remark), "preset", &mut self.preset, &presets);

        let is_entered = name || seed.is_entered;
        conclude(ui, room.cut_bottom(ROW), "Create and play", &self.name, is_entered, |name| {
            let typed = Some(self.seed.trim()).filter(|text| !text.is_empty());
            let seed = typed.and_then(|text| text.parse().ok()).unwrap_or_else(random_seed);
            Errand::Create(name, Setup::new(seed, self.preset, self.mode))
        })
    }
}

pub(super) struct RenameForm {
    world: Listing,
    name: String,
    is_untouched: bool,
}

impl RenameForm {
    pub(super) fn of(world: &Listing) -> Self {
        Self { world: world.clone(), name: world.name.clone(), is_untouched: true }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Step> {
        let mut room = kit::sheet(&Pen::new(ui), vec2(270.0, 80.0), "Rename the world");
        room.cut_top(GAP / 2.0);
        let is_entered = name_field(ui, room.cut_top(ROW), &mut self.name, &mut self.is_untouched);
        conclude(ui, room.cut_bottom(ROW), "Rename", &self.name, is_entered, |name| {
            Errand::Rename(self.world.clone(), name)
        })
    }
}

pub(super) fn confirm_deletion(ui: &Ui, world: &Listing) -> Option<Step> {
    let text = format!(
        "{} and all that was built in it will be gone for good.",
        wording::quoted_name(world)
    );
    let answers = [(Button::new("Keep it"), false), (Button::new("Delete it").dangerous(), true)];
    let is_confirmed = kit::question(ui, "Delete this world?", &text, answers)?;
    Some(if is_confirmed { Step::run(Errand::Delete(world.clone())) } else { Step::BACK_TO_LIST })
}

/// Starts with the keyboard and its text selected. Returns whether Enter was pressed in it.
fn name_field(ui: &mut Ui, place: Rect, name: &mut String, is_untouched: &mut bool) -> bool {
    let field =
        TextField::new("name", name).hint("Give it a name").most_characters(wording::LONGEST_NAME);
    field.select_all(ui, std::mem::take(is_untouched)).show(ui, place).is_entered
}

/// The two buttons that end a form. The second waits for a name.
fn conclude(
    ui: &Ui,
    row: Rect,
    verb: &str,
    name: &str,
    is_entered: bool,
    errand: impl FnOnce(String) -> Errand,
) -> Option<Step> {
    let [left, right] = row.columns();
    if Button::new("Cancel").show(ui, left).clicked() || kit::take_key(ui, Key::Escape) {
        return Some(Step::BACK_TO_LIST);
    }
    let name = name.trim();
    let button = Button::new(verb).primary().enabled(!name.is_empty()).show(ui, right);
    let is_done = button.clicked() || is_entered || kit::is_confirmed(ui);
    (is_done && !name.is_empty()).then(|| Step::run(errand(name.to_owned())))
}

//! The sheet that opens a world to the LAN.

use egui::{Key, Ui, vec2};
use scree_protocol::LONGEST_NAME;
use scree_settings::Settings;

use super::Choice;
use super::kit::{self, Button, Cut, ROW, Remark, TextField};
use super::pen::{EMBER, PAPER, Pen};
use crate::joining::{read_new_name, read_password, usual_name};
use crate::session::Invitation;

const ABOUT: &str = "Anyone on your network can then join, until you leave the world. \
    It will no longer stand still when you pause.";

#[derive(Default)]
pub(crate) struct LanForm {
    /// Why the last try failed.
    pub fault: Option<String>,
    name: String,
    password: String,
    takes_keyboard: bool,
}

impl LanForm {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self { name: usual_name(settings), takes_keyboard: true, ..Self::default() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Choice> {
        const TEXT_WIDTH: f32 = 324.0;
        let pen = Pen::new(ui);
        let (text, colour) = self.fault.as_deref().map_or((ABOUT, PAPER), |fault| (fault, EMBER));
        let height = pen.measure_paragraph(text, TEXT_WIDTH).y.min(99.0);
        let mut room = kit::sheet(&pen, vec2(TEXT_WIDTH + 16.0, height + 132.0), "Open to LAN");
        pen.paragraph(room.cut_top(height), text, colour);
        room.cut_top(8.0);

        let fault = read_new_name(&self.name).err();
        let remark = Remark::or("What the others will call you.", &fault);
        let place = kit::field(&pen, &mut room, "Name", remark);
        let name = TextField::new("name", &mut self.name).most_characters(LONGEST_NAME);
        let name = name.select_all(ui, std::mem::take(&mut self.takes_keyboard)).show(ui, place);
        let remark = Remark::Help("Set one on a network that strangers use.");
        let place = kit::field(&pen, &mut room, "Password", remark);
        let password = TextField::new("password", &mut self.password).hint("none").secret();
        let is_entered = password.show(ui, place).is_entered || name.is_entered;

        let [cancel, open] = room.cut_bottom(ROW).columns();
        if Button::new("Cancel").show(ui, cancel).clicked() || kit::take_key(ui, Key::Escape) {
            return Some(Choice::Pause);
        }
        let invitation = self.invitation();
        let open = Button::new("Open").primary().enabled(invitation.is_some()).show(ui, open);
        let is_done = open.clicked() || is_entered || kit::is_confirmed(ui);
        invitation.filter(|_| is_done).map(Choice::Share)
    }

    fn invitation(&self) -> Option<Invitation> {
        let password = read_password(&self.password);
        Some(Invitation { host_name: read_new_name(&self.name).ok()?, password })
    }
}

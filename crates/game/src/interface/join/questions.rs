//! What the player is asked when a server has not let them in, or has let them go.

use egui::{Align2, Key, Ui, vec2};
use scree_net::Fingerprint;

use super::Reply;
use crate::interface::kit::{self, Button, Cut, GAP, ROW, Remark, TextField};
use crate::interface::pen::{EMBER, MIST, PAPER, Pen};
use crate::joining::{Ticket, read_password};

const WARNING: &str = "Somebody may be posing as this server, to learn its password or what you \
    say. Or its owner has started a new world. Ask them whether the new fingerprint is theirs.";

pub(super) struct PasswordPrompt {
    typed: String,
    was_wrong: bool,
    takes_keyboard: bool,
}

impl PasswordPrompt {
    pub(super) fn new(was_wrong: bool) -> Self {
        Self { typed: String::new(), was_wrong, takes_keyboard: true }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, ticket: &mut Ticket) -> Option<Reply> {
        let pen = Pen::new(ui);
        let title = format!("{} has a password", ticket.address);
        let mut room = kit::sheet(&pen, vec2(290.0, 92.0), &title);
        let remark = match self.was_wrong && self.typed.is_empty() {
            true => Remark::Fault("That was not it. Capitals count."),
            false => Remark::Help("Ask whoever hosts the world."),
        };
        room.cut_top(GAP / 2.0);
        let place = kit::field(&pen, &mut room, "Password", remark);
        let field = TextField::new("password", &mut self.typed).secret();
        let typing = field.select_all(ui, std::mem::take(&mut self.takes_keyboard)).show(ui, place);

        let [back, join] = room.cut_bottom(ROW).columns();
        if Button::new("Back").show(ui, back).clicked() || kit::take_key(ui, Key::Escape) {
            return Some(Reply::Back);
        }
        let password = read_password(&self.typed);
        let join = Button::new("Join").primary().enabled(password.is_some()).show(ui, join);
        let is_given = join.clicked() || typing.is_entered || kit::is_confirmed(ui);
        ticket.password = Some(password.filter(|_| is_given)?);
        Some(Reply::Again)
    }
}

/// Enter and Esc both go back, so that nobody trusts a certificate out of habit.
pub(super) fn changed(
    ui: &Ui,
    ticket: &mut Ticket,
    known: Fingerprint,
    now: Fingerprint,
) -> Option<Reply> {
    let pen = Pen::new(ui);
    let mut room = kit::sheet(&pen, vec2(340.0, 164.0), "The server's certificate has changed");
    pen.paragraph(room.cut_top(40.0), WARNING, PAPER);
    let mut card = room.cut_top(46.0).shrink(2.0);
    for (label, value, colour) in [
        ("Server", ticket.address.to_string(), PAPER),
        ("Before", known.to_string(), PAPER),
        ("Now", now.to_string(), EMBER),
    ] {
        let mut row = card.cut_top(13.0);
        pen.line(row.cut_left(40.0), Align2::LEFT_CENTER, label, MIST);
        pen.line(row, Align2::LEFT_CENTER, &value, colour);
    }
    let assurance = "Your name and password have not been sent.";
    pen.fine().line(room.cut_top(14.0), Align2::LEFT_CENTER, assurance, MIST);

    let [back, trust] = room.cut_bottom(ROW).columns();
    let goes_back = Button::new("Go back").primary().show(ui, back).clicked();
    if Button::new("Trust the new one").dangerous().show(ui, trust).clicked() {
        ticket.trusted = Some(now);
        return Some(Reply::Again);
    }
    (goes_back || kit::is_confirmed(ui) || kit::take_key(ui, Key::Escape)).then_some(Reply::Back)
}

pub(super) fn setback(ui: &Ui, title: &str, cause: &str, again: &str) -> Option<Reply> {
    let answers =
        [(Button::new("Back"), Reply::Back), (Button::new(again).primary(), Reply::Again)];
    kit::question(ui, title, cause, answers)
}

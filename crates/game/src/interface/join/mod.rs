//! The screens that lead into somebody else's world. They touch no network, but give [`Wish`]es.

mod form;
mod questions;
mod servers;

use std::time::{Duration, Instant};

use egui::Ui;
use scree_net::{Address, Fingerprint, JoinError, KnownServer};

use self::form::Form;
use self::questions::PasswordPrompt;
use super::loading;
use crate::failure::sentence;
use crate::joining::{Rebuff, Ticket};

/// A player who was clicking or typing as the line went must not answer unseen.
const GRACE: Duration = Duration::from_millis(700);

pub(crate) enum Wish {
    Join(Ticket),
    /// Stop waiting for the server.
    Cancel,
    Forget(Address),
    GoBack,
}

pub(crate) struct JoinScreen {
    form: Form,
    /// It stands in front of the form.
    attempt: Option<(Ticket, Standing)>,
}

/// Where an attempt to join has got to.
enum Standing {
    Calling,
    Locked(PasswordPrompt),
    Changed { known: Fingerprint, now: Fingerprint },
    Failed(String),
    Disconnected { reason: String, at: Instant },
}

/// What the player says to that.
#[derive(Clone, Copy)]
enum Reply {
    Back,
    Again,
}

impl JoinScreen {
    pub(crate) fn new(name: String, servers: Vec<KnownServer>) -> Self {
        Self { form: Form::new(name, servers), attempt: None }
    }

    pub(crate) fn list(&mut self, servers: Vec<KnownServer>) {
        self.form.servers = servers;
    }

    pub(crate) fn rebuffed(&mut self, ticket: Ticket, rebuff: &Rebuff) {
        let standing = match *rebuff {
            Rebuff::Server(JoinError::NeedsPassword | JoinError::WrongPassword) => {
                Standing::Locked(PasswordPrompt::new(ticket.password.is_some()))
            }
            Rebuff::Server(JoinError::Changed { known, now }) => Standing::Changed { known, now },
            _ => Standing::Failed(sentence(rebuff)),
        };
        self.stand(ticket, standing);
    }

    pub(crate) fn disconnected(&mut self, ticket: Ticket, reason: &str) {
        self.stand(
            ticket,
            Standing::Disconnected { reason: sentence(&reason), at: Instant::now() },
        );
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Wish> {
        let wish = match &mut self.attempt {
            None => self.form.show(ui)?,
            Some((ticket, standing)) => match standing.show(ui, ticket)? {
                Reply::Back => Wish::Cancel,
                Reply::Again => Wish::Join(ticket.clone()),
            },
        };
        match &wish {
            Wish::Join(ticket) => self.stand(ticket.clone(), Standing::Calling),
            Wish::Cancel => self.attempt = None,
            Wish::Forget(_) | Wish::GoBack => {}
        }
        Some(wish)
    }

    fn stand(&mut self, ticket: Ticket, standing: Standing) {
        self.form.fill(&ticket.address, &ticket.name);
        self.form.failed = matches!(standing, Standing::Failed(_)).then(|| ticket.clone());
        self.attempt = Some((ticket, standing));
    }
}

impl Standing {
    /// Before it says to try again, it mends the `ticket` as the player has asked.
    fn show(&mut self, ui: &mut Ui, ticket: &mut Ticket) -> Option<Reply> {
        match self {
            Self::Calling => loading::show_joining(ui, &ticket.address).then_some(Reply::Back),
            Self::Locked(prompt) => prompt.show(ui, ticket),
            Self::Changed { known, now } => questions::changed(ui, ticket, *known, *now),
            Self::Failed(cause) => questions::setback(
                ui,
                &format!("Cannot join {}", ticket.address),
                cause,
                "Try again",
            ),
            Self::Disconnected { reason, at } => {
                questions::setback(ui, "Disconnected", reason, "Join again")
                    .filter(|_| at.elapsed() > GRACE)
            }
        }
    }
}

//! The way into somebody else's world: the join screen, and the calls that it asks for.

use std::thread;

use crossbeam_channel::{Receiver, bounded};
use egui::Ui;
use scree_net::KnownServer;

use crate::failure::sentence;
use crate::interface::{JoinScreen, Notices, Wish};
use crate::joining::{self, Admission, Rebuff, Ticket};

pub(super) struct Approach {
    pub screen: JoinScreen,
    call: Option<Call>,
    /// What has gone wrong with the list of servers, until the player is told.
    trouble: Option<anyhow::Error>,
}

/// It cannot be stopped, so unlike a job it is left to end by itself.
struct Call {
    ticket: Ticket,
    answer: Receiver<Result<Admission, Rebuff>>,
    is_wanted: bool,
}

/// What the player has decided.
pub(super) enum Decision {
    JoinAs(String),
    GoBack,
}

impl Approach {
    pub(super) fn new(name: String) -> Self {
        let mut trouble = None;
        Self { screen: JoinScreen::new(name, servers(&mut trouble)), call: None, trouble }
    }

    pub(super) fn is_calling(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.is_wanted)
    }

    /// Gives the admission once there is one.
    pub(super) fn advance(&mut self, notices: &mut Notices) -> Option<Admission> {
        if let Some(trouble) = self.trouble.take() {
            notices.warn(sentence(&trouble));
        }
        let answer = self.call.as_ref()?.answer.try_recv().ok()?;
        let Call { ticket, .. } = self.call.take().filter(|call| call.is_wanted)?;
        answer.inspect_err(|rebuff| self.screen.rebuffed(ticket, rebuff)).ok()
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Decision> {
        match self.screen.show(ui)? {
            Wish::GoBack => return Some(Decision::GoBack),
            Wish::Join(ticket) => {
                let name = ticket.name.clone();
                self.call(ticket);
                return Some(Decision::JoinAs(name));
            }
            Wish::Cancel => self.call.iter_mut().for_each(|call| call.is_wanted = false),
            Wish::Forget(address) => {
                self.trouble = joining::forget(&address).err();
                self.screen.list(servers(&mut self.trouble));
            }
        }
        None
    }

    /// The same call is not made twice at once: whichever got through last would oust the other.
    fn call(&mut self, ticket: Ticket) {
        let answer = match self.call.take() {
            Some(cancelled) if cancelled.ticket == ticket => cancelled.answer,
            _ => {
                let ((reply, answer), ticket) = (bounded(1), ticket.clone());
                thread::spawn(move || drop(reply.send(ticket.present())));
                answer
            }
        };
        self.call = Some(Call { ticket, answer, is_wanted: true });
    }
}

fn servers(trouble: &mut Option<anyhow::Error>) -> Vec<KnownServer> {
    let listed = joining::known_servers().map(|known| known.iter().cloned().collect());
    listed.map_err(|error| *trouble = Some(error)).unwrap_or_default()
}

//! What is different in a world that others can join.

use std::time::Instant;

use scree_client::Change;
use scree_protocol::{Message, Tone};
use scree_world::SectionPos;

use super::Game;
use crate::failure::{sentence, tell};
use crate::interface::Screen;
use crate::joining::Ticket;
use crate::session::{Home, Invitation};
use crate::window::stage::Flow;

impl Game {
    pub(in crate::window) fn is_shared(&self) -> bool {
        self.session.is_shared()
    }

    /// Whether there are others here, and the player has yet to say that they may be sent away.
    pub(in crate::window) fn would_strand_guests(&self) -> bool {
        let has_agreed =
            matches!(self.screens.screen(), Screen::Guests { .. } | Screen::SaveFailed { .. });
        self.session.guests() > 0 && !has_agreed
    }

    /// The way back to a server that has let the player go, and why it did.
    pub(in crate::window) fn parting(&self) -> Option<(Ticket, String)> {
        let Home::Server(ticket) = &self.session.home else { return None };
        self.session.ending().map(|reason| (ticket.clone(), reason))
    }

    pub(super) fn open_to_lan(&mut self, invitation: Invitation) -> Option<Flow> {
        match self.session.open_to_lan(&invitation) {
            Ok((addresses, fingerprint)) => {
                let addresses = Vec::from_iter(addresses.iter().map(ToString::to_string));
                for text in [
                    format!("Open to LAN. Friends can join at {}", addresses.join(" or ")),
                    format!("Your fingerprint is {fingerprint}"),
                ] {
                    tell(&text);
                    self.screens.console.log(&Message { text, tone: Tone::News });
                }
                self.last_advance = Instant::now();
                self.turn_to(Screen::Playing);
                Some(Flow::Named(invitation.host_name))
            }
            Err(error) => {
                self.screens.lan_form.fault = Some(sentence(&error));
                None
            }
        }
    }

    /// Says so, once, if the server lets the player see less far than they have asked.
    pub(super) fn explain_short_view(&mut self, wanted: u8) {
        let allowed = self.session.view_distance();
        if !std::mem::replace(&mut self.is_view_short, allowed < wanted) && self.is_view_short {
            self.tell(format!("This server lets you see {allowed} chunks at most"));
        }
    }

    /// A server does not say what kind of land it has, and a newcomer must not be sent to look for
    /// wood where there is none.
    pub(super) fn look_for_trees(&mut self) {
        if self.has_trees || self.session.setup.is_some() {
            return;
        }
        let world = &self.session.client.world;
        let is_leaves = |state| world.registry().state(state).block.name().ends_with("_leaves");
        let arrivals = self.session.shown_changes().iter().filter_map(|change| match change {
            Change::ColumnLoaded(at) => world.column(*at),
            _ => None,
        });
        self.has_trees = arrivals
            .flat_map(|column| SectionPos::LEVELS.filter_map(|level| column.section(level)))
            .any(|section| section.may_hold(is_leaves));
    }

    /// Tells the player why not, if it is not allowed. Returns whether it is.
    pub(super) fn allows(&mut self, check: anyhow::Result<()>) -> bool {
        if let Err(error) = &check {
            self.screens.console.log(&Message { text: sentence(error), tone: Tone::Refusal });
        }
        check.is_ok()
    }
}

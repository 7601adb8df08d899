//! Carries out a guest's commands, as far as they are allowed.

use scree_protocol::{Command, Event, Order, PlayerId, Request, Spot};
use scree_world::MAX_Y;

use super::Server;
use super::editing::Edit;
use crate::guest::Way;
use crate::orders::{self, Answer};

/// What is thrown from higher up would fall, awake, for minutes.
const HIGHEST_RECALL: f64 = MAX_Y as f64 + 256.0;

const FOR_OPERATORS: &str = "Only an operator can do that";

impl Server {
    pub(super) fn carry_out(&mut self, by: PlayerId, command: Command) {
        let Some(index) = self.guests.iter().position(|guest| guest.id == by) else { return };
        let is_allowed = is_for_anyone(&command) || self.is_operator(&self.guests[index]);
        let guest = &mut self.guests[index];
        let answer = match command {
            _ if !is_allowed => Some(Err(FOR_OPERATORS.to_owned())),
            Command::Tick { sequence, controls, hindrance, tool } => {
                return guest.step(sequence, &controls, (hindrance, tool), &mut self.sim);
            }
            Command::SetViewDistance(distance) => return self.wish_for_view(index, distance),
            Command::Chat(text) => self.chat(index, &text).err().map(Err),
            Command::Request(request) => self.grant(index, request).err().map(Err),
            Command::Paste(_) | Command::Order(Order::Undo | Order::Redo | Order::Fill { .. })
                if guest.edit.is_some() =>
            {
                Some(Err("Wait a moment: the land for the last one is still loading".to_owned()))
            }
            Command::Paste(patch) => self.begin_edit(index, Edit::Paste(patch)),
            Command::Order(Order::Undo) => self.begin_edit(index, Edit::Retrace(Way::Back)),
            Command::Order(Order::Redo) => self.begin_edit(index, Edit::Retrace(Way::Forward)),
            Command::Order(order) => Some(self.obey(Some(by), order)),
            Command::Rule(ruling) => Some(self.rule(Some(by), &ruling)),
        };
        if let Some((guest, answer)) = self.guest(by).zip(answer) {
            guest.answer(answer);
        }
        self.saver.note_change();
    }

    /// `by` is `None` for the server's own console.
    pub(crate) fn obey(&mut self, by: Option<PlayerId>, order: Order) -> Answer {
        let guest = self.guests.iter_mut().find(|guest| Some(guest.id) == by);
        let name = guest.as_ref().map(|guest| guest.name.clone());
        let answer = match order {
            Order::TellPlayers if by.is_none() => return Ok(self.roll_call() + &self.standings()),
            Order::TellPlayers => return Ok(self.roll_call()),
            Order::TellSeed => return Ok(format!("The seed is {}", self.setup.seed)),
            order => orders::carry_out(order, guest, &mut self.sim)?,
        };
        if let Some(name) = name.filter(|_| order != Order::TellTime) {
            let place = match order {
                Order::Fill { region, .. } => orders::place_in_words(region),
                _ => String::new(),
            };
            self.note(&format!("Order by {name}{place}: {answer}"));
        }
        self.saver.note_change();
        Ok(answer)
    }

    /// Even a request that is refused is answered with the player, since the client counts on it.
    fn grant(&mut self, index: usize, request: Request) -> Result<(), String> {
        let verdict = match request {
            Request::Recall(spot) => self.judge_recall(index, spot),
            _ => Ok(()),
        };
        let guest = &self.guests[index];
        if verdict.is_ok() {
            self.sim.request(guest.id, request);
        }
        if let Some(player) = self.sim.player(guest.id) {
            guest.send(Event::PlayerChanged(Box::new(player.state(&self.sim.level))));
        }
        verdict.map_err(str::to_owned)
    }

    /// The server keeps no checkpoints, so a recall could lead anywhere.
    fn judge_recall(&mut self, index: usize, spot: Spot) -> Result<(), &'static str> {
        if self.is_operator(&self.guests[index]) {
            return Ok(());
        }
        let guest = &mut self.guests[index];
        let Some(player) = self.sim.player(guest.id).filter(|player| player.is_creative()) else {
            return Err("On this server, checkpoints are for operators and creative mode");
        };
        if spot.feet.y > HIGHEST_RECALL {
            return Err("That checkpoint is too far above the world");
        }
        let blocks = (spot.feet - player.walker.position).with_y(0.0).length();
        guest.pacing.may_recall(blocks).then_some(()).ok_or("Wait a moment, and try again")
    }
}

fn is_for_anyone(command: &Command) -> bool {
    match command {
        Command::Tick { .. }
        | Command::Request(_)
        | Command::SetViewDistance(_)
        | Command::Chat(_)
        | Command::Order(Order::TellTime | Order::TellPlayers) => true,
        Command::Order(_) | Command::Paste(_) | Command::Rule(_) => false,
    }
}

//! Chat, news and the log. Whatever a player wrote reaches others as one plain line.

use std::mem::discriminant;

use scree_protocol::{Event, Harm, LONGEST_CHAT, Message, Tone, plain_line};
use scree_sim::{Account, Plight};

use super::Server;
use crate::orders::Answer;

impl Server {
    pub(super) fn chat(&mut self, index: usize, text: &str) -> Result<(), String> {
        let (guest, text) = (&mut self.guests[index], speech(text)?);
        if !(guest.is_host() || guest.pacing.may_speak()) {
            return Err("That was not sent: you are chatting too fast".to_owned());
        }
        let line = format!("<{}> {text}", guest.name);
        self.note(&line);
        self.tell_everyone(&Event::Message(Message { text: line, tone: Tone::Chat }));
        Ok(())
    }

    /// Speaks as the server, in brackets that no player's name has.
    pub(crate) fn proclaim(&self, text: &str) -> Answer {
        let text = format!("[Server] {}", speech(text)?);
        self.tell_everyone(&Event::Message(Message { text: text.clone(), tone: Tone::Chat }));
        Ok(text)
    }

    pub(super) fn roll_call(&self) -> String {
        let names: Vec<_> = self.guests.iter().map(|guest| &*guest.name).collect();
        match names.len() {
            0 => "Nobody is playing".to_owned(),
            1 => format!("1 player: {}", names[0]),
            count => format!("{count} players: {}", names.join(", ")),
        }
    }

    /// The operators and the banned, to follow a [roll call](Self::roll_call).
    pub(super) fn standings(&self) -> String {
        let list = |heading: &str, is_listed: fn(&Account) -> bool| {
            let listed = self.sim.accounts().filter(|(_, account)| is_listed(account));
            let names = Vec::from_iter(listed.map(|(name, _)| name)).join(", ");
            if names.is_empty() { names } else { format!(". {heading}: {names}") }
        };
        list("Operators", |it| it.is_operator) + &list("Banned", |it| it.ban.is_some())
    }

    /// Of who has died, and who has gone to bed.
    pub(super) fn tell_of_plights(&mut self) {
        for index in 0..self.guests.len() {
            let guest = &mut self.guests[index];
            let Some(player) = self.sim.player(guest.id) else { continue };
            let before = std::mem::replace(&mut guest.plight, player.plight);
            let name = &self.guests[index].name;
            match player.plight {
                now if !self.is_open() || discriminant(&now) == discriminant(&before) => {}
                Plight::Dead(death) => {
                    let news = format!("{name} {}", fate(death.harm));
                    self.note(&news);
                    self.spread_news(news);
                }
                Plight::Asleep(_) if self.guests.len() > 1 => {
                    let living = || self.sim.players().iter().filter(|it| !it.is_dead());
                    let abed = living().filter(|it| it.plight.sleep().is_some()).count();
                    self.spread_news(format!("{name} is in bed: {abed} of {}", living().count()));
                }
                _ => {}
            }
        }
    }

    pub(super) fn spread_news(&self, text: String) {
        self.tell_everyone(&Event::Message(Message { text, tone: Tone::News }));
    }

    /// Tells of a fault in the world. Its `details` may name files, so they stay on this machine.
    pub(super) fn alert(&self, fault: &str, details: &str) {
        let whole = format!("{fault}: {details}");
        self.note(&whole);
        for guest in &self.guests {
            let text = if guest.is_host() { &whole } else { fault }.to_owned();
            guest.send(Event::Message(Message { text, tone: Tone::Alert }));
        }
    }

    pub(super) fn note(&self, line: &str) {
        (self.log)(&plain_line(line));
    }
}

fn speech(text: &str) -> Result<String, String> {
    let text = plain_line(text);
    match text.chars().count() {
        0 => Err("There is nothing to say".to_owned()),
        1..=LONGEST_CHAT => Ok(text),
        _ => Err(format!("A line may have at most {LONGEST_CHAT} characters")),
    }
}

fn fate(harm: Harm) -> &'static str {
    match harm {
        Harm::Fall => "fell too far",
        Harm::Drowning => "ran out of breath",
        Harm::Lava => "sank in lava",
        Harm::Fire => "was burned",
        Harm::Cactus => "kept too close to a cactus",
        Harm::Suffocation => "was buried alive",
        Harm::Explosion => "was caught in a blast",
        Harm::Void => "dropped below the world",
        Harm::Hunger => "starved",
    }
}

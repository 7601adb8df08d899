//! Chat, news and the log. Whatever a player wrote reaches others as one plain line.

use scree_protocol::{Event, Harm, LONGEST_CHAT, Message, Tone, plain_line};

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

    pub(super) fn tell_of_deaths(&mut self) {
        for index in 0..self.guests.len() {
            let guest = &mut self.guests[index];
            let death = self.sim.player(guest.id).and_then(|player| player.plight.death());
            let was_dead = std::mem::replace(&mut guest.is_dead, death.is_some());
            if let Some(death) = death.filter(|_| !was_dead && self.entrance.is_some()) {
                let news = format!("{} {}", guest.name, fate(death.harm));
                self.note(&news);
                self.spread_news(news);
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

//! What an operator does to another player: kicks, bans, ranks and modes.

use scree_protocol::{Event, GameMode, Measure, PlayerId, Ruling, plain_line};
use scree_sim::{Account, Owner};

use super::Server;
use super::admission::{HOST_NAME, with_reason};
use crate::guest::Guest;
use crate::orders::{self, Answer};

impl Server {
    /// `by` is `None` for the server's own console.
    pub(crate) fn rule(&mut self, by: Option<PlayerId>, ruling: &Ruling) -> Answer {
        let judge = self.guests.iter().find(|guest| Some(guest.id) == by);
        let (judge, own) = (judge.map(|it| it.name.clone()), judge.map(|it| self.owner_of(it)));
        let answer = match (&ruling.measure, self.subject(&ruling.player)) {
            (&Measure::SetMode(mode), _) => self.set_mode_of(&ruling.player, mode),
            (Measure::Visit, _) => self.visit(by, &ruling.player),
            (_, Err(refusal)) => Err(refusal),
            (Measure::Kick(reason), Ok((name, _))) => self.kick(&name, &plain_line(reason)),
            (Measure::Ban(_), Ok((name, account))) if own == Some(account.owner) => {
                Err(format!("{name} has your own key, so that would ban you"))
            }
            (Measure::Ban(reason), Ok((name, account))) => {
                Ok(self.ban(&name, account.owner, plain_line(reason)))
            }
            (Measure::Pardon, Ok((name, account))) => self.pardon(&name, account.owner),
            (Measure::Op, Ok((name, account))) => self.appoint(&name, &account, true),
            (Measure::Deop, Ok((name, account))) => self.appoint(&name, &account, false),
            (Measure::Release, Ok((name, account))) => self.release(&name, &account),
        }?;
        judge.inspect(|judge| self.note(&format!("Order by {judge}: {answer}")));
        self.saver.note_change();
        self.saver.hurry();
        Ok(answer)
    }

    /// Their name as the save spells it, and their account.
    fn subject(&self, name: &str) -> Result<(String, Account), String> {
        let is_hosted = self.guests.iter().any(Guest::is_host);
        if self.guest_called(name).is_some_and(Guest::is_host)
            || (is_hosted && name.eq_ignore_ascii_case(HOST_NAME))
        {
            return Err("That is the host, whose world this is".to_owned());
        }
        let nobody = || format!("Nobody called {} has played here", plain_line(name));
        let (name, account) = self.account_called(name).ok_or_else(nobody)?;
        Ok((name.to_owned(), account.clone()))
    }

    fn playing(&self, name: &str) -> Result<&Guest, String> {
        self.guest_called(name).ok_or_else(|| format!("{} is not playing", plain_line(name)))
    }

    fn set_mode_of(&mut self, name: &str, mode: GameMode) -> Answer {
        let id = self.playing(name)?.id;
        let told = orders::set_mode(orders::player(&mut self.sim, id)?, mode);
        let guest = self.playing(name)?;
        guest.answer(Ok(told));
        Ok(format!("{} is in {} mode", guest.name, mode.name()))
    }

    fn visit(&mut self, by: Option<PlayerId>, name: &str) -> Answer {
        let (by, id) = (by.ok_or(orders::FOR_PLAYERS)?, self.playing(name)?.id);
        let feet = orders::player(&mut self.sim, id)?.walker.position;
        orders::teleport(orders::player(&mut self.sim, by)?, feet)
    }

    fn kick(&mut self, name: &str, reason: &str) -> Answer {
        self.see_off(self.playing(name)?.id, "kicked", &with_reason("You were kicked", reason));
        Ok(with_reason(&format!("Kicked {name}"), reason))
    }

    /// A ban falls on a key, and so on every name that it holds.
    fn ban(&mut self, name: &str, owner: Owner, reason: String) -> String {
        let is_banned =
            |guest: &&Guest| matches!(owner, Owner::Key(_)) && self.owner_of(guest) == owner;
        for id in Vec::from_iter(self.guests.iter().filter(is_banned).map(|guest| guest.id)) {
            self.see_off(id, "banned", &with_reason("You are banned from this server", &reason));
        }
        let answer = with_reason(&format!("Banned {name}"), &reason);
        self.amend(name, |account| account.ban = Some(reason));
        answer
    }

    fn pardon(&mut self, name: &str, owner: Owner) -> Answer {
        let is_theirs = |(known, account): &(&str, &mut Account)| {
            *known == name || (matches!(owner, Owner::Key(_)) && account.owner == owner)
        };
        let theirs = self.sim.accounts_mut().filter(is_theirs);
        match theirs.filter_map(|(_, account)| account.ban.take()).count() {
            0 => Err(format!("{name} is not banned")),
            _ => Ok(format!("{name} may join again")),
        }
    }

    fn appoint(&mut self, name: &str, account: &Account, is_operator: bool) -> Answer {
        let rank = if is_operator { "an operator" } else { "an ordinary player" };
        if account.is_operator == is_operator {
            return Err(format!("{name} is {rank} already"));
        }
        if is_operator && !matches!(account.owner, Owner::Key(_)) {
            return Err(format!("No key holds the name {name}; make them one once they join"));
        }
        self.amend(name, |account| account.is_operator = is_operator);
        if let Some(guest) = self.guest_called(name) {
            guest.channel.line().inspect(|line| line.allow_pastes(is_operator));
            guest.send(Event::Operator(is_operator));
            guest.answer(Ok(format!("You are now {rank}")));
        }
        Ok(format!("{name} is now {rank}"))
    }

    fn release(&mut self, name: &str, account: &Account) -> Answer {
        if account.ban.is_some() {
            return Err(format!("{name} is banned, and the ban would pass on; pardon them first"));
        }
        if self.guest_called(name).is_some() {
            return Err(format!("{name} is playing; kick them first"));
        }
        // Whoever gets there first must not find themselves in charge.
        self.amend(name, |account| (account.owner, account.is_operator) = (Owner::Anyone, false));
        Ok(format!("The next to join as {name} keeps that name, and all that it carries"))
    }

    fn owner_of(&self, guest: &Guest) -> Owner {
        let player = self.sim.player(guest.id).filter(|_| !guest.is_host());
        player.map_or(Owner::Host, |player| player.account.owner)
    }

    fn amend(&mut self, name: &str, change: impl FnOnce(&mut Account)) {
        if let Some((_, account)) = self.sim.accounts_mut().find(|(known, _)| *known == name) {
            change(account);
        }
    }
}

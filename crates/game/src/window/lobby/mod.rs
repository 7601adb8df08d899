//! The time between worlds: runs the menu's errands in the background, one at a time.

mod approach;
mod errands;

use std::path::PathBuf;

use anyhow::Result;
use egui::Ui;
use scree_settings::Settings;

use self::approach::{Approach, Decision};
use self::errands::{Outcome, list, run, title_of_failure};
use super::game::Venue;
use super::job::Job;
use super::pace::Activity;
use super::stage::{Flow, Stage};
use crate::failure::sentence;
use crate::headway::Headway;
use crate::interface::{Destination, Errand, Menu, MenuChoice, Notices, Scenery, Shelf};
use crate::joining::{Rebuff, Ticket, usual_name};

#[derive(Default)]
pub(super) struct Lobby {
    menu: Menu,
    /// It stands in front of the menu.
    approach: Option<Approach>,
    job: Option<Job<Outcome>>,
    /// What the player has asked for, until its turn comes.
    errand: Option<(Errand, Headway)>,
    is_list_fresh: bool,
    /// What an errand has changed, until the list shows it.
    change: Option<(Option<PathBuf>, String)>,
}

impl Lobby {
    pub(super) fn rebuffed(ticket: Ticket, rebuff: &Rebuff) -> Self {
        let mut approach = Approach::new(ticket.name.clone());
        approach.screen.rebuffed(ticket, rebuff);
        Self { approach: Some(approach), ..Self::default() }
    }

    pub(super) fn disconnected(ticket: Ticket, reason: &str) -> Self {
        let mut approach = Approach::new(ticket.name.clone());
        approach.screen.disconnected(ticket, reason);
        Self { approach: Some(approach), ..Self::default() }
    }

    pub(super) fn activity(&self) -> Activity {
        let is_idle = self.job.is_none() && self.errand.is_none() && self.is_list_fresh;
        let is_calling = self.approach.as_ref().is_some_and(Approach::is_calling);
        if is_idle && !is_calling { Activity::Resting } else { Activity::Waiting }
    }

    pub(super) fn scenery(&self) -> Scenery {
        if self.approach.is_some() { Scenery::DimmedBackdrop } else { self.menu.scenery() }
    }

    /// Gives the next stage once it has been opened.
    pub(super) fn advance(&mut self, venue: Venue, notices: &mut Notices) -> Option<Stage> {
        if let Some(admission) = self.approach.as_mut().and_then(|it| it.advance(notices)) {
            self.run(Errand::Enter(Box::new(admission)));
        }
        if let Some(job) = &mut self.job {
            let outcome = job.poll()?;
            self.job = None;
            match outcome {
                Outcome::Listed(worlds) => self.list(worlds, notices),
                Outcome::Opened(stage) => return Some(stage),
                Outcome::Changed(folder, news) => self.change = Some((folder, news)),
                Outcome::Failed(title, error) => self.menu.errand_failed(title, sentence(&error)),
            }
        }
        if !std::mem::replace(&mut self.is_list_fresh, true) {
            self.job = Some(Job::start(|| Outcome::Listed(list())));
        } else if let Some((errand, headway)) = self.errand.take() {
            self.is_list_fresh = false;
            let title = title_of_failure(&errand);
            self.job = Some(Job::start(move || {
                run(errand, &venue, &headway).unwrap_or_else(|error| Outcome::Failed(title, error))
            }));
        }
        None
    }

    pub(super) fn show(&mut self, ui: &mut Ui, settings: &Settings) -> Option<Flow> {
        match &mut self.approach {
            Some(approach) => match approach.show(ui)? {
                Decision::JoinAs(name) => return Some(Flow::Named(name)),
                Decision::GoBack => self.approach = None,
            },
            None => match self.menu.show(ui)? {
                MenuChoice::Settings => return Some(Flow::Settings),
                MenuChoice::Quit => return Some(Flow::Leave(Destination::Desktop)),
                MenuChoice::PlayTogether => {
                    self.approach = Some(Approach::new(usual_name(settings)));
                }
                MenuChoice::Run(errand) => self.run(errand),
            },
        }
        None
    }

    pub(super) fn run(&mut self, errand: Errand) {
        self.approach = None;
        let headway = Headway::default();
        self.menu.wait_for(&errand, &headway);
        self.errand = Some((errand, headway));
    }

    fn list(&mut self, worlds: Result<Shelf>, notices: &mut Notices) {
        let worlds = worlds.inspect_err(|error| notices.warn(sentence(error))).unwrap_or_default();
        let (folder, news) = self.change.take().unzip();
        self.menu.list(worlds, folder.flatten().as_deref());
        if let Some(news) = news {
            self.menu.errand_done();
            notices.inform(news);
        }
    }
}

//! The screens outside a world. They touch no world themselves, but ask for [`Errand`]s.

mod backdrop;
mod forms;
mod logo;
mod thumbnails;
mod title;
mod wording;
mod world_list;

use std::path::{Path, PathBuf};

use egui::Ui;
use scree_storage::{Listing, Setup};

pub(crate) use self::backdrop::Backdrop;
use self::forms::{NewWorldForm, RenameForm};
pub(crate) use self::wording::{ago, quoted_name};
pub(crate) use self::world_list::Shelf;
use self::world_list::WorldList;
use super::kit::{self, Button};
use super::{Scenery, loading};
use crate::headway::Headway;
use crate::joining::Admission;
use crate::session::Home;
use crate::tour::Tour;

/// Work on the saved worlds, which may be slow.
pub(crate) enum Errand {
    /// Plays the last world, or a new one if there is none.
    Continue,
    Open(Listing),
    Course,
    /// Goes into a server's world.
    Enter(Box<Admission>),
    /// Anything that `scree open` takes, and where to go back to if it cannot be read.
    OpenFile(PathBuf, Option<Home>),
    /// Makes a saved world of it, and plays that.
    Keep(Tour),
    Create(String, Setup),
    Rename(Listing, String),
    BackUp(Listing),
    Delete(Listing),
}

#[expect(clippy::large_enum_variant, reason = "one is made for each click")]
pub(crate) enum MenuChoice {
    Run(Errand),
    PlayTogether,
    Settings,
    Quit,
}

#[derive(Default)]
enum Page {
    #[default]
    Title,
    Worlds,
    NewWorld(NewWorldForm),
    Rename(RenameForm),
    Delete(Listing),
}

/// Where a page leads.
enum Step {
    Turn(Page),
    Choose(MenuChoice),
}

impl Step {
    const BACK_TO_LIST: Self = Self::Turn(Page::Worlds);

    fn run(errand: Errand) -> Self {
        Self::Choose(MenuChoice::Run(errand))
    }
}

/// Stands in front of the page, which is as it was when the interruption ends.
enum Interruption {
    Arriving,
    Reading(Headway),
    Keeping(Headway),
    Busy { title: String, doing: &'static str, since: Option<f64> },
    Fault { title: &'static str, cause: String },
}

#[derive(Default)]
pub(crate) struct Menu {
    page: Page,
    interruption: Option<Interruption>,
    list: WorldList,
}

impl Menu {
    /// Takes the worlds as they now are, and selects the one in `folder` if it is given.
    pub(crate) fn list(&mut self, shelf: Shelf, folder: Option<&Path>) {
        self.list.replace(shelf, folder);
    }

    pub(crate) fn wait_for(&mut self, errand: &Errand, headway: &Headway) {
        let busy =
            |world, doing| Interruption::Busy { title: wording::name(world), doing, since: None };
        self.interruption = Some(match errand {
            Errand::Continue
            | Errand::Open(_)
            | Errand::Course
            | Errand::Enter(_)
            | Errand::Create(..) => Interruption::Arriving,
            Errand::OpenFile(..) => Interruption::Reading(headway.clone()),
            Errand::Keep(_) => Interruption::Keeping(headway.clone()),
            Errand::Rename(world, _) => busy(world, "Renaming…"),
            Errand::BackUp(world) => busy(world, "Making a copy…"),
            Errand::Delete(world) => busy(world, "Deleting…"),
        });
    }

    pub(crate) fn errand_done(&mut self) {
        (self.page, self.interruption) = (Page::Worlds, None);
    }

    pub(crate) fn errand_failed(&mut self, title: &'static str, cause: String) {
        self.interruption = Some(Interruption::Fault { title, cause });
    }

    pub(crate) fn scenery(&self) -> Scenery {
        match (&self.page, &self.interruption) {
            (Page::Title, None) => Scenery::Backdrop,
            _ => Scenery::DimmedBackdrop,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<MenuChoice> {
        match &mut self.interruption {
            Some(Interruption::Arriving) => loading::show_arrival(ui, 0.0),
            Some(Interruption::Reading(headway)) => loading::show_reading(ui, headway.share()),
            Some(Interruption::Keeping(headway)) => {
                loading::show_keeping(ui, headway.share());
                if kit::take_key(ui, egui::Key::Escape) {
                    headway.cancel();
                }
            }
            Some(Interruption::Busy { title, doing, since }) => {
                // Most errands are over at once, and should not make a sheet flash by.
                let now = ui.input(|input| input.time);
                if now - *since.get_or_insert(now) > 0.1 {
                    loading::show_work(ui, title, doing);
                }
            }
            Some(Interruption::Fault { title, cause }) => {
                let answers = [(Button::new("Back").primary(), ())];
                if kit::question(ui, title, cause, answers).is_some() {
                    self.interruption = None;
                }
            }
            None => match self.show_page(ui)? {
                Step::Turn(page) => self.page = page,
                Step::Choose(choice) => return Some(choice),
            },
        }
        None
    }

    fn show_page(&mut self, ui: &mut Ui) -> Option<Step> {
        match &mut self.page {
            Page::Title => title::show(ui, self.list.worlds()),
            Page::Worlds => self.list.show(ui),
            Page::NewWorld(form) => form.show(ui),
            Page::Rename(form) => form.show(ui),
            Page::Delete(world) => forms::confirm_deletion(ui, world),
        }
    }
}

//! Keeps the textures in step with the player's choice of pack. Packs are read in the background.

use std::path::Path;

use scree_art::Theme;
use scree_pack::{Pack, PackError};
use scree_settings::Settings;

use super::job::Job;
use crate::failure::{sentence, tell};
use crate::interface::{Interface, Notices, PackStatus};
use crate::packs::{self, GivenPack};

pub(super) struct Wardrobe {
    pub theme: Theme,
    /// The setting, as it was last acted on. `--pack` is never written down, and lasts until then.
    setting: Option<String>,
    /// The latest request, until its turn comes.
    waiting: Option<Request>,
    reading: Option<Job<(Request, Result<Pack, PackError>)>>,
    /// Whether the player has chosen something else since `reading` began.
    is_reading_stale: bool,
    status: PackStatus,
}

struct Request {
    choice: String,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    SettingsFile,
    /// It shows the outcome itself, and a notice would only cover it.
    SettingsScreen,
    /// The pack becomes the setting only if it can be used.
    Dropped,
}

impl Wardrobe {
    pub(super) fn new(given: GivenPack, settings: &Settings) -> Self {
        let mut wardrobe = Self {
            theme: given.theme(),
            setting: settings.pack.clone(),
            waiting: None,
            reading: None,
            is_reading_stale: false,
            status: PackStatus::default(),
        };
        match given {
            GivenPack::NotGiven => wardrobe.follow(settings, Origin::SettingsFile),
            GivenPack::Ours => {}
            GivenPack::Read(choice, pack) => wardrobe.status = PackStatus::in_use(choice, &pack),
        }
        wardrobe
    }

    /// For a file or folder that has been dropped on the window. If it is meant as a pack, it is
    /// put to use or the player is told why not. Returns whether it is.
    pub(super) fn offer(&mut self, path: &Path) -> bool {
        let is_pack = scree_pack::is_pack(path);
        if is_pack {
            let choice = packs::shelf().choice_of(path);
            self.waiting = Some(Request { choice, origin: Origin::Dropped });
        }
        is_pack
    }

    pub(super) fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.reading.is_some()
    }

    /// Call once a frame.
    pub(super) fn update(&mut self, settings: &mut Settings, interface: &mut Interface) {
        // Picking the same pack reads it again, for those who are drawing one.
        if interface.pack.was_picked {
            self.follow(settings, Origin::SettingsScreen);
        } else if settings.pack != self.setting {
            self.follow(settings, Origin::SettingsFile);
        }
        if let Some((request, outcome)) = self.reading.as_mut().and_then(Job::poll) {
            self.reading = None;
            match outcome {
                _ if self.is_reading_stale => {}
                Ok(pack) => self.wear(request, pack, settings, &mut interface.notices),
                Err(error) => self.refuse(request, &error, &mut interface.notices),
            }
        }
        if let Some(request) = self.waiting.take_if(|_| self.reading.is_none()) {
            self.is_reading_stale = false;
            self.reading = Some(Job::start(move || {
                let outcome = packs::read(&packs::shelf().find(&request.choice));
                (request, outcome)
            }));
        }
        interface.pack = self.status.clone();
    }

    fn follow(&mut self, settings: &Settings, origin: Origin) {
        self.setting = settings.pack.clone();
        self.is_reading_stale = true;
        self.waiting = self.setting.clone().map(|choice| Request { choice, origin });
        self.status = self.setting.clone().map(PackStatus::reading).unwrap_or_default();
        if self.setting.is_none() {
            self.theme = Theme::default();
        }
    }

    fn wear(
        &mut self,
        request: Request,
        pack: Pack,
        settings: &mut Settings,
        notices: &mut Notices,
    ) {
        let Request { choice, origin } = request;
        if origin == Origin::Dropped {
            notices.inform(format!("Using {}: {}", pack.name, pack.summary()));
            (settings.pack, self.setting) = (Some(choice.clone()), Some(choice.clone()));
        }
        if let Some(notes) = pack.notes_in_brief().filter(|_| origin != Origin::SettingsScreen) {
            notices.warn(format!("{}: {notes}.", pack.name));
        }
        (self.status, self.theme) = (PackStatus::in_use(choice, &pack), pack.theme);
    }

    fn refuse(&mut self, request: Request, error: &PackError, notices: &mut Notices) {
        tell(error);
        match request.origin {
            Origin::Dropped => return notices.warn(sentence(error)),
            Origin::SettingsFile => {
                notices.warn(format!("{} Scree's own art is in use.", sentence(error)));
            }
            Origin::SettingsScreen => {}
        }
        self.status = PackStatus::refused(request.choice, sentence(&error.fault));
        self.theme = Theme::default();
    }
}

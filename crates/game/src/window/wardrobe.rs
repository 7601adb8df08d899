//! Keeps the textures in step with the player's choice of pack. Packs are read in the background.

use std::path::Path;

use scree_art::Theme;
use scree_pack::{Pack, PackError};
use scree_settings::Settings;

use super::job::Job;
use crate::failure::{sentence, tell};
use crate::interface::{Interface, PackStatus};
use crate::packs::{self, GivenPack};

pub(super) struct Wardrobe {
    pub theme: Theme,
    /// The setting, as it was last acted on. `--pack` is never written down, and lasts until then.
    setting: Option<String>,
    /// The latest request, until its turn comes.
    waiting: Option<Request>,
    reading: Option<Job<(Request, Result<Pack, PackError>)>>,
    status: PackStatus,
}

struct Request {
    choice: String,
    /// It becomes the setting only if it can be used.
    was_dropped: bool,
}

impl Wardrobe {
    pub(super) fn new(given: GivenPack, settings: &Settings) -> Self {
        let mut wardrobe = Self {
            theme: given.theme(),
            setting: settings.pack.clone(),
            waiting: None,
            reading: None,
            status: PackStatus::default(),
        };
        match given {
            GivenPack::NotGiven => wardrobe.choose(settings.pack.clone()),
            GivenPack::Ours => {}
            GivenPack::Read(pack) => wardrobe.status = PackStatus::in_use(pack.name.clone(), &pack),
        }
        wardrobe
    }

    /// For a file or folder that has been dropped on the window. If it is meant as a pack, it is
    /// put to use or the player is told why not. Returns whether it is.
    pub(super) fn offer(&mut self, path: &Path) -> bool {
        let choice = path.to_str().filter(|_| scree_pack::is_pack(path));
        if let Some(choice) = choice {
            let shelved = path.strip_prefix(packs::shelf().folder).ok().and_then(Path::to_str);
            let choice = shelved.unwrap_or(choice).to_owned();
            self.waiting = Some(Request { choice, was_dropped: true });
        }
        choice.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.reading.is_some()
    }

    /// Call once a frame.
    pub(super) fn update(&mut self, settings: &mut Settings, interface: &mut Interface) {
        // Picking the same pack reads it again, for those who are drawing one.
        if interface.pack.was_picked || settings.pack != self.setting {
            self.choose(settings.pack.clone());
        }
        if let Some((request, outcome)) = self.reading.as_mut().and_then(Job::poll) {
            self.reading = None;
            if request.was_dropped {
                self.adopt(request.choice, outcome, settings, interface);
            } else if self.waiting.is_none() && self.setting.is_some() {
                self.wear(request.choice, outcome, interface);
            }
        }
        if let Some(request) = self.waiting.take_if(|_| self.reading.is_none()) {
            self.reading = Some(Job::start(move || {
                let outcome = packs::read(&packs::shelf().find(&request.choice));
                (request, outcome)
            }));
        }
        interface.pack = self.status.clone();
    }

    fn choose(&mut self, choice: Option<String>) {
        self.setting.clone_from(&choice);
        self.waiting = choice.clone().map(|choice| Request { choice, was_dropped: false });
        self.status = choice.map(PackStatus::reading).unwrap_or_default();
        if self.setting.is_none() {
            self.theme = Theme::default();
        }
    }

    fn wear(
        &mut self,
        choice: String,
        outcome: Result<Pack, PackError>,
        interface: &mut Interface,
    ) {
        (self.status, self.theme) = match outcome {
            Ok(pack) => {
                if let Some(note) = pack.notes.first() {
                    let more = match pack.notes.len() - 1 {
                        0 => String::new(),
                        more => format!(", and {more} more"),
                    };
                    interface.notices.warn(format!("{}: {note}{more}.", pack.name));
                }
                (PackStatus::in_use(choice, &pack), pack.theme)
            }
            Err(error) => {
                tell(&error);
                interface.notices.warn(format!("{} Scree's own art is in use.", sentence(&error)));
                (PackStatus::refused(choice, sentence(&error.fault)), Theme::default())
            }
        };
    }

    fn adopt(
        &mut self,
        choice: String,
        outcome: Result<Pack, PackError>,
        settings: &mut Settings,
        interface: &mut Interface,
    ) {
        match &outcome {
            Ok(pack) => {
                interface.notices.inform(format!("Using {}: {}", pack.name, pack.summary()));
                settings.pack = Some(choice.clone());
                self.setting = Some(choice.clone());
                self.wear(choice, outcome, interface);
            }
            Err(error) => interface.notices.warn(sentence(error)),
        }
    }
}

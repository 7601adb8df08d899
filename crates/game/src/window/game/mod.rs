//! One visit to a world: its session, the player's controls, and the screens over it.

mod advance;
mod company;
mod drafting;
mod practice;
mod screens;
mod signals;
mod sound;
mod thumbnail;
mod view;

use std::time::{Duration, Instant};

use anyhow::Result;
use scree_protocol::{GameMode, Message, Order, Tone};
use scree_render::{FrameStats, Gpu, Renderer};
use scree_server::{Hosting, Observer};
use scree_sound::Hearing;
use scree_worldgen::Preset;

use self::drafting::Drafter;
use self::practice::Practice;
use self::thumbnail::Thumbnail;
use super::figure::Torso;
use super::hand::HandMotion;
use super::input::ControlState;
use super::pace::Activity;
use crate::interface::{Screen, WorldScreens};
use crate::session::{Home, Session, Site};
use crate::tour::Tour;

/// What a world needs to know of the window that it will be played in.
pub(super) struct Venue {
    pub gpu: Gpu,
    pub format: wgpu::TextureFormat,
    pub view_distance: u8,
}

pub(super) struct Game {
    session: Session,
    renderer: Renderer,
    screens: WorldScreens,
    controls: ControlState,
    drafter: Drafter,
    practice: Practice,
    hand: HandMotion,
    torso: Torso,
    thumbnail: Thumbnail,
    /// It is made only if there are speakers.
    hearing: Option<Hearing>,
    /// How much of the land around the player is ready, from 0 to 1. The player waits until all is.
    loaded: f32,
    /// The time that has been played, which drives what is only drawn.
    played: Duration,
    frame_time: Duration,
    last_advance: Instant,
    /// Whether the server allows less of a view than the player has asked for.
    is_view_short: bool,
    has_trees: bool,
    stats: FrameStats,
}

impl Game {
    pub(super) fn open(site: Site, observer: Option<Observer>, venue: &Venue) -> Result<Self> {
        let hosting = Hosting { observer, ..Hosting::new(venue.view_distance) };
        let (session, arrival) = Session::start(site, hosting)?;
        let registry = session.client.world.registry().clone();
        Ok(Self {
            renderer: Renderer::new(&venue.gpu, venue.format, registry),
            screens: WorldScreens::new(&venue.gpu),
            controls: ControlState::arriving(arrival.look, arrival.slot),
            drafter: Drafter::default(),
            practice: Practice::default(),
            hand: HandMotion::default(),
            torso: Torso::default(),
            thumbnail: Thumbnail::default(),
            hearing: None,
            loaded: 0.0,
            played: Duration::ZERO,
            frame_time: Duration::ZERO,
            last_advance: Instant::now(),
            is_view_short: false,
            has_trees: session.setup.is_some_and(|setup| setup.preset == Preset::Natural),
            stats: FrameStats::default(),
            session,
        })
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.loaded == 1.0
    }

    pub(super) fn tour(&self) -> Option<&Tour> {
        self.session.tour()
    }

    /// Whether leaving would lose something that the player has made.
    pub(super) fn has_unkept_changes(&self) -> bool {
        self.tour().is_some_and(Tour::is_changed) && !self.practice.is_on_course()
    }

    /// Where it can be opened again. The course must be started afresh.
    pub(super) fn home(&self) -> Option<Home> {
        (!self.practice.is_on_course()).then(|| self.session.home.clone())
    }

    pub(super) fn tell(&mut self, text: String) {
        self.screens.console.log(&Message { text, tone: Tone::Answer });
    }

    fn stands_still(&self) -> bool {
        self.screens.screen().is_a_pause() && !self.is_shared()
    }

    pub(super) fn activity(&self) -> Activity {
        match self.screens.screen() {
            _ if self.stands_still() => Activity::Resting,
            screen if screen.is_a_pause() => Activity::Waiting,
            _ if self.is_loaded() => Activity::Playing,
            _ => Activity::Waiting,
        }
    }

    pub(super) fn set_mode(&self, mode: GameMode) {
        if mode != self.session.client.player.mode {
            self.session.order(Order::SetMode(mode));
        }
    }

    /// Waits until all that has been played is on the disk.
    pub(super) fn save(&self) -> Result<()> {
        self.session.save()
    }

    pub(super) fn save_soon(&self) {
        self.session.save_soon();
    }

    pub(super) fn has_failed_to_leave(&self) -> bool {
        matches!(self.screens.screen(), Screen::SaveFailed { .. })
    }

    /// What the player must keep seeing for as long as it holds.
    pub(super) fn warning(&self) -> Option<String> {
        if self.session.client.is_waiting_for_server() {
            return Some("The server is not answering…".to_owned());
        }
        let fault =
            self.session.client.save_fault.as_ref().filter(|_| !self.has_failed_to_leave())?;
        Some(format!("The world is not being saved: {fault}"))
    }
}

//! One visit to a world: its session, the player's controls, and the screens over it.

mod drafting;
mod practice;
mod screens;
mod signals;
mod sound;
mod thumbnail;
mod view;

use std::time::Duration;

use anyhow::Result;
use scree_protocol::{GameMode, Message, Order, Tone};
use scree_render::{FrameStats, Gpu, Renderer};
use scree_server::{Hosting, Observer};
use scree_sound::Hearing;

use self::drafting::{Drafter, Output};
use self::practice::Practice;
use self::thumbnail::Thumbnail;
use super::figure::Torso;
use super::hand::HandMotion;
use super::input::ControlState;
use super::pace::Activity;
use super::preferences::Preferences;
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
    /// How much of the land around the player is ready, from 0 to 1. Nothing ticks until all is.
    loaded: f32,
    /// The time that has been played, which drives what is only drawn.
    played: Duration,
    frame_time: Duration,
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

    pub(super) fn activity(&self) -> Activity {
        match self.screens.screen() {
            screen if screen.stops_the_world() => Activity::Resting,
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
        let fault =
            self.session.client.save_fault.as_ref().filter(|_| !self.has_failed_to_leave())?;
        Some(format!("The world is not being saved: {fault}"))
    }

    pub(super) fn advance(&mut self, elapsed: Duration, preferences: &Preferences) -> Result<()> {
        self.frame_time = elapsed;
        self.played += elapsed;
        self.session.set_view_distance(preferences.view_distance());
        self.session.advance(elapsed, || self.controls.sample(&preferences.file.current))?;
        self.advance_practice(elapsed);
        if self.session.show_changes(&mut self.renderer) || self.session.client.mining().is_some() {
            self.hand.swing();
        }
        for output in self.drafter.advance() {
            match output {
                Output::Say(message) => self.screens.console.log(&message),
                Output::Paste(patch) => self.session.paste(patch),
            }
        }
        for text in self.session.tour().into_iter().flat_map(Tour::take_news) {
            self.screens.console.log(&Message { text, tone: Tone::Alert });
        }
        let client = &mut self.session.client;
        for message in client.take_messages() {
            // Land that cannot be read will never come, and the player must not wait for it.
            if message.tone == Tone::Alert {
                self.loaded = 1.0;
            }
            self.screens.console.log(&message);
        }
        let view = client.viewpoint(1.0);
        self.renderer.update_terrain(&client.world, view.eye);
        self.torso.follow(self.controls.yaw, view.pace, elapsed.as_secs_f32());
        let held = client.player.slots[self.controls.slot].map(|stack| stack.item);
        self.hand.advance(elapsed.as_secs_f32(), held, client.player.vitals.meal > 0);
        self.keep_screen_in_step();

        if !self.is_loaded() {
            self.loaded = self.readiness();
        } else if self.thumbnail.is_due(self.played) {
            self.take_thumbnail(&preferences.file.current);
        }
        Ok(())
    }
}

//! The stage on which a scenario is played back.

mod cameras;
mod view;

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use egui::Ui;
use scree_practice::{Playback, Recording};
use scree_render::Renderer;
use scree_scenario::Scenario;
use scree_settings::{Action, Settings};
use scree_world::ColumnPos;

use self::cameras::Cameras;
use super::figure::Torso;
use super::game::{Game, Venue};
use super::input::{ControlState, KeyLabels, Signal};
use super::pace::Activity;
use super::preferences::Preferences;
use super::stage::Flow;
use crate::failure::bad_input;
use crate::interface::{PlaybackScreen, Switches};

/// How long opening may spend on learning the player's path, and a frame on running ticks.
const SCOUTING: Duration = Duration::from_millis(200);
const TICKING: Duration = Duration::from_millis(12);
/// A scenario is small, and is best seen whole. In columns.
const LEAST_VIEW_DISTANCE: u8 = 6;

/// A scenario that has been read, and can be shown.
pub(crate) struct Showing {
    name: String,
    scenario: Scenario,
}

impl Showing {
    /// Whether the file is meant as a scenario, though it may be a bad one.
    pub(super) fn is_meant(path: &Path) -> bool {
        let is_named_so = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        scree_builds::is_json(path) || is_named_so && !scree_builds::is_build(path)
    }

    /// `None` if the file is not meant as a scenario.
    pub(crate) fn read(path: &Path) -> Result<Option<Self>> {
        Self::is_meant(path).then(|| Self::of_file(path)).transpose()
    }

    pub(super) fn of_file(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, scenario: Scenario::read(path).map_err(bad_input)? })
    }

    pub(super) fn of_recording(recording: &Recording) -> Result<Self> {
        let name = "Replay".to_owned();
        Ok(Self { scenario: Scenario::parse(&name, recording.scenario("").as_bytes())?, name })
    }
}

pub(super) struct Theatre {
    /// The game that it has opened over, which stands still until it closes unless it is shared.
    pub waiting: Option<Box<Game>>,
    name: String,
    playback: Playback,
    renderer: Renderer,
    /// The columns that the renderer has, and the column and distance that they were chosen for.
    columns: HashSet<ColumnPos>,
    outlook: Option<(ColumnPos, u8)>,
    cameras: Cameras,
    /// The keys that fly the camera.
    controls: ControlState,
    switches: Switches,
    torso: Torso,
    /// Nothing plays until the land has been drawn.
    has_begun: bool,
}

impl Theatre {
    pub(super) fn open(Showing { name, scenario }: Showing, venue: &Venue) -> Self {
        let (built, mut deadline) = (scenario.built_region(), None);
        let playback = Playback::new(scenario, || {
            Instant::now() < *deadline.get_or_insert_with(|| Instant::now() + SCOUTING)
        });
        let mut switches = Switches::default();
        switches.readout = true;
        Self {
            waiting: None,
            name,
            renderer: Renderer::new(&venue.gpu, venue.format, playback.world().registry().clone()),
            columns: HashSet::new(),
            outlook: None,
            cameras: Cameras::on(playback.reel(), built),
            controls: ControlState::default(),
            switches,
            torso: Torso::default(),
            has_begun: false,
            playback,
        }
    }

    pub(super) fn activity(&self) -> Activity {
        let is_running = self.playback.transport.is_playing() || self.playback.is_seeking();
        match () {
            () if !self.has_begun => Activity::Waiting,
            () if is_running || self.cameras.is_flying() || !self.is_drawn() => Activity::Playing,
            () => Activity::Resting,
        }
    }

    pub(super) fn follow(&mut self, signal: Signal) {
        self.controls.follow(signal);
        self.switches.follow(signal);
        match signal {
            Signal::Pressed(Action::Perspective) => self.cameras.switch(&self.playback),
            Signal::Pressed(Action::ToCheckpoint) => self.playback.transport.restart(),
            Signal::Released(action) => self.waiting.iter_mut().for_each(|it| it.release(action)),
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, elapsed: Duration, preferences: &Preferences) {
        let deadline = Instant::now() + TICKING.max(elapsed / 2).min(TICKING * 4);
        for region in self.playback.advance(elapsed, || Instant::now() < deadline) {
            self.renderer.blocks_changed(region);
            // Blocks may have come to a column that had none.
            self.outlook = None;
        }
        self.playback.take_relit().into_iter().for_each(|it| self.renderer.light_changed(it));

        let keys = self.controls.sample(&preferences.file.current).movement.keys;
        self.cameras.fly(keys, elapsed, &self.playback);
        let eye = self.cameras.camera(&self.playback).eye;
        self.look_out_from(ColumnPos::containing(eye), preferences.view_distance());
        self.renderer.update_terrain(self.playback.world(), eye);
        self.has_begun = self.has_begun || self.is_drawn();

        let reel = self.playback.reel();
        let (pace, [yaw, _]) = (reel.viewpoint(1.0).map_or(0.0, |it| it.pace), reel.look(1.0));
        // The body must come round after a single step too, when no time passes.
        self.torso.follow(yaw, pace, elapsed.as_secs_f32().max(0.01));
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        settings: &Settings,
        labels: &KeyLabels,
    ) -> Option<Flow> {
        let screen = PlaybackScreen {
            name: &self.name,
            camera: self.cameras.title(),
            switches: &self.switches,
            is_over_a_game: self.waiting.is_some(),
            key: &|action| labels.of_action(&settings.bindings, action),
        };
        let wishes = screen.show(ui, &mut self.playback);
        self.cameras.steer(wishes.drag, wishes.scroll, settings, &self.playback);
        wishes.leaves.then_some(Flow::ClosePlayback)
    }

    fn is_drawn(&self) -> bool {
        self.outlook.is_some() && self.columns.iter().all(|&at| self.renderer.is_drawn(at))
    }

    /// Gives the renderer the columns that can be seen from `centre`, and takes back the rest.
    fn look_out_from(&mut self, centre: ColumnPos, distance: u8) {
        let outlook =
            (centre, distance.max(LEAST_VIEW_DISTANCE).max(self.cameras.least_distance()));
        if self.outlook.replace(outlook) == Some(outlook) {
            return;
        }
        let world = self.playback.world();
        let is_seen =
            |at: &ColumnPos| at.distance_squared(centre) <= (i64::from(outlook.1) + 1).pow(2);
        let seen: HashSet<_> = world.columns().map(|(at, _)| at).filter(is_seen).collect();
        self.columns.difference(&seen).for_each(|&at| self.renderer.column_unloaded(at));
        seen.difference(&self.columns).for_each(|&at| self.renderer.column_loaded(at));
        self.columns = seen;
    }
}

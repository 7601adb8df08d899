//! What the screens over a world are told of it.

use std::time::Duration;

use scree_client::Client;
use scree_net::Traffic;
use scree_physics::RayHit;
use scree_render::{Camera, FrameStats};
use scree_settings::{Action, Settings};
use scree_worldgen::Seed;

use super::{Coaching, Draft};
use crate::session::Gathering;
use crate::window::input::KeyLabels;

/// What the screens show in one frame.
pub(crate) struct Readings<'a> {
    pub client: &'a Client,
    pub settings: &'a Settings,
    pub labels: &'a KeyLabels,
    /// Somebody else's server does not tell it.
    pub seed: Option<Seed>,
    /// `None` in a world that is played alone.
    pub gathering: Option<&'a Gathering>,
    /// The round trip to a server that has been joined, and the traffic with it so far.
    pub line: Option<(Duration, Traffic)>,
    /// Its name, if this is a tour and so is not being saved.
    pub tour: Option<&'a str>,
    pub draft: Option<Draft>,
    pub coaching: Coaching<'a>,
    /// Whether the world is of a kind in which to start with nothing.
    pub has_trees: bool,
    /// The selected hotbar slot.
    pub slot: usize,
    /// Yaw and pitch.
    pub look: [f32; 2],
    pub camera: Camera,
    /// How far the other players are from the tick before to their last.
    pub sights_progress: f64,
    pub target: Option<RayHit>,
    pub stats: FrameStats,
    /// The time played since the last frame.
    pub frame_time: Duration,
    /// How much of the land around the player is ready, from 0 to 1.
    pub loaded: f32,
}

impl Readings<'_> {
    /// What is printed on the key for `action`.
    pub(super) fn key(&self, action: Action) -> String {
        self.labels.of_action(&self.settings.bindings, action)
    }

    /// The same for several, such as `W A S D`.
    pub(super) fn keys(&self, actions: &[Action]) -> String {
        Vec::from_iter(actions.iter().map(|&action| self.key(action))).join(" ")
    }
}

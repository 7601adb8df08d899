//! The other players: who is on the server, and how those in view are moving.

mod retiming;
mod track;

use std::collections::BTreeMap;

use scree_physics::{Aabb, Pose, Tuning};
use scree_protocol::{Figure, PlayerId, check_name};

use self::retiming::Retiming;
pub use self::track::Companion;
use self::track::Track;
use crate::vetting::MOST_NAMES;

#[derive(Default)]
pub struct Company {
    names: BTreeMap<PlayerId, String>,
    in_view: BTreeMap<PlayerId, (Retiming, Track)>,
}

impl Company {
    /// Of all who are on the server, the client's own player too.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.values().map(String::as_str)
    }

    pub fn name_of(&self, id: PlayerId) -> Option<&str> {
        self.names.get(&id).map(String::as_str)
    }

    /// Those in view, `progress` of the way from the tick before to the last tick.
    pub fn figures(&self, progress: f64) -> impl Iterator<Item = Companion<'_>> {
        self.in_view.keys().filter_map(move |&id| self.figure(id, progress))
    }

    pub fn figure(&self, id: PlayerId, progress: f64) -> Option<Companion<'_>> {
        let (_, track) = self.in_view.get(&id)?;
        Some(track.at(progress, self.name_of(id).unwrap_or_default()))
    }

    /// The boxes that nothing can be built into.
    pub(crate) fn bodies(&self, tuning: &Tuning) -> impl Iterator<Item = Aabb> {
        let walker = &tuning.walker;
        self.in_view.values().map(|(retiming, _)| {
            let Figure { feet, pose, .. } = retiming.latest;
            let stature = match pose {
                Pose::Crouching => walker.crouching,
                Pose::Flat => walker.flat,
                _ => walker.standing,
            };
            Aabb::standing_at(feet, walker.width.into(), stature.height.into())
        })
    }

    pub(crate) fn join(&mut self, id: PlayerId, name: &str) {
        if check_name(name).is_ok() && self.names.len() < MOST_NAMES {
            self.names.insert(id, name.to_owned());
        }
    }

    pub(crate) fn leave(&mut self, id: PlayerId) {
        self.names.remove(&id);
    }

    /// `figures` are all that are in view.
    pub(crate) fn receive(&mut self, figures: Vec<Figure>) {
        let mut known = std::mem::take(&mut self.in_view);
        for figure in figures {
            let newcomer = || (Retiming::new(figure), Track::new(figure));
            let (mut retiming, track) = known.remove(&figure.id).unwrap_or_else(newcomer);
            retiming.receive(figure);
            self.in_view.insert(figure.id, (retiming, track));
        }
    }

    /// Call once a tick.
    pub(crate) fn advance(&mut self) {
        for (retiming, track) in self.in_view.values_mut() {
            retiming.take_due().into_iter().for_each(|figure| track.aim_for(figure));
            track.advance();
        }
    }
}

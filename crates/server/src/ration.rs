//! A limit on the sounds and showers of one tick, which a flood or a blast makes by the thousand.

use std::mem::discriminant;

use glam::DVec3;
use scree_protocol::{Cue, Event};

/// Of each kind of cue. Blocks that break count as one kind.
const MOST_OF_A_KIND: usize = 12;

/// Events that are only for show, of which the nearest are sent.
#[derive(Default)]
pub(crate) struct Ration(Vec<(Option<Cue>, DVec3, Event)>);

impl Ration {
    pub(crate) fn offer(&mut self, cue: Option<Cue>, at: DVec3, event: Event) {
        self.0.push((cue, at, event));
    }

    pub(crate) fn nearest(mut self, to: DVec3) -> impl Iterator<Item = Event> {
        self.0.sort_by(|a, b| a.1.distance_squared(to).total_cmp(&b.1.distance_squared(to)));
        let mut sent = rustc_hash::FxHashMap::default();
        self.0.into_iter().filter_map(move |(cue, _, event)| {
            let count = sent.entry(cue.as_ref().map(discriminant)).or_insert(0);
            *count += 1;
            (*count <= MOST_OF_A_KIND).then_some(event)
        })
    }
}

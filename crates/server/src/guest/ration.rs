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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_of_each_kind_are_sent_and_no_kind_crowds_out_another() {
        let mut ration = Ration::default();
        for (cue, x) in (0..100).rev().map(|x| (Cue::Fizz, x)).chain([(Cue::Explosion, 200)]) {
            let at = DVec3::X * f64::from(x);
            ration.offer(Some(cue), at, Event::Cue(cue, at));
        }
        let place = |event| if let Event::Cue(_, at) = event { at.x as usize } else { usize::MAX };
        assert!(ration.nearest(DVec3::ZERO).map(place).eq((0..MOST_OF_A_KIND).chain([200])));
    }
}

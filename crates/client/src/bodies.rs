//! The falling blocks and lit TNT that a client knows of, and the smoke that hangs in the air.

use glam::DVec3;
use scree_blocks::StateId;
use scree_protocol::{BodyState, Cue};

use crate::vetting::MOST_EFFECTS;

/// How long smoke is remembered, in ticks.
const SMOKE_TICKS: u8 = 30;

#[derive(Default)]
pub struct BodyReplica {
    /// In the order of their ids, each with where it was a tick ago.
    bodies: Vec<(DVec3, BodyState)>,
    /// Each with its age in ticks.
    smoke: Vec<(Cue, DVec3, u8)>,
    /// Smoke from a tick whose report is still to come.
    fresh: Vec<(Cue, DVec3)>,
}

/// A body between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovingBody {
    pub block: StateId,
    pub position: DVec3,
    /// In ticks.
    pub fuse: Option<f32>,
}

impl BodyReplica {
    /// The bodies, `progress` of the way from the tick before to the last tick.
    pub fn moving(&self, progress: f64) -> impl Iterator<Item = MovingBody> {
        self.bodies.iter().map(move |&(before, BodyState { block, position, fuse, .. })| {
            MovingBody {
                block,
                position: before.lerp(position, progress),
                // TNT that waits its turn to explode stays at 0.
                fuse: fuse
                    .map(|fuse| f32::from(fuse) + f32::from(fuse > 0) * (1.0 - progress as f32)),
            }
        })
    }

    /// The recent explosions and fizzes, each with its place and its age in ticks.
    pub fn smoke(&self, progress: f64) -> impl Iterator<Item = (Cue, DVec3, f64)> {
        self.smoke.iter().map(move |&(cue, at, age)| (cue, at, f64::from(age) + progress))
    }

    pub(crate) fn hear(&mut self, cue: Cue, at: DVec3) {
        if matches!(cue, Cue::Explosion | Cue::Fizz) && self.fresh.len() < MOST_EFFECTS {
            self.fresh.push((cue, at));
        }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.bodies.iter_mut().for_each(|(before, body)| *before = body.position);
        self.smoke.retain_mut(|(.., age)| {
            *age += 1;
            *age < SMOKE_TICKS
        });
        self.smoke.extend(self.fresh.drain(..).map(|(cue, at)| (cue, at, 0)));
        self.smoke.truncate(MOST_EFFECTS);
    }

    /// Takes all the bodies in view, which come in the order of their ids.
    pub(crate) fn apply(&mut self, bodies: Vec<BodyState>) {
        let known = std::mem::take(&mut self.bodies);
        self.bodies.extend(bodies.into_iter().map(|body| {
            let found = known.binary_search_by_key(&body.id, |(_, known)| known.id);
            (found.map_or(body.position, |index| known[index].0), body)
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_glides_from_its_own_last_place_and_a_new_one_starts_where_it_is() {
        let body =
            |id, y| BodyState { id, block: StateId::AIR, position: DVec3::Y * y, fuse: None };
        let mut replica = BodyReplica::default();
        replica.apply(vec![body(1, 50.0), body(2, 10.0)]);
        replica.begin_tick();
        replica.apply(vec![body(2, 8.0), body(3, 30.0)]);
        let heights: Vec<_> = replica.moving(0.25).map(|body| body.position.y).collect();
        assert_eq!(heights, [9.5, 30.0]);
    }
}

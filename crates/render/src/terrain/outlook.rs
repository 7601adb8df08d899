//! Lets one list of draws serve several frames, by making it for a little more than the eye sees.

use glam::{DVec3, Vec3Swizzles};
use scree_world::{BlockPos, ColumnPos};

use crate::view::View;

/// With a shorter reach, a new list costs less than drawing the extra sections would.
const LEAST_REACH: f32 = 260.0;
/// How far the eye may move, in blocks along each axis.
const SLACK: f32 = 2.0;
/// How much wider the frustum is on each side, in degrees.
const MARGIN: f32 = 6.0;
/// Newly meshed terrain waits at most this many frames to be listed.
const LIFETIME: u8 = 7;

/// The views that a list of draws is good for.
pub(super) struct Outlook {
    pub view: View,
    /// The distance at which fog hides everything.
    pub reach: f32,
    /// How far from the view's own an eye may be along each axis.
    pub slack: f32,
    frames_left: u8,
}

impl Outlook {
    pub(super) fn around(view: &View, reach: f32) -> Self {
        let (slack, margin, frames_left) =
            if reach < LEAST_REACH { Default::default() } else { (SLACK, MARGIN, LIFETIME) };
        Self { view: view.widened(margin), reach, slack, frames_left }
    }

    /// Whether the list will do for one more frame, which it then counts.
    pub(super) fn serve(&mut self, view: &View, reach: f32) -> bool {
        let is_good = self.lasts_for(view.eye) && reach == self.reach && self.view.takes_in(view);
        self.frames_left -= u8::from(is_good);
        is_good
    }

    /// Whether this frame is the one in several that must make a new list.
    pub(super) fn is_due_for_renewal(&self, eye: DVec3) -> bool {
        let has_been_reused = self.slack > 0.0 && self.frames_left < LIFETIME;
        has_been_reused && !self.lasts_for(eye)
    }

    /// False only if the list holds nothing of this column.
    pub(super) fn may_list(&self, at: ColumnPos) -> bool {
        let (bounds, eye) = (at.region().bounds(), self.view.eye);
        let gap = (eye.clamp(bounds.min, bounds.max) - eye).xz().length();
        gap <= f64::from(self.reach + 2.0 * self.slack)
    }

    fn lasts_for(&self, eye: DVec3) -> bool {
        // The eye's section decides the order of the draws, and which faces look away.
        let [own, other] = [self.view.eye, eye].map(|it| BlockPos::containing(it).section());
        self.frames_left > 0
            && own == other
            && self.view.relative(eye).abs().max_element() <= self.slack
    }
}

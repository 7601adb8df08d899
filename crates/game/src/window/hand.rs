//! The movement of the player's own hand.

use glam::Vec2;
use scree_blocks::ItemId;
use scree_render::Hand;

const SWING_SECONDS: f32 = 0.3;
/// The time to lower one item, and again to raise the next.
const SWAP_SECONDS: f32 = 0.09;
/// Where food is held to be eaten, from where it rests, and how long it takes to get there.
const MOUTH: Vec2 = Vec2::new(-0.42, 0.14);
const LIFT_SECONDS: f32 = 0.15;
const BITES_A_SECOND: f32 = 5.0;

#[derive(Default)]
pub(super) struct HandMotion {
    shown: Option<ItemId>,
    /// How far through a swing it is, if it is in one.
    swing: Option<f32>,
    lowered: f32,
    /// How near the mouth it is, from 0 to 1.
    lifted: f32,
    /// How far through a bite it is.
    bite: f32,
}

impl HandMotion {
    /// Starts a swing, unless one has only just begun.
    pub(super) fn swing(&mut self) {
        if self.swing.is_none_or(|progress| progress > 0.75) {
            self.swing = Some(0.0);
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, held: Option<ItemId>, is_eating: bool) {
        let lift = if is_eating { seconds } else { -seconds } / LIFT_SECONDS;
        self.lifted = (self.lifted + lift).clamp(0.0, 1.0);
        self.bite = (self.bite + seconds * BITES_A_SECOND).fract();
        self.swing =
            self.swing.map(|done| done + seconds / SWING_SECONDS).filter(|&done| done < 1.0);
        let way = if held == self.shown { -1.0 } else { 1.0 };
        self.lowered = (self.lowered + way * seconds / SWAP_SECONDS).clamp(0.0, 1.0);
        if self.lowered == 1.0 {
            self.shown = held;
        }
    }

    /// How near the mouth it is, from 0 to 1.
    pub(super) fn lifted(&self) -> f32 {
        self.lifted
    }

    pub(super) fn pose(&self, sway: Vec2) -> Hand {
        let chew = Vec2::Y * 0.05 * (self.bite * std::f32::consts::PI).sin();
        let sway = sway + (MOUTH + chew) * self.lifted;
        let swing = self.swing.unwrap_or(0.0);
        Hand { item: self.shown, swing, lowered: self.lowered, sway, ..Hand::default() }
    }
}

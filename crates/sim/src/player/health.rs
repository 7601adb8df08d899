//! Health, breath and burning, with Java Edition's figures. Damage is in half-hearts.

use scree_protocol::{FULL_AIR, FULL_HEALTH};

/// For this long after a blow, another counts only by as much as it is worse.
const GUARD_TICKS: u8 = 10;
/// Breath runs this far below 0 before each gulp of water.
const GULP: i16 = -20;
const BREATH_A_TICK: i16 = 4;
const TICKS_A_BURN: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    pub points: f32,
    /// In ticks of breath.
    pub air: i16,
    /// How many more ticks they burn for.
    pub burning: u16,
    /// How many more ticks the last blow guards them for.
    pub guard_ticks: u8,
    /// The damage of that blow.
    pub guard: f32,
}

impl Default for Health {
    fn default() -> Self {
        Self { points: FULL_HEALTH, air: FULL_AIR, burning: 0, guard_ticks: 0, guard: 0.0 }
    }
}

impl Health {
    /// Returns whether any of it told.
    pub(super) fn take(&mut self, damage: f32) -> bool {
        let excess = damage - self.guard;
        if excess > 0.0 {
            self.points = (self.points - excess).max(0.0);
            self.guard = damage;
            if self.guard_ticks == 0 {
                self.guard_ticks = GUARD_TICKS;
            }
        }
        excess > 0.0
    }

    pub(super) fn heal(&mut self, points: f32) {
        self.points = (self.points + points).min(FULL_HEALTH);
    }

    /// Call once a tick, after its blows.
    pub(super) fn lower_guard(&mut self) {
        self.guard_ticks = self.guard_ticks.saturating_sub(1);
        if self.guard_ticks == 0 {
            self.guard = 0.0;
        }
    }

    /// Call once a tick. Returns whether they gulp water.
    pub(super) fn breathe(&mut self, is_under_water: bool) -> bool {
        let change = if is_under_water { -1 } else { BREATH_A_TICK };
        self.air = self.air.saturating_add(change).min(FULL_AIR);
        let gulps = self.air <= GULP;
        if gulps {
            self.air = 0;
        }
        gulps
    }

    /// Call once a tick. Returns whether the flames hurt in this one.
    pub(super) fn smoulder(&mut self) -> bool {
        let hurts = self.burning > 0 && self.burning.is_multiple_of(TICKS_A_BURN);
        self.burning = self.burning.saturating_sub(1);
        hurts
    }
}

//! Getting about: straight at the goal, over and through whatever is in the way.

use std::f64::consts::FRAC_PI_4;

use glam::{DVec3, IVec3};
use scree_physics::{Aabb, FluidKind, Keys};
use scree_protocol::Controls;
use scree_world::{BlockPos, Region};

use super::{Bot, Step};

/// In blocks a tick.
const LEAST_HEADWAY: f64 = 0.03;
/// For this long jumping is tried, before digging.
const MOST_BLOCKED_TICKS: u32 = 12;
/// A walk is given up after this many ticks for each block, and a few more.
const MOST_TICKS_A_BLOCK: f64 = 12.0;
const SPARE_TICKS: f64 = 80.0;
/// The ticks from leaving the ground to landing a block higher.
const JUMP_TICKS: u32 = 10;

impl Bot {
    /// Walks until it is within `near` of the goal, heights aside. Returns whether it got there.
    pub(crate) fn walk_to(&mut self, goal: DVec3, near: f64) -> Step<bool> {
        let way_from = |feet: DVec3| (goal - feet).with_y(0.0);
        let allowed = SPARE_TICKS + MOST_TICKS_A_BLOCK * way_from(self.feet()).length();
        let (deadline, mut blocked_ticks) = (self.game.ticks() + allowed as u64, 0);
        while way_from(self.feet()).length() > near {
            if self.game.ticks() > deadline {
                return Ok(false);
            }
            self.eat_if_hungry()?;
            let (start, is_afloat) = (self.feet(), self.client().walker().is_in_water());
            let heading = self.round_lava(way_from(start).normalize_or(DVec3::X));
            let mut step = self.facing(self.eye() + heading);
            step.movement.keys = match () {
                () if is_afloat || blocked_ticks > 1 => Keys::FORWARD | Keys::JUMP,
                () if way_from(start).length() > 4.0 => Keys::FORWARD | Keys::SPRINT,
                () => Keys::FORWARD,
            };
            self.act(step)?;
            let is_blocked = (self.feet() - start).dot(heading) < LEAST_HEADWAY;
            blocked_ticks = if is_blocked { blocked_ticks + 1 } else { 0 };
            if blocked_ticks > MOST_BLOCKED_TICKS {
                self.dig_on(heading, goal.y)?;
                blocked_ticks = 0;
            }
        }
        self.wait(4).map(|()| true)
    }

    /// Walks `blocks` in any direction.
    pub(crate) fn wander(&mut self, blocks: f64) -> Step {
        let goal = self.feet() + self.any_heading() * blocks;
        self.walk_to(goal, 1.0).map(drop)
    }

    pub(crate) fn any_heading(&mut self) -> DVec3 {
        DVec3::X.rotate_y(self.random.f64() * std::f64::consts::TAU)
    }

    /// Goes to the very place, by a shaft or a pillar if need be.
    pub(crate) fn reach(&mut self, goal: DVec3) -> Step {
        if self.walk_to(goal, 0.6)? {
            self.land()?;
            let rise = (goal.y - self.feet().y).round() as i32;
            (0..-rise).try_for_each(|_| self.dig_down())?;
            (1..rise).try_for_each(|_| self.pillar_up())?;
        }
        Ok(())
    }

    pub(crate) fn dig_down(&mut self) -> Step {
        let floor = self.cell().0.y - 1;
        self.clear(self.body(), floor, floor)?;
        self.wait(JUMP_TICKS / 2)
    }

    /// Jumps, and places a block underfoot.
    pub(crate) fn pillar_up(&mut self) -> Step {
        let roof = self.cell().0.y + 2;
        self.clear(self.body(), roof, roof)?;
        self.hold("cobblestone")?;
        let mut down = self.facing(self.feet());
        for tick in 0..JUMP_TICKS {
            down.movement.keys = if tick == 0 { Keys::JUMP } else { Keys::NONE };
            self.act(Controls { use_item: tick == JUMP_TICKS / 2, ..down })?;
        }
        self.wait(1)
    }

    /// Lets a jump end.
    fn land(&mut self) -> Step {
        for _ in 0..2 * JUMP_TICKS {
            if self.client().walker().on_ground || self.client().walker().is_in_water() {
                break;
            }
            self.wait(1)?;
        }
        Ok(())
    }

    fn body(&self) -> Aabb {
        self.client().walker().bounds(&self.client().tuning)
    }

    /// Cuts a step upward, or a level tunnel if the goal is lower.
    fn dig_on(&mut self, heading: DVec3, goal_height: f64) -> Step {
        self.land()?;
        let bottom = self.cell().0.y + i32::from(goal_height > self.feet().y - 1.0);
        self.clear(self.body(), bottom, bottom + 1)?;
        self.clear(self.body().shifted(heading * 0.7), bottom, bottom + 1)
    }

    /// Digs out the solid cells above or below `plan`, between two heights.
    fn clear(&mut self, plan: Aabb, bottom: i32, top: i32) -> Step {
        let corner = |point, y| BlockPos(BlockPos::containing(point).0.with_y(y));
        let plan = plan.shrunk(1e-3);
        for cell in Region::between(corner(plan.min, bottom), corner(plan.max, top)).cells() {
            if !self.shape(cell).collision().is_empty() {
                self.dig(cell)?;
            }
        }
        Ok(())
    }

    /// The heading nearest to `wanted` that has no lava just ahead.
    fn round_lava(&self, wanted: DVec3) -> DVec3 {
        let is_lava = |at| self.shape(at).fluid().is_some_and(|it| it.kind() == FluidKind::Lava);
        let is_safe = |heading: &DVec3| {
            let ahead = BlockPos::containing(self.feet() + *heading * 1.5);
            !(-2..=1).any(|rise| is_lava(ahead + IVec3::Y * rise))
        };
        let turns = [0.0, 1.0, 2.0, -1.0, -2.0].map(|eighths| wanted.rotate_y(eighths * FRAC_PI_4));
        turns.into_iter().find(is_safe).unwrap_or(wanted)
    }
}

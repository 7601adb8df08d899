//! Turns actions and the mouse, which come at any time, into one [`Controls`] for each tick.

mod latch;
#[cfg(test)]
mod tests;

use glam::DVec2;
use scree_physics::{Input, Keys};
use scree_protocol::{Controls, HOTBAR_SLOTS};
use scree_settings::{Action, Settings};

use self::latch::Latch;
use super::Signal;

/// At a sensitivity of 100%.
const DEGREES_PER_COUNT: f64 = 0.15;

type Effect = fn(&mut Controls);

/// The actions that last for as long as they are held.
const HELD: [(Action, Effect); 10] = [
    (Action::Forward, |controls| controls.movement.keys |= Keys::FORWARD),
    (Action::Back, |controls| controls.movement.keys |= Keys::BACK),
    (Action::Left, |controls| controls.movement.keys |= Keys::LEFT),
    (Action::Right, |controls| controls.movement.keys |= Keys::RIGHT),
    (Action::Jump, |controls| controls.movement.keys |= Keys::JUMP),
    (Action::Sneak, |controls| controls.movement.keys |= Keys::SNEAK),
    (Action::Sprint, |controls| controls.movement.keys |= Keys::SPRINT),
    (Action::Throw, |controls| controls.throw = true),
    (Action::Attack, |controls| controls.attack = true),
    (Action::Use, |controls| controls.use_item = true),
];

#[derive(Debug, Default)]
pub(crate) struct ControlState {
    pub yaw: f32,
    pub pitch: f32,
    pub slot: usize,
    latches: [Latch; HELD.len()],
    /// While a screen is open, keys are followed but do nothing.
    is_suspended: bool,
    /// Whether [`Action::WholeStack`] is held, and whether it was as the last throw began.
    pub wants_stack: bool,
    throws_stack: bool,
    /// Wheel movement that has not yet come to a whole slot.
    scrolled: f32,
}

impl ControlState {
    pub(crate) fn arriving([yaw, pitch]: [f32; 2], slot: usize) -> Self {
        Self { yaw, pitch, slot, ..Self::default() }
    }

    pub(crate) fn follow(&mut self, signal: Signal) {
        match signal {
            Signal::Pressed(action) => self.set(action, true),
            Signal::Released(action) => self.set(action, false),
            Signal::Wheel(notches) => self.scroll(notches),
            _ => {}
        }
    }

    /// A movement key that is still held takes effect again afterwards. The hands need a new press.
    pub(crate) fn suspend(&mut self, is_suspended: bool) {
        for action in [Action::Throw, Action::Attack, Action::Use] {
            self.set(action, false);
        }
        self.latches.iter_mut().for_each(Latch::forget_presses);
        self.is_suspended = is_suspended;
    }

    /// As if every key had been released.
    pub(crate) fn let_go(&mut self) {
        HELD.into_iter().for_each(|(action, _)| self.set(action, false));
    }

    pub(crate) fn turn(&mut self, counts: DVec2, settings: &Settings) {
        let per_count = DEGREES_PER_COUNT * f64::from(settings.mouse_sensitivity) / 100.0;
        let degrees = (counts * per_count).as_vec2();
        if degrees.is_finite() {
            let downward = if settings.invert_mouse { -degrees.y } else { degrees.y };
            self.yaw = (self.yaw + degrees.x + 180.0).rem_euclid(360.0) - 180.0;
            self.pitch = (self.pitch + downward).clamp(-90.0, 90.0);
        }
    }

    /// The controls for the next tick.
    pub(crate) fn sample(&mut self, settings: &Settings) -> Controls {
        let mut controls = Controls {
            movement: Input::new(Keys::NONE, self.yaw, self.pitch),
            slot: self.slot,
            whole_stack: self.throws_stack,
            ..Controls::default()
        };
        for (latch, (action, effect)) in self.latches.iter_mut().zip(HELD) {
            let is_toggled = (action == Action::Sneak && settings.toggle_sneak)
                || (action == Action::Sprint && settings.toggle_sprint);
            // A toggle outlasts a screen, so that opening one does not let go of a ladder.
            let is_on = if is_toggled {
                latch.sample_toggle()
            } else {
                latch.sample() && !self.is_suspended
            };
            if is_on {
                effect(&mut controls);
            }
        }
        controls
    }

    fn set(&mut self, action: Action, is_down: bool) {
        match action {
            Action::WholeStack => self.wants_stack = is_down,
            Action::Throw if is_down => self.throws_stack = self.wants_stack,
            _ => {}
        }
        let Some(index) = HELD.iter().position(|&(held, _)| held == action) else { return };
        if is_down && !self.is_suspended {
            self.latches[index].count_press();
        }
        self.latches[index].is_down = is_down;
    }

    /// Wheeling up moves the selection to the left.
    fn scroll(&mut self, notches: f32) {
        self.scrolled += notches;
        let slots = self.scrolled.trunc();
        self.scrolled -= slots;
        self.slot = (self.slot as f32 - slots).rem_euclid(HOTBAR_SLOTS as f32) as usize;
    }
}

use Signal::{Pressed, Released};
use glam::dvec2;

use super::*;

fn tap(state: &mut ControlState, action: Action) {
    state.follow(Pressed(action));
    state.follow(Released(action));
}

fn attacks<const N: usize>(state: &mut ControlState) -> [bool; N] {
    std::array::from_fn(|_| state.sample(&Settings::default()).attack)
}

#[test]
fn taps_between_two_ticks_each_count() {
    let mut state = ControlState::default();
    (0..2).for_each(|_| tap(&mut state, Action::Attack));
    assert_eq!(attacks(&mut state), [true, false, true, false, false]);
}

#[test]
fn a_held_button_stays_down_until_it_is_released() {
    let mut state = ControlState::default();
    state.follow(Pressed(Action::Attack));
    assert_eq!(attacks(&mut state), [true; 3]);
    state.follow(Released(Action::Attack));
    assert_eq!(attacks(&mut state), [false; 2]);
}

#[test]
fn a_screen_stops_everything_and_only_held_movement_keys_resume() {
    let (mut state, settings) = (ControlState::default(), Settings::default());
    for action in [Action::Attack, Action::Sneak, Action::Forward] {
        state.follow(Pressed(action));
    }
    state.suspend(true);
    assert_eq!(state.sample(&settings), Controls::default());
    state.follow(Released(Action::Forward));
    tap(&mut state, Action::Left);
    state.suspend(false);
    let resumed = state.sample(&settings);
    assert_eq!((resumed.movement.keys, resumed.attack), (Keys::SNEAK, false));
}

#[test]
fn a_toggle_lasts_from_one_press_to_the_next_or_until_it_is_no_longer_a_toggle() {
    let toggled = Settings { toggle_sneak: true, toggle_sprint: true, ..Settings::default() };
    for (action, keys) in [(Action::Sneak, Keys::SNEAK), (Action::Sprint, Keys::SPRINT)] {
        let mut state = ControlState::default();
        for expected in [keys, Keys::NONE, keys] {
            tap(&mut state, action);
            assert_eq!([(); 3].map(|()| state.sample(&toggled).movement.keys), [expected; 3]);
        }
        state.suspend(true);
        tap(&mut state, action);
        assert_eq!(state.sample(&toggled).movement.keys, keys);
        state.suspend(false);
        assert_eq!(state.sample(&Settings::default()).movement.keys, Keys::NONE);
        assert_eq!(state.sample(&toggled).movement.keys, Keys::NONE);
    }
}

#[test]
fn a_throw_takes_the_stack_only_if_ctrl_came_first() {
    use Action::{Throw, WholeStack};
    for (order, expected) in [([WholeStack, Throw], true), ([Throw, WholeStack], false)] {
        let mut state = ControlState::default();
        order.into_iter().for_each(|action| state.follow(Pressed(action)));
        assert_eq!(state.sample(&Settings::default()).whole_stack, expected);
    }
}

#[test]
fn the_wheel_wraps_round_the_hotbar_and_adds_up_fractions() {
    let mut state = ControlState::default();
    state.follow(Signal::Wheel(1.0));
    assert_eq!(state.slot, 8);
    (0..4).for_each(|_| state.follow(Signal::Wheel(-0.5)));
    assert_eq!(state.slot, 1);
}

#[test]
fn the_mouse_follows_sensitivity_and_inversion_and_a_wild_reading_is_ignored() {
    let mut state = ControlState::default();
    let settings = Settings { mouse_sensitivity: 200, invert_mouse: true, ..Settings::default() };
    state.turn(dvec2(100.0, 50.0), &settings);
    state.turn(dvec2(f64::NAN, f64::INFINITY), &settings);
    assert_eq!((state.yaw, state.pitch), (30.0, -15.0));
}

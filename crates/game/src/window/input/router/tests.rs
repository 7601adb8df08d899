use Listener::{Backpack, Console, Menu, Picker, PickerStack, Rebinding, Search, World};
use Signal::{Pressed, Released};

use super::*;

const EVERY_LISTENER: [Listener; 8] =
    [World, Backpack, Picker, PickerStack, Search, Console, Menu, Rebinding];

/// A router that has long had the focus.
struct Desk {
    router: Router,
    bindings: Bindings,
    now: Instant,
}

impl Desk {
    fn new() -> Self {
        let (mut router, start) = (Router::default(), Instant::now());
        router.focus(true, start);
        Self { router, bindings: Bindings::default(), now: start + Duration::from_secs(60) }
    }

    fn press(&mut self, press: &Press, listener: Listener) -> Heard {
        self.router.press(press, listener, &self.bindings, self.now)
    }
}

/// The key in the place called `name`, on a layout where it gives `typed`.
fn key(name: &str, typed: &str) -> Press {
    let strokes = typed.chars().map(Stroke::Character).collect();
    Press { button: Button::named(name), strokes, ..Press::default() }
}

fn click() -> Press {
    Press { is_mouse: true, ..key("mouse_left", "") }
}

fn repeat(press: Press) -> Press {
    Press { is_repeat: true, ..press }
}

#[test]
fn keys_go_by_their_place_whatever_they_type() {
    // US, AZERTY, Dvorak and Russian.
    for (forward, second) in [("w", "2"), ("z", "é"), (",", "2"), ("ц", "2")] {
        let mut desk = Desk::new();
        assert_eq!(desk.press(&key("w", forward), World).signals, [Pressed(Action::Forward)]);
        for listener in [World, Picker, Search] {
            let heard = Desk::new().press(&key("2", second), listener);
            assert_eq!(heard, Heard::kept([Pressed(Action::Hotbar(1))]));
        }
    }
}

#[test]
fn losing_focus_lets_go_of_everything() {
    let mut desk = Desk::new();
    desk.press(&key("w", "w"), World);
    desk.press(&click(), World);
    let released = [Released(Action::Forward), Released(Action::Attack)];
    assert_eq!(desk.router.focus(false, desk.now), released);
    assert_eq!(desk.router.release(Button::named("w")), []);
}

#[test]
fn the_click_that_gives_focus_does_nothing_whether_it_comes_before_or_after() {
    let mut desk = Desk::new();
    desk.router.focus(false, desk.now);
    assert_eq!(desk.press(&click(), World), Heard::default());
    desk.router.focus(true, desk.now);
    assert_eq!(desk.press(&click(), World), Heard::default());
    desk.now += REFOCUSING;
    assert_eq!(desk.press(&click(), World).signals, [Pressed(Action::Attack)]);
}

#[test]
fn a_release_ends_what_its_press_began_even_if_the_bindings_have_changed() {
    let mut desk = Desk::new();
    desk.press(&key("w", "w"), World);
    desk.bindings[Action::Forward] = Button::named("up");
    assert_eq!(desk.router.release(Button::named("w")), [Released(Action::Forward)]);
}

#[test]
fn the_key_that_opens_a_screen_is_not_typed_in_it_however_long_it_is_held() {
    let mut desk = Desk::new();
    assert_eq!(desk.press(&key("t", "t"), World), Heard::kept([Pressed(Action::Console)]));
    assert_eq!(desk.press(&repeat(key("t", "t")), Console), Heard::default());
    desk.router.release(Button::named("t"));
    for press in [key("t", "t"), repeat(key("t", "t"))] {
        assert_eq!(desk.press(&press, Console).signals, [Signal::Typed(Stroke::Character('t'))]);
    }
}

#[test]
fn typing_sets_off_no_action_even_one_bound_to_a_letter_that_works_on_screens() {
    for listener in [Console, Search, Menu] {
        let mut desk = Desk::new();
        desk.bindings[Action::Screenshot] = Button::named("p");
        for button in Button::all().filter(|button| !button.is_function_key()) {
            let signals = desk.press(&key(button.name(), "x"), listener).signals;
            assert!(!signals.iter().any(|signal| matches!(signal, Pressed(_))), "{button:?}");
        }
        assert_eq!(desk.press(&key("f11", ""), listener).signals, [Pressed(Action::FullScreen)]);
    }
}

#[test]
fn in_the_picker_a_letter_starts_a_search_but_its_own_key_closes_it() {
    assert_eq!(Desk::new().press(&key("s", "s"), Picker), Heard::shared([Signal::Search]));
    let closing = Heard::kept([Pressed(Action::Inventory)]);
    assert_eq!(Desk::new().press(&key("e", "e"), Picker), closing);
}

#[test]
fn a_word_that_begins_with_the_pickers_own_key_brings_it_back_but_walking_off_does_not() {
    for (screen, next, pause, signal) in [
        (Picker, "m", Duration::ZERO, Signal::ResumeSearch('e')),
        (PickerStack, "x", SPELLING / 2, Signal::ResumeSearch('e')),
        (Picker, "m", SPELLING, Pressed(Action::MirrorPaste)),
        (Picker, "w", Duration::ZERO, Pressed(Action::Forward)),
        (Backpack, "m", Duration::ZERO, Pressed(Action::MirrorPaste)),
    ] {
        let mut desk = Desk::new();
        desk.press(&key("e", "e"), screen);
        desk.now += pause;
        assert_eq!(desk.press(&key(next, next), World).signals, [signal]);
    }
}

#[test]
fn in_the_picker_the_key_that_throws_is_a_letter_unless_there_is_a_stack_to_throw() {
    assert_eq!(Desk::new().press(&key("q", "q"), Picker), Heard::shared([Signal::Search]));
    for listener in [PickerStack, Backpack] {
        let throwing = Heard::kept([Pressed(Action::Throw)]);
        assert_eq!(Desk::new().press(&key("q", "q"), listener), throwing);
    }
}

#[test]
fn a_click_on_a_screen_is_the_screens_whatever_it_is_bound_to() {
    let mut desk = Desk::new();
    desk.bindings[Action::Inventory] = click().button;
    assert_eq!(desk.press(&click(), Backpack), Heard::shared([]));
}

#[test]
fn escape_always_gets_through_once_and_is_never_bound() {
    // As when Caps Lock is made into a second Esc.
    let escape = Press { is_escape: true, ..key("caps_lock", "") };
    for listener in EVERY_LISTENER {
        let heard = Desk::new().press(&escape, listener);
        assert!(heard == Heard::kept([Signal::Escape]) || heard == Heard::shared([]));
        assert_eq!(Desk::new().press(&repeat(escape.clone()), listener), Heard::default());
    }
}

#[test]
fn a_button_that_is_being_bound_does_nothing_else() {
    for press in [click(), key("f11", ""), key("enter", "")] {
        let captured = Signal::Captured(press.button.unwrap());
        assert_eq!(Desk::new().press(&press, Rebinding), Heard::kept([captured]));
    }
}

#[test]
fn a_chord_needs_its_lead_held() {
    let mut desk = Desk::new();
    assert_eq!(desk.press(&key("b", "b"), World).signals, []);
    desk.press(&key("f3", ""), World);
    assert_eq!(desk.press(&key("b", "b"), World).signals, [Pressed(Action::CollisionBoxes)]);
}

#[test]
fn holding_the_key_that_throws_empties_a_slot_and_then_starts_no_search() {
    let mut desk = Desk::new();
    desk.press(&key("q", "q"), PickerStack);
    let again = desk.press(&repeat(key("q", "q")), PickerStack).signals;
    assert_eq!(again, [Released(Action::Throw), Pressed(Action::Throw)]);
    assert_eq!(desk.press(&repeat(key("q", "q")), Picker), Heard::default());
}

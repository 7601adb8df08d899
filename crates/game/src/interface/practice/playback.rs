//! What lies over a playback, and the keys and drags that work it.

use egui::{Align2, Event, Key, MouseWheelUnit, Rect, Sense, Ui, Vec2, vec2};
use glam::DVec2;
use scree_physics::Keys;
use scree_practice::{Playback, Transport};
use scree_protocol::Controls;
use scree_settings::Action;

use super::{readout, timeline};
use crate::interface::kit::{self, CARD_PADDING, Cut, GAP};
use crate::interface::pen::{GOLD, INK, MIST, PAPER, Pen};
use crate::interface::switches::Switches;

const CARD_WIDTH: f32 = 100.0;
/// How far a step goes with Shift.
const TICKS_A_SECOND: i64 = 20;

pub(crate) struct PlaybackScreen<'a> {
    pub name: &'a str,
    /// What the camera is doing.
    pub camera: &'a str,
    pub switches: &'a Switches,
    pub is_over_a_game: bool,
    /// What is printed on the key for an action.
    pub key: &'a dyn Fn(Action) -> String,
}

/// What the viewer asks of the camera and the window.
pub(crate) struct Wishes {
    /// In pixels.
    pub drag: DVec2,
    /// In notches.
    pub scroll: f64,
    pub leaves: bool,
}

impl PlaybackScreen<'_> {
    pub(crate) fn show(&self, ui: &Ui, playback: &mut Playback) -> Wishes {
        let pen = Pen::new(ui);
        let view = ui.interact(pen.screen(), ui.scope_id().with("view"), Sense::DRAG);
        // In a slow frame, the way to where the button went down would count as well.
        let drag = view.drag_delta() * ui.pixels_per_point() * f32::from(!view.drag_started());
        let scroll = ui.input(|input| {
            input.events.iter().for_each(|event| work(&mut playback.transport, event));
            input.events.iter().map(notches).sum()
        });
        if self.switches.hud {
            let mut room = pen.screen().shrink(4.0);
            timeline::show(ui, room.cut_bottom(timeline::HEIGHT), playback);
            self.list_keys(&pen, room);
            let reel = playback.reel();
            if reel.player().is_some() {
                room.cut_bottom(GAP);
                show_held(&pen, room, &reel.controls());
            }
            if reel.player().is_some() && self.switches.readout {
                readout::draw(&pen, &reel.meter, reel.look(1.0));
            }
        }
        let drag = DVec2::new(drag.x.into(), drag.y.into());
        Wishes { drag, scroll, leaves: kit::take_key(ui, Key::Escape) }
    }

    fn list_keys(&self, pen: &Pen, mut room: Rect) {
        let (fine, key) = (pen.fine(), self.key);
        let walking = [Action::Forward, Action::Left, Action::Back, Action::Right].map(key);
        let rows = [
            ("Space".to_owned(), "pause, play"),
            ("← →".to_owned(), "a tick; Shift, 20"),
            ("↓ ↑".to_owned(), "slower, faster"),
            (key(Action::ToCheckpoint), "restart"),
            (key(Action::Perspective), &format!("camera: {}", self.camera)),
            ("Drag".to_owned(), "turn; wheel, zoom"),
            (walking.concat(), "fly the camera"),
            (key(Action::Readout), "readout"),
            (key(Action::HideInterface), "hide all this"),
            ("Esc".to_owned(), if self.is_over_a_game { "back to the game" } else { "leave" }),
        ];
        let (height, width) =
            (fine.line_height().ceil(), (CARD_WIDTH * 1.5 * pen.fine_pixel()).round());
        let size = vec2(width, height * (rows.len() + 1) as f32 + 2.0) + 2.0 * CARD_PADDING;
        let mut inside = kit::card(pen, room.cut_top(size.y).cut_left(size.x));
        fine.line(inside.cut_top(height + 2.0), Align2::LEFT_TOP, self.name, PAPER);
        kit::key_rows(pen, &mut inside, 0.26, rows);
    }
}

/// Each press counts, in its order, however many come in one frame.
fn work(transport: &mut Transport, event: &Event) {
    let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return };
    let stride = if modifiers.shift { TICKS_A_SECOND } else { 1 };
    match key {
        Key::ArrowLeft | Key::Comma => transport.step(-stride),
        Key::ArrowRight | Key::Period => transport.step(stride),
        _ if repeat => {}
        Key::Space => transport.play_or_pause(),
        Key::ArrowDown => transport.shift(-1),
        Key::ArrowUp => transport.shift(1),
        Key::Home => transport.seek(0),
        Key::End => transport.seek(u64::MAX),
        _ => {}
    }
}

fn notches(event: &Event) -> f64 {
    match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => f64::from(delta.y) / 15.0,
        Event::MouseWheel { delta, .. } => delta.y.into(),
        _ => 0.0,
    }
}

/// The keys of the tick, laid out as on a keyboard at the bottom left of `room`.
fn show_held(pen: &Pen, room: Rect, controls: &Controls) {
    const UNIT: Vec2 = vec2(15.0, 13.0);
    let held = |key| controls.movement.keys.contains(key);
    // The column, the row from the bottom and the width of each.
    let caps = [
        ("↑", [3.0, 2.0, 1.0], held(Keys::FORWARD)),
        ("←", [2.0, 1.0, 1.0], held(Keys::LEFT)),
        ("↓", [3.0, 1.0, 1.0], held(Keys::BACK)),
        ("→", [4.0, 1.0, 1.0], held(Keys::RIGHT)),
        ("sneak", [0.0, 1.0, 2.0], held(Keys::SNEAK)),
        ("sprint", [0.0, 0.0, 2.0], held(Keys::SPRINT)),
        ("jump", [2.0, 0.0, 3.0], held(Keys::JUMP)),
    ];
    let hands = [("mine", controls.attack), ("use", controls.use_item), ("throw", controls.throw)];
    let busy = hands.into_iter().zip([2.0, 1.0, 0.0]).filter(|&((_, is_held), _)| is_held);
    let busy = busy.map(|((name, _), row)| (name, [5.0, row, 2.0], true));
    for (name, [column, row, width], is_held) in caps.into_iter().chain(busy) {
        let corner = room.left_bottom().floor() + vec2(column, -row - 1.0) * UNIT;
        let cap = Rect::from_min_size(corner, vec2(width, 1.0) * UNIT - Vec2::splat(1.0));
        pen.fill(cap, if is_held { GOLD } else { INK.gamma_multiply(0.72) });
        pen.fine().flat().line(cap, Align2::CENTER_CENTER, name, if is_held { INK } else { MIST });
    }
}

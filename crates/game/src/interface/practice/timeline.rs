//! The bar at the foot of a playback: where it has got to, and a line to drag.

use egui::{Align2, Rect, Sense, Ui, vec2};
use scree_practice::{Playback, Waypoint};

use super::stopwatch;
use crate::interface::kit::Cut;
use crate::interface::pen::{EMBER, GOLD, INK, MIST, PAPER, Pen, SLATE, STONE};

pub(super) const HEIGHT: f32 = 26.0;

pub(super) fn show(ui: &Ui, bar: Rect, playback: &mut Playback) {
    let pen = Pen::new(ui);
    pen.slab(bar, 1, INK.gamma_multiply(0.8));
    let mut room = bar.shrink2(vec2(6.0, 2.0));
    let (words, track) = (room.cut_top(12.0), room.shrink2(vec2(0.0, 3.0)));

    let length = playback.transport.length();
    // It takes no focus, which would keep the arrows and Space for itself.
    let grip = ui.interact(bar, ui.scope_id().with("timeline"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = grip.interact_pointer_pos() {
        let share = f64::from((pointer.x - track.min.x) / track.width());
        playback.transport.seek((share * length as f64).round() as u64);
    }

    let (transport, tick) = (&playback.transport, playback.reel().tick());
    let state = match () {
        () if playback.is_seeking() && !transport.is_playing() => "Seeking…",
        () if transport.is_playing() => "Playing",
        () if tick == length => "At the end",
        () => "Paused",
    };
    pen.line(words, Align2::LEFT_CENTER, &format!("{state}  ×{}", transport.speed()), GOLD);
    pen.line(words, Align2::CENTER_CENTER, &format!("Tick {tick} of {length}"), PAPER);
    pen.line(words, Align2::RIGHT_CENTER, &stopwatch(tick), MIST);

    let x_of = |tick: u64| track.min.x + track.width() * (tick as f32 / length.max(1) as f32);
    pen.fill(track, SLATE);
    pen.fill(track.with_max_x(x_of(tick)), STONE);
    mark_path(&pen, track, playback.path(), x_of);
    let knob = Rect::from_center_size(track.center(), vec2(2.0, track.height() + 4.0));
    pen.fill(knob.translate(vec2(x_of(transport.tick()) - track.center().x, 0.0)), GOLD);
}

/// A dash for each spell in the air, and a notch for each teleport.
fn mark_path(pen: &Pen, track: Rect, path: &[Waypoint], x_of: impl Fn(u64) -> f32) {
    // More would only blur into one.
    const MOST_SPELLS: usize = 400;
    let mut tick = 0;
    for spell in
        path.chunk_by(|a, b| a.on_ground == b.on_ground && !b.is_teleport).take(MOST_SPELLS)
    {
        let start = tick;
        tick += spell.len() as u64;
        let span = track.with_min_x(x_of(start)).with_max_x(x_of(tick).min(track.max.x));
        if !spell[0].on_ground {
            pen.fill(span.with_max_y(track.min.y + 1.0), MIST);
        }
        if spell[0].is_teleport {
            pen.fill(span.with_max_x(span.min.x + 1.0), EMBER);
        }
    }
}

//! The figures of the last tick and the last jump, at the right of the screen.

use egui::{Align2, Color32, Rect, pos2, vec2};
use glam::DVec3;
use scree_practice::{Jump, Landing, Margin, Meter, Side};

use crate::interface::kit::{self, CARD_PADDING, Cut};
use crate::interface::notices;
use crate::interface::pen::{EMBER, GOLD, MIST, MOSS, PAPER, Pen, STONE};

/// Clear of the first notice.
const TOP: f32 = 56.0;
const HEADLINE: f32 = 16.0;

type Row = (&'static str, String);

/// `look` is yaw and pitch.
pub(super) fn draw(pen: &Pen, meter: &Meter, look: [f32; 2]) {
    let (fine, jump) = (pen.fine(), meter.jump());
    let (now, then) = (rows_of_tick(meter, look), jump.as_ref().map_or(Vec::new(), rows_of_jump));
    let (height, indent) = (fine.line_height().ceil(), fine.measure("Take-off  ").x.ceil());
    // Wide enough for most figures, so that the card holds still.
    let values =
        now.iter().chain(&then).map(|(_, value)| &**value).chain(["-000.000  000.000  -000.000"]);
    let width = indent + values.map(|value| fine.measure(value).x).fold(0.0, f32::max).ceil();
    let size =
        vec2(width, height * (now.len() + then.len()) as f32 + HEADLINE) + 2.0 * CARD_PADDING;
    let top = TOP.min(pen.screen().height() - size.y - 36.0).floor();
    let card = Align2::RIGHT_TOP.anchor_size(pos2(pen.screen().max.x.floor() - 4.0, top), size);
    notices::stop_above(pen, card.top());

    let mut room = kit::card(pen, card);
    let write = |room: &mut Rect, rows: &[Row]| {
        for (name, value) in rows {
            let mut row = room.cut_top(height);
            fine.line(row.cut_left(indent), Align2::LEFT_CENTER, name, GOLD);
            fine.text(row.left_center(), Align2::LEFT_CENTER, value, PAPER);
        }
    };
    write(&mut room, &now);
    let mut headline = room.cut_top(HEADLINE);
    pen.fill(headline.cut_top(3.0).cut_bottom(1.0), STONE);
    let (verdict, colour) =
        jump.map_or(("No jump yet".to_owned(), MIST), |jump| verdict(jump.landing));
    pen.line(headline, Align2::LEFT_BOTTOM, &verdict, colour);
    write(&mut room, &then);
}

fn rows_of_tick(meter: &Meter, [yaw, pitch]: [f32; 2]) -> Vec<Row> {
    let (motion, walker) = (&meter.motion, &meter.motion.after);
    let axis = |name, axis: usize| {
        (name, format!("{:.5}   {}", walker.position[axis], signed(motion.shift()[axis])))
    };
    let footing = match meter.air_ticks() {
        Some(ticks) => format!("air tick {ticks}"),
        None if walker.flying => "flying".to_owned(),
        None if walker.on_ground => "on the ground".to_owned(),
        None if walker.is_in_water() => "in water".to_owned(),
        None => "off the ground".to_owned(),
    };
    vec![
        axis("X", 0),
        axis("Y", 1),
        axis("Z", 2),
        ("Speed", format!("{:.4} b/t, {:.2} b/s", motion.speed(), motion.speed() * 20.0)),
        ("Facing", format!("{:.2}°, pitch {pitch:.1}°", wrapped(yaw))),
        ("Feet", footing + if walker.is_sprinting() { ", sprinting" } else { "" }),
    ]
}

fn verdict(landing: Landing) -> (String, Color32) {
    match landing {
        Landing::Made(margin) => (format!("Made by {}", exact(margin.distance())), MOSS),
        Landing::Missed(margin) => (format!("Missed by {}", exact(margin.distance())), EMBER),
        Landing::HitSide => ("Hit the side".to_owned(), EMBER),
        Landing::Falling => ("Falling".to_owned(), PAPER),
        Landing::Fell => ("Fell".to_owned(), EMBER),
        Landing::CutShort => ("Cut short".to_owned(), MIST),
        Landing::NoJump => ("No jump".to_owned(), EMBER),
        Landing::Plain => ("Landed".to_owned(), PAPER),
        Landing::Ladder => ("Caught a ladder".to_owned(), MOSS),
        Landing::Splash => ("Splashed down".to_owned(), PAPER),
    }
}

fn rows_of_jump(jump: &Jump) -> Vec<Row> {
    let DVec3 { x, y, z } = jump.take_off;
    let edge = match jump.edge {
        Some(edge) if edge < 0.0 => format!("{} past it", exact(-edge)),
        Some(edge) => format!("{} before it", exact(edge)),
        None if jump.landing == Landing::NoJump => "went over it".to_owned(),
        None => "none near".to_owned(),
    };
    let mut rows = vec![
        ("Take-off", format!("{x:.3}  {y:.3}  {z:.3}")),
        ("", format!("{:.4} b/t, facing {:.2}°", jump.speed, wrapped(jump.yaw))),
        ("Edge", edge),
        ("Length", format!("{:.4}, rise {}", jump.length(), signed(jump.rise()))),
        ("Air", format!("{} ticks", jump.air_ticks)),
    ];
    if let Landing::Made(margin) | Landing::Missed(margin) = &jump.landing {
        rows.splice(..0, rows_of_margin(margin));
    }
    rows
}

fn rows_of_margin(margin: &Margin) -> [Row; 2] {
    let side = match margin.side {
        Side::Near => "the near edge",
        Side::Far => "the far edge",
        Side::Left => "the left edge",
        Side::Right => "the right edge",
    };
    let [x, z] = margin.overlap.map(|overlap| match overlap {
        Some(gap) if gap < 0.0 => format!("-{}", exact(-gap)),
        Some(overlap) => format!("+{}", exact(overlap)),
        None => "wide".to_owned(),
    });
    [("At", side.to_owned()), ("Overlap", format!("X {x}   Z {z}"))]
}

/// However small it is, it never reads as 0.
fn exact(distance: f64) -> String {
    if distance < 1e-4 && distance > 0.0 {
        format!("{distance:.1e}")
    } else {
        format!("{distance:.4}")
    }
}

fn signed(distance: f64) -> String {
    format!("{:+.4}", (distance * 1e4).round() / 1e4 + 0.0)
}

fn wrapped(yaw: f32) -> f32 {
    (yaw + 180.0).rem_euclid(360.0) - 180.0
}

//! What a file said of the block under the crosshair: a sign's words, or an unknown block's name.

use egui::{Align2, vec2};
use scree_builds::BlockEntity;
use scree_world::{BlockPos, Original, World};

use super::Readings;
use super::kit::Cut;
use super::pen::{INK, MIST, PAPER, Pen};

const WIDEST: f32 = 200.0;

pub(super) fn draw(pen: &Pen, readings: &Readings<'_>) {
    let world = &readings.client.world;
    let Some(original) = readings.target.and_then(|hit| world.original(BlockPos(hit.cell))) else {
        return;
    };
    let words = sign_lines(original).into_iter().map(|line| (line, PAPER));
    let name = unknown_name(original, world).map(|name| (format!("Stands in for {name}"), MIST));
    let (pen, lines): (_, Vec<_>) = (pen.fine(), words.chain(name).collect());
    let Some(width) = lines.iter().map(|(line, _)| pen.measure(line).x).reduce(f32::max) else {
        return;
    };
    let line_height = pen.line_height().ceil() + 1.0;
    let size = vec2(width.min(WIDEST).ceil() + 10.0, line_height * lines.len() as f32 + 4.0);
    let card = Align2::CENTER_TOP.anchor_size(pen.centre() + vec2(0.0, 14.0), size);
    pen.slab(card, 1, INK.gamma_multiply(0.8));
    let mut room = card.shrink(2.0);
    for (line, colour) in lines {
        pen.line(room.cut_top(line_height), Align2::CENTER_CENTER, &line, colour);
    }
}

/// The front and then the back, without blank lines.
fn sign_lines(original: &Original) -> Vec<String> {
    // Far more than a sign needs. A full chest is not worth parsing on every frame.
    const MOST_BYTES: usize = 16 << 10;
    let bytes = original.entity.as_deref().filter(|bytes| bytes.len() <= MOST_BYTES);
    let Some(Ok(entity)) = bytes.map(BlockEntity::from_bytes) else { return Vec::new() };
    let lines = [entity.sign_text(), entity.sign_back_text()].into_iter().flatten().flatten();
    lines.map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}

fn unknown_name<'a>(original: &'a Original, world: &World) -> Option<&'a str> {
    original.state.as_deref()?.split('[').next().filter(|name| !world.registry().knows_block(name))
}

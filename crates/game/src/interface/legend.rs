//! What a file said of the block under the crosshair: a sign's words, or an unknown block's name.

use egui::vec2;
use scree_builds::BlockEntity;
use scree_world::{BlockPos, Original, World};

use super::pen::{MIST, PAPER, Pen};
use super::{Readings, kit};

pub(super) fn draw(pen: &Pen, readings: &Readings<'_>) {
    let world = &readings.client.world;
    let Some(original) = readings.target.and_then(|hit| world.original(BlockPos(hit.cell))) else {
        return;
    };
    let words = sign_lines(original).into_iter().map(|line| (line, PAPER));
    let name = unknown_name(original, world).map(|name| (format!("Stands in for {name}"), MIST));
    kit::placard(pen, pen.centre() + vec2(0.0, 14.0), &Vec::from_iter(words.chain(name)));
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

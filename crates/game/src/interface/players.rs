//! The list of who is playing, which shows while its key is held.

use egui::{Align2, Color32, Rect, pos2, vec2};
use scree_art::Art;
use scree_render::Shirt;

use super::Readings;
use super::pen::{DUSK, GOLD, INK, MIST, PAPER, Pen};

const MOST_ROWS: usize = 12;
const PADDING: f32 = 6.0;
/// The side of the patch of shirt before each name.
const PATCH: f32 = 5.0;

pub(super) fn draw(pen: &Pen, readings: &Readings<'_>) {
    let company = &readings.client.company;
    let mut names: Vec<_> = company.names().collect();
    names.sort_by_cached_key(|name| name.to_ascii_lowercase());
    let pen = if names.len() > MOST_ROWS { pen.fine() } else { pen.clone() };

    let widest = names.iter().map(|name| pen.measure(name).x).fold(0.0, f32::max);
    let cell = vec2((widest + PATCH + 3.0 + PADDING).ceil(), pen.line_height());
    let room = pen.screen().size() * vec2(0.95, 0.65);
    let most_columns = ((room.x / cell.x) as usize).max(1);
    let columns = names.len().div_ceil(MOST_ROWS).clamp(1, most_columns);
    let rows = names.len().div_ceil(columns).min((room.y / cell.y) as usize);

    let heading = heading(names.len(), names.len().saturating_sub(rows * columns));
    let width = (cell.x * columns as f32 - PADDING).max(pen.measure(&heading).x).ceil();
    let size = vec2(width, cell.y * (rows + 1) as f32 + 3.0);
    let inside = Rect::from_min_size(pos2((pen.centre().x - width / 2.0).round(), 12.0), size);
    pen.panel(inside.expand(PADDING), DUSK);
    pen.text(inside.min, Align2::LEFT_TOP, &heading, MIST);

    let own = company.name_of(readings.client.id());
    for (index, &name) in names.iter().enumerate().take(rows * columns) {
        let place = vec2((index / rows) as f32, (index % rows + 1) as f32);
        let at = inside.min + place * cell + vec2(0.0, 3.0 + cell.y / 2.0);
        let patch = Align2::LEFT_CENTER.anchor_size(at, vec2(PATCH, PATCH));
        pen.fill(patch.expand(pen.fine_pixel()), INK);
        pen.fill(patch, colour_of(Shirt::of(name)));
        let colour = if own == Some(name) { GOLD } else { PAPER };
        pen.text(at + vec2(PATCH + 3.0, 0.0), Align2::LEFT_CENTER, name, colour);
    }
}

fn heading(players: usize, left_out: usize) -> String {
    match (players, left_out) {
        (0 | 1, _) => "Only you are playing".to_owned(),
        (_, 0) => format!("{players} are playing"),
        _ => format!("{players} are playing. /list names the other {left_out}"),
    }
}

/// That of the top of a sleeve.
fn colour_of(shirt: Shirt) -> Color32 {
    let sleeve = Art::builtin().get(shirt.textures().arm);
    let [red, green, blue, _] = sleeve.map_or([255; 4], |image| image.pixels[0]);
    Color32::from_rgb(red, green, blue)
}

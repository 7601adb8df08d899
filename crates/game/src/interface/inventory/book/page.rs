//! One recipe in full: its pattern, what it takes, and what the player lacks.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use scree_blocks::{Ingredient, Registry, Stack};

use super::listing::{Entry, Means, Standing};
use super::way::{TABLE, Way, tally};
use crate::interface::inventory::board::{Board, cell};
use crate::interface::kit::{Cut, GAP};
use crate::interface::pen::{EMBER, GOLD, INK, MIST, MOSS, PAPER, Pen, SLATE};

pub(super) const HEIGHT: f32 = TABLE as f32 * PITCH + 2.0 * MARGIN;
const PITCH: f32 = 18.0;
const MARGIN: f32 = 3.0;

pub(super) fn draw(
    ui: &Ui,
    board: &mut Board<'_>,
    place: Rect,
    (way, standing): Entry,
    means: &Means,
) {
    let (pen, registry) = (Pen::new(ui), board.registry());
    let mut room = place.shrink(MARGIN);
    let pattern = room.cut_left(TABLE as f32 * PITCH);
    room.cut_left(GAP);

    let (width, cells) = way.pattern(registry);
    let corner = pattern.min + Vec2::splat((TABLE - width) as f32 * PITCH / 2.0);
    let recipe = way.recipe().map(|id| &registry.recipes()[id.index()]);
    let plan = recipe.and_then(|recipe| recipe.plan(width, 1, &means.stock, registry));
    let seconds = ui.input(|input| input.time) as usize;
    let mut needs: Vec<(&Ingredient, usize)> = Vec::new();
    for (index, ingredient) in cells.into_iter().enumerate() {
        let place = cell(corner, PITCH, index, width);
        let Some(ingredient) = ingredient else {
            pen.fill(place.shrink(1.0), SLATE.lerp_to_gamma(INK, 0.5));
            continue;
        };
        let is_lacking = tally(&mut needs, ingredient) > means.count(ingredient);
        let colour = if is_lacking { EMBER.lerp_to_gamma(INK, 0.65) } else { SLATE };
        pen.fill(place.shrink(1.0), colour);
        // What the player has, or else each thing that would do, in turn.
        let items = ingredient.items();
        let owned = means.stock.iter().flatten().map(|it| it.item).find(|it| items.contains(it));
        let item = plan.as_ref().and_then(|plan| plan[index]).or(owned);
        board.stack(&pen, place, Stack::new(item.unwrap_or(items[seconds % items.len()]), 1));
    }

    let Stack { item, count, .. } = way.product(registry);
    let many = if count > 1 { format!("{count} × ") } else { String::new() };
    let title = many + &registry.item(item).title();
    let fine = pen.fine();
    let heading = if pen.measure(&title).x > room.width() { &fine } else { &pen };
    heading.line(room.cut_top(11.0), Align2::LEFT_CENTER, &title, PAPER);
    let (verdict, colour) = match (way, standing) {
        (_, Standing::Ready) => ("Click to lay it out", MOSS),
        (Way::Furnace(_), _) => ("Smelt in a furnace", GOLD),
        _ if width > means.grid_width => ("Needs a table", GOLD),
        _ => ("Parts are missing", MIST),
    };
    fine.line(room.cut_bottom(10.0), Align2::LEFT_CENTER, verdict, colour);
    let line_height = fine.line_height().min(room.height() / needs.len() as f32).floor();
    for (ingredient, count) in needs {
        let colour = if means.count(ingredient) < count { EMBER } else { MIST };
        let text = format!("{count} × {}", name(ingredient, registry));
        let line = room.cut_top(line_height).expand2(vec2(0.0, 2.0));
        fine.line(line, Align2::LEFT_CENTER, &text, colour);
    }
}

/// "Stick", "Planks" for every kind of them, or "Coal or Charcoal".
fn name(ingredient: &Ingredient, registry: &Registry) -> String {
    let titles: Vec<_> = ingredient.items().iter().map(|&it| registry.item(it).title()).collect();
    let kind = |title: &String| title.rsplit(' ').next().unwrap_or_default().to_owned();
    match &titles[..] {
        [first, _, _, ..] if titles.iter().all(|title| kind(title) == kind(first)) => kind(first),
        [first, second] => format!("{first} or {second}"),
        _ => titles[0].clone(),
    }
}

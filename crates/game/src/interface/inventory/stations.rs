//! The screens that have a backpack at the bottom: crafting grids, furnaces, chests and hoppers.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use scree_blocks::{Stack, Station};
use scree_protocol::{FURNACE_FUEL, FURNACE_INPUT, FURNACE_OUTPUT, MOST_MENU_SLOTS, Slot};

use super::board::{BACKPACK_ROWS, Board, COLUMNS};
use super::gestures::stack_in;
use crate::interface::kit::{Cut, GAP};
use crate::interface::pen::{GOLD, MIST, PAPER, Pen, SLATE, SLOT, STONE};
use crate::interface::sprites::Sprite;

/// What a sheet takes for its heading and margins.
const TRIM: Vec2 = vec2(16.0, 34.0);
const ROW_WIDTH: f32 = COLUMNS as f32 * SLOT;
const CARRIED_HEIGHT: f32 = (BACKPACK_ROWS + 1) as f32 * SLOT + GAP;
/// Between the backpack and what is above or beside it.
const SPACE: f32 = 8.0;
const ADVICE_HEIGHT: f32 = 10.0;
/// Ten rows of the usual slots do not fit on the smallest screen.
const TIGHT_SLOT: f32 = 18.0;
const CRAFTING_ADVICE: &str = "Shift+click moves or makes all · Right click splits · Drag spreads";

/// Gives the room that is left for the recipe book.
pub(super) fn crafting(ui: &Ui, board: &mut Board<'_>, book: Vec2, lesson: Option<&str>) -> Rect {
    let size = vec2(book.x + SPACE + ROW_WIDTH, book.y + ADVICE_HEIGHT);
    let mut room = board.sheet(ui, size + TRIM, &title(board));
    let (advice, colour) = lesson.map_or((CRAFTING_ADVICE, MIST), |lesson| (lesson, GOLD));
    advise(ui, &mut room, advice, colour);
    let book = room.cut_left(book.x);
    room.cut_left(SPACE);
    carried(ui, board, &mut room);

    let menu = &board.player().menu;
    let width = menu.grid_width().unwrap_or(2);
    let mut bench = centred(room, vec2(width as f32 * SLOT + 58.0, 3.0 * SLOT));
    let cells = (0..menu.slots.len()).map(Slot::Menu);
    board.grid(ui, bench.cut_left(width as f32 * SLOT), width, cells);
    outcome(ui, board, bench, Slot::Product, f32::from(menu.product.is_some()));
    book
}

pub(super) fn furnace(ui: &Ui, board: &mut Board<'_>, station: Station) {
    let size = vec2(ROW_WIDTH, 3.0 * SLOT + SPACE + CARRIED_HEIGHT + ADVICE_HEIGHT);
    let mut room = board.sheet(ui, size + TRIM, &title(board));
    advise(ui, &mut room, furnace_advice(board, station), MIST);
    carried(ui, board, &mut room);

    let (pen, menu) = (Pen::new(ui), &board.player().menu);
    let (mut labels, mut stove) = (room.cut_left(3.0 * SLOT), room.cut_left(SLOT));
    labels.cut_right(GAP);
    for (index, name, example, place, label) in [
        (FURNACE_INPUT, "To smelt", "raw_iron", stove.cut_top(SLOT), labels.cut_top(SLOT)),
        (FURNACE_FUEL, "Fuel", "coal", stove.cut_bottom(SLOT), labels.cut_bottom(SLOT)),
    ] {
        pen.line(label, Align2::RIGHT_CENTER, name, MIST);
        board.slot(ui, place, Slot::Menu(index));
        if let (None, Ok(item)) = (menu.slots[index], board.registry().parse_item(example)) {
            board.stack(&pen.faded(0.3), place, Stack::new(item, 1));
        }
    }
    let fire = centred(stove, Vec2::splat(16.0));
    board.sprites.draw(&pen, Sprite::FLAME_OUT, fire);
    let burning = fire.with_min_y(fire.max.y - (menu.flame * 15.0).ceil());
    board.sprites.draw(&pen.within(burning), Sprite::FLAME, fire);
    outcome(ui, board, room.cut_left(58.0), Slot::Menu(FURNACE_OUTPUT), menu.progress);
}

/// A chest, a barrel or a hopper.
pub(super) fn store(ui: &Ui, board: &mut Board<'_>) {
    let count = board.player().menu.slots.len();
    if count == MOST_MENU_SLOTS {
        board.pitch = TIGHT_SLOT;
    }
    let rows = count.div_ceil(COLUMNS) + BACKPACK_ROWS + 1;
    let size = vec2(COLUMNS as f32, rows as f32) * board.pitch + vec2(0.0, SPACE + GAP);
    let mut room = board.sheet(ui, size + TRIM, &title(board));
    carried(ui, board, &mut room);
    board.grid(ui, room, count.clamp(1, COLUMNS), (0..count).map(Slot::Menu));
}

/// Cuts a line of small print off the bottom of `room`.
pub(super) fn advise(ui: &Ui, room: &mut Rect, advice: &str, colour: Color32) {
    let strip = room.cut_bottom(ADVICE_HEIGHT).translate(vec2(0.0, 4.0));
    Pen::new(ui).fine().line(strip, Align2::CENTER_CENTER, advice, colour);
}

fn carried(ui: &Ui, board: &mut Board<'_>, room: &mut Rect) {
    board.hotbar(ui, room.cut_bottom(board.pitch));
    room.cut_bottom(GAP);
    board.backpack(ui, room.cut_bottom(BACKPACK_ROWS as f32 * board.pitch));
    room.cut_bottom(SPACE);
}

/// An arrow that fills as the work goes on, and the slot that it points at.
fn outcome(ui: &Ui, board: &mut Board<'_>, mut room: Rect, slot: Slot, progress: f32) {
    let pen = Pen::new(ui);
    let place = centred(room.cut_right(26.0), Vec2::splat(26.0));
    let arrow = centred(room, Vec2::splat(16.0));
    board.sprites.draw_tinted(&pen, Sprite::ARROW, arrow, STONE);
    let done = arrow.with_max_x(arrow.min.x + (progress * 15.0).ceil());
    board.sprites.draw_tinted(&pen.within(done), Sprite::ARROW, arrow, PAPER);
    let is_ready = stack_in(board.player(), slot).is_some();
    pen.border(place, if is_ready { GOLD } else { SLATE });
    board.slot(ui, place.shrink(1.0), slot);
}

fn furnace_advice(board: &Board<'_>, station: Station) -> &'static str {
    let menu = &board.player().menu;
    let smelted = |input: Stack| board.registry().smelted(input.item, station);
    let output = menu.slots[FURNACE_OUTPUT];
    match menu.slots[FURNACE_INPUT].map(smelted) {
        None if output.is_some() => "Take what it has made",
        None if station == Station::BlastFurnace => "Put ore on top, and fuel below",
        None => "Ore, sand or logs go on top",
        Some(None) => "That does not smelt here",
        Some(Some(made)) if output.is_some_and(|it| it.item != made) => "Take what it has made",
        _ if menu.flame == 0.0 && menu.slots[FURNACE_FUEL].is_none() => "Coal or wood goes below",
        _ => "It works on while you are away",
    }
}

fn title(board: &Board<'_>) -> String {
    let (menu, registry) = (&board.player().menu, board.registry());
    let Some(item) = menu.block.and_then(|(_, state)| registry.item_for(state)) else {
        return "Backpack".to_owned();
    };
    let size = if menu.slots.len() == MOST_MENU_SLOTS { "Double " } else { "" };
    format!("{size}{}", registry.item(item).title())
}

fn centred(room: Rect, size: Vec2) -> Rect {
    Rect::from_min_size((room.center() - size / 2.0).floor(), size)
}

//! The game's name, built of blocks, with its last letter coming down as scree.

use egui::{Color32, Pos2, Rect, Vec2, vec2};

use crate::interface::pen::{EMBER, GOLD, INK, PAPER, Pen};

/// `#` is a whole block, and a digit is a loose stone of that side.
const BLOCKS: [&str; 11] = [
    ".#####..#####.######..######.#####4.....",
    "######.######.#######.######.####4.3....",
    "##.....##.....##...##.##.....##.....2...",
    "#####..##.....##...##.#####..####4......",
    ".#####.##.....######..#####..###4.3..2..",
    "....##.##.....#####...##.....##.........",
    "....##.##.....##..##..##.....##....3..1.",
    "######.######.##..###.######.#####4..2..",
    "#####...#####.##...##.######.######4...1",
    "....................................3.2.",
    "......................................1.",
];
const BLOCK: f32 = 5.0;
/// The letters, without the stones that have left them.
const SIZE: Vec2 = vec2(36.0 * BLOCK, 9.0 * BLOCK);
const FLANK: Color32 = Color32::from_rgb(146, 80, 104);

pub(super) fn draw(pen: &Pen, centre: Pos2) {
    let corner = (centre - SIZE / 2.0).round();
    let stones = || {
        let cells = (0..)
            .zip(BLOCKS)
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (x, y, c)));
        cells.filter(|&(.., cell)| cell != '.').map(|(x, y, cell): (u8, u8, char)| {
            let side = cell.to_digit(10).map_or(BLOCK, |side| side as f32);
            let at = corner + vec2(x.into(), y.into()) * BLOCK + vec2(0.0, BLOCK - side);
            (Rect::from_min_size(at, Vec2::splat(side)), face(x, y))
        })
    };
    let with_flank = |stone: Rect| stone.with_max_y(stone.max.y + (stone.height() * 0.6).floor());
    stones().for_each(|(stone, _)| pen.fill(with_flank(stone).expand(1.0), INK));
    stones().for_each(|(stone, _)| pen.fill(with_flank(stone), FLANK));
    stones().for_each(|(stone, face)| pen.fill(stone, face));
}

/// Pale at the top and lit by the sunset from below, with no two neighbours quite alike.
fn face(x: u8, y: u8) -> Color32 {
    let grain = fastrand::Rng::with_seed(u64::from(x) << 8 | u64::from(y)).f32();
    let warmth = f32::from(y) / 5.5 + grain * 0.3 - 0.25;
    let golden = PAPER.lerp_to_gamma(GOLD, warmth.clamp(0.0, 1.0));
    golden.lerp_to_gamma(EMBER, (warmth - 1.0).clamp(0.0, 1.0))
}

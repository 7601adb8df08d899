//! Smaller copies of a texture, in which leaves and plants keep their density.

use glam::{Vec3, Vec4};
use scree_art::Image;

/// Holes take the texture's mean colour times this. Distant leaves are drawn opaque, and their
/// holes then read as the shade within the tree.
const HOLE_SHADE: f32 = 0.7;

/// The texels of a square, row by row.
pub(crate) type Level = Vec<[u8; 4]>;

/// Every level of a square image, from its own size down to 1 × 1.
pub(crate) fn chain(image: &Image) -> Vec<Level> {
    let is_cutout = image.pixels.iter().all(|pixel| matches!(pixel[3], 0 | 255));
    let side = image.width as usize;
    let whole = mean(image, 0, 0, side);
    let hole = unmultiplied(whole) * HOLE_SHADE;

    let mut levels = Vec::new();
    for block in (0..=side.ilog2()).map(|level| 1 << level) {
        let starts = || (0..side).step_by(block);
        let level: Vec<_> =
            starts().flat_map(|y| starts().map(move |x| mean(image, x, y, block))).collect();
        let cut = (is_cutout && whole.w < 1.0 && block > 1).then(|| threshold(&level, whole.w));
        let texels = level.into_iter().map(|texel| {
            let alpha = cut.map_or(texel.w, |cut| f32::from(texel.w >= cut));
            let colour = if texel.w > 0.0 { unmultiplied(texel) } else { hole };
            colour.extend(alpha).to_array().map(|channel| (channel * 255.0).round() as u8)
        });
        levels.push(texels.collect());
    }
    levels
}

/// The mean of a square of pixels, with colour multiplied by alpha.
fn mean(image: &Image, left: usize, top: usize, side: usize) -> Vec4 {
    let rows = image.pixels.chunks(image.width as usize).skip(top).take(side);
    let weighted = rows.flat_map(|row| &row[left..left + side]).map(|pixel| {
        let pixel = Vec4::from_array(pixel.map(f32::from)) / 255.0;
        pixel.with_w(1.0) * pixel.w
    });
    weighted.sum::<Vec4>() / (side * side) as f32
}

fn unmultiplied(texel: Vec4) -> Vec3 {
    texel.truncate() / texel.w.max(f32::EPSILON)
}

/// The least alpha that stays solid, chosen so that about `coverage` of the level does.
fn threshold(level: &[Vec4], coverage: f32) -> f32 {
    /// Thinning out is this much more noticeable than filling in.
    const THINNING_COST: f32 = 2.0;
    let mut falling: Vec<_> = level.iter().map(|texel| texel.w).collect();
    falling.sort_unstable_by(|a, b| b.total_cmp(a));
    let cost = |cut: f32| {
        let kept = falling.partition_point(|&alpha| alpha >= cut) as f32 / level.len() as f32;
        (kept - coverage).max((coverage - kept) * THINNING_COST)
    };
    let cuts = level.iter().map(|texel| texel.w).filter(|&alpha| alpha > 0.0);
    let costed = cuts.map(|cut| (cost(cut), cut));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |(_, cut)| cut)
}

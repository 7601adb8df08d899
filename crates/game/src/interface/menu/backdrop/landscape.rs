//! Paints the picture behind the menus: peaks at dusk, a lake, and a slope of loose stone.

use egui::{Color32, ColorImage};

use super::noise::{banded, random, wave};

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// From the zenith to the horizon.
const SKY: [u32; 10] = [
    0x1d1e3c, 0x27264c, 0x37305c, 0x4f3b6b, 0x704876, 0x99587a, 0xc46c78, 0xe68a74, 0xf8ae76,
    0xffd28a,
];
const SUNLIGHT: Color32 = rgb(0xfff2c4);
const HAZE: Color32 = rgb(0x8e5a84);
const FOREST: Color32 = rgb(0x2c2c4c);
const NIGHT: Color32 = rgb(0x181620);

/// The lake's far shore, as a share of the height.
const SHORE: f32 = 0.74;
/// Where the sun sets, as shares of the picture's size.
const SUN: [f32; 2] = [0.215, 0.585];
/// The side of the blocks that the peaks are made of.
const BLOCK: f32 = 3.0;

/// Its summit as shares of the picture's size, and how much of the haze it takes. Farthest first.
const PEAKS: [([f32; 2], f32); 10] = [
    ([0.02, 0.56], 0.8),
    ([0.13, 0.61], 0.8),
    ([0.35, 0.59], 0.8),
    ([0.49, 0.55], 0.75),
    ([0.06, 0.63], 0.55),
    ([0.69, 0.41], 0.45),
    ([1.04, 0.29], 0.3),
    ([0.84, 0.15], 0.1),
    ([0.75, 0.47], 0.05),
    ([0.97, 0.45], 0.0),
];

#[derive(Clone, Copy)]
pub(super) struct Landscape {
    pub width: f32,
    pub height: f32,
}

impl Landscape {
    pub(super) fn paint(self) -> ColorImage {
        let size @ [width, height] = [self.width as usize, self.height as usize];
        let shore = (self.height * SHORE) as usize;
        let places = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let mut pixels: Vec<_> =
            places().take(width * shore).map(|(x, y)| self.distance(x as f32, y as f32)).collect();
        for (x, y) in places().skip(width * shore) {
            pixels.push(reflection(&pixels, [width, shore], x, y - shore));
        }
        let near = places().map(|(x, y)| self.foreground(x as f32, y as f32));
        ColorImage::new(size, near.zip(pixels).map(|(near, far)| near.unwrap_or(far)).collect())
    }

    /// The height of the near slope, down which stones tumble.
    pub(super) fn slope(self, x: f32) -> f32 {
        let from_right = (self.width - x) / self.width;
        self.height * (0.60 + 0.95 * from_right - 0.52 * from_right * from_right)
    }

    fn distance(self, x: f32, y: f32) -> Color32 {
        let shore = self.height * SHORE;
        let wood = 2.0 + 9.0 * wave(x / 46.0, 3) * (x / self.width - 0.3).abs().min(0.25) * 4.0;
        if y > shore - wood || is_pine(x, shore - wood - y, 5.0, wood * 0.9) {
            return FOREST;
        }
        let nearest = PEAKS.iter().zip(0..10).rev().find_map(|(&(summit, haze), seed)| {
            let mist = ((y / shore - 0.72) * 1.5).max(0.0);
            let haze = banded(haze + (1.0 - haze) * mist, 10.0, x, y);
            Some(self.peak(summit, seed, x, y)?.lerp_to_gamma(HAZE, haze * 0.9))
        });
        nearest.unwrap_or_else(|| self.sky(x, y))
    }

    fn sky(self, x: f32, y: f32) -> Color32 {
        let [across, down] = [x - self.width * SUN[0], y - self.height * SUN[1]].map(f32::floor);
        if across.abs().max(down.abs()) <= 10.0 && across.abs() + down.abs() < 19.0 {
            return SUNLIGHT;
        }
        let glow = (1.0 - (across * 0.45).hypot(down) / (self.height * 0.4)).max(0.0);
        let lowness = (y / (self.height * SHORE)).powf(1.25) * 0.88 + glow * glow * 0.3;
        if lowness < 0.3 && random(x, y, 1) < 0.008 * (0.3 - lowness) / 0.3 {
            return SUNLIGHT.lerp_to_gamma(rgb(SKY[2]), random(x, y, 2) * 0.85);
        }
        let row = (y / 3.0).floor();
        let streak =
            wave(x / 60.0 + row * 0.13, (row / 3.0) as u32) - (row % 3.0 - 1.0).abs() * 0.1;
        let cloud = if (0.22..0.75).contains(&lowness) && streak > 0.8 { 0.14 } else { 0.0 };
        let last = (SKY.len() - 1) as f32;
        rgb(SKY[(banded(lowness + cloud, last, x, y) * last).round().min(last) as usize])
    }

    /// A ridge runs down from the summit, and parts the lit side from the shaded one.
    fn peak(self, summit: [f32; 2], seed: u32, x: f32, y: f32) -> Option<Color32> {
        let [x, y] = [x, y].map(|along| (along / BLOCK).floor() * BLOCK);
        let (across, down) = (x - summit[0] * self.width, y - summit[1] * self.height);
        let steepness = if summit[1] > 0.5 { 0.45 } else { 1.0 };
        let crags = (wave(x / 13.0, seed) - 0.5) * (across.abs() * 0.5).min(15.0);
        if down < (across.abs() + crags) * steepness {
            return None;
        }
        let ridge = (wave(y / 11.0, seed + 20) - 0.4) * down.min(36.0) * 0.6 + down * 0.12;
        let gully = wave((across - ridge) / (down + 14.0) * 9.0, seed + 40);
        let faces_sun = (across < ridge) == (summit[0] > SUN[0]);
        let light = usize::from(faces_sun) * 2 + usize::from(gully > 0.42);
        let is_snow = y < self.height * (0.27 + 0.14 * (1.0 - gully)) + 9.0 * random(x, y, seed);
        let tones = if is_snow {
            [0x6c68a0, 0x8680b4, 0xf0b09c, 0xffdcb8]
        } else {
            [0x35325a, 0x413b66, 0x925c74, 0xbc7478]
        };
        Some(rgb(tones[light]).lerp_to_gamma(NIGHT, 0.07 * random(x, y, 3)))
    }

    fn foreground(self, x: f32, y: f32) -> Option<Color32> {
        let bank = self.height * (0.90 + 0.3 * x / self.width) + 4.0 * wave(x / 17.0, 8);
        let tallest = 58.0 * (1.0 - x / (self.width * 0.3));
        if y > bank || is_pine(x, bank - y, 19.0, tallest) {
            return Some(NIGHT);
        }
        // Large stones lie over small ones.
        let stones = [(9.0, 0.13), (6.0, 0.3), (4.0, 0.55), (3.0, 1.0)];
        let stone = stones.into_iter().find_map(|(side, share)| self.stone(side, share, x, y));
        stone.or((y > self.slope(x) + 2.0).then_some(NIGHT))
    }

    /// Stones of one `side` lie in staggered columns, and fill a `share` of the places there.
    fn stone(self, side: f32, share: f32, x: f32, y: f32) -> Option<Color32> {
        let left = (x / side).floor() * side;
        let top = y - (y + (random(left, side, 5) * side).floor()) % side;
        let depth = top + side * 0.7 - self.slope(left + side / 2.0);
        if depth < 0.0 || random(left, top, side as u32) >= share {
            return None;
        }
        let light = (1.0 - depth / 46.0).max(0.0) * (0.45 + 0.55 * random(left, top, 6));
        let face = rgb(0x222034).lerp_to_gamma(rgb(0x6a5470), light);
        Some(match (x - left, y - top) {
            (_, 0.0) => face.lerp_to_gamma(rgb(0xf8ae86), 0.04 + light * light * 0.75),
            (right, low) if right.max(low) == side - 1.0 => face.lerp_to_gamma(NIGHT, 0.55),
            _ => face,
        })
    }
}

fn reflection(pixels: &[Color32], [width, shore]: [usize; 2], x: usize, below: usize) -> Color32 {
    let ripple = (random(0.0, below as f32, 4) - 0.5) * (2.0 + below as f32 * 0.22);
    let from_x = x.saturating_add_signed(ripple as isize).min(width - 1);
    let mirrored = pixels[shore.saturating_sub(1 + below * 3 / 2) * width + from_x];
    let glint = wave(x as f32 / 14.0, below as u32 + 60) > 0.93 && below.is_multiple_of(2);
    mirrored.lerp_to_gamma(if glint { rgb(SKY[7]) } else { rgb(0x583870) }, 0.28)
}

/// Whether a point `above` the ground is in one of a row of pines that stand `spacing` apart.
fn is_pine(x: f32, above: f32, spacing: f32, tallest: f32) -> bool {
    [-1.0, 0.0, 1.0].into_iter().any(|neighbour| {
        let tree = (x / spacing).floor() + neighbour;
        let trunk = ((tree + random(tree, spacing, 7)) * spacing).floor();
        let below_tip = tallest * (0.5 + 0.5 * random(tree, spacing, 9)) - above;
        below_tip > 0.0 && (x - trunk).abs() <= below_tip * 0.17 + below_tip % 6.0 * 0.4
    })
}

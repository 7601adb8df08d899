//! A picture in memory.

/// A picture in sRGB with straight alpha.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha, row by row from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Puts `base`, which has the same size, behind this picture.
    pub fn lay_over(&mut self, base: &Image) {
        for (top, &bottom) in self.pixels.iter_mut().zip(&base.pixels) {
            *top = blend(*top, bottom);
        }
    }

    /// As a square. It grows by repeating pixels, and shrinks by averaging them.
    pub fn resized(&self, side: u32) -> Image {
        let span = |at: u32, length: u32| {
            let edge = |at| (u64::from(at) * u64::from(length) / u64::from(side)) as usize;
            edge(at)..edge(at + 1).max(edge(at) + 1)
        };
        let pixels = (0..side * side).map(|at| {
            let columns = span(at % side, self.width);
            let row = |y: usize| &self.pixels[y * self.width as usize..][columns.clone()];
            mean(span(at / side, self.height).flat_map(row))
        });
        Image { width: side, height: side, pixels: pixels.collect() }
    }

    pub fn mean(&self) -> [u8; 4] {
        mean(self.pixels.iter())
    }
}

/// Each colour counts by its alpha, so whatever hides in clear pixels does not show.
fn mean<'a>(pixels: impl Iterator<Item = &'a [u8; 4]>) -> [u8; 4] {
    let (mut colour, mut weight, mut count) = ([0; 3], 0, 0);
    for pixel in pixels {
        let alpha = u64::from(pixel[3]);
        colour = [0, 1, 2].map(|channel| colour[channel] + u64::from(pixel[channel]) * alpha);
        (weight, count) = (weight + alpha, count + 1);
    }
    let share = |sum: u64, of: u64| ((sum + of / 2) / of.max(1)) as u8;
    let [red, green, blue] = colour.map(|sum| share(sum, weight));
    [red, green, blue, share(weight, count)]
}

/// Blends the sRGB values as they are, as paint programs do, so that a mock-up made in one matches.
fn blend(top: [u8; 4], bottom: [u8; 4]) -> [u8; 4] {
    let top_weight = u32::from(top[3]) * 255;
    let bottom_weight = u32::from(bottom[3]) * u32::from(255 - top[3]);
    let total = top_weight + bottom_weight;
    if total == 0 {
        return [0; 4];
    }
    let mix = |channel: usize| {
        let sum = u32::from(top[channel]) * top_weight + u32::from(bottom[channel]) * bottom_weight;
        ((sum + total / 2) / total) as u8
    };
    [mix(0), mix(1), mix(2), ((total + 127) / 255) as u8]
}

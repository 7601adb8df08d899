//! The pixel font: text grids in, a TrueType file out.

mod accents;
mod container;
mod glyphs;
mod outline;
mod strokes;
mod tables;

pub use self::strokes::strokes;

/// At this font size, one glyph pixel is one screen pixel.
pub const FONT_PIXELS_PER_EM: u32 = (ASCENT + DESCENT) as u32;

/// Rows of pixels above and below the baseline.
const ASCENT: i16 = 8;
const DESCENT: i16 = 2;

/// Builds Scree's font as a TrueType file.
pub fn font() -> Vec<u8> {
    container::pack(tables::build(&glyphs()))
}

fn glyphs() -> glyphs::Glyphs {
    glyphs::parse("pixels/font.txt", include_str!("../../pixels/font.txt"))
        .and_then(|drawn| {
            accents::compose("pixels/accents.txt", include_str!("../../pixels/accents.txt"), drawn)
        })
        .unwrap_or_else(|error| panic!("{error}"))
}

//! Internal to Scree: its textures and its font, built from the text grids in `pixels/`.
//!
//! `docs/art.md` describes the format.

mod animation;
mod art;
mod font;
mod image;
mod source;
mod texture;
mod theme;

pub use animation::{Animation, Moment, Step};
pub use art::Art;
pub use font::{FONT_PIXELS_PER_EM, font, strokes};
pub use image::Image;
pub use theme::Theme;

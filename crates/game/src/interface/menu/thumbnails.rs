//! The pictures of worlds, each read when it first comes into sight.

use std::collections::HashMap;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use egui::{Align2, ColorImage, Rect, TextureHandle, TextureOptions};
use scree_storage::Listing;

use crate::interface::pen::{INK, Pen, STONE};

/// A larger picture is not one of ours.
const LONGEST_SIDE: u32 = 1024;

/// `None` stands for a picture that is missing or cannot be read.
#[derive(Default)]
pub(super) struct Thumbnails(HashMap<PathBuf, Option<TextureHandle>>);

impl Thumbnails {
    pub(super) fn draw(&mut self, pen: &Pen, world: &Listing, place: Rect) {
        let picture = self.0.entry(world.thumbnail.clone()).or_insert_with_key(|path| {
            Some(pen.painter.ctx().load_texture("thumbnail", read(path)?, TextureOptions::LINEAR))
        });
        pen.fill(place.expand(1.0), INK);
        match picture {
            Some(picture) => pen.picture(picture, place),
            None => pen.fine().line(place, Align2::CENTER_CENTER, "No picture", STONE),
        }
    }
}

fn read(path: &Path) -> Option<ColorImage> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().ok()?;
    let (width, height) = reader.info().size();
    let is_rgba = reader.output_color_type() == (png::ColorType::Rgba, png::BitDepth::Eight);
    if !is_rgba || width.max(height) > LONGEST_SIDE {
        return None;
    }
    let mut bytes = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut bytes).ok()?;
    Some(ColorImage::from_rgba_unmultiplied([width as usize, height as usize], &bytes))
}

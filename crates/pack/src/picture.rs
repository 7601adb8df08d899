//! Any kind of PNG, as 8-bit RGBA.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};
use scree_art::Image;

use crate::limits::PNG_PIXELS;

/// A PNG's signature and header.
pub(crate) const HEAD_BYTES: u64 = 33;

/// The bytes that [`decode`] would make of a file that starts with `head`.
pub(crate) fn decoded_size(head: &[u8]) -> u64 {
    let size = Decoder::new(Cursor::new(head)).read_header_info().map(png::Info::size);
    let area = size.map_or(0, |(width, height)| u64::from(width) * u64::from(height));
    if area > PNG_PIXELS { 0 } else { area * 4 }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Image, String> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err("it is not a PNG".to_owned());
    }
    let damaged = |error: DecodingError| {
        format!("the PNG is cut off or damaged ({})", error.to_string().trim_end_matches('.'))
    };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);

    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let area = u64::from(width) * u64::from(height);
    if area > PNG_PIXELS {
        return Err(format!("{width}x{height} is over the limit of {PNG_PIXELS} pixels"));
    }

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![[0; 4]; area as usize];
    let frame = reader.next_frame(pixels.as_flattened_mut()).map_err(damaged)?;
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        // From the end, since the pairs lie in the first half of the same buffer.
        for at in (0..pixels.len()).rev() {
            let [grey, alpha] = [0, 1].map(|part| pixels.as_flattened()[at * 2 + part]);
            pixels[at] = [grey, grey, grey, alpha];
        }
    }
    Ok(Image { width, height, pixels })
}

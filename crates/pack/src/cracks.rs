//! Java Edition multiplies a block by twice the colour of its cracks, so mid grey changes nothing.
//! We lay ours over the block.

use scree_art::Animation;

/// Java Edition draws none of a pixel that is fainter than this, and all of any other.
const LEAST_ALPHA: u8 = 26;

pub(crate) fn are_in(texture: &str) -> bool {
    texture.starts_with("destroy_stage_")
}

/// Gives each pixel the colour and the least alpha that have the same effect on a mid-grey block.
pub(crate) fn convert(cracks: &mut Animation) {
    for pixel in cracks.frames.iter_mut().flat_map(|frame| &mut frame.pixels) {
        let change = [0, 1, 2].map(|channel| i32::from(pixel[channel]) * 2 - 255);
        let alpha = change.iter().fold(1, |most, change| change.abs().max(most));
        let [red, green, blue] = change.map(|change| ((change * 255 / alpha + 255) / 2) as u8);
        *pixel = if pixel[3] < LEAST_ALPHA { [0; 4] } else { [red, green, blue, alpha as u8] };
    }
}

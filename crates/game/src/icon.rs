//! How a desktop knows the program. The window and the packages must agree on this.

use scree_art::Art;
use scree_render::Picture;

/// The window's class, and the name of the desktop entry and of its icon.
pub(crate) const APP_ID: &str = "scree";

/// It is sharp at multiples of 16.
pub(crate) fn picture(side: u32) -> Picture {
    let image = Art::builtin().get("icon").expect("the art has an icon").resized(side);
    Picture { width: side, height: side, pixels: image.pixels }
}

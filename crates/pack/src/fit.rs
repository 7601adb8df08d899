//! Suits a pack's texture to the way in which our models show it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use scree_art::{Animation, Image};
use scree_blocks::{Look, Quad, Registry};

const SIDE: usize = 16;
const HALF_ALPHA: u8 = 128;

/// How the blocks use one texture. The default is an item's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    on_opaque: bool,
    on_translucent: bool,
    /// A bit for each sixteenth that some face shows, row by row.
    shown: [u16; SIDE],
}

fn usages(registry: &Registry) -> BTreeMap<String, Usage> {
    let mut usages = BTreeMap::<_, Usage>::new();
    for state in registry.states() {
        for quad in state.model().quads {
            usages.entry(quad.texture).or_default().add(&quad, state.block.look());
        }
    }
    usages.into_iter().map(|(texture, usage)| (texture.to_owned(), usage)).collect()
}

impl Usage {
    pub(crate) fn of(texture: &str) -> Self {
        static ALL: LazyLock<BTreeMap<String, Usage>> =
            LazyLock::new(|| usages(&Registry::builtin()));
        ALL.get(texture).copied().unwrap_or_default()
    }

    fn add(&mut self, quad: &Quad<'_>, look: Look) {
        self.on_opaque |= look == Look::Opaque;
        self.on_translucent |= look == Look::Translucent;
        let [a, _, c, _] = quad.uvs;
        let [[left, top], [right, bottom]] = [a.min(c), a.max(c)]
            .map(|corner| corner.to_array().map(|at| (at.min(1.0) * SIDE as f32).round() as usize));
        let columns = ((1u32 << right) - (1 << left)) as u16;
        self.shown[top..bottom].iter_mut().for_each(|row| *row |= columns);
    }

    /// Gives `theirs` the kind of alpha that `ours` has, or says why it cannot stand in for it.
    pub(crate) fn fit(&self, theirs: &mut Animation, ours: &Image) -> Result<(), String> {
        let has_alpha = |alphas: &[u8]| ours.pixels.iter().all(|pixel| alphas.contains(&pixel[3]));
        if self.on_translucent || !has_alpha(&[0, u8::MAX]) {
            return Ok(());
        }
        let is_shown_in_part = self.shown != [0; SIDE] && self.shown != [u16::MAX; SIDE];
        if is_shown_in_part && self.is_mostly_missing(theirs.first(), ours) {
            return Err("it is laid out for another model than ours".to_owned());
        }
        if has_alpha(&[u8::MAX]) && (self.on_opaque || is_shown_in_part) {
            theirs.frames.iter_mut().try_for_each(fill_holes)
        } else {
            theirs.frames.iter_mut().for_each(sharpen_edges);
            Ok(())
        }
    }

    /// Whether `theirs` is clear in most of the places where a face shows something of `ours`.
    fn is_mostly_missing(&self, theirs: &Image, ours: &Image) -> bool {
        let theirs = theirs.resized(SIDE as u32);
        let is_wanted =
            |&at: &usize| self.shown[at / SIDE] >> (at % SIDE) & 1 == 1 && ours.pixels[at][3] > 0;
        let wanted = (0..SIDE * SIDE).filter(is_wanted);
        wanted.clone().filter(|&at| theirs.pixels[at][3] == 0).count() * 2 > wanted.count()
    }
}

/// With the mean of the rest, since a clear pixel's own colour is whatever an editor left there.
fn fill_holes(image: &mut Image) -> Result<(), String> {
    if image.pixels.iter().all(|pixel| pixel[3] == 0) {
        return Err("it is wholly clear, and its block is not".to_owned());
    }
    let mean = image.mean();
    for pixel in &mut image.pixels {
        let [red, green, blue, _] = if pixel[3] == 0 { mean } else { *pixel };
        *pixel = [red, green, blue, u8::MAX];
    }
    Ok(())
}

/// Only a texture that is solid or clear everywhere keeps its coverage in its mipmaps.
fn sharpen_edges(image: &mut Image) {
    for pixel in &mut image.pixels {
        pixel[3] = if pixel[3] < HALF_ALPHA { 0 } else { u8::MAX };
    }
}

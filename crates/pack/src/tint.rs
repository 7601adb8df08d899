//! Java Edition colours some grey textures as it draws them. Ours are drawn in colour and only
//! shifted by the climate, so a pack's are coloured here, as in a mild one.

use scree_art::{Animation, Image};

use crate::names::starred;

#[derive(Clone, Copy)]
pub(crate) struct Tint {
    /// The pack's own picture of this colour in every climate.
    pub colormap: Option<&'static str>,
    /// For a pack that has none.
    usual: [u8; 3],
}

/// As in a forest.
pub(crate) const GRASS: Tint = mapped("colormap/grass.png", [0x79, 0xc0, 0x5a]);
const FOLIAGE: Tint = mapped("colormap/foliage.png", [0x59, 0xae, 0x30]);
/// Where a forest lies on a colormap, as shares of its width and height.
const FOREST: [f32; 2] = [0.3, 0.44];

/// The first entry that names a texture holds.
const TINTS: &[(&str, Option<Tint>)] = &[
    ("grass_block_top short_grass fern tall_grass_* large_fern_* sugar_cane bush", Some(GRASS)),
    ("birch_leaves", Some(fixed([0x80, 0xa7, 0x55]))),
    ("spruce_leaves", Some(fixed([0x61, 0x99, 0x61]))),
    ("cherry_leaves pale_oak_leaves *azalea_leaves bamboo_*_leaves", None),
    ("*_leaves vine", Some(FOLIAGE)),
    ("lily_pad", Some(fixed([0x20, 0x80, 0x30]))),
    ("water_still cauldron_water", Some(fixed([0x3f, 0x76, 0xe4]))),
    ("redstone_dust_*_on", Some(fixed([0xff, 0x32, 0x00]))),
    ("redstone_dust_*", Some(fixed([0x4c, 0x00, 0x00]))),
    ("gourd_stem", Some(fixed([0xe0, 0xc7, 0x1c]))),
];

const fn mapped(colormap: &'static str, usual: [u8; 3]) -> Tint {
    Tint { colormap: Some(colormap), usual }
}

const fn fixed(usual: [u8; 3]) -> Tint {
    Tint { colormap: None, usual }
}

impl Tint {
    pub(crate) fn of(texture: &str) -> Option<Self> {
        let is_among = |names: &str| names.split(' ').any(|name| starred(name, texture).is_some());
        TINTS.iter().find(|(names, _)| is_among(names))?.1
    }

    /// A pack with a colormap is drawn to be multiplied by it. In any other, a texture that has its
    /// colour already, as water had before 1.13, is left alone.
    pub(crate) fn apply(self, texture: &mut Animation, mapped: Option<[u8; 3]>) {
        let Some(colour) = mapped.or(is_grey(texture.first()).then_some(self.usual)) else {
            return;
        };
        for pixel in texture.frames.iter_mut().flat_map(|frame| &mut frame.pixels) {
            for (channel, by) in pixel.iter_mut().zip(colour) {
                *channel = ((u16::from(*channel) * u16::from(by) + 127) / 255) as u8;
            }
        }
    }
}

pub(crate) fn mild_colour(colormap: &Image) -> [u8; 3] {
    let [x, y] = [(FOREST[0], colormap.width), (FOREST[1], colormap.height)]
        .map(|(share, length)| (share * length as f32) as usize);
    let [red, green, blue, _] = colormap.pixels[y * colormap.width as usize + x];
    [red, green, blue]
}

fn is_grey(image: &Image) -> bool {
    const MOST_SATURATION: f32 = 0.3;
    let [red, green, blue, _] = image.mean().map(f32::from);
    red.min(green).min(blue) >= red.max(green).max(blue) * (1.0 - MOST_SATURATION)
}

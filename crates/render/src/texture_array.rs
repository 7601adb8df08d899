//! A theme's textures on the GPU, and the playing of those that move.

use std::borrow::Cow;

use scree_art::{Moment, Theme};

use crate::Gpu;
use crate::mipmaps::{self, Level};
use crate::textures::{self, TEXELS};

const TICKS_PER_SECOND: f64 = 20.0;

pub(crate) struct TextureArray {
    pub theme: Theme,
    texture: wgpu::Texture,
    reels: Vec<Reel>,
}

/// A texture that moves. Its layer is written over, so shaders know nothing of it.
struct Reel {
    name: &'static str,
    layer: u32,
    /// The mipmaps of each frame.
    frames: Vec<Vec<Level>>,
    shown: Option<Moment>,
}

impl TextureArray {
    /// The format is not an sRGB one: all shading is done on the values as they are stored.
    pub(crate) fn new(gpu: &Gpu, theme: Theme) -> Self {
        let (side, layers) = (theme.side().unwrap_or(TEXELS), textures::layer_count());
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("textures"),
            size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: layers },
            mip_level_count: side.ilog2() + 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let mut reels = Vec::new();
        for (name, layer) in textures::layers().zip(0..) {
            if let Some(animation) = theme.replacement(name).filter(|it| it.moves()) {
                let frames = animation.frames.iter().map(mipmaps::chain).collect();
                reels.push(Reel { name, layer, frames, shown: None });
            } else {
                write(gpu, &texture, layer, &mipmaps::chain(textures::image(&theme, name)));
            }
        }
        Self { theme, texture, reels }
    }

    pub(crate) fn view(&self) -> wgpu::TextureView {
        self.texture.create_view(&Default::default())
    }

    /// Uploads the textures that look different by now.
    pub(crate) fn play(&mut self, gpu: &Gpu, seconds: f64) {
        let tick = (seconds * TICKS_PER_SECOND).round() as u64;
        for reel in &mut self.reels {
            let moment = self.theme.replacement(reel.name).expect("a reel's own").at(tick);
            if reel.shown.replace(moment) != Some(moment) {
                write(gpu, &self.texture, reel.layer, &reel.levels(moment));
            }
        }
    }
}

impl Reel {
    fn levels(&self, moment: Moment) -> Cow<'_, [Level]> {
        let levels = &self.frames[moment.frame];
        let Some((next, share)) = moment.fade else { return levels.into() };
        levels.iter().zip(&self.frames[next]).map(|(from, to)| faded(from, to, share)).collect()
    }
}

/// As in Java Edition, only the colour fades, so a cutout keeps its sharp edge.
fn faded(from: &Level, to: &Level, share: u8) -> Level {
    let share = u16::from(share);
    let mix = |a: u8, b: u8| ((u16::from(a) * (256 - share) + u16::from(b) * share) >> 8) as u8;
    let texel =
        |(a, b): (&[u8; 4], &[u8; 4])| [mix(a[0], b[0]), mix(a[1], b[1]), mix(a[2], b[2]), a[3]];
    from.iter().zip(to).map(texel).collect()
}

/// A texture that is smaller than the array has its texels repeated in the larger levels.
fn write(gpu: &Gpu, texture: &wgpu::Texture, layer: u32, levels: &[Level]) {
    let lacking = texture.mip_level_count() as usize - levels.len();
    for mip_level in 0..texture.mip_level_count() {
        let side = texture.width() >> mip_level;
        let texels = match (mip_level as usize).checked_sub(lacking) {
            Some(own) => Cow::from(&levels[own]),
            None => enlarged(&levels[0], side as usize).into(),
        };
        let origin = wgpu::Origin3d { x: 0, y: 0, z: layer };
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() },
            texels.as_flattened(),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(side * 4), ..Default::default() },
            wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        );
    }
}

fn enlarged(level: &Level, side: usize) -> Level {
    let own_side = level.len().isqrt();
    let times = side / own_side;
    let widened = |row: &[[u8; 4]]| -> Level {
        row.iter().flat_map(|&texel| std::iter::repeat_n(texel, times)).collect()
    };
    level.chunks(own_side).map(|row| widened(row).repeat(times)).collect::<Vec<_>>().concat()
}

//! Pictures of items for the interface, drawn on the processor.

use std::borrow::Cow;
use std::f32::consts::{FRAC_PI_4, FRAC_PI_6};

use glam::{Mat2, Mat3, Vec2, Vec3, Vec3Swizzles, uvec2, vec2, vec3};
use scree_art::{Image, Theme};
use scree_blocks::{Appearance, ItemId, Look, Quad, Registry};

use crate::Picture;
use crate::textures::{self, TEXELS};

/// The height of an icon, in blocks. A cube at the icon's angle just fits.
const FRAME: f32 = 1.6;
/// A much smaller model, such as a bed, is enlarged as far as this frame and margin allow.
const LEAST_FRAME: f32 = 1.1;
const MARGIN: f32 = 1.15;
/// The brightness of faces along x, y and z: the right, the top and the left of a cube.
const BRIGHTNESS: Vec3 = vec3(0.62, 1.0, 0.82);

/// A square picture of an item, `size` pixels wide, on a clear background.
pub fn item_icon(registry: &Registry, theme: &Theme, item: ItemId, size: u32) -> Picture {
    let pixels = match registry.appearance(item) {
        Appearance::Sprite(texture) => {
            let image = &no_finer_than(textures::image(theme, texture), size);
            let centres = (0..size * size).map(|at| uvec2(at % size, at / size).as_vec2() + 0.5);
            centres.map(|centre| texel(image, centre / size as f32)).collect()
        }
        Appearance::Block(model, look) => {
            let mut raster = Raster::framing(&model.quads, size);
            for quad in &model.quads {
                // A cube's face is about half as wide as its icon.
                let image = no_finer_than(textures::image(theme, quad.texture), size / 2);
                raster.draw(quad, &image, look);
            }
            raster.pixels
        }
    };
    Picture { width: size, height: size, pixels }
}

/// A view from above the south-east corner, without perspective.
struct Raster {
    size: u32,
    to_pixels: Mat3,
    pixels: Vec<[u8; 4]>,
    nearness: Vec<f32>,
}

impl Raster {
    fn framing(quads: &[Quad<'_>], size: u32) -> Self {
        let turn = Mat3::from_rotation_x(FRAC_PI_6) * Mat3::from_rotation_y(-FRAC_PI_4);
        let corners = quads.iter().flat_map(|quad| quad.corners);
        let reach = corners.map(|corner| (turn * (corner - 0.5)).xy().abs().max_element());
        let frame = (reach.fold(0.0, f32::max) * 2.0 * MARGIN).clamp(LEAST_FRAME, FRAME);
        let to_pixels = Mat3::from_diagonal(vec3(1.0, -1.0, 1.0) * size as f32 / frame) * turn;
        let area = (size * size) as usize;
        Self { size, to_pixels, pixels: vec![[0; 4]; area], nearness: vec![f32::MIN; area] }
    }

    /// To pixels from the top left, and how near.
    fn project(&self, point: Vec3) -> Vec3 {
        self.to_pixels * (point - 0.5) + self.size as f32 / 2.0
    }

    fn draw(&mut self, quad: &Quad<'_>, image: &Image, look: Look) {
        /// Closes the seams between faces, where a pixel's centre could fall on neither.
        const OVERLAP: f32 = 1e-3;
        let corners = quad.corners.map(|corner| self.project(corner));
        let (origin, first, second) =
            (corners[0], corners[1] - corners[0], corners[3] - corners[0]);
        let sides = Mat2::from_cols(first.xy(), second.xy());
        let faces_viewer = sides.determinant() < -1e-3;
        if !faces_viewer {
            return;
        }
        let from_pixels = sides.inverse();
        let uv_sides = Mat2::from_cols(quad.uvs[1] - quad.uvs[0], quad.uvs[3] - quad.uvs[0]);
        let shade = if quad.shaded { (quad.normal() * quad.normal()).dot(BRIGHTNESS) } else { 1.0 };
        let least = corners.into_iter().fold(Vec3::MAX, Vec3::min).as_uvec3();
        let greatest = corners.into_iter().fold(Vec3::MIN, Vec3::max).ceil().as_uvec3();

        for y in least.y..greatest.y.min(self.size) {
            for x in least.x..greatest.x.min(self.size) {
                let within = from_pixels * (uvec2(x, y).as_vec2() + 0.5 - origin.xy());
                let nearness = origin.z + within.dot(vec2(first.z, second.z));
                let index = (y * self.size + x) as usize;
                if (within - 0.5).abs().max_element() > 0.5 + OVERLAP
                    || nearness < self.nearness[index]
                {
                    continue;
                }
                let [r, g, b, a] = texel(image, quad.uvs[0] + uv_sides * within);
                let alpha = if look == Look::Opaque { u8::MAX } else { a };
                if alpha > 0 {
                    let [r, g, b] = [r, g, b].map(|it| (f32::from(it) * shade).round() as u8);
                    (self.pixels[index], self.nearness[index]) = ([r, g, b, alpha], nearness);
                }
            }
        }
    }
}

/// A pack's texture may have several texels to a pixel, and picking one of them would be noisy.
fn no_finer_than(image: &Image, pixels: u32) -> Cow<'_, Image> {
    if image.width > pixels.max(TEXELS) {
        Cow::Owned(image.resized(pixels.max(TEXELS)))
    } else {
        Cow::Borrowed(image)
    }
}

fn texel(image: &Image, uv: Vec2) -> [u8; 4] {
    let size = uvec2(image.width, image.height);
    let at = (uv * size.as_vec2()).as_uvec2().min(size - 1);
    image.pixels[(at.y * image.width + at.x) as usize]
}

//! What lies behind the menus. It is painted once for each size of window, and only a few stones
//! move.

mod landscape;
mod noise;

use egui::{Color32, Pos2, Rect, TextureHandle, TextureOptions, Vec2, vec2};

use self::landscape::Landscape;
use crate::interface::backend::largest_scale;
use crate::interface::pen::{Pen, STONE};

/// Each has a side, a speed across the picture, and the length of its bounds.
const TUMBLING_STONES: [(f32, f32, f32); 4] =
    [(5.0, 41.0, 34.0), (3.0, 53.0, 25.0), (2.0, 47.0, 17.0), (4.0, 33.0, 29.0)];
const SUNLIT: Color32 = Color32::from_rgb(248, 174, 134);

const DIMMED: Color32 = Color32::from_rgb(128, 124, 142);

pub(crate) struct Backdrop {
    /// Without a GPU, the frames that the stones need would keep two cores busy.
    is_still: bool,
    picture: Option<TextureHandle>,
}

impl Backdrop {
    pub(in crate::interface) fn new(is_still: bool) -> Self {
        Self { is_still, picture: None }
    }

    pub(in crate::interface) fn draw(&mut self, pen: &Pen, is_dimmed: bool) {
        // The picture fills the window in the same way, whatever the interface's scale.
        let (context, screen) = (pen.painter.ctx(), pen.screen());
        let pixels = (screen.size() * context.pixels_per_point()).round();
        let scale = largest_scale([pixels.x as u32, pixels.y as u32]) as f32;
        let size = (pixels / scale).ceil().max(Vec2::splat(2.0));
        let land = Landscape { width: size.x, height: size.y };
        self.picture.take_if(|picture| picture.resolution_vec2() != size);
        let picture = (self.picture).get_or_insert_with(|| {
            context.load_texture("backdrop", land.paint(), TextureOptions::NEAREST)
        });

        let place = |corner: Vec2, size: Vec2| {
            Rect::from_min_size(Pos2::ZERO + corner, size) * (scale / context.pixels_per_point())
        };
        let tint = if is_dimmed { DIMMED } else { Color32::WHITE };
        pen.tinted_picture(picture, place(Vec2::ZERO, size), tint);
        if self.is_still || is_dimmed {
            return;
        }
        let seconds = context.input(|input| input.time) as f32;
        for (side, speed, bound) in TUMBLING_STONES {
            let rolled = (seconds * speed + bound * 9.0) % (size.x * 1.5);
            let (x, phase) = (size.x - rolled, (rolled / bound).fract());
            // The slope has run out of the picture here.
            if x < size.x * 0.25 {
                continue;
            }
            let height = side + bound * phase * (1.0 - phase);
            let corner = vec2(x, land.slope(x) - height).round();
            pen.fill(place(corner, Vec2::splat(side)), STONE.gamma_multiply(0.7).to_opaque());
            pen.fill(place(corner, vec2(side, 1.0)), SUNLIT);
        }
    }
}

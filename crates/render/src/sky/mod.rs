//! The sky: a gradient, stars, the sun, the moon and clouds, drawn only where terrain left room.

mod clouds;
mod dome;
mod specks;

use wgpu::{BufferUsages, VertexStepMode};

use self::clouds::CloudVertex;
use self::specks::{MOTES, STARS, Speck};
use crate::atmosphere::{Atmosphere, Medium};
use crate::pipeline::{Paint, Recipe, Workshop, buffer_of};
use crate::quads::{Stream, draw_quads, fixed_buffer};
use crate::view::View;
use crate::{Gpu, Scene};

pub(crate) struct Sky {
    gradient: wgpu::RenderPipeline,
    stars: wgpu::RenderPipeline,
    sun: wgpu::RenderPipeline,
    moon: wgpu::RenderPipeline,
    vapour: wgpu::RenderPipeline,
    motes: wgpu::RenderPipeline,
    dome: wgpu::Buffer,
    /// The stars, and then the motes.
    specks: wgpu::Buffer,
    cover: clouds::Cover,
    clouds: Stream,
    cloud_quads: u32,
}

impl Sky {
    pub(crate) fn new(workshop: Workshop<'_>) -> Self {
        let shader = &workshop.shader("sky", include_str!("../shaders/sky.wgsl"));
        let clouds = [buffer_of::<CloudVertex>(VertexStepMode::Vertex, &CloudVertex::ATTRIBUTES)];
        let ray = wgpu::vertex_attr_array![0 => Float32x3];
        let rays = [buffer_of::<[f32; 3]>(VertexStepMode::Vertex, &ray)];
        let speck = [buffer_of::<Speck>(VertexStepMode::Instance, &Speck::ATTRIBUTES)];
        let specks: Vec<_> =
            (0..STARS).map(Speck::star).chain((0..MOTES).map(Speck::mote)).collect();
        let pipeline = |vertex, fragment, buffers, paint| {
            workshop.pipeline(Recipe { shader, vertex, fragment, buffers, paint })
        };
        Self {
            gradient: pipeline("place_backdrop", "gradient", &rays, Paint::Backdrop),
            stars: pipeline("place_star", "glint", &speck, Paint::Glaze),
            sun: pipeline("place_sun", "sunlight", &[], Paint::Glaze),
            moon: pipeline("place_moon", "moonlight", &[], Paint::Glaze),
            vapour: pipeline("place_cloud", "vapour", &clouds, Paint::Sheer),
            motes: pipeline("place_mote", "glint", &speck, Paint::Glaze),
            dome: fixed_buffer(workshop.device, "dome", BufferUsages::VERTEX, &dome::quads()),
            specks: fixed_buffer(workshop.device, "specks", BufferUsages::VERTEX, &specks),
            cover: clouds::Cover::new(),
            clouds: Stream::new(workshop.device, "clouds", BufferUsages::VERTEX),
            cloud_quads: 0,
        }
    }

    pub(crate) fn prepare(&mut self, gpu: &Gpu, view: &View, air: &Atmosphere, scene: &Scene) {
        let is_cloudy = scene.has_clouds && shows_heavens(air);
        let quads = if is_cloudy { self.cover.quads(view, scene.seconds) } else { Vec::new() };
        self.clouds.write(gpu, &quads);
        self.cloud_quads = quads.len() as u32;
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, air: &Atmosphere) {
        pass.set_pipeline(&self.gradient);
        pass.set_vertex_buffer(0, self.dome.slice(..));
        draw_quads(pass, 0..dome::QUADS, 0..1);

        pass.set_vertex_buffer(0, self.specks.slice(..));
        let mut draw = |pipeline, copies| {
            pass.set_pipeline(pipeline);
            draw_quads(pass, 0..1, copies);
        };
        if shows_heavens(air) {
            if air.starlight() > 0.0 {
                draw(&self.stars, 0..STARS);
            }
            draw(&self.sun, 0..1);
            draw(&self.moon, 0..1);
        }
        if air.medium == Medium::Water {
            draw(&self.motes, STARS..STARS + MOTES);
        }
        self.clouds.draw(pass, &self.vapour, 0..self.cloud_quads);
    }
}

fn shows_heavens(air: &Atmosphere) -> bool {
    air.medium == Medium::Air && air.openness > 0.004
}

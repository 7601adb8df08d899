//! Bind group 0, which every shader shares: the camera, the atmosphere and the textures.

use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use scree_art::Theme;
use wgpu::{BindingResource, BindingType, ShaderStages};

use crate::Gpu;
use crate::atmosphere::Atmosphere;
use crate::binding::{buffer_binding, group, group_layout};
use crate::quads::empty_buffer;
use crate::texture_array::TextureArray;
use crate::textures::Textures;
use crate::view::{HEIGHT_WEIGHT, View, split};

/// The clock wraps here to keep its precision. Shaders use whole hundredths of a radian a second,
/// so nothing jumps when it does.
const CLOCK_PERIOD: f64 = TAU * 100.0;

/// Matches `Globals` in `globals.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    clip_from_relative: [f32; 16],
    ray_from_clip: [[f32; 4]; 3],
    eye_cell: [i32; 3],
    seconds: f32,
    eye_fraction: [f32; 3],
    fog_height_weight: f32,
    horizon: [f32; 3],
    fog_start: f32,
    zenith: [f32; 3],
    fog_end: f32,
    light_filter: [f32; 3],
    pixel: f32,
    blush: [f32; 3],
    abyss: f32,
    glow: [f32; 3],
    openness: f32,
    toward_sun: [f32; 3],
    starlight: f32,
    sun: [f32; 3],
    moon_layer: u32,
    sky_light: [f32; 4],
    sunshine: [f32; 4],
    gloom: [f32; 4],
    cloud_lit: [f32; 4],
    cloud_shade: [f32; 4],
    sky_turn: [[f32; 4]; 3],
}

pub(crate) struct Globals {
    pub layout: wgpu::BindGroupLayout,
    pub group: wgpu::BindGroup,
    pub array: TextureArray,
    uniforms: wgpu::Buffer,
    moon_layer: u32,
}

impl Globals {
    pub(crate) fn new(gpu: &Gpu, textures: &Textures) -> Self {
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let uniforms = empty_buffer(&gpu.device, "globals", usage, size_of::<Uniforms>() as u64);
        let array = BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2Array,
            multisampled: false,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let layout = group_layout(
            &gpu.device,
            &[
                (ShaderStages::VERTEX_FRAGMENT, buffer_binding(wgpu::BufferBindingType::Uniform)),
                (ShaderStages::FRAGMENT, array),
                (ShaderStages::FRAGMENT, sampler),
                (ShaderStages::FRAGMENT, sampler),
            ],
        );
        let array = TextureArray::new(gpu, Theme::default());
        let group = bind(gpu, &layout, &uniforms, &array);
        Self { layout, group, array, uniforms, moon_layer: textures.layer("moon").into() }
    }

    pub(crate) fn set_theme(&mut self, gpu: &Gpu, theme: Theme) {
        self.array = TextureArray::new(gpu, theme);
        self.group = bind(gpu, &self.layout, &self.uniforms, &self.array);
    }

    pub(crate) fn write(&self, queue: &wgpu::Queue, view: &View, air: &Atmosphere, seconds: f64) {
        let (eye_cell, eye_fraction) = split(view.eye);
        let rays =
            [view.axes.x_axis * view.spread.x, view.axes.y_axis * view.spread.y, -view.axes.z_axis];
        let (colours, padded) = (&air.colours, |vector: Vec3| vector.extend(0.0).to_array());
        let uniforms = Uniforms {
            clip_from_relative: view.clip_from_relative.to_cols_array(),
            ray_from_clip: rays.map(padded),
            eye_cell: eye_cell.into(),
            seconds: seconds.rem_euclid(CLOCK_PERIOD) as f32,
            eye_fraction: eye_fraction.into(),
            fog_height_weight: HEIGHT_WEIGHT,
            horizon: colours.horizon.into(),
            fog_start: air.fog_start,
            zenith: colours.zenith.into(),
            fog_end: air.fog_end,
            light_filter: air.filter.into(),
            pixel: view.spread.y * 2.0 / view.size.y,
            blush: colours.blush.into(),
            abyss: air.abyss,
            glow: colours.glow.into(),
            openness: air.openness,
            toward_sun: air.toward_sun.into(),
            starlight: air.starlight(),
            sun: colours.sun.into(),
            moon_layer: self.moon_layer,
            sky_light: padded(colours.sky_light),
            sunshine: padded(colours.sunshine),
            gloom: padded(air.gloom),
            cloud_lit: padded(colours.cloud_lit),
            cloud_shade: padded(colours.cloud_shade),
            sky_turn: [0, 1, 2].map(|column| padded(air.sky_turn.col(column))),
        };
        queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
    }
}

fn bind(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    uniforms: &wgpu::Buffer,
    array: &TextureArray,
) -> wgpu::BindGroup {
    group(
        &gpu.device,
        layout,
        [
            uniforms.as_entire_binding(),
            BindingResource::TextureView(&array.view()),
            BindingResource::Sampler(&pixel_sampler(gpu, wgpu::AddressMode::ClampToEdge)),
            BindingResource::Sampler(&pixel_sampler(gpu, wgpu::AddressMode::Repeat)),
        ],
    )
}

/// Keeps texels square up close, and blends them at a distance as far as the adapter can afford.
fn pixel_sampler(gpu: &Gpu, address_mode: wgpu::AddressMode) -> wgpu::Sampler {
    let mipmap_filter = if gpu.is_software() {
        wgpu::MipmapFilterMode::Nearest
    } else {
        wgpu::MipmapFilterMode::Linear
    };
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: address_mode,
        address_mode_v: address_mode,
        mag_filter: wgpu::FilterMode::Nearest,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter,
        ..Default::default()
    })
}

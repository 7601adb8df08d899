//! Draws egui's meshes with wgpu.
//!
//! egui-wgpu would do this, but its shader has branches that a CPU takes all of, for every pixel.
//! Without a GPU that makes a menu several times slower.

use std::collections::HashMap;

use egui::epaint::{ImageDelta, Primitive};
use egui::{ClippedPrimitive, ImageData, Pos2, Rect, TextureFilter, TextureId, Vec2};
use scree_render::Gpu;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

use super::Target;

/// A place in clip space, a place in the picture, and a colour.
type Corner = [f32; 8];

pub(super) struct MeshPainter {
    pipeline: wgpu::RenderPipeline,
    textures: HashMap<TextureId, (wgpu::Texture, wgpu::BindGroup)>,
}

impl MeshPainter {
    pub(super) fn new(device: &wgpu::Device, format: TextureFormat) -> Self {
        let module = &device.create_shader_module(wgpu::include_wgsl!("mesh.wgsl"));
        let takes_linear_light = format.is_srgb() || format == TextureFormat::Rgba16Float;
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("interface"),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("corner"),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Corner>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4],
                })],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(if takes_linear_light { "decoded" } else { "plain" }),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { pipeline, textures: HashMap::new() }
    }

    pub(super) fn update_texture(&mut self, gpu: &Gpu, id: TextureId, delta: &ImageDelta) {
        let ImageData::Color(image) = &delta.image;
        let [width, height] = image.resolution().map(|side| side as u32);
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        if delta.is_whole() {
            // Letters fall on whole pixels, so the font, which also paints flat colour, needs no filter.
            let is_font = id == TextureId::default();
            let filter = if is_font { TextureFilter::Nearest } else { delta.options.magnification };
            let texture = self.empty_texture(&gpu.device, size, filter);
            self.textures.insert(id, texture);
        }
        let [x, y] = delta.pos.unwrap_or_default().map(|along| along as u32);
        let origin = wgpu::Origin3d { x, y, z: 0 };
        let patch = wgpu::TexelCopyTextureInfo { origin, ..self.textures[&id].0.as_image_copy() };
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() };
        gpu.queue.write_texture(patch, image.as_raw(), layout, size);
    }

    pub(super) fn free_texture(&mut self, id: TextureId) {
        self.textures.remove(&id);
    }

    /// Draws over what the target holds. A point is `scale` pixels.
    pub(super) fn paint(&self, target: &Target<'_>, scale: f32, shapes: &[ClippedPrimitive]) {
        let screen =
            Rect::from_min_size(Pos2::ZERO, Vec2::from(target.size.map(|side| side as f32)));
        let (mut corners, mut indices, mut draws) = (Vec::<Corner>::new(), Vec::new(), Vec::new());
        for shape in shapes {
            let Primitive::Mesh(mesh) = &shape.primitive else { continue };
            let (first_corner, first_index) = (corners.len() as u32, indices.len() as u32);
            indices.extend(mesh.indices.iter().map(|index| first_corner + index));
            corners.extend(mesh.vertices.iter().map(|vertex| {
                let Vec2 { x, y } = vertex.pos.to_vec2() * scale * 2.0 / screen.size();
                let [red, green, blue, alpha] = vertex.color.to_normalized_gamma_f32();
                [x - 1.0, 1.0 - y, vertex.uv.x, vertex.uv.y, red, green, blue, alpha]
            }));
            let clip = (shape.clip_rect * scale).intersect(screen);
            let clip = Rect::from_min_max(clip.min.round(), clip.max.round());
            let texture = self.textures.get(&mesh.texture_id).filter(|_| clip.is_positive());
            draws
                .extend(texture.map(|(_, group)| (clip, group, first_index..indices.len() as u32)));
        }
        if indices.is_empty() {
            return;
        }

        let Gpu { device, queue, .. } = target.gpu;
        let buffer = |contents, usage| {
            device.create_buffer_init(&BufferInitDescriptor {
                label: Some("interface"),
                contents,
                usage,
            })
        };
        let corners = buffer(bytemuck::cast_slice(&corners), BufferUsages::VERTEX);
        let indices = buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX);
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("interface"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target.view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, corners.slice(..));
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        for (clip, texture, range) in draws {
            let [x, y, width, height] =
                [clip.min.x, clip.min.y, clip.width(), clip.height()].map(|n| n as u32);
            pass.set_scissor_rect(x, y, width, height);
            pass.set_bind_group(0, texture, &[]);
            pass.draw_indexed(range, 0, 0..1);
        }
        drop(pass);
        queue.submit([encoder.finish()]);
    }

    fn empty_texture(
        &self,
        device: &wgpu::Device,
        size: wgpu::Extent3d,
        filter: TextureFilter,
    ) -> (wgpu::Texture, wgpu::BindGroup) {
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("interface"),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: TextureFormat::Rgba8Unorm,
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let filter = match filter {
            TextureFilter::Nearest => wgpu::FilterMode::Nearest,
            TextureFilter::Linear => wgpu::FilterMode::Linear,
        };
        let sampling = wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            ..Default::default()
        };
        let (view, sampler) =
            (texture.create_view(&Default::default()), device.create_sampler(&sampling));
        let entries =
            [(0, BindingResource::TextureView(&view)), (1, BindingResource::Sampler(&sampler))]
                .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        let layout = &self.pipeline.get_bind_group_layout(0);
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        });
        (texture, group)
    }
}

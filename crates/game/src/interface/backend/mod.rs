//! Joins egui to the window and the GPU.

mod meshes;

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use egui::{
    Event, FontData, FontDefinitions, FontFamily, FontTweak, FullOutput, Key, RawInput, ViewportId,
};
use scree_render::Gpu;
use scree_settings::Settings;
use winit::event::WindowEvent;
use winit::window::Window;

use self::meshes::MeshPainter;

/// Every screen is laid out to fit in this many points.
const LEAST_SIZE: [u32; 2] = [400, 240];

/// The frame to draw over.
pub(crate) struct Target<'a> {
    pub window: &'a Window,
    pub gpu: &'a Gpu,
    pub view: &'a wgpu::TextureView,
    pub size: [u32; 2],
}

pub(super) struct Backend {
    events: egui_winit::State,
    painter: MeshPainter,
    started: Instant,
    /// egui keeps the pointer's place in points, so it must hear this again when they change size.
    last_move: Option<WindowEvent>,
}

impl Backend {
    pub(super) fn new(window: &Window, gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let context = egui::Context::default();
        context.set_fonts(fonts());
        context.all_styles_mut(super::kit::dress);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        // A release gets a frame to itself, so on a slow machine even a quick click looks long.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        context.tessellation_options_mut(|options| options.feathering = false);
        let longest = gpu.device.limits().max_texture_dimension_2d as usize;
        Self {
            events: egui_winit::State::new(
                context,
                ViewportId::ROOT,
                window,
                None,
                None,
                Some(longest),
            ),
            painter: MeshPainter::new(&gpu.device, format),
            started: Instant::now(),
            last_move: None,
        }
    }

    pub(super) fn window_event(&mut self, window: &Window, event: &WindowEvent) {
        match event {
            WindowEvent::CursorMoved { .. } => self.last_move = Some(event.clone()),
            WindowEvent::CursorLeft { .. } => self.last_move = None,
            _ => {}
        }
        let _ = self.events.on_window_event(window, event);
    }

    /// Takes a whole scale at which the screens fit, whatever the desktop's own scale.
    pub(super) fn begin(
        &mut self,
        target: &Target<'_>,
        settings: &Settings,
    ) -> (egui::Context, RawInput) {
        let scale = settings.scale_within(largest_scale(target.size));
        let context = self.events.egui_ctx().clone();
        let desktop_scale = target.window.scale_factor() as f32;
        let zoom = scale as f32 / desktop_scale;
        let old_zoom = context.options_mut(|options| mem::replace(&mut options.zoom_factor, zoom));
        if let Some(last_move) = self.last_move.as_ref().filter(|_| zoom != old_zoom) {
            let _ = self.events.on_window_event(target.window, last_move);
        }

        // egui-winit would ask the window for its size, which may not be the frame's.
        let mut input = self.events.egui_input_mut().take();
        self.events.egui_input_mut().events = input.events.split_off(one_step(&input.events));
        let size = egui::Vec2::from(target.size.map(|side| side as f32 / scale as f32));
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
        input.time = Some(self.started.elapsed().as_secs_f64());
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(desktop_scale);
        (context, input)
    }

    pub(super) fn finish(&mut self, target: &Target<'_>, mut output: FullOutput) {
        // The rest of what egui asks of the platform would fight with the game for the pointer.
        for command in output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.events.set_clipboard_text(text);
            }
        }
        for (id, deltas) in output.textures_delta.set.drain() {
            deltas.iter().for_each(|delta| self.painter.update_texture(target.gpu, id, delta));
        }
        let meshes = self.events.egui_ctx().tessellate(output.shapes, output.pixels_per_point);
        self.painter.paint(target, output.pixels_per_point, &meshes);
        output.textures_delta.free.drain().for_each(|id| self.painter.free_texture(id));
    }
}

/// How many pixels a point can be in a window of `size`, with every screen still fitting.
pub(super) fn largest_scale(size: [u32; 2]) -> u32 {
    (size[0] / LEAST_SIZE[0]).min(size[1] / LEAST_SIZE[1]).max(1)
}

/// How many of `events` one frame may take. Those that can move the focus or turn a page get a frame
/// to themselves, or on a slow machine what is typed around them would go to the wrong place.
fn one_step(events: &[Event]) -> usize {
    let is_turn = |event: &Event| {
        matches!(
            event,
            Event::Key { key: Key::Tab | Key::Enter | Key::Escape, pressed: true, .. }
                | Event::PointerButton { pressed: false, .. }
        )
    };
    events.iter().position(is_turn).map_or(events.len(), |index| index.max(1))
}

fn fonts() -> FontDefinitions {
    const NAME: &str = "scree";
    let crisp =
        FontTweak { hinting: Some(false), subpixel_binning: Some(false), ..FontTweak::default() };
    let mut fonts = FontDefinitions::empty();
    let font = FontData::from_owned(scree_art::font()).tweak(crisp);
    fonts.font_data.insert(NAME.to_owned(), Arc::new(font));
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec![NAME.to_owned()]);
    }
    fonts
}

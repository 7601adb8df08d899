//! The window, and the GPU surface that fills it.

use std::mem;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};
use scree_render::Gpu;
use scree_settings::Settings;
use wgpu::{CurrentSurfaceTexture, TextureFormat};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
#[cfg(target_os = "linux")]
use winit::platform::wayland::WindowAttributesExtWayland;
use winit::window::{Fullscreen, Icon, Window};

use crate::{crash, icon};

pub(crate) struct Display {
    // Before the window, so that it is dropped first.
    surface: wgpu::Surface<'static>,
    pub gpu: Gpu,
    pub window: Arc<Window>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    /// As it was last asked for. The window manager has the last word.
    is_full_screen: bool,
    /// Why the driver took the device away, if it has.
    device_loss: Arc<OnceLock<String>>,
    /// Kept from events, since asking winit panics once the window has been destroyed.
    pub window_size: [u32; 2],
}

impl Display {
    pub(super) fn open(event_loop: &ActiveEventLoop, settings: &Settings) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("Scree")
            .with_window_icon(window_icon())
            .with_fullscreen(full_screen(settings))
            .with_inner_size(first_size(event_loop))
            .with_min_inner_size(LogicalSize::new(400, 240));
        // This sets X11's class as well.
        #[cfg(target_os = "linux")]
        let attributes = attributes.with_name(icon::APP_ID, icon::APP_ID);
        let window =
            Arc::new(event_loop.create_window(attributes).context("cannot open a window")?);
        let (gpu, surface) = Gpu::for_window(event_loop.owned_display_handle(), window.clone())?;
        crash::note_adapter(&gpu);

        let mut config = (surface.get_default_config(&gpu.adapter, 1, 1))
            .context("the graphics adapter cannot draw to this window")?;
        // egui blends in gamma space, so it wants a format that is not sRGB.
        let is_plain =
            |format: &&_| matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm);
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = *formats.iter().find(is_plain).unwrap_or(&config.format);
        config.present_mode = present_mode(settings);
        // A longer queue of frames is felt as a slow mouse.
        config.desired_maximum_frame_latency = 1;
        let window_size = window.inner_size().into();
        let device_loss = Arc::new(OnceLock::new());
        let loss = Arc::clone(&device_loss);
        gpu.device.set_device_lost_callback(move |_, cause| drop(loss.set(cause)));
        Ok(Self {
            surface,
            gpu,
            window,
            config,
            is_configured: false,
            is_full_screen: settings.full_screen,
            device_loss,
            window_size,
        })
    }

    pub(crate) fn format(&self) -> TextureFormat {
        self.config.format
    }

    /// The size of the frames that [`next_frame`](Self::next_frame) gives.
    fn size(&self) -> [u32; 2] {
        [self.config.width, self.config.height]
    }

    /// `None` if there is nothing to draw on just now, as when the window is minimised.
    pub(super) fn next_frame(&mut self) -> Result<Option<wgpu::SurfaceTexture>> {
        if let Some(cause) = self.device_loss.get() {
            bail!("the graphics driver stopped ({cause}). Start the game again");
        }
        let longest = self.gpu.device.limits().max_texture_dimension_2d;
        let size = self.window_size.map(|side| side.min(longest));
        if size.contains(&0) {
            return Ok(None);
        }
        if !self.is_configured || size != self.size() {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let frame = self.surface.get_current_texture();
        self.is_configured = matches!(
            frame,
            CurrentSurfaceTexture::Success(_)
                | CurrentSurfaceTexture::Timeout
                | CurrentSurfaceTexture::Occluded
        );
        match frame {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                Ok(Some(frame))
            }
            CurrentSurfaceTexture::Lost => {
                self.surface = (self.gpu.instance.create_surface(self.window.clone()))
                    .context("the window's surface was lost, and cannot be made again")?;
                Ok(None)
            }
            CurrentSurfaceTexture::Validation => {
                bail!("the graphics driver refused to give a frame")
            }
            _ => Ok(None),
        }
    }

    pub(super) fn present(&self, frame: wgpu::SurfaceTexture) {
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
    }

    /// A texture like the window's frames, but one that can be read back.
    pub(super) fn spare_frame(&self) -> wgpu::Texture {
        let [width, height] = self.size();
        self.gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("spare frame"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format(),
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        })
    }

    /// Acts on the settings that have changed since the last call.
    pub(super) fn apply(&mut self, settings: &Settings) {
        if mem::replace(&mut self.is_full_screen, settings.full_screen) != settings.full_screen {
            self.window.set_fullscreen(full_screen(settings));
        }
        let wanted = present_mode(settings);
        self.is_configured &= mem::replace(&mut self.config.present_mode, wanted) == wanted;
    }
}

/// 1280 by 720 at the desktop's scale, if the monitor is that large.
fn first_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    match room.filter(|room| room.width > 0.0 && room.height > 0.0) {
        Some(room) => LogicalSize::new(room.width.min(1280.0), room.height.min(720.0)),
        None => LogicalSize::new(1280.0, 720.0),
    }
}

fn full_screen(settings: &Settings) -> Option<Fullscreen> {
    settings.full_screen.then_some(Fullscreen::Borderless(None))
}

fn present_mode(settings: &Settings) -> wgpu::PresentMode {
    if settings.vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync }
}

fn window_icon() -> Option<Icon> {
    let picture = icon::picture(64);
    Icon::from_rgba(picture.pixels.into_flattened(), picture.width, picture.height).ok()
}

//! Finds a graphics adapter that can draw the game, and opens it.

use wgpu::{Backends, DeviceType, DownlevelFlags, InstanceDescriptor};

use crate::textures;

#[derive(Clone, Debug)]
pub struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    /// Holds a line for each thing that was tried.
    #[error("found no graphics adapter that can draw Scree:\n  {}\n{REMEDY}", .0.join("\n  "))]
    NoAdapter(Vec<String>),
    #[error("cannot draw a picture of {width}x{height}: each side must be 1 to {limit} pixels")]
    Size { width: u32, height: u32, limit: u32 },
    #[error("the graphics adapter failed to deliver the picture ({0}); try a smaller size")]
    Delivery(String),
}

const REMEDY: &str = if cfg!(target_os = "linux") {
    "Install a driver for Vulkan or OpenGL 4.3. On Debian or Ubuntu, even with no GPU:\n  \
     sudo apt-get install mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri"
} else {
    "Update your graphics driver. Scree needs Vulkan, Metal, DirectX 12 or OpenGL 4.3."
};

type Surface = wgpu::Surface<'static>;

impl Gpu {
    /// An adapter for drawing pictures, with no window.
    pub fn headless() -> Result<Self, GpuError> {
        Self::headless_on(Backends::from_env().unwrap_or_default())
    }

    /// Like [`headless`](Self::headless), but on `backends`, whatever `WGPU_BACKEND` says.
    pub fn headless_on(backends: Backends) -> Result<Self, GpuError> {
        let describe = InstanceDescriptor::new_without_display_handle_from_env;
        let (gpu, ()) = search(backends, describe, |_| Ok(()), |_, ()| true)?;
        Ok(gpu)
    }

    /// An adapter that can draw to `window`, and the surface to draw on.
    pub fn for_window(
        display: impl wgpu::wgt::WgpuHasDisplayHandle + Clone,
        window: impl Into<wgpu::SurfaceTarget<'static>> + Clone,
    ) -> Result<(Self, Surface), GpuError> {
        search(
            Backends::from_env().unwrap_or_default(),
            || InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone())),
            |instance| instance.create_surface(window.clone()).map_err(|error| error.to_string()),
            wgpu::Adapter::is_surface_supported,
        )
    }

    /// Whether the processor does the drawing.
    pub fn is_software(&self) -> bool {
        is_software(&self.adapter)
    }

    fn open(instance: &wgpu::Instance, adapter: &wgpu::Adapter) -> Result<Self, String> {
        let (limits, abilities) = (adapter.limits(), adapter.get_downlevel_capabilities().flags);
        if !abilities.contains(DownlevelFlags::VERTEX_STORAGE | DownlevelFlags::BASE_VERTEX) {
            return Err("its vertex shaders cannot read storage buffers".into());
        }
        if limits.max_texture_array_layers < textures::layer_count() {
            return Err("its texture arrays are too short".into());
        }
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::INDIRECT_FIRST_INSTANCE,
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        });
        let (device, queue) = pollster::block_on(request).map_err(|error| error.to_string())?;
        Ok(Self { instance: instance.clone(), adapter: adapter.clone(), device, queue })
    }
}

/// Tries real hardware on the modern interfaces and then on OpenGL, and only then software on
/// each. OpenGL is not even loaded when the first try works.
fn search<Target>(
    allowed: Backends,
    describe: impl Fn() -> InstanceDescriptor,
    make_target: impl Fn(&wgpu::Instance) -> Result<Target, String>,
    can_draw_to: impl Fn(&wgpu::Adapter, &Target) -> bool,
) -> Result<(Gpu, Target), GpuError> {
    let (mut failures, mut last_resorts) = (Vec::new(), Vec::new());
    if allowed != Backends::all() {
        failures.push("WGPU_BACKEND narrows the search; unset it to try everything".into());
    }
    let families = [(Backends::PRIMARY, "Vulkan, Metal or DirectX 12"), (Backends::GL, "OpenGL")];
    for (family, name) in families.into_iter().filter(|(family, _)| allowed.intersects(*family)) {
        let backends = family & allowed;
        let mut descriptor = InstanceDescriptor { backends, ..describe() };
        // Checking thousands of our own indirect draws each frame costs more than making them.
        // DirectX 12 needs the check all the same, to give shaders their base vertex.
        descriptor.flags.set(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL, cfg!(windows));
        let instance = wgpu::Instance::new(descriptor);
        let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
        if adapters.is_empty() {
            failures.push(format!("{name}: no driver, or one that is too old"));
            continue;
        }
        let target = make_target(&instance);
        let Ok(target) = target.map_err(|why| failures.push(format!("{name}: {why}"))) else {
            continue;
        };
        adapters.retain(|adapter| can_draw_to(adapter, &target));
        if adapters.is_empty() {
            failures.push(format!("{name}: no adapter can draw to the window"));
        }
        adapters.sort_by_key(|adapter| adapter.get_info().device_type != DeviceType::DiscreteGpu);
        let (software, hardware): (Vec<_>, Vec<_>) = adapters.into_iter().partition(is_software);
        if let Some(gpu) = open_first(&instance, &hardware, &mut failures) {
            return Ok((gpu, target));
        }
        last_resorts.push((instance, software, target));
    }
    let found = last_resorts.into_iter().find_map(|(instance, software, target)| {
        Some((open_first(&instance, &software, &mut failures)?, target))
    });
    found.ok_or(GpuError::NoAdapter(failures))
}

fn open_first(
    instance: &wgpu::Instance,
    adapters: &[wgpu::Adapter],
    failures: &mut Vec<String>,
) -> Option<Gpu> {
    adapters.iter().find_map(|adapter| {
        let wgpu::AdapterInfo { name, backend, .. } = adapter.get_info();
        Gpu::open(instance, adapter)
            .inspect(|_| log::info!("drawing with {name} on {backend}"))
            .map_err(|why| failures.push(format!("{name} on {backend}: {why}")))
            .ok()
    })
}

fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == DeviceType::Cpu
}

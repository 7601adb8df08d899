//! Internal to Scree: draws a world and a [`Scene`] to any wgpu target.
//!
//! The [`Renderer`] knows nothing of windows or of the game's rules. `docs/rendering.md` describes
//! a frame and what it costs.

mod atmosphere;
mod binding;
mod canvas;
mod drops;
mod globals;
mod gpu;
mod icon;
mod item_model;
mod levels;
mod mipmaps;
mod overlay;
mod picture;
mod pipeline;
mod props;
mod quads;
mod renderer;
mod scatter;
mod scene;
mod shapes;
mod shirt;
mod sky;
mod terrain;
mod texture_array;
mod textures;
mod view;

pub use gpu::{Gpu, GpuError};
pub use icon::item_icon;
pub use picture::Picture;
pub use renderer::{FrameStats, Renderer};
pub use scene::{
    Camera, DrawnBody, DrawnDrop, Figure, Hand, Inscription, Line, Marker, Puff, PuffKind, Scene,
};
pub use shirt::{Cloth, Shirt};

//! What the game asks to have drawn, besides the terrain.

use glam::{DVec3, Vec2};
use scree_blocks::{ItemId, Stack, StateId};
use scree_physics::{Aabb, Pose};
use scree_world::BlockPos;

use crate::Shirt;
use crate::shapes::box_corner;

#[derive(Clone, Debug)]
pub struct Scene {
    pub camera: Camera,
    /// In blocks. Fog meets the sky just inside it.
    pub view_distance: f32,
    /// The clock that animations follow.
    pub seconds: f64,
    /// In ticks: 0 is sunrise, 6000 noon, 12000 sunset and 18000 midnight. It repeats at 24000.
    pub day_time: f64,
    /// How well the dark is seen, from 0 to 1. Full daylight is the same at any.
    pub brightness: f32,
    pub has_clouds: bool,
    /// Already interpolated. Those at rest are given to the renderer once, not every frame.
    pub moving_drops: Vec<DrawnDrop>,
    pub bodies: Vec<DrawnBody>,
    pub puffs: Vec<Puff>,
    pub inscriptions: Vec<Inscription>,
    /// The block whose outline shape has its edges drawn.
    pub outline: Option<BlockPos>,
    /// Blocks that are being mined, each with its progress from 0 to 1.
    pub cracks: Vec<(BlockPos, f32)>,
    pub lines: Vec<Line>,
    pub markers: Vec<Marker>,
    pub hand: Option<Hand>,
    pub figures: Vec<Figure>,
}

impl Default for Scene {
    /// An empty scene at noon.
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            view_distance: 0.0,
            seconds: 0.0,
            day_time: 6000.0,
            brightness: 0.5,
            has_clouds: true,
            moving_drops: Vec::new(),
            bodies: Vec::new(),
            puffs: Vec::new(),
            inscriptions: Vec::new(),
            outline: None,
            cracks: Vec::new(),
            lines: Vec::new(),
            markers: Vec::new(),
            hand: None,
            figures: Vec::new(),
        }
    }
}

/// Angles are in degrees, with Java Edition's conventions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: DVec3,
    /// 0 faces +z and 90 faces −x.
    pub yaw: f32,
    /// Positive looks down.
    pub pitch: f32,
    /// Positive tilts the head to the right.
    pub roll: f32,
    /// From the top of the picture to the bottom.
    pub fov: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { eye: DVec3::ZERO, yaw: 0.0, pitch: 0.0, roll: 0.0, fov: 70.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnDrop {
    /// Sets where it is in its spin and its bob.
    pub id: u64,
    pub stack: Stack,
    /// The centre of the bottom face of its box.
    pub pos: DVec3,
}

/// A block that falls, or lit TNT.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnBody {
    pub block: StateId,
    /// The centre of its bottom face.
    pub pos: DVec3,
    /// The ticks until it explodes.
    pub fuse: Option<f32>,
}

/// The words on a sign.
#[derive(Clone, Debug, PartialEq)]
pub struct Inscription {
    pub at: BlockPos,
    /// The lines on its front, and on its back.
    pub sides: [[String; 4]; 2],
}

/// A cloud of smoke. It is gone in a second and a half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puff {
    pub kind: PuffKind,
    pub pos: DVec3,
    /// In seconds.
    pub age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuffKind {
    Blast,
    Steam,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub from: DVec3,
    pub to: DVec3,
    /// sRGB with straight alpha.
    pub colour: [u8; 4],
    /// In pixels.
    pub width: f32,
    pub through_walls: bool,
}

impl Line {
    /// The twelve edges of a box, two pixels wide and hidden by walls.
    pub fn edges(of: Aabb, colour: [u8; 4]) -> impl Iterator<Item = Self> {
        let along =
            |axis: usize| (0..8).filter(move |at| at >> axis & 1 == 0).map(move |at| (at, axis));
        (0..3).flat_map(along).map(move |(start, axis)| Self {
            from: box_corner(of, start),
            to: box_corner(of, start | 1 << axis),
            colour,
            width: 2.0,
            through_walls: false,
        })
    }
}

/// A translucent box that shows through terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub bounds: Aabb,
    /// sRGB with straight alpha.
    pub colour: [u8; 4],
}

/// What the player holds, seen in the first person.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    /// `None` shows the bare arm.
    pub item: Option<ItemId>,
    /// From 0 to 1 through one swing, and 0 at rest.
    pub swing: f32,
    /// From 0 in view to 1 out of sight, while the item changes.
    pub lowered: f32,
    /// The bob of walking, up to about 0.05 each way.
    pub sway: Vec2,
    pub shirt: Shirt,
}

/// A player, seen from outside. Angles are those of a [`Camera`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    /// The centre of the bottom face of its box.
    pub feet: DVec3,
    pub body_yaw: f32,
    pub head_yaw: f32,
    pub head_pitch: f32,
    pub pose: Pose,
    /// Grows by one with each footfall.
    pub stride: f32,
    /// From 0 standing still to 1 at a run.
    pub pace: f32,
    /// From 0 to 1 through one swing of the arm, and 0 at rest.
    pub swing: f32,
    pub held: Option<ItemId>,
    /// How near the hand is to the mouth, from 0 to 1.
    pub eating: f32,
    /// How red it is from a blow, from 0 to 1.
    pub hurt: f32,
    /// Whether it lies on its back, with its soles at `feet` and facing the way of `body_yaw`.
    pub is_asleep: bool,
    pub shirt: Shirt,
}

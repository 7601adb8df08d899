//! The shower of chips from a broken block.

use glam::{DVec3, Vec2, Vec3, dvec3, vec2};
use scree_blocks::StateId;
use scree_physics::{Aabb, sweep};
use scree_world::{BlockPos, World};

use crate::item_model::{ModelQuad, ModelVertex};
use crate::levels::Levels;
use crate::scatter::scatter;
use crate::textures::Textures;
use crate::view::View;

const CHIPS_PER_BURST: u64 = 28;
/// Bursts beyond this many in one frame are not shown.
const MAX_BURSTS: usize = 32;
/// Nor are any while this many chips fly, since each is swept in every frame.
const MAX_CHIPS: usize = 1500;
/// In blocks a second, each second.
const GRAVITY: f64 = 17.0;
/// The part of its block's texture that a chip shows.
const PATCH: f32 = 3.0 / 16.0;
/// A normal that makes a chip a little darker than the top of a block, so that it shows on one.
const SHADE: [f32; 3] = [0.0, -0.55, 0.0];

#[derive(Default)]
pub(crate) struct Chips {
    /// These start with the next frame, which knows the time.
    bursts: Vec<(BlockPos, StateId)>,
    flying: Vec<Chip>,
    made: u64,
    seconds: f64,
}

struct Chip {
    /// The middle of its underside.
    pos: DVec3,
    velocity: DVec3,
    seconds_left: f64,
    size: f32,
    layer: u16,
    uv: Vec2,
}

impl Chips {
    pub(crate) fn burst(&mut self, at: BlockPos, state: StateId) {
        if self.bursts.len() < MAX_BURSTS && self.flying.len() < MAX_CHIPS {
            self.bursts.push((at, state));
        }
    }

    pub(super) fn advance(&mut self, world: &World, textures: &Textures, seconds: f64) {
        let elapsed = (seconds - std::mem::replace(&mut self.seconds, seconds)).abs();
        let terrain = world.terrain();
        self.flying.retain(|chip| chip.seconds_left > elapsed);
        for chip in &mut self.flying {
            chip.seconds_left -= elapsed;
            chip.velocity.y -= GRAVITY * elapsed;
            let (body, wanted) = (Aabb::standing_at(chip.pos, 0.1, 0.1), chip.velocity * elapsed);
            let moved = sweep(&terrain, body, wanted);
            chip.pos += moved;
            if moved.y > wanted.y {
                chip.velocity *= dvec3(0.4, -0.25, 0.4);
            }
        }
        for (at, state) in std::mem::take(&mut self.bursts) {
            self.shatter(at, &world.registry().state(state).model().quads, textures);
        }
    }

    /// Each chip starts just inside some face of the model, and shows that part of its texture.
    fn shatter(&mut self, at: BlockPos, faces: &[scree_blocks::Quad<'_>], textures: &Textures) {
        for (seed, face) in (self.made..self.made + CHIPS_PER_BURST).zip(faces.iter().cycle()) {
            let [across, down, speed, lift, life, size] = scatter(seed);
            let ([a, b, _, d], [uv_a, uv_b, _, uv_d]) = (face.corners, face.uvs);
            let outward = (a + (b - a) * down + (d - a) * across - 0.5).as_dvec3() * 0.75;
            let uv = uv_a + (uv_b - uv_a) * down + (uv_d - uv_a) * across;
            self.flying.push(Chip {
                pos: at.corner() + 0.5 + outward,
                velocity: outward * f64::from(2.0 + speed * 3.0)
                    + DVec3::Y * f64::from(1.0 + lift * 2.0),
                seconds_left: f64::from(0.4 + life * 0.5),
                size: 0.08 + size * 0.07,
                layer: textures.layer(face.texture),
                uv: (uv * (1.0 - PATCH) * 16.0).round() / 16.0,
            });
        }
        self.made += CHIPS_PER_BURST;
    }

    /// A square for each chip, turned to the eye.
    pub(super) fn quads(&self, world: &World, view: &View) -> Vec<ModelQuad> {
        /// A chip shrinks away over its last moments.
        const VANISHING_SECONDS: f64 = 0.15;
        let square = |chip: &Chip| {
            let size = chip.size * (chip.seconds_left / VANISHING_SECONDS).min(1.0) as f32;
            let middle = view.relative(chip.pos) + Vec3::Y * size / 2.0;
            let light = Levels::in_cell(world, BlockPos::containing(chip.pos + DVec3::Y * 0.05));
            [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)].map(|at| ModelVertex {
                position: (middle + view.axes * (at - 0.5).extend(0.0) * size).into(),
                normal: SHADE,
                uv: (chip.uv + at * PATCH).into(),
                layer: chip.layer.into(),
                light,
                flush: 0.0,
            })
        };
        self.flying.iter().map(square).collect()
    }
}

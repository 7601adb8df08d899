//! The colours of the air at this hour, or of the cave or the fluid that the eye is in.

mod openness;
mod palette;

use std::f32::consts::TAU;

use glam::{DVec3, Mat3, Vec3, vec3};
use scree_physics::{Direction, FluidKind};
use scree_world::{BlockPos, World};

pub(crate) use self::openness::Openness;
use self::palette::Palette;
use crate::Scene;

const TICKS_PER_DAY: f64 = 24000.0;
/// The sky turns about a pole that stands this many degrees above the northern horizon.
const LATITUDE: f32 = 30.0;
/// The sun runs this many degrees north of the sky's equator, so days are longer than nights.
const DECLINATION: f32 = 10.0;
/// What there is to see by where no light reaches.
const GLOOM: Vec3 = vec3(0.135, 0.14, 0.175);
/// The same, once the eye has grown used to a cave.
const CAVE_GLOOM: Vec3 = vec3(0.21, 0.225, 0.29);
/// The ratio of the gloom's gamma at the least brightness to that at the most.
const GAMMA_SPAN: f32 = 3.6;
const CAVE_FOG: Vec3 = vec3(0.028, 0.033, 0.052);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Air,
    Water,
    Lava,
}

pub(crate) struct Atmosphere {
    pub medium: Medium,
    pub colours: Palette,
    /// Carries the stars round. It takes +z to the pole.
    pub sky_turn: Mat3,
    pub toward_sun: Vec3,
    /// How much of the sun, the moon and the clouds shows, from 0 in a cave to 1.
    pub openness: f32,
    /// The least light that anything gets.
    pub gloom: Vec3,
    /// What all light is multiplied by.
    pub filter: Vec3,
    /// How much darker the fog is straight down than at the horizon, from 0 to 1.
    pub abyss: f32,
    pub fog_start: f32,
    /// Nothing farther than this can be seen.
    pub fog_end: f32,
}

impl Atmosphere {
    /// `openness` is how much of the sky's light reaches the eye, from 0 to 1.
    pub(crate) fn of(scene: &Scene, world: &World, openness: f32) -> Self {
        let air = Self::in_the_open(scene.day_time, scene.view_distance.max(1.0) * 0.98);
        let air = match fluid_at(scene.camera.eye, world) {
            None => air.sheltered(openness),
            Some(FluidKind::Lava) => air.in_lava(),
            Some(_) => air.under_water(openness),
        };
        // A power leaves full light as it is, and moves the darkest the most.
        let gamma = GAMMA_SPAN.powf(0.5 - scene.brightness);
        Self { gloom: air.gloom.powf(gamma), ..air }
    }

    fn in_the_open(day_time: f64, reach: f32) -> Self {
        let hour_angle = (day_time / TICKS_PER_DAY).rem_euclid(1.0) as f32 * TAU;
        let sky_turn = Mat3::from_rotation_x((LATITUDE - 180.0).to_radians())
            * Mat3::from_rotation_z(-hour_angle);
        let (north, east) = DECLINATION.to_radians().sin_cos();
        let toward_sun = sky_turn * vec3(east, 0.0, north);
        Self {
            medium: Medium::Air,
            colours: Palette::at(toward_sun.y),
            sky_turn,
            toward_sun,
            openness: 1.0,
            gloom: GLOOM,
            filter: Vec3::ONE,
            abyss: 0.0,
            fog_start: reach * 0.7,
            fog_end: reach,
        }
    }

    /// A roof or a tree takes some of the sky's light, so only the last of it dims the fog.
    fn sheltered(self, openness: f32) -> Self {
        let openness = (openness * 2.5).min(1.0);
        let dim = |colour| CAVE_FOG.lerp(colour, openness);
        let colours = Palette {
            zenith: dim(self.colours.zenith),
            horizon: dim(self.colours.horizon),
            blush: dim(self.colours.blush),
            glow: self.colours.glow * openness,
            sunshine: self.colours.sunshine * openness,
            ..self.colours
        };
        Self { colours, openness, gloom: CAVE_GLOOM.lerp(GLOOM, openness), ..self }
    }

    /// The water is lit by the sky, and turns from green to blue as the eye sinks.
    fn under_water(self, openness: f32) -> Self {
        let light = Vec3::splat(0.22).lerp(self.colours.sky_light, openness.sqrt());
        let murk = vec3(0.06, 0.32, 0.72).lerp(vec3(0.1, 0.48, 0.66), openness) * light;
        let colours = Palette {
            zenith: vec3(0.36, 0.76, 0.92) * light,
            horizon: murk,
            blush: murk * vec3(1.3, 1.22, 1.08),
            glow: vec3(0.1, 0.14, 0.08) * light,
            sunshine: Vec3::ZERO,
            ..self.colours
        };
        let reach = self.fog_end.min(44.0);
        Self {
            medium: Medium::Water,
            colours,
            gloom: GLOOM + vec3(0.36, 0.48, 0.52) * light,
            filter: vec3(0.62, 0.88, 1.0),
            abyss: 0.6,
            fog_start: -reach * 0.35,
            fog_end: reach,
            ..self
        }
    }

    fn in_lava(self) -> Self {
        let (murk, reach) = (vec3(0.85, 0.3, 0.04), self.fog_end.min(2.5));
        let colours = Palette {
            zenith: vec3(0.95, 0.45, 0.12),
            horizon: murk,
            blush: murk,
            glow: Vec3::ZERO,
            ..self.colours
        };
        Self {
            medium: Medium::Lava,
            colours,
            filter: vec3(1.0, 0.6, 0.3),
            fog_start: -reach / 2.0,
            fog_end: reach,
            ..self
        }
    }

    /// How much of the stars shows, from 0 to 1.
    pub(crate) fn starlight(&self) -> f32 {
        (-0.02 - self.toward_sun.y * 3.6).clamp(0.0, 1.0) * self.openness
    }
}

fn fluid_at(point: DVec3, world: &World) -> Option<FluidKind> {
    let fluid_in = |at| world.registry().cell(world.get(at)?).fluid();
    let at = BlockPos::containing(point);
    let fluid = fluid_in(at)?;
    let is_full = fluid_in(at.beside(Direction::Up)).is_some_and(|up| up.kind() == fluid.kind());
    (is_full || point.y - at.corner().y < f64::from(fluid.height())).then_some(fluid.kind())
}

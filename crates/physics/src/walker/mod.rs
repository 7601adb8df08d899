//! The walker: a body that moves as a player does in Java Edition 1.21.5 to 26.1.
//!
//! A literal such as `0.98_f32 as f64` is a `float` that Java widens. The order of operations is
//! Java's throughout, since positions match the real game's to the last bit.

mod edge;
mod effects;
mod flight;
mod input;
mod movement;
mod pose;
mod setting_down;
mod sprint;
mod survey;
mod swimming;
mod travel;

use glam::{DVec3, IVec3, Vec2};

pub use input::{Input, Keys};
pub use pose::Pose;

use self::survey::Survey;
use crate::footing::Footing;
use crate::limits::{bounded, sane_position, sane_velocity};
use crate::terrain::cell_of;
use crate::trig::Angle;
use crate::{Aabb, MAX_COORDINATE, Terrain, Tuning, WalkerTuning};

/// A body that walks, sprints, sneaks, jumps, climbs, swims and flies.
///
/// It is plain data. To predict a player, copy it and [`step`](Self::step) the copy. Its size
/// is in the [`Tuning`], so give it the same one in every call.
///
/// ```
#[doc = hidden_plain!()]
/// use scree_physics::{Input, Keys, Tuning, Walker, glam::dvec3};
///
/// let mut player = Walker::new(dvec3(0.5, 10.0, 0.5));
/// let mut damage = 0;
/// while !player.on_ground {
///     damage += player.step(Input::default(), &Tuning::JAVA, &Plain).fall_damage;
/// }
/// assert_eq!((player.position.y, damage), (0.0, 7));
/// assert!(player.step(Input::new(Keys::JUMP, 0.0, 0.0), &Tuning::JAVA, &Plain).jumped);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Walker {
    /// The centre of the bottom face of its box.
    pub position: DVec3,
    /// In blocks a tick, as carried into the next tick.
    pub velocity: DVec3,
    /// Whether its last move was stopped from below.
    pub on_ground: bool,
    /// Whether it may fly, as a player may in creative mode. Then it takes no fall damage.
    pub can_fly: bool,
    /// Whether it is flying. Touching the ground ends that.
    pub flying: bool,
    /// Whether it is too weak to sprint, as a player is when hungry.
    pub winded: bool,
    /// Whether it is using an item, as in eating. It then goes at a fifth of its pace, and cannot
    /// start a sprint.
    pub occupied: bool,
    /// How far it has fallen since something last broke its fall.
    pub fall_distance: f64,

    pose: Pose,
    sprinting: bool,
    swimming: bool,
    eye_in_water: bool,
    water_depth: Option<f64>,
    lava_depth: Option<f64>,
    support: Option<IVec3>,
    wall: Wall,
    webbed: bool,
    last_keys: Keys,
    jump_cooldown: u8,
    /// Ticks left in which a second press of jump toggles flight.
    flight_window: u8,
    /// Ticks left in which a second press of forward starts a sprint.
    sprint_window: u8,
}

/// How the last move met a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
enum Wall {
    #[default]
    Missed,
    /// At so shallow an angle that a sprint goes on.
    Grazed,
    Hit,
}

/// What happened in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether it jumped from the ground.
    pub jumped: bool,
    /// The height of the ledge that it walked up, or 0. A camera can glide over it.
    pub stepped_up: f64,
    /// The fall that ended, in blocks, or 0.
    pub fell: f64,
    /// The damage of that fall, in half-hearts.
    pub fall_damage: u32,
    /// Whether it did nothing, because it is in terrain that is not loaded.
    pub waited: bool,
}

impl Walker {
    /// A walker that stands still at `position`, and is not yet known to be on the ground. So it
    /// cannot jump at once, unless it is [`set_down`](Self::set_down).
    pub fn new(position: DVec3) -> Self {
        Self { position: sane_position(position), ..Self::default() }
    }

    /// Runs one tick, a twentieth of a second. It allocates nothing.
    pub fn step(&mut self, input: Input, tuning: &Tuning, terrain: &impl Terrain) -> Outcome {
        self.position = sane_position(self.position);
        self.velocity = sane_velocity(self.velocity);
        self.fall_distance = bounded(self.fall_distance, 0.0, MAX_COORDINATE);
        if terrain.cell(cell_of(self.position)).is_none() {
            return Outcome { waited: true, ..Outcome::default() };
        }

        let (tuning, mut survey) = (tuning.walker.sanitised(), Survey::of_nothing(terrain));
        if let Some(region) = self.likely_reach(input, &tuning) {
            survey.take(&region);
        }
        let outcome = Tick::new(self, input, tuning, &survey).run();
        self.velocity = sane_velocity(self.velocity);
        outcome
    }

    /// Moves it to `position` at rest, forgetting its fall and whatever it was touching.
    pub fn teleport(&mut self, position: DVec3) {
        let Self { can_fly, flying, winded, occupied, last_keys, .. } = *self;
        *self = Self { can_fly, flying, winded, occupied, last_keys, ..Self::new(position) };
    }

    /// Its box.
    pub fn bounds(&self, tuning: &Tuning) -> Aabb {
        self.pose.bounds(self.position, &tuning.walker.sanitised())
    }

    /// Where its eye is.
    pub fn eye(&self, tuning: &Tuning) -> DVec3 {
        self.pose.eye(self.position, &tuning.walker.sanitised())
    }

    /// Whether it stands, crouches or lies flat.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Whether it is sprinting.
    pub fn is_sprinting(&self) -> bool {
        self.sprinting
    }

    /// Whether it is swimming, which is sprinting under water.
    pub fn is_swimming(&self) -> bool {
        self.swimming
    }

    /// Whether any of it is in water.
    pub fn is_in_water(&self) -> bool {
        self.water_depth.is_some()
    }

    /// Whether any of it is in lava.
    pub fn is_in_lava(&self) -> bool {
        self.lava_depth.is_some_and(|depth| depth > 0.0)
    }

    /// Whether its eye was under water as the last tick began.
    pub fn is_eye_in_water(&self) -> bool {
        self.eye_in_water
    }

    /// The block that it stands on.
    pub fn support(&self) -> Option<IVec3> {
        self.support
    }

    /// Where it is likely to go in a tick, unless that is far. Friction took half of its pace in
    /// the last one.
    #[inline]
    fn likely_reach(&self, input: Input, tuning: &WalkerTuning) -> Option<Aabb> {
        let mut likely = self.velocity * DVec3::new(2.0, 1.0, 2.0);
        if self.on_ground && input.keys.contains(Keys::JUMP) {
            likely.y = 0.5;
        }
        let is_near = likely.abs().max_element() < 2.0;
        is_near.then(|| Pose::Standing.bounds(self.position, tuning).swept(likely))
    }

    fn footing(&self) -> Footing {
        Footing { position: self.position, support: self.support }
    }
}

/// One tick in progress. Each phase is a method, in the file that is named for its subject.
struct Tick<'a, T> {
    body: &'a mut Walker,
    terrain: &'a T,
    tuning: WalkerTuning,
    input: Input,
    yaw: Angle,
    /// The (left, forward) push of the keys.
    thrust: Vec2,
    /// The box before this tick's move, and how far it went.
    path: (Aabb, DVec3),
    survey: &'a Survey<'a, T>,
    outcome: Outcome,
}

impl<'a, T: Terrain> Tick<'a, T> {
    fn new(
        body: &'a mut Walker,
        input: Input,
        tuning: WalkerTuning,
        survey: &'a Survey<'a, T>,
    ) -> Self {
        Self {
            path: (body.pose.bounds(body.position, &tuning), DVec3::ZERO),
            body,
            terrain: survey.terrain,
            tuning,
            input,
            yaw: Angle::from_degrees(input.yaw),
            thrust: Vec2::ZERO,
            survey,
            outcome: Outcome::default(),
        }
    }

    fn run(&mut self) -> Outcome {
        let submerged = self.enter_fluids();
        let slowed = self.is_slowed();
        self.push_out_of_blocks();
        self.start_or_stop_sprint(slowed, submerged);
        self.fly_or_dive();
        self.cut_off_small_speeds();
        self.thrust = self.input.keys.thrust(slowed, self.body.occupied);
        self.jump();
        self.travel();
        self.feel_blocks();
        self.choose_pose();
        self.body.last_keys = self.input.keys;
        self.outcome
    }

    fn holds(&self, key: Keys) -> bool {
        self.input.keys.contains(key)
    }

    fn bounds(&self) -> Aabb {
        self.body.pose.bounds(self.body.position, &self.tuning)
    }
}

//! Makes a smooth, animated figure of what the server says of a player in each tick.

use glam::{DVec3, FloatExt};
use scree_blocks::ItemId;
use scree_physics::Pose;
use scree_protocol::{Figure, PlayerId};
use scree_world::BlockPos;

use super::retiming::LONGEST_MOVE;
use crate::gait::{Gait, turn};

const SWING_TICKS: f32 = 6.0;
const FLINCH_TICKS: f32 = 4.0;
/// The share of the way to a new look that the head turns in a tick.
const HEAD_HASTE: f32 = 0.7;

/// Another player, between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Companion<'a> {
    pub id: PlayerId,
    pub name: &'a str,
    pub feet: DVec3,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    pub pose: Pose,
    pub on_ground: bool,
    pub gait: Gait,
    /// From 0 to 1 through one swing of the arm, and 0 at rest.
    pub swing: f32,
    /// How near their hand is to their mouth, from 0 to 1.
    pub eating: f32,
    /// It fades from 1 to 0 after they are hurt.
    pub hurt: f32,
    pub held: Option<ItemId>,
    pub bed: Option<BlockPos>,
    pub mining: Option<(BlockPos, f32)>,
}

/// What is interpolated.
#[derive(Clone, Copy, Default)]
struct Moment {
    feet: DVec3,
    look: [f32; 2],
    gait: Gait,
    eating: f32,
    hurt: f32,
}

pub(super) struct Track {
    /// As last told, with any swing or hurt that has yet to be shown.
    aim: Figure,
    /// Where the aim was a tick ago. The figure is drawn half way, which softens a change of pace.
    last_feet: DVec3,
    previous: Moment,
    current: Moment,
    /// How many ticks of a swing are over.
    swung: Option<f32>,
}

impl Track {
    pub(super) fn new(figure: Figure) -> Self {
        let Figure { feet, look, .. } = figure;
        let look = [look[0] % 360.0, look[1].clamp(-90.0, 90.0)];
        let now = Moment { feet, look, gait: Gait::facing(look[0]), ..Moment::default() };
        Self { aim: figure, last_feet: feet, previous: now, current: now, swung: None }
    }

    pub(super) fn aim_for(&mut self, figure: Figure) {
        if figure.feet.distance(self.aim.feet) > LONGEST_MOVE {
            *self = Self::new(figure);
        }
        let (swings, is_hurt) =
            (self.aim.swings || figure.swings, self.aim.is_hurt || figure.is_hurt);
        self.aim = Figure { swings, is_hurt, ..figure };
    }

    pub(super) fn advance(&mut self) {
        let (last, aim) = (self.current, self.aim);
        (self.aim.swings, self.aim.is_hurt) = (false, false);
        let feet = std::mem::replace(&mut self.last_feet, aim.feet).midpoint(aim.feet);
        let yaw = (last.look[0] + turn(last.look[0], aim.look[0]) * HEAD_HASTE) % 360.0;
        self.previous = last;
        self.current = Moment {
            feet,
            look: [yaw, last.look[1].lerp(aim.look[1].clamp(-90.0, 90.0), HEAD_HASTE)],
            gait: last.gait.after(feet - last.feet, yaw),
            eating: (last.eating + if aim.eats { 0.34 } else { -0.34 }).clamp(0.0, 1.0),
            hurt: if aim.is_hurt { 1.0 } else { (last.hurt - 1.0 / FLINCH_TICKS).max(0.0) },
        };

        self.swung = self.swung.map(|ticks| ticks + 1.0).filter(|&ticks| ticks < SWING_TICKS);
        let is_free = self.swung.is_none_or(|ticks| ticks >= SWING_TICKS - 2.0 && aim.swings);
        if is_free && (aim.swings || aim.mining.is_some()) {
            self.swung = Some(0.0);
        }
    }

    pub(super) fn at<'a>(&self, progress: f64, name: &'a str) -> Companion<'a> {
        let (from, to, share) = (self.previous, self.current, progress as f32);
        let Figure { id, pose, on_ground, held, bed, mining, .. } = self.aim;
        let yaw = from.look[0] + turn(from.look[0], to.look[0]) * share;
        Companion {
            id,
            name,
            feet: from.feet.lerp(to.feet, progress),
            look: [yaw, from.look[1].lerp(to.look[1], share)],
            pose,
            on_ground,
            gait: from.gait.lerp(to.gait, progress),
            swing: self.swung.map_or(0.0, |ticks| (ticks + share) / SWING_TICKS),
            eating: from.eating.lerp(to.eating, share),
            hurt: from.hurt.lerp(to.hurt, share),
            held,
            bed,
            mining,
        }
    }
}

//! Standing, crouching and lying flat, and getting out of a block.

use glam::{DVec3, IVec3};

use super::{Keys, Tick};
use crate::obstacles::Obstacles;
use crate::sweep::EPSILON;
use crate::terrain::{block, cell_of, floor};
use crate::{Aabb, Direction, Stature, Terrain, WalkerTuning};

/// How a walker holds its body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Pose {
    /// Upright.
    #[default]
    Standing,
    /// Sneaking, or under a low ceiling.
    Crouching,
    /// Swimming or crawling.
    Flat,
}

impl Pose {
    #[inline]
    fn stature(self, tuning: &WalkerTuning) -> Stature {
        match self {
            Self::Standing => tuning.standing,
            Self::Crouching => tuning.crouching,
            Self::Flat => tuning.flat,
        }
    }

    #[inline]
    pub(super) fn bounds(self, feet: DVec3, tuning: &WalkerTuning) -> Aabb {
        Aabb::standing_at(feet, f64::from(tuning.width), f64::from(self.stature(tuning).height))
    }

    #[inline]
    pub(super) fn eye(self, feet: DVec3, tuning: &WalkerTuning) -> DVec3 {
        feet + DVec3::Y * f64::from(self.stature(tuning).eye)
    }
}

impl<T: Terrain> Tick<'_, T> {
    fn fits(&self, pose: Pose) -> bool {
        !self.survey.obstruct(&pose.bounds(self.body.position, &self.tuning).shrunk(EPSILON))
    }

    /// Sneaking slows a walker one tick after the key goes down.
    pub(super) fn is_slowed(&self) -> bool {
        let body = &*self.body;
        let crouches = !body.flying
            && !body.swimming
            && (body.last_keys.contains(Keys::SNEAK) || !self.fits(Pose::Standing))
            && self.fits(Pose::Crouching);
        crouches || (body.pose == Pose::Flat && !body.is_in_water())
    }

    pub(super) fn choose_pose(&mut self) {
        let wanted = if self.body.swimming {
            Pose::Flat
        } else if self.holds(Keys::SNEAK) && !self.body.flying {
            Pose::Crouching
        } else {
            Pose::Standing
        };
        if let Some(pose) =
            [wanted, Pose::Crouching, Pose::Flat].into_iter().find(|&p| self.fits(p))
        {
            self.body.pose = pose;
        }
    }

    /// A walker inside an opaque cube drifts toward the nearest free column.
    pub(super) fn push_out_of_blocks(&mut self) {
        const PUSH: f64 = 0.1;
        let bounds = self.bounds().shrunk(EPSILON);
        if !self.survey.obstruct(&bounds) {
            return;
        }
        let levels = floor(bounds.min.y)..floor(bounds.max.y) + 1;
        let terrain = self.terrain;
        let is_blocked =
            |column: IVec3| levels.clone().any(|y| block(terrain, column.with_y(y)).expels);

        let reach = f64::from(self.tuning.width) * 0.35;
        let mut free_column = None;
        for (x, z) in [(-reach, reach), (-reach, -reach), (reach, -reach), (reach, reach)] {
            let point = self.body.position + DVec3::new(x, 0.0, z);
            let column = cell_of(point);
            if free_column == Some(column) || !is_blocked(column) {
                free_column = Some(column);
                continue;
            }
            let within = point - column.as_dvec3();
            let distance = |side: &Direction| {
                let along = within[side.axis()];
                if side.offset()[side.axis()] > 0 { 1.0 - along } else { along }
            };
            let way_out = [Direction::West, Direction::East, Direction::North, Direction::South]
                .into_iter()
                .filter(|side| !is_blocked(column + side.offset()))
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            if let Some(side) = way_out {
                self.body.velocity[side.axis()] = PUSH * f64::from(side.offset()[side.axis()]);
            }
        }
    }
}

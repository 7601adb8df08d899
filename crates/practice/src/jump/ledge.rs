//! The tops of collision boxes, as the places where a body's feet can be and stand on them.

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3, Vec3Swizzles};
use scree_physics::{Aabb, Terrain, collides};
use scree_world::{BlockPos, Region};

/// No edge further away than this is looked for, in blocks.
pub(super) const REACH: f64 = 3.0;
/// Heights and gaps that differ by less are the same.
pub(super) const HAIR: f64 = 1e-6;

/// The top of one box, grown by half the body's width. Vectors are (x, z).
#[derive(Clone, Copy, Debug)]
pub(super) struct Top {
    pub height: f64,
    min: DVec2,
    max: DVec2,
    /// Whether another box stands right on it.
    is_covered: bool,
}

impl Top {
    /// All within [`REACH`] of the line between `ends`, whose height is in `heights`.
    pub(super) fn around(
        ends: [DVec2; 2],
        heights: RangeInclusive<f64>,
        half_width: f64,
        terrain: &impl Terrain,
    ) -> Vec<Self> {
        let cell = |at: DVec2, y| BlockPos::containing(DVec3::new(at.x, y, at.y));
        let reach = REACH + half_width;
        // A fence's top is half a block above its cell.
        let min = cell(ends[0].min(ends[1]) - reach, heights.start() - 1.5);
        let cells = Region { min, max: cell(ends[0].max(ends[1]) + reach, *heights.end()) }.cells();
        let boxes = cells.flat_map(|at| {
            let parts = terrain.cell(at.0).into_iter().flat_map(|cell| cell.collision());
            parts.map(move |part| part.shifted(at.corner()))
        });
        let top = |part: Aabb| {
            let above = Aabb::standing_at(part.centre().with_y(part.max.y), 0.01, 0.01);
            let (min, max) = (part.min.xz() - half_width, part.max.xz() + half_width);
            Self { height: part.max.y, min, max, is_covered: collides(terrain, above) }
        };
        boxes.filter(|part| heights.contains(&part.max.y)).map(top).collect()
    }

    pub(super) fn nearest_to(&self, point: DVec2) -> DVec2 {
        point.clamp(self.min, self.max)
    }

    /// Whether `body` would fit on the part of it that is nearest `point`.
    pub(super) fn has_room(&self, point: DVec2, body: Aabb, terrain: &impl Terrain) -> bool {
        let (spot, size) = (point.clamp(self.min + 1e-4, self.max - 1e-4), body.max - body.min);
        let feet = DVec3::new(spot.x, self.height, spot.y);
        !collides(terrain, Aabb::standing_at(feet, size.x, size.y))
    }

    /// The stretch of the line from `start` along `heading` that is within `slack` of it.
    pub(super) fn stretch(&self, start: DVec2, heading: DVec2, slack: f64) -> Option<[f64; 2]> {
        let [mut enter, mut leave] = [f64::NEG_INFINITY, f64::INFINITY];
        for axis in 0..2 {
            let [low, high] =
                [self.min[axis] - slack, self.max[axis] + slack].map(|it| it - start[axis]);
            if heading[axis] != 0.0 {
                let [a, b] = [low / heading[axis], high / heading[axis]];
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        (enter <= leave).then_some([enter, leave])
    }
}

/// All the tops at one height.
pub(super) struct Ledge(Vec<Top>);

impl Ledge {
    pub(super) fn at(
        height: f64,
        ends: [DVec2; 2],
        half_width: f64,
        terrain: &impl Terrain,
    ) -> Self {
        Self(Top::around(ends, height - HAIR..=height + HAIR, half_width, terrain))
    }

    /// Without what runs on under walls.
    pub(super) fn in_the_open(&self) -> Self {
        Self(self.0.iter().copied().filter(|top| !top.is_covered).collect())
    }

    pub(super) fn nearest_to(&self, point: DVec2) -> Option<DVec2> {
        let nearest = self.0.iter().map(|top| top.nearest_to(point));
        nearest.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }

    /// How far it goes on from `start` along `heading`: below 0 if it has already ended.
    pub(super) fn run(&self, start: DVec2, heading: DVec2) -> Option<f64> {
        let stretches = self.0.iter().filter_map(|top| top.stretch(start, heading, 0.0));
        let mut stretches: Vec<_> = stretches.collect();
        stretches.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]));
        stretches.into_iter().fold(None, |end: Option<f64>, [enter, leave]| {
            let joins = enter <= end.unwrap_or(0.0).max(0.0) + HAIR;
            if joins { Some(end.map_or(leave, |end| end.max(leave))) } else { end }
        })
    }

    /// The shortest way off it from `start` along x, and along z, where an edge is near.
    pub(super) fn ways_off(&self, start: DVec2) -> [Option<DVec2>; 2] {
        let way_off = |way: DVec2| Some(way * self.run(start, way).filter(|&run| run < REACH)?);
        DVec2::AXES.map(|axis| shortest([-axis, axis].map(way_off)))
    }

    /// Whether it holds all the way from `start` to `goal`.
    pub(super) fn joins(&self, start: DVec2, goal: DVec2) -> bool {
        let Some(heading) = (goal - start).try_normalize() else { return true };
        self.run(start, heading).is_some_and(|run| run >= start.distance(goal) - HAIR)
    }
}

pub(super) fn shortest(ways: [Option<DVec2>; 2]) -> Option<DVec2> {
    ways.into_iter().flatten().min_by(|a, b| a.length().total_cmp(&b.length()))
}

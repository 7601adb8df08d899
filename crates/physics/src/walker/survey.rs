//! One look at the cells around the walker, which then answers most of a tick's questions.

use glam::{DVec3, IVec3};

use crate::cell::MAX_OVERHANG;
use crate::obstacles::Obstacles;
use crate::terrain::{CellRange, block};
use crate::{Aabb, Terrain};

const MOST_BOXES: usize = 12;

/// What is in some box of cells. For anything beyond them it goes back to the terrain, so a survey
/// of the wrong place, or of none, is slower but never wrong.
pub(super) struct Survey<'a, T> {
    pub terrain: &'a T,
    /// The space in which it knows every box.
    covered: Aabb,
    boxes: [(Aabb, IVec3); MOST_BOXES],
    count: usize,
    has_fluid: bool,
    /// Whether some block acts on a body that is in it, or can be climbed.
    has_contact: bool,
}

impl<'a, T: Terrain> Survey<'a, T> {
    #[inline]
    pub(super) fn of_nothing(terrain: &'a T) -> Self {
        const NOWHERE: Aabb = Aabb::new(DVec3::ZERO, DVec3::ZERO);
        let boxes = [(NOWHERE, IVec3::ZERO); MOST_BOXES];
        Self { terrain, covered: NOWHERE, boxes, count: 0, has_fluid: false, has_contact: false }
    }

    /// Reads the cells in and around `region`. It gives up if they hold too many boxes.
    #[inline]
    pub(super) fn take(&mut self, region: &Aabb) {
        let cells = CellRange::reaching(region);
        cells.for_each(|at| {
            let cell = block(self.terrain, at);
            self.has_fluid |= cell.fluid.is_some();
            self.has_contact |= cell.contact.is_some() | cell.climbable.is_some();
            for part in cell.collision() {
                if let Some(slot) = self.boxes.get_mut(self.count) {
                    *slot = (part.placed(at), at);
                }
                self.count += 1;
            }
        });
        if self.count <= MOST_BOXES {
            let lowest = cells.min.as_dvec3() + DVec3::Y * MAX_OVERHANG;
            self.covered = Aabb::new(lowest, cells.max.as_dvec3() + 1.0);
        }
    }

    #[inline]
    pub(super) fn rules_out_fluid(&self, region: &Aabb) -> bool {
        !self.has_fluid && self.covers(region)
    }

    #[inline]
    pub(super) fn rules_out_contact(&self, region: &Aabb) -> bool {
        !self.has_contact && self.covers(region)
    }

    #[inline]
    fn covers(&self, region: &Aabb) -> bool {
        (region.min.cmpge(self.covered.min) & region.max.cmplt(self.covered.max)).all()
    }

    #[inline(never)]
    fn ask_terrain(&self, region: &Aabb, test: &mut dyn FnMut(&Aabb, IVec3) -> bool) -> bool {
        self.terrain.any_within(region, test)
    }
}

impl<T: Terrain> Obstacles for Survey<'_, T> {
    #[inline(always)]
    fn any_within(&self, region: &Aabb, mut test: impl FnMut(&Aabb, IVec3) -> bool) -> bool {
        if !self.covers(region) {
            return self.ask_terrain(region, &mut test);
        }
        let mut boxes = self.boxes.iter().take(self.count);
        boxes.any(|(obstacle, at)| obstacle.overlaps(region) && test(obstacle, *at))
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec3;

    use super::*;
    use crate::walker::Tick;
    use crate::{Cell, Climbable, Contact, Fluid, Input, Keys, Surface, Tuning, Walker};

    /// Solid below y = 0, with these cells scattered thinly above.
    struct Clutter(Vec<Cell>);

    impl Terrain for Clutter {
        fn cell(&self, at: IVec3) -> Option<&Cell> {
            let pick = fastrand::Rng::with_seed(at.dot([1, 57, 1009].into()) as u64).usize(..30);
            static AIR: Cell = Cell::AIR;
            Some(self.0.get(if at.y < 0 { 0 } else { pick }).unwrap_or(&AIR))
        }
    }

    #[test]
    fn a_survey_changes_nothing() {
        let post = |height| Aabb::new(dvec3(0.375, 0.0, 0.375), dvec3(0.625, height, 0.625));
        let slab = Aabb::new(DVec3::ZERO, dvec3(1.0, 0.5, 1.0));
        let terrain = Clutter(vec![
            Cell::SOLID,
            Cell::shaped(&[post(1.5)]),
            Cell::shaped(&[slab]),
            Cell::shaped(&[slab, post(1.0), post(0.7), post(0.6), post(0.8), post(0.9)]),
            Cell::shaped(&[post(1.0)]).with_contact(Contact::Sticky).with_surface(Surface::HONEY),
            Cell::AIR.with_fluid(Fluid::WATER),
            Cell::AIR.with_fluid(Fluid::LAVA),
            Cell::AIR.with_climbable(Climbable::Vine),
            Cell::AIR.with_contact(Contact::Web),
        ]);
        let all_keys = [Keys::FORWARD, Keys::LEFT, Keys::JUMP, Keys::SNEAK, Keys::SPRINT];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let mut walker = Walker::new(dvec3(random.f64(), random.f64(), random.f64()) * 9.0);
            for _ in 0..20 {
                let held = all_keys.into_iter().filter(|_| random.bool());
                let input =
                    Input::new(held.fold(Keys::NONE, |a, b| a | b), random.f32() * 360.0, 0.0);
                for _ in 0..10 {
                    let mut plain = walker;
                    let expected = Tick::new(
                        &mut plain,
                        input,
                        Tuning::JAVA.walker,
                        &Survey::of_nothing(&terrain),
                    )
                    .run();
                    assert_eq!(walker.step(input, &Tuning::JAVA, &terrain), expected);
                    assert_eq!(walker, plain);
                }
            }
        }
    }
}

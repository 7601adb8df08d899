//! A build that follows the crosshair until it is placed.

use std::sync::Arc;

use anyhow::{Result, ensure};
use glam::{DVec3, IVec3};
use scree_blocks::{Registry, StateId, Transform};
use scree_builds::{Air, Build, Placing, Stance};
use scree_physics::{Direction, look_direction, raycast};
use scree_render::{DrawnBody, Scene};
use scree_world::{BlockPos, World};

use super::selection::outline;
use crate::interface::Draft;

/// How far away a corner can be picked, or a build put.
const REACH: f64 = 96.0;
/// With nothing in reach, the aim is this far ahead.
const AIR_REACH: f64 = 4.0;
/// The most blocks drawn in a preview, and the most looked at to choose them.
const MOST_SHOWN: usize = 4000;
const MOST_SAMPLED: u64 = 200_000;
const EDGES: [u8; 4] = [90, 225, 255, 255];

/// What the player points at.
#[derive(Clone, Copy, Debug)]
pub(in crate::window) struct Aim {
    pub(super) cell: BlockPos,
    /// Where a block would go.
    vacancy: BlockPos,
    heading: Direction,
}

impl Aim {
    pub(in crate::window) fn new(world: &World, eye: DVec3, [yaw, pitch]: [f32; 2]) -> Self {
        let way = look_direction(yaw, pitch);
        let hit = raycast(&world.terrain(), eye, way, REACH);
        let cell =
            hit.map_or(BlockPos::containing(eye + way * AIR_REACH), |hit| BlockPos(hit.cell));
        // A build stands among grass and flowers, not on them.
        let is_firm =
            world.get(cell).is_some_and(|state| !world.registry().state(state).gives_way());
        let vacancy = hit.filter(|_| is_firm).map_or(cell, |hit| cell.beside(hit.face));
        let level = look_direction(yaw, 0.0);
        let nearness = |side: &Direction| level.dot(side.offset().as_dvec3());
        let heading =
            Direction::HORIZONTAL.into_iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        Self { cell, vacancy, heading: heading.expect("there are four") }
    }

    /// The one that swaps the player's left and right.
    pub(super) fn mirror(self) -> Transform {
        if self.heading.axis() == 0 { Transform::MirrorZ } else { Transform::MirrorX }
    }
}

pub(super) struct Held {
    pub build: Arc<Build>,
    name: String,
    stance: Stance,
    air: Air,
    /// In blocks. A touch pad gives parts of one.
    lift: f32,
    /// The cells that the preview draws, with their places in the palette.
    skin: Vec<(IVec3, u16)>,
    /// The palette, in this stance.
    states: Vec<StateId>,
}

impl Held {
    pub(super) fn new(name: String, build: Build) -> Result<Self> {
        super::check_volume(build.volume())?;
        ensure!(build.volume() > 0, "it is empty");
        let (skin, build) = (skin_of(&build), Arc::new(build));
        let (stance, states) = Default::default();
        let mut held = Self { build, name, stance, air: Air::Clears, lift: 0.0, skin, states };
        held.restate();
        Ok(held)
    }

    pub(super) fn transform(&mut self, transform: Transform) {
        self.stance = self.stance.then(transform);
        self.restate();
    }

    pub(super) fn toggle_air(&mut self) {
        self.air = if self.air == Air::Clears { Air::Spares } else { Air::Clears };
    }

    pub(super) fn raise(&mut self, blocks: f32) {
        self.lift = (self.lift + blocks).clamp(-512.0, 512.0);
    }

    /// It stands where the player aims, and reaches away from them, so it never buries them.
    pub(super) fn placing(&self, aim: Aim) -> Placing {
        let last = self.stance.size(self.build.size()) - 1;
        let near_middle = (last * (IVec3::ONE - aim.heading.offset()) / 2).with_y(0);
        let corner = aim.vacancy + (IVec3::Y * self.lift.round() as i32 - near_middle);
        Placing { corner, stance: self.stance, air: self.air }
    }

    pub(super) fn draw(&self, scene: &mut Scene, aim: Aim) {
        let placing = self.placing(aim);
        scene.lines.extend(outline(placing.region(&self.build), EDGES));
        scene.bodies.extend(self.skin.iter().map(|&(cell, place)| DrawnBody {
            block: self.states[usize::from(place)],
            pos: placing.cell(&self.build, cell).corner() + DVec3::new(0.5, 0.005, 0.5),
            fuse: None,
        }));
    }

    pub(super) fn status(&self) -> Draft {
        Draft::InHand {
            name: self.name.clone(),
            size: self.stance.size(self.build.size()),
            lift: self.lift.round() as i32,
            air: self.air,
        }
    }

    fn restate(&mut self) {
        let registry = Registry::builtin();
        let turned = self.build.palette().iter().map(|state| self.stance.state(state, &registry));
        let nearest =
            turned.map(|state| registry.nearest_state(state.name(), state.properties()).0);
        self.states = nearest.collect();
    }
}

/// The blocks that have air beside them, or an even scatter of those if they are too many.
fn skin_of(build: &Build) -> Vec<(IVec3, u16)> {
    let is_air: Vec<_> = build.palette().iter().map(|state| state.is_air()).collect();
    let is_open = |cell| is_air[usize::from(build.place_at(cell))];
    let count = build.census().into_iter().zip(&is_air).filter(|(_, is_air)| !**is_air);
    let one_in = count.map(|(count, _)| count).sum::<u64>().div_ceil(MOST_SAMPLED).max(1);
    let mut random = fastrand::Rng::with_seed(0);
    let mut skin: Vec<_> = (build.cells())
        .filter(|&(_, place)| !is_air[usize::from(place)] && random.u64(..one_in) == 0)
        .filter(|&(cell, _)| Direction::ALL.iter().any(|side| is_open(cell + side.offset())))
        .collect();
    random.shuffle(&mut skin);
    skin.truncate(MOST_SHOWN);
    skin
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_in_hand_stands_at_the_aim_and_reaches_away_in_every_stance() {
        let mut held = Held::new(String::new(), Build::new(IVec3::new(7, 2, 4)).unwrap()).unwrap();
        let vacancy = BlockPos::new(-3, 10, 5);
        for transform in [Transform::Clockwise, Transform::MirrorX].repeat(3) {
            held.transform(transform);
            for heading in Direction::HORIZONTAL {
                let aim = Aim { cell: vacancy, vacancy, heading };
                let region = held.placing(aim).region(&held.build);
                let ahead = region.cells().map(|at| (at.0 - vacancy.0).dot(heading.offset()));
                assert_eq!((ahead.min(), region.min.0.y), (Some(0), 10));
                assert!(region.cells().any(|at| at == vacancy));
            }
        }
    }
}

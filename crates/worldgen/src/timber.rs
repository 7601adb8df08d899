//! Draws trunks, boughs and crowns into a column.

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};
use scree_blocks::{Registry, StateId};
use scree_world::Region;

use crate::draft::Draft;
use crate::tree::{Kind, REACH, Tree};

/// A crown has no gaps within this share of its radius squared. Gaps cost faces to draw.
const SOLID_CORE: f32 = 0.78;

/// The blocks that trees are made of.
pub(crate) struct Timber {
    oak: Species,
    birch: Species,
    spruce: Species,
    dirt: StateId,
}

#[derive(Clone, Copy)]
enum Axis {
    X,
    Y,
    Z,
}

pub(crate) struct Species {
    /// By [`Axis`].
    logs: [StateId; 3],
    leaves: StateId,
}

impl Species {
    pub(crate) fn new(registry: &Registry, wood: &str) -> Self {
        Self {
            logs: ["x", "y", "z"]
                .map(|axis| registry.known_state(&format!("{wood}_log[axis={axis}]"))),
            leaves: registry.known_state(&format!("{wood}_leaves")),
        }
    }
}

impl Timber {
    pub(crate) fn new(registry: &Registry) -> Self {
        let [oak, birch, spruce] =
            ["oak", "birch", "spruce"].map(|wood| Species::new(registry, wood));
        Self { oak, birch, spruce, dirt: registry.known_state("dirt") }
    }

    /// Draws the part of `tree` that is in the draft's column.
    pub(crate) fn grow(&self, draft: &mut Draft, tree: &Tree) {
        let ground = tree.foot + IVec3::NEG_Y;
        if draft.contains(ground) {
            draft.set(ground, self.dirt);
        }
        let species = match tree.kind {
            Kind::Oak | Kind::LargeOak | Kind::Bush => &self.oak,
            Kind::Birch | Kind::TallBirch => &self.birch,
            Kind::Spruce | Kind::Pine => &self.spruce,
        };
        self.draw(draft, tree, species);
    }

    pub(crate) fn draw(&self, draft: &mut Draft, tree: &Tree, species: &Species) {
        tree.draw(&mut Growth { draft, timber: self, species, tree });
    }

    fn is_leaves(&self, state: StateId) -> bool {
        [&self.oak, &self.birch, &self.spruce].iter().any(|species| species.leaves == state)
    }
}

/// One tree being drawn into one column. Positions are relative to the tree's foot.
pub(crate) struct Growth<'a> {
    draft: &'a mut Draft,
    timber: &'a Timber,
    species: &'a Species,
    tree: &'a Tree,
}

impl Growth<'_> {
    pub(crate) fn trunk(&mut self, top: i32) {
        for y in 0..=top {
            self.log(IVec3::Y * y, Axis::Y);
        }
    }

    /// Joins `tip` to the trunk, two blocks lower down.
    pub(crate) fn bough(&mut self, tip: IVec3) {
        let run = tip.xz().abs();
        let (steps, axis) = if run.x > run.y { (run.x, Axis::X) } else { (run.y, Axis::Z) };
        let fork = Vec3::Y * (tip.y - 2) as f32;
        for step in 1..=steps {
            let along = fork + (tip.as_vec3() - fork) * (step as f32 / steps as f32);
            self.log(along.round().as_ivec3(), axis);
        }
    }

    /// A ragged dome of leaves that is `rise` high above its centre and shallower beneath.
    pub(crate) fn crown(&mut self, centre: IVec3, radius: f32, rise: f32) {
        let extent = Vec3::new(radius, rise, radius).as_ivec3();
        for offset in self.in_column(centre - extent, centre + extent) {
            let from_centre = (offset - centre).as_vec3();
            let height = if from_centre.y < 0.0 { 0.75 * rise } else { rise };
            let distance = (from_centre / Vec3::new(radius, height, radius)).length_squared();
            // Rolled for the cell and not in sequence, as each column draws different cells.
            let is_kept = || distance < self.tree.dice.at_cell(offset).between(SOLID_CORE, 1.0);
            if distance < SOLID_CORE || (distance < 1.0 && is_kept()) {
                self.leaf(offset);
            }
        }
    }

    /// A flat disc of leaves around the trunk.
    pub(crate) fn whorl(&mut self, y: i32, radius: f32) {
        let extent = Vec2::splat(radius).as_ivec2().extend(0).xzy();
        for offset in self.in_column(IVec3::Y * y - extent, IVec3::Y * y + extent) {
            if offset.xz().as_vec2().length() <= radius {
                self.leaf(offset);
            }
        }
    }

    /// The offsets from `min` to `max` that fall in the column.
    fn in_column(&self, min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> + use<> {
        debug_assert!(min.xz().abs().max(max.xz().abs()).max_element() <= REACH);
        let foot = self.tree.foot;
        let shared = Region::between(foot + min, foot + max).intersection(self.draft.region());
        shared.into_iter().flat_map(Region::cells).map(move |at| at.0 - foot.0)
    }

    fn log(&mut self, offset: IVec3, axis: Axis) {
        let at = self.tree.foot + offset;
        if self.draft.contains(at) {
            let old = self.draft.get(at);
            // A trunk is never broken, even by another tree's bough.
            let is_leaves = old == self.species.leaves || self.timber.is_leaves(old);
            if matches!(axis, Axis::Y) || old == StateId::AIR || is_leaves {
                self.draft.set(at, self.species.logs[axis as usize]);
            }
        }
    }

    fn leaf(&mut self, offset: IVec3) {
        let at = self.tree.foot + offset;
        if self.draft.get(at) == StateId::AIR {
            self.draft.set(at, self.species.leaves);
        }
    }
}

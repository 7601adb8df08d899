//! The use button. The clicked block has the first say, and then the held item.

use glam::IVec3;
use scree_blocks::{Click, Edit, ItemId, StateId};
use scree_physics::{Aabb, Direction, Fluid, Keys};
use scree_world::{BlockPos, World};

use crate::scooping::scoop;
use crate::{Actor, Cost, Deed, Handiwork};

pub(crate) fn use_target(
    actor: Actor<'_>,
    world: &World,
    mut bodies: impl Iterator<Item = Aabb>,
) -> Option<Deed> {
    let target = Target::of(actor, world);
    // Sneaking is how to build against a door without opening it.
    let heeded = target.as_ref().filter(|target| !target.click.sneaking || actor.held.is_none());
    if let Some(deed) = heeded.and_then(Target::answer) {
        return Some(deed);
    }

    let held = actor.held?;
    if world.registry().scoops(held) {
        return scoop(actor, held, world).map(Deed::Work);
    }
    let target = target?;
    target.worked_with(held).or_else(|| {
        let built = target.built_on(held)?;
        (!bodies.any(|body| is_built_into(&built, body, world))).then_some(Deed::Work(built))
    })
}

/// The block under the crosshair, and how it was clicked.
struct Target<'a> {
    world: &'a World,
    at: BlockPos,
    state: StateId,
    click: Click,
}

impl<'a> Target<'a> {
    fn of(actor: Actor<'_>, world: &'a World) -> Option<Self> {
        let (hit, state) = actor.target(world)?;
        let (at, input) = (BlockPos(hit.cell), actor.controls.movement);
        let click = Click {
            face: hit.face,
            point: hit.point - at.corner(),
            look: actor.look(),
            facing: facing(input.yaw),
            sneaking: input.keys.contains(Keys::SNEAK),
        };
        Some(Self { world, at, state, click })
    }

    /// What the block does when it is used, whatever is held.
    fn answer(&self) -> Option<Deed> {
        let registry = self.world.registry();
        if let Some(station) = registry.state(self.state).block.station() {
            return Some(Deed::Visit(self.at, station));
        }
        if let Some(bare) = registry.picked(self.state) {
            let (blocks, harvest) = (vec![(self.at, bare)], Some(self.state));
            return Some(Deed::Work(Handiwork { blocks, cost: Cost::Free, harvest }));
        }
        let edits = registry.operate(self.state, self.click.facing, &self.lookup());
        self.work(edits, Cost::Free).map(Deed::Work)
    }

    fn worked_with(&self, tool: ItemId) -> Option<Deed> {
        let registry = self.world.registry();
        if registry.ignites(tool, self.state) {
            return Some(Deed::Ignite(self.at));
        }
        self.work(registry.apply_tool(tool, self.click, &self.lookup()), Cost::Wear).map(Deed::Work)
    }

    fn built_on(&self, item: ItemId) -> Option<Handiwork> {
        let registry = self.world.registry();
        let cost = registry.remainder(item).map_or(Cost::Placed, Cost::Exchanged);
        let work = self.work(registry.place(item, self.click, &self.lookup()), cost)?;
        // What water is poured over drops, as it does when water flows to it.
        let (at, new) = work.blocks[0];
        let is_water = registry.cell(new).fluid() == Some(Fluid::WATER);
        let harvest = self.world.get(at).filter(|&old| is_water && registry.washes_away(old));
        Some(Handiwork { harvest, ..work })
    }

    fn lookup(&self) -> impl Fn(IVec3) -> Option<StateId> {
        |offset| self.world.get(self.at + offset)
    }

    fn work(&self, edits: impl IntoIterator<Item = Edit>, cost: Cost) -> Option<Handiwork> {
        let placed = |edit: Edit| (self.at + edit.offset, edit.state);
        let blocks: Vec<_> = edits.into_iter().map(placed).collect();
        (!blocks.is_empty()).then_some(Handiwork { blocks, cost, harvest: None })
    }
}

fn is_built_into(built: &Handiwork, body: Aabb, world: &World) -> bool {
    built.blocks.iter().any(|&(at, state)| {
        let mut parts = world.registry().cell(state).collision().iter();
        parts.any(|part| part.shifted(at.corner()).overlaps(&body.shrunk(1e-7)))
    })
}

/// The level direction nearest to `yaw`.
fn facing(yaw: f32) -> Direction {
    let quarter_turns = (yaw / 90.0 + 0.5).floor() as i64;
    [Direction::South, Direction::West, Direction::North, Direction::East]
        [quarter_turns.rem_euclid(4) as usize]
}

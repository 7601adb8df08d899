//! A scripted player who tunnels to what they need. They see through rock, but have no other power.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use glam::{DVec3, IVec3, ivec3};
use scree_blocks::{ItemId, Registry, Stack};
use scree_physics::{Aabb, Direction, Input, Keys};
use scree_protocol::{Click, Command, Controls, Request, Slot};
use scree_world::{BlockPos, World};

use crate::table::Table;

/// Names that begin with `_` stand for all that end so.
pub(crate) struct Miner(pub Table);

impl Miner {
    pub(crate) fn count(&self, item: &str) -> u32 {
        let stacks = self.0.client.player.slots.into_iter().flatten();
        stacks.filter(|stack| is_item(stack.item, item)).map(|stack| u32::from(stack.count)).sum()
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.0.server.send(Command::Request(request)).unwrap();
        self.wait(1);
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        self.0.play(ticks, Controls::default());
    }

    pub(crate) fn shift_click(&mut self, item: &str) {
        self.request(Request::Click(Click::Shift(self.slot_of(item))));
    }

    /// From the recipe book, in whatever grid is open.
    pub(crate) fn craft(&mut self, item: &str) {
        let (registry, player) = (Registry::builtin(), &self.0.client.player);
        let width = player.menu.grid_width().unwrap();
        let mut recipes = registry.recipes().iter().filter(|r| is_item(r.product.item, item));
        let recipe = recipes.find(|r| r.plan(width, 1, &player.slots, &registry).is_some());
        let recipe = recipe.unwrap_or_else(|| panic!("cannot make {item}")).id;
        self.request(Request::FillGrid { recipe, most: false });
        self.request(Request::Click(Click::Shift(Slot::Product)));
    }

    /// Mines `block` until they carry `count` of `item`.
    pub(crate) fn gather(&mut self, block: &str, item: &str, count: u32, tool: Option<&str>) {
        self.request(Request::CloseMenu);
        tool.into_iter().for_each(|tool| self.hold(tool));
        for _ in 0..3 * count {
            for (step, cells) in route(&self.0.client.world, self.feet(), block) {
                cells.into_iter().for_each(|cell| self.clear(cell));
                self.walk_to(step);
            }
            self.wait(25);
            if self.count(item) >= count {
                return;
            }
        }
        panic!("found only {} of {item}", self.count(item));
    }

    /// Makes room beside them, places a block there, and opens it.
    pub(crate) fn set_up(&mut self, block: &str) {
        self.request(Request::CloseMenu);
        let (world, feet) = (&self.0.client.world, self.feet());
        let mut sides = Direction::HORIZONTAL.into_iter().map(|side| feet.beside(side));
        let spot =
            sides.find(|&at| is_floor(world, at + IVec3::NEG_Y) && is_diggable(world, at)).unwrap();
        [spot + IVec3::Y, spot].into_iter().for_each(|cell| self.clear(cell));
        self.hold(block);
        for _ in 0..2 {
            let floor = spot.corner() + DVec3::new(0.5, 0.0, 0.5);
            self.0.play(1, Controls { use_item: true, ..self.toward(floor, Keys::NONE) });
            self.wait(1);
        }
        assert!(self.0.client.player.menu.block.is_some(), "{block} did not open");
    }

    fn slot_of(&self, item: &str) -> Slot {
        let is_it = |slot: &Option<Stack>| slot.is_some_and(|stack| is_item(stack.item, item));
        Slot::Carried(self.0.client.player.slots.iter().position(is_it).expect(item))
    }

    fn hold(&mut self, item: &str) {
        self.request(Request::Click(Click::Hotbar(self.slot_of(item), 0)));
    }

    fn feet(&self) -> BlockPos {
        BlockPos::containing(self.0.client.walker().position + DVec3::Y * 0.2)
    }

    fn toward(&self, point: DVec3, keys: Keys) -> Controls {
        let way = point - self.0.client.walker().eye(&self.0.client.tuning);
        let (yaw, pitch) = ((-way.x).atan2(way.z), (-way.y).atan2(way.with_y(0.0).length()));
        let movement = Input::new(keys, yaw.to_degrees() as f32, pitch.to_degrees() as f32);
        Controls { movement, ..Controls::default() }
    }

    fn clear(&mut self, cell: BlockPos) {
        for _ in 0..2000 {
            let world = &self.0.client.world;
            let Some(part) = world.registry().cell(world.get(cell).unwrap()).outline().first()
            else {
                return;
            };
            let aim = self.toward(cell.corner() + part.centre(), Keys::NONE);
            self.0.play(1, Controls { attack: true, ..aim });
        }
        panic!("cannot mine {cell:?}");
    }

    fn walk_to(&mut self, cell: BlockPos) {
        let goal = cell.corner() + DVec3::new(0.5, 0.0, 0.5);
        for _ in 0..200 {
            let walker = self.0.client.walker();
            let way = goal - walker.position;
            let keys = match way.with_y(0.0).length() {
                _ if way.y > 0.5 => Keys::FORWARD | Keys::JUMP,
                0.15.. => Keys::FORWARD,
                _ if walker.on_ground && walker.velocity.with_y(0.0).length() < 0.01 => return,
                _ => Keys::NONE,
            };
            self.0.play(1, self.toward(goal, keys));
        }
        panic!("cannot reach {cell:?} from {}", self.0.client.walker().position);
    }
}

fn is_named(name: &str, pattern: &str) -> bool {
    name == pattern || (pattern.starts_with('_') && name.ends_with(pattern))
}

fn is_item(item: ItemId, pattern: &str) -> bool {
    is_named(&Registry::builtin().item(item).name, pattern)
}

fn name_at(world: &World, at: BlockPos) -> &str {
    world.get(at).map_or("unloaded", |state| world.registry().state(state).block.name())
}

fn is_floor(world: &World, at: BlockPos) -> bool {
    world.get(at).is_some_and(|state| world.registry().cell(state).collision() == [Aabb::UNIT])
        && !is_named(name_at(world, at), "_leaves")
}

/// Whether nothing would flow or fall in, and nothing of their own is there.
fn is_diggable(world: &World, at: BlockPos) -> bool {
    let is_calm =
        |at| !matches!(name_at(world, at), "water" | "lava" | "sand" | "gravel" | "unloaded");
    !matches!(name_at(world, at), "bedrock" | "crafting_table" | "furnace")
        && is_calm(at)
        && Direction::ALL.into_iter().all(|side| is_calm(at.beside(side)))
}

/// The cheapest way that digs through a `block`: each place to stand, with the cells to clear first.
fn route(world: &World, start: BlockPos, block: &str) -> Vec<(BlockPos, Vec<BlockPos>)> {
    let mut came_by: HashMap<BlockPos, (BlockPos, Vec<BlockPos>)> = HashMap::new();
    let mut frontier = BinaryHeap::from([(Reverse(0), start.0.to_array())]);
    while let Some((Reverse(cost), here)) = frontier.pop() {
        let here = BlockPos(here.into());
        let dug_here = came_by.get(&here).map(|(_, cells)| cells.clone()).unwrap_or_default();
        if dug_here.iter().any(|&cell| is_named(name_at(world, cell), block)) {
            let back = std::iter::successors(Some(here), |at| {
                Some(came_by[at].0).filter(|&from| from != start)
            });
            let mut steps: Vec<_> = back.map(|at| (at, came_by[&at].1.clone())).collect();
            steps.reverse();
            return steps;
        }
        for (side, rise) in
            Direction::HORIZONTAL.into_iter().flat_map(|side| [0, -1, 1].map(|rise| (side, rise)))
        {
            let next = here.beside(side) + ivec3(0, rise, 0);
            let head_room = [(1, here), (-1, next)].into_iter().filter(|&(when, _)| when == rise);
            let cells: Vec<_> = (head_room.map(|(_, at)| at + ivec3(0, 2, 0)))
                .chain([next + IVec3::Y, next])
                .collect();
            let floor = next + IVec3::NEG_Y;
            if next != start
                && !came_by.contains_key(&next)
                && is_floor(world, floor)
                && !dug_here.contains(&floor)
                && cells.iter().all(|&cell| is_diggable(world, cell))
            {
                let work = cells.iter().filter(|&&cell| name_at(world, cell) != "air").count();
                frontier.push((Reverse(cost + 1 + 3 * work), next.0.to_array()));
                came_by.insert(next, (here, cells));
            }
        }
    }
    panic!("there is no {block} within reach");
}

//! A small game on a store of chunks: walk over stairs and through water, mine a block, build over
//! its drop, save and load, and pick the drop up. It needs the `serde` feature.

use std::collections::HashMap;

use scree_physics::glam::{DVec3, IVec3, dvec3, ivec3};
use scree_physics::{
    Aabb, Bookmark, Cell, Contents, DropBody, Dropped, Drops, Fluid, Input, Keys, Terrain, Tuning,
    Walker, is_line_clear, look_direction, raycast,
};
use serde::{Deserialize, Serialize};

const TUNING: Tuning = Tuning::JAVA;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Block {
    Air,
    Stone,
    Stairs,
    Water,
}

struct World {
    chunks: HashMap<IVec3, Box<[Block; 16 * 16 * 16]>>,
    /// What physics sees of each `Block`.
    cells: [Cell; 4],
}

impl World {
    /// Stone below y = 0, for 16 blocks around the origin. Nothing else is loaded.
    fn flat() -> Self {
        let slab = Aabb::new(DVec3::ZERO, dvec3(1.0, 0.5, 1.0));
        let stairs = Cell::shaped(&[slab, Aabb::new(dvec3(0.0, 0.5, 0.5), DVec3::ONE)]);
        let mut chunks = HashMap::new();
        for (x, z) in [(-1, -1), (-1, 0), (0, -1), (0, 0)] {
            chunks.insert(ivec3(x, -1, z), Box::new([Block::Stone; _]));
            chunks.insert(ivec3(x, 0, z), Box::new([Block::Air; _]));
        }
        Self { chunks, cells: [Cell::AIR, Cell::SOLID, stairs, Cell::AIR.with_fluid(Fluid::WATER)] }
    }

    /// The chunk that holds `at`, and its place there.
    fn locate(at: IVec3) -> (IVec3, usize) {
        (at >> 4, (at & 15_i32).dot(ivec3(1, 256, 16)) as usize)
    }
}

impl Terrain for World {
    fn cell(&self, at: IVec3) -> Option<&Cell> {
        let (chunk, index) = Self::locate(at);
        Some(&self.cells[self.chunks.get(&chunk)?[index] as usize])
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Stack {
    block: Block,
    count: u32,
}

impl Contents for Stack {
    fn kind(&self) -> u64 {
        self.block as u64
    }
    fn count(&self) -> u32 {
        self.count
    }
    fn capacity(&self) -> u32 {
        64
    }
    fn absorb(&mut self, other: Self) {
        self.count += other.count;
    }
}

#[derive(Serialize, Deserialize)]
struct Save {
    player: Walker,
    drops: Vec<Dropped<Stack>>,
    bookmark: Bookmark,
}

struct Game {
    world: World,
    player: Walker,
    drops: Drops<Stack>,
}

impl Game {
    /// The one way to set a block, so that sleeping drops always hear of it. Gives what was there.
    fn set(&mut self, at: IVec3, block: Block) -> Option<Block> {
        let (chunk, index) = World::locate(at);
        let old = std::mem::replace(&mut self.world.chunks.get_mut(&chunk)?[index], block);
        self.drops.terrain_changed(Aabb::of_cell(at));
        Some(old)
    }

    fn tick(&mut self, keys: Keys) {
        self.drops.tick(&TUNING, &self.world, |_event| {});
        self.player.step(Input::new(keys, 0.0, 0.0), &TUNING, &self.world);
    }

    /// Breaks the block that the player sees at `pitch`, and drops it. Gives where it was.
    fn mine(&mut self, pitch: f32) -> Option<IVec3> {
        let hit = raycast(&self.world, self.player.eye(&TUNING), look_direction(0.0, pitch), 4.5)?;
        let block = self.set(hit.cell, Block::Air)?;
        let body = DropBody::new(Aabb::of_cell(hit.cell).centre(), DVec3::Y * 0.2);
        self.drops.spawn(body, Stack { block, count: 1 });
        Some(hit.cell)
    }

    /// Takes the drops that are in reach and not behind a wall.
    fn pick_up(&mut self) -> Vec<Stack> {
        let (body, mut taken) = (self.player.bounds(&TUNING), Vec::new());
        self.drops.edit_within(
            body.grown(dvec3(1.0, 0.5, 1.0)),
            |drop| is_line_clear(&self.world, drop.body.centre(), body.centre()),
            |_, _, stack| {
                taken.push(*stack);
                stack.count = 0;
            },
        );
        taken
    }

    fn save(&self) -> Save {
        let (drops, bookmark) = (self.drops.iter().collect(), self.drops.bookmark());
        Save { player: self.player, drops, bookmark }
    }

    fn load(world: World, save: Save) -> Self {
        let mut drops = Drops::new();
        drops.resume(save.bookmark);
        for drop in save.drops {
            drops.restore(drop.id, drop.body, drop.contents);
        }
        Self { world, player: save.player, drops }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let player = Walker::new(dvec3(0.5, 0.0, -7.5));
    let mut game = Game { world: World::flat(), player, drops: Drops::new() };
    game.set(ivec3(0, 0, -5), Block::Stairs);
    for z in -2..2 {
        game.set(ivec3(0, -1, z), Block::Water);
    }

    for tick in 1..=90 {
        let is_wet = game.player.is_in_water();
        game.tick(if is_wet { Keys::FORWARD | Keys::JUMP } else { Keys::FORWARD });
        if tick % 15 == 0 {
            println!("tick {tick}: at {:.3}, in water: {is_wet}", game.player.position);
        }
    }

    let hole = game.mine(30.0).ok_or("no block is in reach")?;
    (0..40).for_each(|_| game.tick(Keys::NONE));
    game.set(hole, Block::Stone);
    game.tick(Keys::NONE);
    for drop in game.drops.iter() {
        println!("mined {hole} and filled it in; the drop escapes {:?}", drop.body.escape());
    }

    // Exact only with serde_json's `float_roundtrip` feature.
    let text = serde_json::to_string(&game.save())?;
    let mut game = Game::load(game.world, serde_json::from_str(&text)?);
    println!("saved and loaded in {} bytes", text.len());

    (0..10).for_each(|_| game.tick(Keys::FORWARD));
    println!("picked up {:?}", game.pick_up());
    assert!(game.drops.is_empty());

    let mut small = TUNING;
    small.walker = small.walker.resized(0.4, 0.7);
    let mut hen = Walker::new(dvec3(4.5, 0.0, 0.5));
    game.set(ivec3(4, 1, 2), Block::Stone);
    for _ in 0..20 {
        hen.step(Input::new(Keys::FORWARD, 0.0, 0.0), &small, &game.world);
    }
    println!("a hen has walked under a block to {:.3}", hen.position);
    Ok(())
}

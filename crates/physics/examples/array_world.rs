//! A walker, a ray and a drop in a world that is a plain array.

use scree_physics::glam::{DVec3, IVec3, dvec3, ivec3};
use scree_physics::{Aabb, Cell, Contents, DropBody, Drops, Input, Keys, Terrain, Tuning, Walker};

const AIR: u8 = 0;
const STONE: u8 = 1;
const SLAB: u8 = 2;

struct World {
    blocks: [[[u8; 16]; 16]; 16],
    /// What physics sees of each kind of block.
    cells: [Cell; 3],
}

impl Terrain for World {
    /// Outside the array nothing is loaded, so no body leaves it.
    fn cell(&self, at: IVec3) -> Option<&Cell> {
        let block = *self.blocks.get(at.x as usize)?.get(at.y as usize)?.get(at.z as usize)?;
        self.cells.get(usize::from(block))
    }
}

/// What our drops hold.
#[derive(Clone, Copy)]
struct Pebbles(u32);

impl Contents for Pebbles {
    fn kind(&self) -> u64 {
        0
    }
    fn count(&self) -> u32 {
        self.0
    }
    fn capacity(&self) -> u32 {
        64
    }
    fn absorb(&mut self, other: Self) {
        self.0 += other.0;
    }
}

fn main() {
    let slab = Cell::shaped(&[Aabb::new(DVec3::ZERO, dvec3(1.0, 0.5, 1.0))]);
    let mut world = World { blocks: [[[AIR; 16]; 16]; 16], cells: [Cell::AIR, Cell::SOLID, slab] };
    world.blocks.iter_mut().for_each(|slice| slice[0] = [STONE; 16]);
    world.blocks[2][1][5] = SLAB;
    let tuning = Tuning::JAVA;

    let mut walker = Walker::new(dvec3(2.5, 1.0, 2.5));
    for _ in 0..15 {
        walker.step(Input::new(Keys::FORWARD, 0.0, 0.0), &tuning, &world);
    }
    println!("the walker has stepped up to {:.3}", walker.position);

    if let Some(hit) = scree_physics::raycast(&world, walker.eye(&tuning), DVec3::NEG_Y, 4.5) {
        println!("it looks down on the {:?} face of {}", hit.face, hit.cell);
    }

    let mut drops = Drops::new();
    drops.spawn(DropBody::new(dvec3(8.7, 3.0, 8.5), DVec3::ZERO), Pebbles(3));
    (0..40).for_each(|_| drops.tick(&tuning, &world, |_event| {}));

    // Build on the drop. It is asleep by now, so it must be told.
    world.blocks[8][1][8] = STONE;
    drops.terrain_changed(Aabb::of_cell(ivec3(8, 1, 8)));
    (0..40).for_each(|_| drops.tick(&tuning, &world, |_event| {}));
    for drop in drops.iter() {
        println!("{} pebbles have slid out to {}", drop.contents.0, drop.body.position());
    }
}

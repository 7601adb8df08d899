//! No number, however wild, hangs a tick, panics or leaves a body that is not finite.

use fastrand::Rng;
use scree_physics::glam::{DVec3, IVec3};
use scree_physics::{
    Aabb, Cell, DropBody, Input, Keys, MAX_COORDINATE, MAX_SPEED, Surface, Terrain, Traction,
    Tuning, Walker, cell_at, collides, is_line_clear, look_direction, raycast, sweep,
};

use crate::blocks::{cube, harmless, water};
use crate::heap::{Heap, Stack};
use crate::walk::Walk;
use crate::yard::{FAR, Yard};

const WILD: [f64; 9] =
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f64::MIN, 3e9, -1.0, 0.0, 5e-324];

fn wild_vectors() -> impl Iterator<Item = DVec3> {
    let tame = DVec3::splat(0.5);
    WILD.into_iter()
        .flat_map(move |wild| [DVec3::splat(wild), tame.with_x(wild), tame.with_y(wild)])
}

fn cluttered() -> Yard {
    Yard::random(&mut Rng::with_seed(1), 4, 0.3, &harmless())
}

#[track_caller]
fn check_walker_survives(mut walk: Walk) {
    let mut placed = walk.body;
    placed.set_down(placed.position, &walk.tuning, &walk.yard);
    assert!(placed.position.is_finite() && placed.velocity.is_finite(), "{placed:?}");

    for keys in [Keys::NONE, Keys::SNEAK, Keys::SPRINT | Keys::JUMP, Keys::LEFT] {
        let outcome = walk.step(keys | Keys::FORWARD);
        let (body, bounds) = (walk.body, walk.body.bounds(&walk.tuning));
        let vectors =
            [body.position, body.velocity, body.eye(&walk.tuning), bounds.min, bounds.max];
        let lengths = DVec3::new(body.fall_distance, outcome.fell, outcome.stepped_up);
        assert!(vectors.iter().all(|vector| vector.is_finite()) && lengths.is_finite(), "{body:?}");
    }
}

#[track_caller]
fn check_drops_survive(mut heap: Heap, body: DropBody) {
    for _ in 0..2 {
        heap.drops.spawn(body, Stack { kind: 0, count: 1 });
    }
    for _ in 0..20 {
        heap.run(1);
        let is_finite = |body: DropBody| body.position().is_finite() && body.velocity().is_finite();
        assert!(heap.drops.iter().all(|drop| is_finite(drop.body)), "from {body:?}");
    }
}

#[track_caller]
fn check_both_survive(yard: &Yard, tuning: Tuning) {
    check_walker_survives(Walk { tuning, ..Walk::standing(yard.clone(), [0.5, 0.0, 0.5]) });
    for height in [0.1, -0.5] {
        let body = DropBody::new(DVec3::new(0.5, height, 0.5), DVec3::new(0.1, -0.2, 0.0));
        check_drops_survive(Heap::new(yard.clone(), tuning), body);
    }
}

#[test]
fn queries_answer_wild_vectors() {
    let yard = cluttered();
    for a in wild_vectors() {
        let limit = IVec3::splat(MAX_COORDINATE as i32);
        assert_eq!(cell_at(a), a.floor().as_ivec3().clamp(-limit, limit));
        assert!(look_direction(a.x as f32, a.y as f32).is_finite());
        for b in wild_vectors() {
            let body = Aabb::new(a, b);
            assert!(sweep(&yard, body, DVec3::ONE).is_finite());
            assert!(sweep(&yard, Aabb::UNIT.shifted(a), b).is_finite());
            let is_finite = a.is_finite() && b.is_finite();
            assert!(collides(&yard, body) || is_finite);
            assert!(!is_line_clear(&yard, a, b) || is_finite);
            for reach in [b.x, 5.0] {
                assert!(raycast(&yard, a, b, reach).is_none_or(|hit| hit.point.is_finite()));
            }
        }
    }
}

#[test]
fn a_walker_survives_wild_state_and_input() {
    let tame = Walk::standing(cluttered(), [0.5, 0.0, 0.5]);
    let changes: [fn(&mut Walk, DVec3); 4] = [
        |walk, wild| walk.body.position = wild,
        |walk, wild| walk.body.velocity = wild,
        |walk, wild| walk.body.fall_distance = wild.x,
        |walk, wild| (walk.yaw, walk.pitch) = (wild.x as f32, wild.y as f32),
    ];
    for wild in wild_vectors() {
        for change in changes {
            let mut walk = tame.clone();
            change(&mut walk, wild);
            check_walker_survives(walk);
        }
    }
}

#[test]
fn drops_survive_wild_bodies_and_regions() {
    let (yard, tame) = (cluttered(), DVec3::splat(0.5));
    for wild in wild_vectors() {
        let mut pushed = DropBody::new(tame, wild);
        pushed.push(wild);
        for body in [DropBody::new(wild, tame), DropBody::new(tame, wild), pushed] {
            check_drops_survive(Heap::new(yard.clone(), Tuning::JAVA), body);
        }
        for region in [Aabb::new(wild, tame), Aabb::new(tame, wild), Aabb::new(-wild, wild)] {
            let mut heap = Heap::of_one(Yard::flat(), [0.5, 0.0, 0.5]);
            heap.run(20);
            heap.drops
                .each_asleep_within(region, |drop| assert!(drop.body.bounds().overlaps(&region)));
            heap.drops.terrain_changed(region);
            heap.drops.edit_within(region, |_| true, |_, body, _| body.push(wild));
            assert!(heap.body().velocity().is_finite());
        }
    }
}

#[test]
fn bodies_survive_a_wild_value_in_any_field_of_the_tuning() {
    let changes: [fn(&mut Tuning, f64); 16] = [
        |t, wild| t.walker = t.walker.resized(0.6, wild as f32),
        |t, wild| t.walker.width = wild as f32,
        |t, wild| t.walker.standing.height = wild as f32,
        |t, wild| t.walker.crouching.height = wild as f32,
        |t, wild| t.walker.flat.height = wild as f32,
        |t, wild| {
            [t.walker.standing.eye, t.walker.crouching.eye, t.walker.flat.eye] = [wild as f32; 3];
        },
        |t, wild| t.walker.step_height = wild as f32,
        |t, wild| t.walker.walk_speed = wild as f32,
        |t, wild| t.walker.jump_speed = wild as f32,
        |t, wild| t.walker.gravity = wild,
        |t, wild| t.walker.traction = Traction::Glide { acceleration: wild, kept: 0.9 },
        |t, wild| t.walker.traction = Traction::Glide { acceleration: 0.1, kept: wild },
        |t, wild| t.drops.gravity = wild,
        |t, wild| t.drops.drag = wild,
        |t, wild| t.drops.escape_speed = wild,
        |t, wild| t.drops.void_below = wild,
    ];
    for yard in [Yard::flat(), cluttered(), Yard::flat().level(0, 2, water(0))] {
        for (change, wild) in changes.iter().flat_map(|change| WILD.map(|wild| (change, wild))) {
            let mut tuning = Tuning::JAVA;
            change(&mut tuning, wild);
            check_both_survive(&yard, tuning);
        }
    }
}

#[test]
fn bodies_survive_a_wild_value_in_any_field_of_a_block() {
    let changes: [fn(&mut Surface, f32); 6] = [
        |s, wild| s.slip = wild,
        |s, wild| s.speed_factor = wild,
        |s, wild| s.jump_factor = wild,
        |s, wild| s.bounce = wild,
        |s, wild| s.fall_height_factor = wild,
        |s, wild| s.fall_damage_factor = wild,
    ];
    for wild in WILD {
        for change in changes {
            let mut surface = Surface::PLAIN;
            change(&mut surface, wild as f32);
            check_both_survive(
                &Yard::of(cube(surface).with_underfoot_depth(wild as f32)),
                Tuning::JAVA,
            );
        }
    }
    for wild in wild_vectors() {
        let floor = Cell::shaped(&[Aabb::new(wild, DVec3::ONE), Aabb::new(DVec3::ZERO, wild)]);
        check_both_survive(&Yard::of(floor), Tuning::JAVA);
    }
}

/// A yard that counts the cells that are read.
struct Metered(Yard, std::cell::Cell<u64>);

impl Terrain for Metered {
    fn cell(&self, at: IVec3) -> Option<&Cell> {
        self.1.set(self.1.get() + 1);
        self.0.cell(at)
    }
}

#[test]
fn a_large_walker_at_the_greatest_speed_reads_a_bounded_number_of_cells() {
    let mut tuning = Tuning::JAVA;
    [tuning.walker.width, tuning.walker.standing.height, tuning.walker.step_height] = [8.0; 3];
    let island = Yard::open().set([10, -1, 0], Cell::SOLID);
    let cliff = Yard::flat().fill([FAR, 0, -FAR], [FAR, FAR, FAR], Cell::SOLID);
    for (yard, keys) in [(island, Keys::SNEAK), (cliff, Keys::NONE)] {
        let mut body = Walker::new(DVec3::new(10.5, 0.0, 0.5));
        (body.on_ground, body.velocity) = (true, DVec3::new(MAX_SPEED, -0.1, MAX_SPEED));
        let terrain = Metered(yard, 0.into());
        body.step(Input::new(keys, 0.0, 0.0), &tuning, &terrain);
        assert!(body.on_ground && terrain.1.get() < 4_000_000, "{} cells", terrain.1.get());
    }
}

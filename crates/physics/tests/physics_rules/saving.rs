//! Bodies that are saved and brought back.

use fastrand::Rng;
use scree_physics::glam::DVec3;
use scree_physics::{Cell, DropBody, DropId, Drops, Tuning};

use crate::heap::{Heap, Stack, oldest_first};
use crate::seeds;
use crate::yard::Yard;

#[test]
fn drops_restored_in_any_order_go_on_as_they_would_have() {
    for seed in seeds(10) {
        let mut random = Rng::with_seed(seed);
        let yard = Yard::flat().set([0, 0, 0], Cell::SOLID);
        let [mut kept, mut reloaded] = [(); 2].map(|()| Heap::new(yard.clone(), Tuning::JAVA));
        for _ in 0..60 {
            let mut point = || DVec3::from([(); 3].map(|()| random.f64()));
            let body = DropBody::new(point() * 2.0, (point() - 0.5) * 0.2);
            let (stack, ticks) = (Stack { kind: 0, count: random.u32(1..30) }, random.u32(..9));
            for heap in [&mut kept, &mut reloaded] {
                heap.drops.spawn(body, stack);
                heap.run(ticks);
            }
            let saved = std::mem::take(&mut reloaded.drops);
            let mut drops: Vec<_> = saved.iter().collect();
            random.shuffle(&mut drops);
            reloaded.drops.resume(saved.bookmark());
            drops.iter().for_each(|drop| reloaded.drops.restore(drop.id, drop.body, drop.contents));
            assert_eq!(oldest_first(&reloaded.drops), oldest_first(&kept.drops), "seed {seed}");
        }
    }
}

#[test]
fn a_restored_id_is_never_given_out_again() {
    let (mut drops, body) = (Drops::new(), DropBody::new(DVec3::ZERO, DVec3::ZERO));
    drops.restore(DropId(41), body, Stack::FULL);
    assert_eq!(drops.spawn(body, Stack::FULL), DropId(42));
}

/// People's saves hold these forms, so every later release must read them.
#[cfg(feature = "serde")]
mod forms {
    use scree_physics::glam::{DVec3, dvec3};
    use scree_physics::{
        Aabb, Bookmark, DropBody, Dropped, Escape, Input, Keys, MAX_COORDINATE, Pose, Tuning,
        Walker,
    };
    use serde_json::{Value, from_value, json, to_value};

    use crate::heap::{Heap, Stack};
    use crate::yard::Yard;

    fn walker() -> Value {
        json!({
            "position": [0.5, 0.0, 0.5], "velocity": [0.0, -0.25, 0.125], "on_ground": true,
            "can_fly": true, "flying": false, "winded": false, "occupied": false,
            "fall_distance": 1.5, "pose": "crouching",
            "sprinting": true, "swimming": false, "eye_in_water": true, "water_depth": 0.75,
            "lava_depth": null, "support": [0, -1, 0], "wall": "grazed", "webbed": true,
            "last_keys": 33, "jump_cooldown": 3, "flight_window": 4, "sprint_window": 5,
        })
    }

    #[test]
    fn a_walker_keeps_its_form() {
        let read: Walker = from_value(walker()).unwrap();
        assert_eq!((read.pose(), read.velocity.z), (Pose::Crouching, 0.125));
        assert_eq!(to_value(read).unwrap(), walker());
    }

    #[test]
    fn drops_keep_their_form() {
        for (motion, velocity, escape) in [
            (json!({"free": {"velocity": [0.0, 1.0, 0.0]}}), DVec3::Y, None),
            (json!("rising"), DVec3::ZERO, Some(Escape::Upward)),
            (
                json!({"escaping": {"spot": [1.0, 2.0, 3.0], "buried": true}}),
                DVec3::ZERO,
                Some(Escape::To(dvec3(1.0, 2.0, 3.0))),
            ),
        ] {
            let condition = json!({"health": 4, "webbed": true});
            let form =
                json!({"position": [0.5, 1.0, 0.5], "motion": motion, "condition": condition});
            let read: DropBody = from_value(form.clone()).unwrap();
            assert_eq!((read.velocity(), read.escape()), (velocity, escape));
            assert_eq!(to_value(read).unwrap(), form);
        }
        let form = json!({"next_id": 7, "ticks_since_settling": 9});
        assert_eq!(to_value(from_value::<Bookmark>(form.clone()).unwrap()).unwrap(), form);
    }

    fn rising_at(x: f64) -> Value {
        let condition = json!({"health": 5, "webbed": false});
        json!({"position": [x, 1.0, 0.5], "motion": "rising", "condition": condition})
    }

    #[test]
    fn a_whole_drop_and_an_input_keep_their_forms() {
        let form = json!({"id": 3, "body": rising_at(0.5), "contents": 12});
        let read: Dropped<u8> = from_value(form.clone()).unwrap();
        assert_eq!((read.id.0, read.contents, to_value(read).unwrap()), (3, 12, form));

        let form = json!({"keys": 17, "yaw": 90.0, "pitch": -0.5});
        let input = Input::new(Keys::FORWARD | Keys::JUMP, 90.0, -0.5);
        assert_eq!(to_value(input).unwrap(), form);
        assert_eq!(from_value::<Input>(form).unwrap(), input);
    }

    #[test]
    fn a_drop_read_with_wild_numbers_is_brought_within_the_limits() {
        let wild: DropBody = from_value(rising_at(f64::from(i32::MAX))).unwrap();
        let mut heap = Heap::of_one(Yard::flat(), [0.5, 0.0, 0.5]);
        heap.drops.edit_within(Aabb::UNIT, |_| true, |_, body, _| *body = wild);
        heap.drops.spawn(wild, Stack::FULL);
        heap.run(2);
        let places: Vec<_> = heap.drops.iter().map(|drop| drop.body.position().x).collect();
        assert_eq!(places, [MAX_COORDINATE; 2]);
    }

    #[test]
    fn a_walker_read_with_wild_numbers_still_walks() {
        for extreme in [i32::MIN, i32::MAX] {
            let mut form = walker();
            form["support"] = json!([extreme, extreme, extreme]);
            form["water_depth"] = json!(f64::from(extreme) * 1e290);
            let mut read: Walker = from_value(form).unwrap();
            read.step(Input::new(Keys::JUMP, 0.0, 0.0), &Tuning::JAVA, &Yard::flat());
            assert!(read.position.distance(dvec3(0.5, 0.0, 0.5)) < 1.0);
        }
    }
}

//! How terrain comes, changes and goes.

use glam::IVec3;
use scree_render::Scene;
use scree_world::{BlockPos, Column, ColumnPos};

use crate::stage::{GPU, SIZE, Stage, share_unlike};
use wgpu::TextureFormat::Rgba8Unorm;

fn quads_drawn(stage: &mut Stage, scene: &Scene) -> u64 {
    stage.renderer.finish_terrain(&stage.world, scene.camera.eye);
    stage.renderer.draw(&Stage::target(Rgba8Unorm, SIZE), SIZE, &stage.world, scene).quads
}

#[test]
fn the_picture_is_the_same_near_the_border_as_at_the_origin() {
    let [near, far] = [0, 29_000_000].map(|distance| {
        let mut stage = Stage::on(&GPU, Rgba8Unorm, BlockPos::new(distance, 0, -distance));
        let scene = stage.showcase();
        stage.picture(SIZE, &scene)
    });
    assert_eq!(share_unlike(&near, &far, 1), 0.0);
}

#[test]
fn no_sky_shows_between_faces_far_from_the_origin() {
    let mut stage = Stage::on(&GPU, Rgba8Unorm, BlockPos::new(29_000_000, 0, 29_000_000));
    stage.fill([-32, -1, -32], [47, -1, 47], "black_concrete");
    for step in 0..8 {
        let drift = f64::from(step) * 0.137;
        let scene = stage.scene([drift, 3.3, -drift], step as f32 * 47.0, 70.0);
        let picture = stage.picture([640, 360], &scene);
        assert!(picture.pixels.iter().all(|pixel| pixel[2] < 100), "a crack at step {step}");
    }
}

#[test]
fn an_edit_where_eight_sections_meet_shows_whole_in_the_next_frame() {
    let mut stage = Stage::new();
    stage.fill([-2, 0, -2], [-1, 0, -1], "stone");
    let scene = stage.scene([1.5, 2.0, 1.5], 135.0, 50.0);
    let before = stage.picture(SIZE, &scene);

    stage.set([-1, 0, -1], "air");
    stage.set([-1, -1, -1], "air");
    stage.renderer.update_terrain(&stage.world, scene.camera.eye);
    let next = stage.renderer.picture(SIZE, &stage.world, &scene).unwrap();
    assert!(share_unlike(&before, &next, 8) > 0.02);

    stage.renderer.column_loaded(ColumnPos { x: 0, z: 0 });
    assert!(next == stage.picture(SIZE, &scene), "meshing everything again changed the picture");
}

#[test]
fn a_job_that_an_edit_overtook_is_dropped() {
    let [overtaken, orderly] = [true, false].map(|is_under_way| {
        let mut stage = Stage::new();
        let scene = stage.scene([8.0, 3.0, 4.0], 0.0, 30.0);
        stage.renderer.finish_terrain(&stage.world, scene.camera.eye);
        if is_under_way {
            stage.renderer.column_loaded(ColumnPos { x: 0, z: 0 });
            stage.renderer.update_terrain(&stage.world, scene.camera.eye);
        }
        stage.set([8, -1, 8], "gold_block");
        stage.picture(SIZE, &scene)
    });
    assert!(overtaken == orderly);
}

#[test]
fn a_column_waits_for_its_neighbours_and_goes_when_unloaded() {
    let mut stage = Stage::new();
    let (edge, mut scene) = (ColumnPos { x: 3, z: 0 }, stage.scene([56.0, 3.0, 8.0], 0.0, 90.0));
    // So narrow that no other column is in view.
    scene.camera.fov = 10.0;
    assert_eq!(quads_drawn(&mut stage, &scene), 0);
    assert!(!stage.renderer.is_drawn(edge));

    (-1..=1).for_each(|z| stage.load(edge.offset(1, z), Column::default()));
    assert!(quads_drawn(&mut stage, &scene) >= 16);
    assert!(stage.renderer.is_drawn(edge));

    stage.renderer.column_unloaded(edge);
    assert_eq!(quads_drawn(&mut stage, &scene), 0);
    assert!(!stage.renderer.is_drawn(edge));
}

#[test]
fn a_far_view_that_keeps_its_draws_still_gains_and_loses_columns() {
    let mut stage = Stage::new();
    let (edge, mut scene) = (ColumnPos { x: 3, z: 0 }, stage.scene([56.0, 3.0, 8.0], 0.0, 90.0));
    (scene.camera.fov, scene.view_distance) = (10.0, 400.0);
    assert_eq!(quads_drawn(&mut stage, &scene), 0);
    let target = Stage::target(Rgba8Unorm, SIZE);
    let frame = |stage: &mut Stage, scene: &Scene| {
        stage.renderer.update_terrain(&stage.world, scene.camera.eye);
        stage.renderer.draw(&target, SIZE, &stage.world, scene).quads
    };

    // The eye moves so fast that every frame needs a new list.
    (-1..=1).for_each(|z| stage.load(edge.offset(1, z), Column::default()));
    let is_ever_drawn = (0..10_000).any(|count| {
        scene.camera.eye.x = [54.0, 58.0][count % 2];
        frame(&mut stage, &scene) > 0
    });
    assert!(is_ever_drawn);

    stage.renderer.column_unloaded(edge);
    assert_eq!(frame(&mut stage, &scene), 0);
}

#[test]
fn a_cave_is_drawn_only_once_a_shaft_opens_it() {
    let mut stage = Stage::new();
    let scene = Scene { view_distance: 64.0, ..stage.scene([8.5, 3.0, 8.5], 0.0, 90.0) };
    stage.fill([-48, -64, -48], [63, -2, 63], "stone");
    let solid = quads_drawn(&mut stage, &scene);
    stage.fill([2, -44, 2], [13, -40, 13], "air");
    assert_eq!(quads_drawn(&mut stage, &scene), solid);

    stage.set([8, -45, 8], "red_concrete");
    stage.fill([8, -40, 8], [8, -1, 8], "air");
    let picture = stage.picture([361, 361], &scene);
    let [red, green, ..] = picture.pixels[picture.pixels.len() / 2];
    assert!(red > green.saturating_add(40), "the cave's floor is not in sight");
}

#[test]
fn culling_leaves_no_hole_in_winding_caves() {
    let (mut stage, mut random) = (Stage::new(), fastrand::Rng::with_seed(3));
    stage.fill([-48, -64, -48], [63, 15, 63], "black_concrete");
    let (mut at, mut eyes) = (IVec3::new(8, -24, 8), Vec::new());
    for _ in 0..40 {
        let stride = IVec3::AXES[random.usize(..3)] * random.i32(-40..40);
        let next = (at + stride).clamp(IVec3::new(-28, -60, -28), IVec3::new(40, 8, 40));
        stage.fill(at.min(next).into(), (at.max(next) + random.i32(1..5)).into(), "air");
        eyes.push(at.as_dvec3() + 0.3 + random.f64());
        at = next;
    }
    for eye in eyes {
        let scene = stage.scene(eye.into(), random.f32() * 360.0, random.f32() * 120.0 - 60.0);
        // With no slack at the shorter distance, and with a list that is used again at the longer.
        let view_distance = if random.bool() { 250.0 } else { 512.0 };
        let mut scene = Scene { view_distance, ..scene };
        scene.camera.fov = 110.0;
        stage.renderer.finish_terrain(&stage.world, eye);
        for _ in 0..3 {
            let picture = stage.renderer.picture([128, 96], &stage.world, &scene).unwrap();
            assert!(picture.pixels.iter().all(|pixel| pixel[2] < 100), "a hole from {eye}");
            scene.camera.eye += 0.3;
            scene.camera.yaw += 4.0;
        }
    }
}

#[test]
fn the_ground_is_drawn_from_far_above_the_world() {
    let mut stage = Stage::new();
    let scene = Scene { view_distance: 512.0, ..stage.scene([70.0, 700.0, 8.0], 0.0, 90.0) };
    assert!(quads_drawn(&mut stage, &scene) >= 25 * 16);
}

#[test]
fn the_nearer_of_two_glass_blocks_is_blended_last_from_either_side() {
    let mut stage = Stage::new();
    for (yaw, way) in [(45.0, [-1, 1]), (-45.0, [1, 1]), (135.0, [-1, -1]), (-135.0, [1, -1])] {
        let [red_first, blue_first] = [("red", "blue"), ("blue", "red")].map(|(near, far)| {
            // The line of sight meets one on a face along x, and the other on a face along z.
            stage.fill([7, 0, 8], [9, 0, 8], "air");
            stage.set([8, 0, 8], &format!("{near}_stained_glass"));
            stage.set([8 + way[0], 0, 8], &format!("{far}_stained_glass"));
            let [x, z] = way.map(f64::from);
            let scene = stage.scene([8.5 - x * 1.4, 0.5, 8.5 - z * 1.9], yaw, 0.0);
            let picture = stage.picture([41, 41], &scene);
            let [red, _, blue, _] = picture.pixels[picture.pixels.len() / 2].map(i32::from);
            red - blue
        });
        assert!(red_first > blue_first + 10, "at a yaw of {yaw}");
    }
}

#[test]
fn faces_survive_the_growth_of_the_arena() {
    let mut stage = Stage::new();
    let scene = stage.showcase();
    let before = stage.picture(SIZE, &scene);
    // Behind the camera: more faces than one page holds.
    stage.fill([-32, 0, 32], [47, 90, 47], "oak_fence");
    assert!(before == stage.picture(SIZE, &scene));
}

#[test]
fn the_view_is_blue_under_water_and_orange_in_lava() {
    let mut stage = Stage::new();
    let scene = stage.scene([0.5, 4.0, 0.5], 0.0, 0.0);
    for (fluid, strongest, weakest) in [("water", 2, 0), ("lava", 0, 2)] {
        stage.fill([-8, 0, -8], [8, 8, 8], fluid);
        let pixels = stage.picture(SIZE, &scene).pixels;
        assert!(pixels.iter().all(|pixel| pixel[strongest] > pixel[weakest]), "in {fluid}");
    }
}

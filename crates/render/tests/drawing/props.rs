//! Figures, and the light on everything that is not terrain.

use scree_physics::Pose;
use scree_render::{DrawnBody, Figure, Hand, Inscription, Picture, Puff, PuffKind, Scene, Shirt};
use scree_world::{BlockPos, ColumnPos};

use crate::stage::{SIZE, Stage, mean_colour, reference, share_unlike};

/// A sealed room with no light in it, and a view of the middle of its floor.
fn cellar() -> (Stage, Scene) {
    let mut stage = Stage::new();
    stage.fill([0, -1, 0], [8, 4, 8], "stone");
    stage.fill([1, 0, 1], [7, 3, 7], "air");
    stage.world.keep_lit();
    let scene = stage.scene([4.5, 1.2, 2.5], 0.0, 25.0);
    (stage, scene)
}

/// The index and colour of each pixel of `picture` that is not as it is in `bare`.
fn added(bare: &Picture, picture: &Picture) -> (Vec<u32>, Vec<[u8; 4]>) {
    let pixels = (0..).zip(picture.pixels.iter().copied());
    pixels.filter(|&(at, pixel)| bare.pixels[at as usize] != pixel).unzip()
}

/// The mean red of what `scene` shows and `plain` does not.
fn red_of(stage: &mut Stage, plain: &Scene, scene: &Scene) -> f32 {
    mean_colour(&added(&stage.picture(SIZE, plain), &stage.picture(SIZE, scene)).1).x
}

#[test]
fn a_torch_lights_drops_figures_and_the_hand() {
    let (mut stage, plain) = cellar();
    let moving_drops = vec![stage.drop_of(1, "white_wool", 64, [4.5, 0.0, 4.5])];
    let scenes = [
        Scene { moving_drops, ..plain.clone() },
        Scene { figures: vec![stage.figure([4.5, 0.0, 4.5])], ..plain.clone() },
        Scene { hand: Some(Hand::default()), ..plain.clone() },
    ];
    let dark = scenes.each_ref().map(|scene| red_of(&mut stage, &plain, scene));
    stage.set([3, 0, 3], "torch");
    for (scene, dark) in scenes.iter().zip(dark) {
        let lit = red_of(&mut stage, &plain, scene);
        assert!(dark > 5.0 && lit > dark * 1.6, "{dark} in the dark and {lit} by a torch");
    }
}

#[test]
fn a_sign_is_read_from_left_to_right_on_the_side_that_faces_the_camera() {
    for (sign, side) in [
        ("oak_sign[rotation=8]", 0),
        ("oak_sign[rotation=1]", 1),
        ("dark_oak_wall_sign[facing=north]", 0),
        ("birch_hanging_sign[rotation=7]", 0),
    ] {
        let mut stage = Stage::new();
        stage.set([0, 0, 0], sign);
        let plain = stage.scene([0.5, 0.6, -0.5], 0.0, 0.0);
        let bare = stage.picture(SIZE, &plain);
        let [facing, away] = [side, 1 - side].map(|side| {
            let mut words = Inscription { at: BlockPos::new(0, 0, 0), sides: Default::default() };
            words.sides[side][1] = "MMM           .".to_owned();
            added(
                &bare,
                &stage.picture(SIZE, &Scene { inscriptions: vec![words], ..plain.clone() }),
            )
            .0
        });
        let on_the_left = facing.iter().filter(|&at| at % SIZE[0] < SIZE[0] / 2).count();
        assert!(on_the_left > 10 && on_the_left > facing.len() * 3 / 4, "{sign}: {facing:?}");
        assert!(away.is_empty(), "{sign}");
    }
}

#[test]
fn a_resting_drop_takes_new_light() {
    let (mut stage, scene) = cellar();
    let (home, drops) = (ColumnPos { x: 0, z: 0 }, [stage.drop_of(1, "sand", 1, [4.5, 0.0, 4.5])]);
    stage.renderer.set_resting_drops(home, &drops);
    stage.picture(SIZE, &scene);
    stage.set([3, 0, 3], "torch");
    let relit = stage.picture(SIZE, &scene);
    stage.renderer.set_resting_drops(home, &[]);
    assert!(relit == stage.picture(SIZE, &Scene { moving_drops: drops.to_vec(), ..scene }));
}

#[test]
fn a_half_buried_drop_is_lit_from_above() {
    let mut stage = Stage::new();
    stage.world.keep_lit();
    let plain = stage.scene([4.5, 1.0, 3.5], 0.0, 45.0);
    let moving_drops = vec![stage.drop_of(1, "white_wool", 1, [4.5, -0.15, 4.5])];
    assert!(red_of(&mut stage, &plain, &Scene { moving_drops, ..plain.clone() }) > 120.0);
}

#[test]
fn a_held_torch_shines_in_the_dark() {
    let (mut stage, plain) = cellar();
    let [torch, stick] = ["torch", "stick"].map(|name| {
        let item = Some(stage.world.registry().known_item(name));
        let hand = Some(Hand { item, ..Hand::default() });
        red_of(&mut stage, &plain, &Scene { hand, ..plain.clone() })
    });
    assert!(torch > stick * 2.5, "{torch} and {stick}");
}

#[test]
fn the_outline_shows_in_the_dark() {
    let (mut stage, plain) = cellar();
    let outline = Some(stage.block([4, -1, 4]));
    assert!(red_of(&mut stage, &plain, &Scene { outline, ..plain.clone() }) > 70.0);
}

#[test]
fn a_figure_is_as_tall_as_its_pose() {
    let mut stage = Stage::new();
    // From afar, through a lens that makes a block 50 pixels high.
    let mut plain = stage.scene([8.0, 20.0, -12.0], 0.0, 0.0);
    plain.camera.fov = 2.0 * (1.8_f32 / 20.0).atan().to_degrees();
    for (pose, height) in [(Pose::Standing, 1.8), (Pose::Crouching, 1.5), (Pose::Flat, 0.6)] {
        let figures = vec![Figure { pose, ..stage.figure([8.0, 19.0, 8.0]) }];
        let drawn = stage.picture(SIZE, &Scene { figures, ..plain.clone() });
        let (pixels, _) = added(&stage.picture(SIZE, &plain), &drawn);
        let top = 1.0 + (90.0 - (pixels[0] / SIZE[0]) as f32) / 50.0;
        assert!((top - height).abs() < 0.07, "{pose:?} is {top} high");
    }
}

#[test]
fn a_figure_shows_each_thing_that_it_does() {
    let mut stage = Stage::new();
    let (still, plain) = (stage.figure([8.0, 0.0, 8.0]), stage.scene([6.5, 1.2, 10.0], 215.0, 5.0));
    let held = Some(stage.world.registry().known_item("iron_pickaxe"));
    let mut draw = |figure| stage.picture(SIZE, &Scene { figures: vec![figure], ..plain.clone() });
    let standing = draw(still);
    assert!(standing == draw(Figure { stride: 0.5, ..still }), "it steps without moving");
    for figure in [
        Figure { head_yaw: 50.0, ..still },
        Figure { head_pitch: 40.0, ..still },
        Figure { body_yaw: 50.0, ..still },
        Figure { stride: 0.5, pace: 1.0, ..still },
        Figure { swing: 0.3, ..still },
        Figure { held, ..still },
        Figure { eating: 1.0, ..still },
        Figure { hurt: 1.0, ..still },
        Figure { is_asleep: true, ..still },
        Figure { shirt: Shirt::of("Ada"), ..still },
    ] {
        assert!(share_unlike(&standing, &draw(figure), 16) > 0.002, "{figure:?}");
    }
}

#[test]
fn a_company_of_figures_looks_as_it_did() {
    let mut stage = Stage::new();
    stage.set([12, 0, 8], "red_bed[facing=north,part=foot]");
    stage.set([12, 0, 7], "red_bed[facing=north,part=head]");
    let item = |name| Some(stage.world.registry().known_item(name));
    let at = |name, x: f64| Figure {
        shirt: Shirt::of(name),
        body_yaw: -25.0,
        head_yaw: -10.0,
        ..stage.figure([x, 0.0, 8.5])
    };
    let figures = vec![
        Figure { stride: 0.5, pace: 1.0, held: item("torch"), ..at("Ada", 5.4) },
        Figure { swing: 0.3, held: item("iron_pickaxe"), ..at("Bob", 6.8) },
        Figure { pose: Pose::Crouching, held: item("oak_planks"), ..at("Grace", 8.2) },
        Figure { eating: 1.0, held: item("apple"), ..at("Dee", 9.6) },
        Figure { hurt: 1.0, ..at("Eve", 11.0) },
        Figure {
            feet: stage.point([12.5, 0.5625, 8.9]),
            body_yaw: 0.0,
            is_asleep: true,
            ..at("Kit", 0.0)
        },
    ];
    let mut scene = Scene { figures, ..stage.scene([9.0, 3.4, 14.5], 180.0, 22.0) };
    scene.camera.fov = 26.0;
    reference::check("figures", &stage.picture([384, 128], &scene));
}

#[test]
fn lit_tnt_flashes_and_swells_and_its_smoke_clears() {
    let (mut stage, plain) = cellar();
    let (block, pos) = (stage.world.registry().known_state("tnt"), [4.5, 0.0, 5.5].into());
    let lit =
        |fuse| Scene { bodies: vec![DrawnBody { block, pos, fuse: Some(fuse) }], ..plain.clone() };
    assert!(red_of(&mut stage, &plain, &lit(42.0)) > 3.0 * red_of(&mut stage, &plain, &lit(47.0)));

    let bare = stage.picture(SIZE, &plain);
    let mut area = |scene: Scene| added(&bare, &stage.picture(SIZE, &scene)).0.len();
    assert!(area(lit(0.0)) > area(lit(42.0)) * 4 / 3);
    let smoke =
        |age| Scene { puffs: vec![Puff { kind: PuffKind::Blast, pos, age }], ..plain.clone() };
    assert!(area(smoke(0.1)) > area(lit(0.0)));
    assert_eq!(area(smoke(1.5)), 0);
}

//! Drawing with a resource pack's textures.

use scree_art::{Animation, Image, Step, Theme};
use scree_blocks::Registry;
use scree_render::{Hand, Picture, Scene, item_icon};

use crate::stage::{SIZE, Stage, mean_colour, share_unlike};

const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

fn image(side: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Image {
    let pixels = (0..side * side).map(|at| pixel(at % side, at / side)).collect();
    Image { width: side, height: side, pixels }
}

/// Each frame lasts ten ticks, and fades into the next.
fn theme(name: &str, frames: Vec<Image>) -> Theme {
    let steps = (0..frames.len()).map(|frame| Step { frame, ticks: 10 }).collect();
    Theme::new([(name.to_owned(), Animation { frames, steps, fades: true })].into())
}

fn magenta_pixels(picture: &Picture) -> usize {
    let is_magenta = |[red, green, blue, _]: &&[u8; 4]| *red.min(blue) > green.saturating_add(50);
    picture.pixels.iter().filter(is_magenta).count()
}

#[test]
fn a_theme_comes_and_goes_over_meshed_land_and_leaves_the_rest_as_it_was() {
    let mut stage = Stage::new();
    stage.set([0, 0, 4], "stone");
    let scene = stage.scene([0.5, 1.6, 0.5], 0.0, 15.0);
    let ours = stage.picture(SIZE, &scene);
    stage.renderer.set_theme(&theme("stone", vec![image(128, |_, _| MAGENTA)]));
    let theirs = stage.picture(SIZE, &scene);
    let stone = magenta_pixels(&theirs) as f32 / ours.pixels.len() as f32;
    assert!(stone > 0.01 && share_unlike(&ours, &theirs, 24) < stone + 0.002, "{stone}");
    stage.renderer.set_theme(&Theme::default());
    assert_eq!(share_unlike(&ours, &stage.picture(SIZE, &scene), 0), 0.0);
}

#[test]
fn an_animation_fades_from_frame_to_frame_and_comes_round() {
    let mut stage = Stage::new();
    let frames = [BLACK, MAGENTA].map(|colour| image(32, |_, _| colour));
    stage.renderer.set_theme(&theme("grass_block_top", frames.to_vec()));
    let scene = stage.scene([0.5, 1.6, 0.5], 0.0, 90.0);
    let [start, between, end, again] = [0.0, 0.25, 0.5, 1.0].map(|seconds| {
        mean_colour(&stage.picture(SIZE, &Scene { seconds, ..scene.clone() }).pixels).x
    });
    assert!(start < 5.0 && again < 5.0 && end > 200.0, "{start} {end} {again}");
    assert!((between - end / 2.0).abs() < 5.0, "{between} {end}");
}

#[test]
fn icons_drops_and_the_held_item_follow_the_theme() {
    let disc = image(64, |x, y| {
        if x.abs_diff(32).pow(2) + y.abs_diff(32).pow(2) < 900 { MAGENTA } else { [0; 4] }
    });
    let (theme, registry) = (theme("item/stick", vec![disc]), Registry::builtin());
    let stick = registry.known_item("stick");
    assert!(magenta_pixels(&item_icon(&registry, &theme, stick, 32)) > 650);

    let mut stage = Stage::new();
    stage.renderer.set_theme(&theme);
    let scene = stage.scene([0.5, 1.0, 0.5], 0.0, 30.0);
    let hand = Some(Hand { item: Some(stick), ..Hand::default() });
    assert!(magenta_pixels(&stage.picture(SIZE, &Scene { hand, ..scene.clone() })) > 500);
    let moving_drops = vec![stage.drop_of(1, "stick", 1, [0.5, 0.0, 1.8])];
    assert!(magenta_pixels(&stage.picture(SIZE, &Scene { moving_drops, ..scene })) > 100);
}

#[test]
fn a_fine_cutout_does_not_vanish_at_a_distance() {
    let mut stage = Stage::new();
    stage.fill([-8, 0, 20], [8, 8, 20], "glass");
    let scene = stage.scene([0.5, 4.0, 0.5], 0.0, 0.0);
    let [whole, threads] = [1, 8].map(|gap| {
        let glass = image(128, |x, _| if x % gap == 0 { MAGENTA } else { [0; 4] });
        stage.renderer.set_theme(&theme("glass", vec![glass]));
        magenta_pixels(&stage.picture(SIZE, &scene))
    });
    assert!(whole > 3000 && threads > whole / 16, "{threads} of {whole}");
}

//! The hours of the day, fog, caves and water.

use glam::Vec3;
use scree_render::{Picture, Scene};

use crate::stage::{SIZE, Stage, mean_colour, share_unlike};

const EAST: f32 = -90.0;
const WEST: f32 = 90.0;
const NOON: f64 = 6000.0;
const MIDNIGHT: f64 = 18000.0;

fn outlook(stage: &mut Stage, day_time: f64, yaw: f32, pitch: f32) -> Picture {
    let scene = Scene { day_time, ..stage.scene([8.0, 2.0, 8.0], yaw, pitch) };
    stage.picture(SIZE, &scene)
}

/// The mean colour of the rows just above the middle of a picture.
fn horizon(picture: &Picture) -> Vec3 {
    let middle = picture.pixels.len() / 2;
    mean_colour(&picture.pixels[middle - 12 * SIZE[0] as usize..middle])
}

#[test]
fn night_is_darker_than_day_but_blue_and_not_black() {
    let mut stage = Stage::new();
    stage.fill([0, -1, 0], [16, -1, 16], "white_concrete");
    for (pitch, least) in [(90.0, 45.0), (-30.0, 12.0)] {
        let [day, night] = [NOON, MIDNIGHT]
            .map(|time| mean_colour(&outlook(&mut stage, time, 180.0, pitch).pixels));
        assert!((least..day.y * 0.45).contains(&night.y), "{night} by night, {day} by day");
        assert!(night.z > night.x * 1.5, "{night}");
    }
}

#[test]
fn brightness_lifts_the_night_and_leaves_the_day() {
    let mut stage = Stage::new();
    stage.fill([0, -1, 0], [16, -1, 16], "white_concrete");
    let [day, night] = [NOON, MIDNIGHT].map(|day_time| {
        [0.0, 0.5, 1.0].map(|brightness| {
            let scene = Scene { day_time, brightness, ..stage.scene([8.0, 2.0, 8.0], 0.0, 90.0) };
            mean_colour(&stage.picture(SIZE, &scene).pixels).y
        })
    });
    assert!(night[0] + 10.0 < night[1] && night[1] + 20.0 < night[2], "{night:?}");
    assert!(day[2] - day[0] < 2.0, "{day:?}");
}

#[test]
fn the_sky_is_warm_in_the_east_at_sunrise_and_in_the_west_at_sunset() {
    let mut stage = Stage::new();
    for (time, sunward) in [(23700.0, EAST), (12300.0, WEST)] {
        let [toward, away] = [sunward, -sunward].map(|yaw| {
            let colour = horizon(&outlook(&mut stage, time, yaw, 0.0));
            colour.x - colour.z
        });
        assert!(toward > 60.0 && toward > away + 60.0, "{toward} and {away} at {time}");
    }
}

#[test]
fn every_day_is_alike() {
    let mut stage = Stage::new();
    let [first, earlier, later] =
        [0.0, -1.0, 1e6].map(|days| outlook(&mut stage, 13000.0 + days * 24000.0, WEST, -10.0));
    assert!(share_unlike(&first, &earlier, 2) + share_unlike(&first, &later, 2) < 0.001);
}

#[test]
fn stars_come_out_at_night_and_turn_with_the_sky() {
    let mut stage = Stage::new();
    let mut stars = |day_time| {
        // Above the clouds and facing north, where neither the sun nor the moon goes.
        let scene = Scene { day_time, ..stage.scene([8.0, 300.0, 8.0], 180.0, -40.0) };
        let pixels = stage.picture(SIZE, &scene).pixels;
        let is_star = |at: &usize| pixels[*at][0] > pixels[at - 2][0].max(pixels[at + 2][0]) + 20;
        (2..pixels.len() - 2).filter(is_star).collect::<Vec<_>>()
    };
    let (by_day, early, late) = (stars(NOON), stars(17000.0), stars(19000.0));
    assert!(by_day.is_empty() && early.len() > 30, "{} stars", early.len());
    assert!(early.iter().filter(|star| late.contains(star)).count() < early.len() / 4);
}

#[test]
fn the_moon_stands_in_the_south_at_midnight() {
    let picture = outlook(&mut Stage::new(), MIDNIGHT, 0.0, -50.0);
    assert!(picture.pixels.iter().filter(|pixel| pixel[0] > 150).count() > 60);
}

#[test]
fn fog_meets_the_sky_in_every_direction_at_every_hour() {
    const SMALL: [u32; 2] = [160, 90];
    let (mut bare, mut walled) = (Stage::new(), Stage::new());
    // A ring of wall in sections that are drawn, but past the end of the fog. It is chequered
    // so that its faces are not merged, and look as small as merged ones at a real view distance.
    for (x, z) in (-24..40).flat_map(|x| (-24..40).map(move |z| (x, z))) {
        if (22 * 22..24 * 24).contains(&((x - 8) * (x - 8) + (z - 8) * (z - 8))) {
            (0..5).for_each(|y| walled.set([x, y, z], ["stone", "dirt"][(x + y + z) as usize & 1]));
        }
    }
    // The rows from the horizon up to the lowest stars and clouds.
    let band = |picture: Picture| Picture {
        height: 3,
        pixels: picture.pixels[42 * 160..45 * 160].to_vec(),
        ..picture
    };
    // At these hours the sun and the moon, which the wall would hide, are clear of the horizon.
    for day_time in [1500.0, NOON, 10500.0, 13700.0, MIDNIGHT, 22300.0] {
        for yaw in [0.0, WEST, 180.0, EAST] {
            let view = bare.scene([8.0, 2.0, 8.0], yaw, 0.0);
            let scene = Scene { day_time, view_distance: 20.0, ..view };
            let [sky, fog] = [&mut bare, &mut walled].map(|it| band(it.picture(SMALL, &scene)));
            assert_eq!(share_unlike(&sky, &fog, 2), 0.0, "at {day_time}, yaw {yaw}");
        }
    }
}

/// A sealed tunnel that runs east, farther than the fog lets one see.
fn tunnel() -> (Stage, Scene) {
    let mut stage = Stage::new();
    stage.fill([-20, 0, -13], [44, 24, 29], "stone");
    stage.fill([-18, 0, 6], [43, 4, 10], "air");
    stage.world.keep_lit();
    let scene = stage.scene([0.5, 2.5, 8.5], EAST, 0.0);
    (stage, scene)
}

#[test]
fn a_cave_is_dim_with_no_bright_haze_until_it_opens_on_the_day() {
    let (mut stage, scene) = tunnel();
    let sealed = stage.picture(SIZE, &scene);
    assert!(sealed.pixels.iter().all(|pixel| pixel[2] < 55));
    assert!(mean_colour(&sealed.pixels).y > 12.0);

    stage.fill([44, 0, 6], [44, 4, 10], "air");
    assert!(stage.picture(SIZE, &scene).pixels.iter().any(|pixel| pixel[2] > 200));
}

#[test]
fn the_sky_stays_bright_in_a_far_window_at_the_edge_of_the_view() {
    let mut stage = Stage::new();
    stage.fill([-20, 0, -12], [20, 6, 28], "stone");
    stage.fill([-19, 0, -11], [19, 5, 27], "air");
    stage.fill([20, 2, 8], [20, 3, 8], "air");
    stage.world.keep_lit();
    for turn in [0.0, 17.0, 33.0, 44.0] {
        let picture = stage.picture(SIZE, &stage.scene([0.5, 2.5, 8.5], EAST + turn, 0.0));
        assert!(picture.pixels.iter().any(|pixel| pixel[2] > 200), "turned by {turn}");
    }
}

#[test]
fn the_fog_darkens_gradually_on_entering_a_cave() {
    let (mut stage, inside) = tunnel();
    stage.picture(SIZE, &stage.scene([0.5, 27.0, 8.5], EAST, 0.0));
    let [soon, later, settled] = [0.1, 1.5, 10.0].map(|seconds| {
        let picture = stage.picture(SIZE, &Scene { seconds, ..inside.clone() });
        picture.pixels[(SIZE[1] / 2 * SIZE[0] + SIZE[0] / 2) as usize][2]
    });
    assert!(soon > 200 && (30..150).contains(&later) && settled < 20, "{soon}, {later}, {settled}");
}

#[test]
fn water_is_blue_and_follows_the_light() {
    let mut stage = Stage::new();
    stage.fill([-8, 0, -8], [24, 5, 24], "water");
    let [day, night] = [NOON, MIDNIGHT].map(|time| horizon(&outlook(&mut stage, time, 0.0, 0.0)));
    assert!(day.z > day.x * 2.0 && night.z > night.x * 2.0, "{day} and {night}");
    assert!(night.y < day.y / 2.0, "{day} and {night}");
}

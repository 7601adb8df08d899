//! What the player sees, at any frame rate.

use std::time::Duration;

use glam::DVec3;
use scree_blocks::Registry;
use scree_client::{Client, TICK, TickClock};
use scree_physics::Keys;
use scree_world::{BlockPos, Region, World};

use crate::table::{holding, newcomer};

/// A player on a floor at y = 0 that steps up by a slab from z = 3 on.
fn client() -> Client {
    let (mut client, registry) = (newcomer(), Registry::builtin());
    client.world = World::empty(registry.clone());
    for (block, y, z) in [("stone", -1, -4), ("oak_slab", 0, 3)] {
        let region = Region::between(BlockPos::new(-40, y, z), BlockPos::new(40, y, 80));
        client.world.fill(region, registry.known_state(block));
    }
    client
}

/// The position after each tick of five seconds of sprinting and jumping.
fn run(frames: impl Iterator<Item = Duration>) -> Vec<DVec3> {
    let (mut client, mut clock, mut positions) = (client(), TickClock::default(), Vec::new());
    let mut time_left = Duration::from_secs(5);
    for frame in frames {
        let frame = frame.min(time_left);
        for _ in 0..clock.advance(frame) {
            let jump = if positions.len() % 30 > 20 { Keys::JUMP } else { Keys::NONE };
            client.tick(holding(Keys::FORWARD | Keys::SPRINT | jump));
            positions.push(client.walker().position);
        }
        time_left -= frame;
        if time_left.is_zero() {
            break;
        }
    }
    positions
}

#[test]
fn the_frame_rate_and_a_stall_change_nothing() {
    let expected = run(std::iter::repeat(TICK));
    assert_eq!(expected.len(), 100);
    for rate in [10, 30, 60, 144, 240] {
        let frame = Duration::from_secs(1) / rate;
        assert_eq!(run(std::iter::repeat(frame)), expected, "{rate} frames a second");
        let stalled =
            (0..).map(|index| if index == 13 { Duration::from_millis(500) } else { frame });
        assert_eq!(run(stalled), expected, "{rate} frames a second, with a stall");
    }
}

#[test]
fn a_long_stall_is_not_made_up() {
    let mut clock = TickClock::default();
    assert_eq!(clock.advance(Duration::from_secs(3600)), 10);
    assert_eq!(clock.advance(TICK), 1);
}

/// The eye's height in four frames of each of `ticks` ticks.
fn eye_heights(client: &mut Client, keys: Keys, ticks: usize) -> Vec<f64> {
    let tick = |_| {
        client.tick(holding(keys));
        [0.0, 0.25, 0.5, 0.75].map(|progress| client.viewpoint(progress).eye.y)
    };
    (0..ticks).flat_map(tick).collect()
}

#[test]
fn the_eye_glides_up_a_step_and_down_to_a_crouch() {
    let mut client = client();
    for (keys, change) in [(Keys::FORWARD, 0.5), (Keys::SNEAK, -0.35)] {
        let heights = eye_heights(&mut client, keys, 40);
        assert!((heights[heights.len() - 1] - heights[0] - change).abs() < 1e-3);
        // No frame goes backward, or takes more than an eighth of the way.
        assert!(
            heights.windows(2).all(|pair| (-1e-3..0.125).contains(&((pair[1] - pair[0]) / change)))
        );
    }
}

#[test]
fn the_view_widens_in_a_sprint_and_bobs_only_on_the_move() {
    let mut client = client();
    eye_heights(&mut client, Keys::FORWARD | Keys::SPRINT, 30);
    assert!(client.viewpoint(0.5).zoom > 1.14 && client.viewpoint(0.5).bob.length() > 0.01);
    eye_heights(&mut client, Keys::NONE, 30);
    assert!(client.viewpoint(0.5).zoom < 1.001 && client.viewpoint(0.5).bob.length() < 1e-4);
}

//! The script of one player: walk a wide circle, and stop every two seconds to mine.

use std::f64::consts::FRAC_PI_8;

use glam::DVec3;
use scree_client::Client;
use scree_physics::{Input, Keys};
use scree_protocol::Controls;

use super::land::{ROUND_RADIUS, TOOLS};

const WALKING_TICKS: u32 = 40;
/// After this long, a block is not worth it.
const MOST_MINING_TICKS: u32 = 20;
const DETOUR_TICKS: u32 = 20;
/// For this long jumping is tried, before a way round.
const MOST_BLOCKED_TICKS: u32 = 14;
/// In blocks a tick.
const LEAST_HEADWAY: f64 = 0.03;

pub(super) struct Rover {
    centre: DVec3,
    task: Task,
    ticks_left: u32,
    blocked_ticks: u32,
    last_feet: DVec3,
    random: fastrand::Rng,
}

/// Angles are in degrees, and a turn is from the way round the circle.
#[derive(Clone, Copy)]
enum Task {
    Walk { turn: f32 },
    Mine { turn: f32, pitch: f32 },
}

impl Rover {
    pub(super) fn new(centre: DVec3, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let (task, ticks_left) = (Task::Walk { turn: 0.0 }, random.u32(1..=WALKING_TICKS));
        Self { centre, task, ticks_left, blocked_ticks: 0, last_feet: centre, random }
    }

    pub(super) fn broke_a_block(&mut self) {
        self.ticks_left = 0;
    }

    pub(super) fn next_controls(&mut self, client: &Client) -> Controls {
        if self.ticks_left == 0 || self.blocked_ticks > MOST_BLOCKED_TICKS {
            (self.task, self.ticks_left) = self.next_task(client.walker().is_in_water());
        }
        self.ticks_left -= 1;
        let walker = client.walker();
        let headway = (walker.position - self.last_feet).with_y(0.0).length();
        self.last_feet = walker.position;
        let yaw = self.way_round(walker.position);
        match self.task {
            Task::Walk { turn } => {
                self.blocked_ticks =
                    if headway < LEAST_HEADWAY { self.blocked_ticks + 1 } else { 0 };
                let jumps = self.blocked_ticks > 1 || walker.is_in_water();
                let keys = if jumps { Keys::FORWARD | Keys::JUMP } else { Keys::FORWARD };
                Controls { movement: Input::new(keys, yaw + turn, 0.0), ..Controls::default() }
            }
            Task::Mine { turn, pitch } => {
                let movement = Input::new(Keys::NONE, yaw + turn, pitch);
                Controls { movement, attack: true, slot: best_tool(client), ..Controls::default() }
            }
        }
    }

    fn next_task(&mut self, is_afloat: bool) -> (Task, u32) {
        let is_stuck = std::mem::take(&mut self.blocked_ticks) > MOST_BLOCKED_TICKS;
        let aside = if self.random.bool() { 90.0 } else { -90.0 };
        match self.task {
            Task::Walk { turn: 0.0 } if is_stuck => (Task::Walk { turn: aside }, DETOUR_TICKS),
            Task::Walk { .. } if is_stuck => (
                Task::Mine { turn: 0.0, pitch: self.random.f32() * 40.0 - 20.0 },
                MOST_MINING_TICKS,
            ),
            Task::Walk { .. } if !is_afloat => {
                (Task::Mine { turn: aside, pitch: 45.0 }, MOST_MINING_TICKS)
            }
            _ => (Task::Walk { turn: 0.0 }, WALKING_TICKS),
        }
    }

    /// The yaw towards a point a little further round the circle.
    fn way_round(&self, feet: DVec3) -> f32 {
        let outward = (feet - self.centre).with_y(0.0).normalize_or(DVec3::X);
        let way = self.centre + outward.rotate_y(FRAC_PI_8) * ROUND_RADIUS - feet;
        (-way.x).atan2(way.z).to_degrees() as f32
    }
}

/// The hotbar slot that is quickest for the block that is being mined.
fn best_tool(client: &Client) -> usize {
    let Some(block) = client.mining().and_then(|job| client.world.get(job.at)) else { return 0 };
    let rate = |&slot: &usize| {
        let held = client.player.slots[slot].map(|stack| stack.item);
        client.world.registry().mining_rate(block, held, 1.0)
    };
    (0..TOOLS.len()).max_by(|a, b| rate(a).total_cmp(&rate(b))).unwrap_or(0)
}

//! The F3 panel.

use std::time::Duration;

use egui::{Align2, Rect, pos2, vec2};
use glam::{DVec3, IVec3};
use scree_builds::{BlockState, state_of};
use scree_client::Client;
use scree_net::Traffic;
use scree_physics::{Pose, Walker};
use scree_render::Gpu;
use scree_world::BlockPos;

use super::Readings;
use super::pen::{GOLD, INK, PAPER, Pen};

pub(super) struct DebugPanel {
    adapter: String,
    /// Running means, in milliseconds, since single times flicker too fast to read.
    frame_time: f64,
    tick_time: f64,
    flow: Flow,
}

/// The traffic with a server, second by second.
#[derive(Default)]
struct Flow {
    /// In bytes a second: received, and sent.
    rates: [f64; 2],
    /// The totals as this second began, and how much of it has passed.
    totals: [u64; 2],
    elapsed: Duration,
}

impl Flow {
    fn note(&mut self, traffic: Traffic, frame_time: Duration) {
        self.elapsed += frame_time;
        if self.elapsed >= Duration::from_secs(1) {
            let (totals, seconds) = ([traffic.received, traffic.sent], self.elapsed.as_secs_f64());
            let rates =
                [0, 1].map(|way| totals[way].saturating_sub(self.totals[way]) as f64 / seconds);
            *self = Self { rates, totals, elapsed: Duration::ZERO };
        }
    }
}

impl DebugPanel {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let info = gpu.adapter.get_info();
        Self {
            adapter: format!("{} on {:?}", info.name, info.backend),
            frame_time: 0.0,
            tick_time: 0.0,
            flow: Flow::default(),
        }
    }

    pub(super) fn note(&mut self, readings: &Readings<'_>) {
        let weight = (readings.frame_time.as_secs_f64() * 2.0).min(1.0);
        self.frame_time += (readings.frame_time.as_secs_f64() * 1e3 - self.frame_time) * weight;
        self.tick_time +=
            (readings.client.tick_duration.as_secs_f64() * 1e3 - self.tick_time) * weight;
        if let Some((_, traffic)) = readings.line {
            self.flow.note(traffic, readings.frame_time);
        }
    }

    /// Returns how far down the screen it reaches.
    pub(super) fn draw(&self, pen: &Pen, readings: &Readings<'_>) -> f32 {
        let pen = pen.fine();
        let indent = pen.measure("Velocity  ").x;
        let mut at = pos2(4.0, 3.0);
        for (name, value) in self.rows(readings) {
            let size = vec2(indent + pen.measure(&value).x, pen.line_height());
            pen.fill(
                Rect::from_min_size(at, size).expand2(vec2(2.0, 0.0)),
                INK.gamma_multiply(0.6),
            );
            pen.text(at, Align2::LEFT_TOP, name, GOLD);
            pen.text(at + vec2(indent, 0.0), Align2::LEFT_TOP, &value, PAPER);
            at.y += pen.line_height();
        }
        at.y
    }

    fn rows(&self, readings: &Readings<'_>) -> Vec<(&'static str, String)> {
        let Readings { client, stats, look: [yaw, pitch], .. } = readings;
        let walker = client.walker();
        // What it moved in the last tick, which is what a player can check with a stopwatch.
        let velocity = (client.viewpoint(1.0).feet - client.viewpoint(0.0).feet) * 20.0;
        let compass = ["south (+z)", "west (-x)", "north (-z)", "east (+x)"];
        let facing = compass[(yaw / 90.0).round().rem_euclid(4.0) as usize % 4];
        let drops = client.drop_counts;
        let target = readings.target.map(|hit| block_at(client, hit.cell));
        let mut rows = vec![
            ("Position", axes(walker.position)),
            ("Velocity", format!("{}  blocks/s", axes(velocity))),
            ("Speed", format!("{:.3} blocks/s, {}", velocity.with_y(0.0).length(), gait(walker))),
            ("Facing", format!("{facing}, yaw {yaw:.1}°, pitch {pitch:.1}°")),
            ("Footing", footing(client)),
            ("Target", target.unwrap_or_else(|| "nothing in reach".to_owned())),
            ("Drops", format!("{} awake, {} asleep", drops.awake, drops.asleep)),
            ("Frame", format!("{:.1} ms, {:.0} a second", self.frame_time, 1e3 / self.frame_time)),
            ("Tick", format!("{:.3} ms", self.tick_time)),
            (
                "Drawn",
                format!(
                    "{} quads, {} sections, {} drops",
                    stats.quads, stats.sections, stats.drops
                ),
            ),
            ("Adapter", self.adapter.clone()),
        ];
        rows.extend(readings.seed.map(|seed| ("Seed", seed.to_string())));
        rows.push((
            "Lead",
            format!("ticks {}, corrections {}", client.lead(), client.corrections()),
        ));
        if let Some((round_trip, _)) = readings.line {
            let [received, sent] = self.flow.rates.map(|bytes| bytes / 1e3);
            rows.push(("Ping", format!("{:.0} ms", round_trip.as_secs_f64() * 1e3)));
            rows.push(("Traffic", format!("{received:.1} kB/s in, {sent:.1} kB/s out")));
        }
        rows
    }
}

fn axes(vector: DVec3) -> String {
    let DVec3 { x, y, z } = (vector * 1e3).round() / 1e3 + 0.0;
    format!("x {x:.3}  y {y:.3}  z {z:.3}")
}

fn gait(walker: &Walker) -> &'static str {
    match walker.pose() {
        _ if walker.flying => "flying",
        _ if walker.is_swimming() => "swimming",
        Pose::Flat => "crawling",
        Pose::Crouching => "crouching",
        _ if walker.is_sprinting() => "sprinting",
        _ => "upright",
    }
}

fn footing(client: &Client) -> String {
    let walker = client.walker();
    match walker.support() {
        Some(at) => format!("on {}", block_at(client, at)),
        None if walker.is_in_water() => "in water".to_owned(),
        None if walker.is_in_lava() => "in lava".to_owned(),
        None if walker.on_ground => "on an edge".to_owned(),
        None => format!("in the air, fallen {:.2}", walker.fall_distance),
    }
}

fn block_at(client: &Client, at: IVec3) -> String {
    let (world, cell) = (&client.world, BlockPos(at));
    let imported = world.original(cell).and_then(|original| original.state.as_deref());
    let state = state_of(world.get(cell).unwrap_or_default(), imported, world.registry());
    format!("{} at {} {} {}", state.as_ref().map_or("?", BlockState::as_str), at.x, at.y, at.z)
}

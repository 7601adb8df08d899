//! One line of a trace. Fields may be added here, but none may ever change.

use std::collections::BTreeMap;
use std::io::{self, Write};

use glam::DVec3;
use scree_blocks::{Registry, Stack, StateId};
use scree_physics::Pose;
use scree_protocol::Harm;
use scree_sim::{Player, Sim};
use scree_world::BlockPos;
use serde::Serialize;

#[derive(Serialize)]
struct Line<'a> {
    tick: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<PlayerLine<'a>>,
    drops: Vec<DropLine<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bodies: Vec<BodyLine>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    containers: Vec<ContainerLine<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    at: Vec<String>,
}

#[derive(Serialize)]
struct PlayerLine<'a> {
    pos: [f64; 3],
    vel: [f64; 3],
    on_ground: bool,
    health: f32,
    inventory: BTreeMap<&'a str, u32>,
    pose: &'static str,
    sprinting: bool,
    flying: bool,
    fall_distance: f64,
    food: u8,
    saturation: f32,
    air: i16,
    burning: bool,
    asleep: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    death: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held: Option<StackLine<'a>>,
}

#[derive(Serialize)]
struct StackLine<'a> {
    item: &'a str,
    count: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    wear: Option<u16>,
}

#[derive(Serialize)]
struct BodyLine {
    block: String,
    pos: [f64; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<u16>,
}

#[derive(Serialize)]
struct ContainerLine<'a> {
    pos: [i32; 3],
    items: BTreeMap<&'a str, u32>,
}

#[derive(Serialize)]
struct DropLine<'a> {
    id: u64,
    #[serde(flatten)]
    stack: StackLine<'a>,
    pos: [f64; 3],
    vel: [f64; 3],
}

/// Writes the state of `sim` as a line of JSON, with the block states at `cells`.
pub fn write_trace_line(mut out: impl Write, sim: &Sim, cells: &[BlockPos]) -> io::Result<()> {
    let world = sim.level.world();
    let registry = &**world.registry();
    let mut drops: Vec<_> = (sim.level.items().drops().iter())
        .map(|drop| DropLine {
            id: drop.id.0,
            stack: stack_line(drop.contents.stack, registry),
            pos: numbers(drop.body.position()),
            vel: numbers(drop.body.velocity()),
        })
        .collect();
    drops.sort_unstable_by_key(|drop| drop.id);
    let state_at = |&at| registry.state(world.get(at).unwrap_or(StateId::AIR)).to_string();
    let bodies = sim.level.bodies().map(|body| BodyLine {
        block: registry.state(body.block).to_string(),
        pos: numbers(body.position),
        fuse: body.fuse,
    });
    let containers = sim.level.containers().iter().map(|(at, container)| ContainerLine {
        pos: at.0.to_array(),
        items: registry.totals(container.stacks()),
    });
    let line = Line {
        tick: sim.ticks(),
        time: sim.rules().live.then(|| sim.time()),
        player: sim.players().first().map(|player| player_line(player, registry)),
        drops,
        bodies: bodies.collect(),
        containers: containers.filter(|container| !container.items.is_empty()).collect(),
        at: cells.iter().map(state_at).collect(),
    };
    serde_json::to_writer(&mut out, &line)?;
    out.write_all(b"\n")
}

fn player_line<'a>(player: &Player, registry: &'a Registry) -> PlayerLine<'a> {
    let walker = &player.walker;
    PlayerLine {
        pos: numbers(walker.position),
        vel: numbers(walker.velocity),
        on_ground: walker.on_ground,
        health: player.health.points,
        inventory: registry.totals(player.inventory.stacks()),
        pose: match walker.pose() {
            Pose::Crouching => "crouching",
            Pose::Flat => "flat",
            _ => "standing",
        },
        sprinting: walker.is_sprinting(),
        flying: walker.flying,
        fall_distance: walker.fall_distance,
        food: player.hunger.food,
        saturation: player.hunger.saturation,
        air: player.health.air.max(0),
        burning: player.health.burning > 0,
        asleep: player.plight.sleep().is_some(),
        death: player.plight.death().map(|death| match death.harm {
            Harm::Fall => "fall",
            Harm::Drowning => "drowning",
            Harm::Lava => "lava",
            Harm::Fire => "fire",
            Harm::Cactus => "cactus",
            Harm::Suffocation => "suffocation",
            Harm::Explosion => "explosion",
            Harm::Void => "void",
            Harm::Hunger => "hunger",
        }),
        held: player.inventory.slots[player.inventory.selected()]
            .map(|held| stack_line(held, registry)),
    }
}

fn stack_line(stack: Stack, registry: &Registry) -> StackLine<'_> {
    let item = registry.item(stack.item);
    StackLine { item: &item.name, count: stack.count, wear: item.durability.map(|_| stack.wear) }
}

/// Adding zero turns −0.0 into 0.0, and changes nothing else.
fn numbers(vector: DVec3) -> [f64; 3] {
    (vector + 0.0).to_array()
}

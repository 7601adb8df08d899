//! Lighting TNT, and setting it off.

use glam::DVec3;
use scree_blocks::{Habit, Registry, Stack, StateId};
use scree_physics::{Aabb, look_direction};
use scree_protocol::Cue;
use scree_world::BlockPos;

use super::blast::{self, RANGE};
use super::{Body, SIZE, TOP_SPEED};
use crate::nature::Blow;
use crate::nature::budget::cost;
use crate::{Cause, Level, Notice};

const FUSE: u16 = 80;
/// That of TNT which another has lit.
const SHORT_FUSE: std::ops::Range<u16> = 10..30;
/// Loot is gathered into drops of up to this many, so that a crater is not full of single ones.
const LARGEST_HEAP: u8 = 16;

impl Level {
    /// Lights the TNT at `at`. Only a live world lets it burn.
    pub fn ignite(&mut self, at: BlockPos) {
        if self.is_live && self.traits(at).habit == Some(Habit::Explosive) {
            self.prime(at, FUSE);
            self.journal.cue(Cue::Fuse, at.corner() + 0.5);
        }
    }

    fn prime(&mut self, at: BlockPos, fuse: u16) {
        let hop = look_direction(self.items.random.f32() * 360.0, 0.0) * 0.02 + DVec3::Y * 0.2;
        self.nature.bodies.launch(self.world.get(at).unwrap_or_default(), at, hop, Some(fuse));
        self.set(at, StateId::AIR);
    }

    /// TNT that the budget has no room for goes off in a later tick, oldest first.
    pub(in crate::nature) fn run_explosions(&mut self, players: &[Aabb]) -> Vec<Blow> {
        let (budget, mut blows) = (self.nature.work.budget(), Vec::new());
        while self.nature.work.is_within(budget)
            && let Some(index) = self.nature.bodies.all.iter().position(|body| self.is_ready(body))
        {
            let centre = self.nature.bodies.all.remove(index).position + DVec3::Y * (SIZE / 16.0);
            self.journal.mark_unsaved([centre]);
            self.journal.cue(Cue::Explosion, centre);
            self.nature.work.add(cost::BLAST);

            let terrain = self.world.terrain();
            let hit = |(index, &bounds)| blast::blow(&terrain, centre, index, bounds);
            blows.extend(players.iter().enumerate().filter_map(hit));
            self.throw_things(centre);
            self.break_blocks(centre);
        }
        blows
    }

    fn is_ready(&self, body: &Body) -> bool {
        body.fuse == Some(0) && self.is_loaded_around(body.cell(), RANGE as i32 + 1)
    }

    fn throw_things(&mut self, centre: DVec3) {
        let (terrain, work) = (self.world.terrain(), &mut self.nature.work);
        let mut thrown = |point: DVec3, velocity: DVec3| {
            work.add(cost::SIGHT_LINE);
            (velocity + blast::throw(&terrain, centre, point)).clamp_length_max(TOP_SPEED)
        };
        let near = self.nature.bodies.all.iter_mut();
        for body in near.filter(|body| body.position.distance(centre) < RANGE) {
            // Java Edition aims at the foot of TNT, so that it skids along the ground.
            let height = if body.fuse.is_some() { SIZE / 16.0 } else { SIZE / 2.0 };
            body.velocity = thrown(body.position + DVec3::Y * height, body.velocity);
            self.journal.mark_unsaved([body.position]);
        }
        self.items.fling(centre, RANGE, thrown);
    }

    fn break_blocks(&mut self, centre: DVec3) {
        let mut debris = Vec::new();
        let registry = self.world.registry().clone();
        let mut random = self.items.random.fork();
        for at in self.blasted_cells(centre, &mut random) {
            // It may have gone with an earlier one, as half of a door does.
            let Some(state) = self.world.get(at).filter(|&state| state != StateId::AIR) else {
                continue;
            };
            if self.traits(at).habit == Some(Habit::Explosive) {
                if !self.nature.bodies.is_full() {
                    self.prime(at, random.u16(SHORT_FUSE));
                }
                continue;
            }
            debris.extend(registry.debris(state, &mut random).into_iter().map(|stack| (stack, at)));
            self.journal.push(Notice::BlockBroken { at, state });
            self.set(at, StateId::AIR);
        }
        self.journal.ledger.note(Cause::Explosion, [], debris.iter().map(|&(stack, _)| stack));
        for (heap, at) in heaped(debris, &registry) {
            self.items.pop_out(heap, at);
        }
    }
}

/// Each heap lies where its first stack did.
fn heaped(debris: Vec<(Stack, BlockPos)>, registry: &Registry) -> Vec<(Stack, BlockPos)> {
    let mut heaps: Vec<(Stack, BlockPos)> = Vec::new();
    for (stack, at) in debris {
        let room = registry.item(stack.item).max_stack.min(LARGEST_HEAP);
        let fits = |heap: &Stack| heap.is_like(stack) && heap.count + stack.count <= room;
        match heaps.iter_mut().rfind(|(heap, _)| fits(heap)) {
            Some((heap, _)) => heap.count += stack.count,
            None => heaps.push((stack, at)),
        }
    }
    heaps
}

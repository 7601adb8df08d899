//! Water and lava. A cell takes its level from its neighbours, and then fills those that are dry.

mod liquid;
mod slope;

use scree_blocks::{Habit, StateId};
use scree_physics::Direction::{self, Down, Up};
use scree_physics::FluidKind;
use scree_protocol::Cue;
use scree_world::BlockPos;

pub(super) use self::liquid::Liquid;
use super::traits::{Intake, Traits};
use crate::Level;
use crate::level::Loot;

impl Level {
    pub(super) fn flow(&mut self, at: BlockPos, kind: FluidKind) {
        let Some(old) = self.liquid(at, kind) else { return };
        if kind == FluidKind::Lava && self.is_quenched(at) {
            return self.harden(at, if old.is_source() { "obsidian" } else { "cobblestone" });
        }
        let new = if old.is_source() { Some(old) } else { self.fed(at, kind) };
        if new != Some(old) {
            self.set(at, new.map_or(StateId::AIR, Liquid::state));
        }
        let Some(liquid) = new else { return };
        let spreads = if self.pour(at, Down, kind) {
            // So the surface of a lake closes over a hole.
            self.feeders(at, kind).filter(|feeder| feeder.is_source()).count() >= 3
        } else {
            liquid.is_source() || !self.is_over_hole(at, kind)
        };
        if spreads && liquid.thinned().is_some() {
            for side in self.ways_down(at, kind) {
                self.pour(at, side, kind);
            }
        }
    }

    /// Whether lava here has water above it or beside it.
    pub(super) fn is_quenched(&self, at: BlockPos) -> bool {
        let mut sides = Direction::ALL.into_iter().filter(|&side| side != Down);
        sides.any(|side| self.liquid(at.beside(side), FluidKind::Water).is_some())
    }

    /// Whether a source here has anywhere to go.
    pub(super) fn has_outlet(&self, at: BlockPos, kind: FluidKind) -> bool {
        Direction::ALL.into_iter().any(|side| side != Up && self.can_enter(at, side, kind))
    }

    /// Ice that is mined over anything but air leaves its water.
    pub(crate) fn melt_mined_ice(&mut self, at: BlockPos, mined: StateId) {
        let (registry, below) = (self.world.registry(), at.beside(Down));
        let is_held = |state| {
            let cell = registry.cell(state);
            cell.fluid().is_some() || !cell.collision().is_empty()
        };
        if Traits::of(mined).habit == Some(Habit::Ice) && self.world.get(below).is_some_and(is_held)
        {
            self.set(at, Liquid::WATER.state());
        }
    }

    fn liquid(&self, at: BlockPos, kind: FluidKind) -> Option<Liquid> {
        self.traits(at).liquid.filter(|liquid| liquid.kind == kind)
    }

    /// The fluid on this side, unless a solid face is in between.
    fn feeder(&self, at: BlockPos, side: Direction, kind: FluidKind) -> Option<Liquid> {
        let next = self.traits(at.beside(side));
        next.liquid.filter(|liquid| liquid.kind == kind && self.traits(at).opens_onto(side, next))
    }

    fn feeders(&self, at: BlockPos, kind: FluidKind) -> impl Iterator<Item = Liquid> {
        Direction::HORIZONTAL.into_iter().filter_map(move |side| self.feeder(at, side, kind))
    }

    /// What the cells around `at` keep in it.
    fn fed(&self, at: BlockPos, kind: FluidKind) -> Option<Liquid> {
        let (mut sources, mut deepest) = (0, None::<Liquid>);
        for feeder in self.feeders(at, kind) {
            sources += u8::from(feeder.is_source());
            deepest = deepest.filter(|deepest| deepest.depth() > feeder.depth()).or(Some(feeder));
        }
        if kind == FluidKind::Water && sources >= 2 {
            let below = self.traits(at.beside(Down));
            let is_solid = matches!(below.intake, Intake::Closed | Intake::Soaks(_));
            if is_solid || below.liquid == Some(Liquid::WATER) {
                return Some(Liquid::WATER);
            }
        }
        self.feeder(at, Up, kind).map(|_| Liquid::falling(kind)).or_else(|| deepest?.thinned())
    }

    /// Whether the fluid could go from `at` to this side, or is there already but not as a source.
    fn can_enter(&self, at: BlockPos, side: Direction, kind: FluidKind) -> bool {
        let next = self.traits(at.beside(side));
        let has_room = match next.intake {
            Intake::Closed => false,
            Intake::Open => !next.liquid.is_some_and(|it| it.kind == kind && it.is_source()),
            Intake::WashesAway => true,
            Intake::Soaks(_) => self.fed(at.beside(side), kind) == Some(Liquid::WATER),
        };
        has_room && self.traits(at).opens_onto(side, next)
    }

    /// Returns whether anything went from `from` to this side.
    fn pour(&mut self, from: BlockPos, side: Direction, kind: FluidKind) -> bool {
        let to = from.beside(side);
        if !self.can_enter(from, side, kind) {
            return false;
        }
        let target = self.traits(to);
        if let Some(other) = target.liquid {
            let makes_stone = side == Down && kind == FluidKind::Lava && other.kind != kind;
            if makes_stone {
                self.harden(to, "stone");
            }
            return makes_stone;
        }
        let Some(liquid) = self.fed(to, kind) else { return false };
        match target.intake {
            Intake::WashesAway if kind == FluidKind::Lava => self.fizz(to),
            Intake::WashesAway => self.knock_out(to, Loot::Shed),
            _ => {}
        }
        self.set(to, if let Intake::Soaks(wet) = target.intake { wet } else { liquid.state() });
        true
    }

    fn harden(&mut self, at: BlockPos, rock: &str) {
        self.set(at, self.world.registry().known_state(rock));
        self.fizz(at);
    }

    fn fizz(&mut self, at: BlockPos) {
        self.journal.cue(Cue::Fizz, at.corner() + 0.5);
    }
}

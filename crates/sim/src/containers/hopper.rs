//! A hopper takes items from above, and passes them one at a time to the block that it points at.

use glam::{DVec3, dvec3};
use rustc_hash::FxHashSet;
use scree_blocks::{Registry, Stack, StateId, Station};
use scree_inventory::{Place, pour, room, transfer};
use scree_physics::{Aabb, Direction};
use scree_protocol::{FURNACE_FUEL, FURNACE_INPUT, FURNACE_OUTPUT};
use scree_world::{BlockPos, ColumnPos, SectionPos};

use super::Container;
use crate::Level;
use crate::vicinity::cells_touching;

/// From one move to the next.
const COOLDOWN_TICKS: u8 = 8;

/// Where it takes drops from: its bowl, and the cell above.
const MOUTH: Aabb = Aabb::new(dvec3(0.0, 11.0 / 16.0, 0.0), dvec3(1.0, 2.0, 1.0));

impl Level {
    pub(crate) fn start_hopper(&mut self, at: BlockPos) {
        if self.containers.get(at).is_none() && self.station(at) == Some(Station::Hopper) {
            self.containers.insert(at, Container::empty(Station::Hopper));
        }
    }

    /// Starts the hoppers in a column that came with no record of them.
    pub(crate) fn find_hoppers(&mut self, at: ColumnPos) {
        let registry = self.world.registry().clone();
        let is_hopper = |id: StateId| registry.state(id).block.station() == Some(Station::Hopper);
        for level in SectionPos::LEVELS {
            let section = self.world.column(at).and_then(|column| column.section(level));
            if section.is_some_and(|section| section.may_hold(is_hopper)) {
                at.section(level).region().cells().for_each(|cell| self.start_hopper(cell));
            }
        }
    }

    /// Wakes the hoppers that a drop may have come to, and lists the waking machines that have
    /// none, in the order in which they run. Call before any does, since one may wake a drop that
    /// lies over another.
    pub(super) fn look_into_mouths(&mut self) -> Vec<BlockPos> {
        let cells_under = |drop: Aabb| cells_touching(Aabb::new(drop.min - DVec3::Y, drop.max));
        let cells = self.items.stirring().flat_map(cells_under);
        let offered: FxHashSet<_> = cells.filter(|&at| self.containers.get(at).is_some()).collect();
        offered.iter().for_each(|&at| self.containers.machines.wake(at));
        let has_sleeper = |at: &BlockPos| {
            let mut has_any = false;
            self.items.drops().each_asleep_within(MOUTH.shifted(at.corner()), |_| has_any = true);
            has_any
        };
        let awake = self.containers.machines.awake();
        awake.filter(|at| !offered.contains(at) && !has_sleeper(at)).collect()
    }

    pub(super) fn run_hopper(&mut self, at: BlockPos, hopper: &mut Container, may_have_drop: bool) {
        let Some(state) = self.world.get(at) else { return };
        let state = self.world.registry().state(state);
        let spout = state.facing().filter(|_| state.text("enabled") == Some("true"));
        hopper.cooldown = hopper.cooldown.saturating_sub(1);
        if let Some(spout) = spout.filter(|_| hopper.cooldown == 0) {
            let gave = self.feed(&mut hopper.slots, at.beside(spout), spout);
            let above = at.beside(Direction::Up);
            let took = self.draw_from(above, &mut hopper.slots)
                || (may_have_drop && self.swallow(at, &mut hopper.slots));
            hopper.cooldown = if gave || took { COOLDOWN_TICKS } else { 0 };
        }
    }

    /// Moves one item into the container at `target`. A furnace takes fuel from the side.
    fn feed(&mut self, slots: &mut [Place], target: BlockPos, spout: Direction) -> bool {
        if slots.iter().all(Option::is_none) {
            return false;
        }
        self.change_first_half(target, |into, registry| {
            let accepts = |index, stack: Stack| match (into.station.smelts(), spout) {
                (false, _) => true,
                (true, Direction::Down) => index == FURNACE_INPUT,
                (true, _) => {
                    index == FURNACE_FUEL && registry.item(stack.item).fuel_ticks.is_some()
                }
            };
            let moved = slots.iter_mut().any(|from| {
                (into.slots.iter_mut().enumerate()).any(|(index, to)| {
                    from.is_some_and(|stack| accepts(index, stack))
                        && transfer(from, to, 1, registry) > 0
                })
            });
            // Or an item would run down a whole line of hoppers in one tick.
            if moved && into.station == Station::Hopper && into.cooldown == 0 {
                into.cooldown = COOLDOWN_TICKS;
            }
            moved
        })
    }

    /// Moves one item out of the container at `source`. A furnace gives only what it is done with.
    fn draw_from(&mut self, source: BlockPos, slots: &mut [Place]) -> bool {
        self.change_first_half(source, |out_of, registry| {
            let is_furnace = out_of.station.smelts();
            let gives = |index, stack: Stack| {
                let is_spent =
                    index == FURNACE_FUEL && registry.item(stack.item).fuel_ticks.is_none();
                !is_furnace || index == FURNACE_OUTPUT || is_spent
            };
            (out_of.slots.iter_mut().enumerate()).any(|(index, from)| {
                from.is_some_and(|stack| gives(index, stack))
                    && slots.iter_mut().any(|to| transfer(from, to, 1, registry) > 0)
            })
        })
    }

    /// Takes in whole drops, unless a full block or a container covers it.
    fn swallow(&mut self, at: BlockPos, slots: &mut [Place]) -> bool {
        let (registry, above) = (self.world.registry(), at.beside(Direction::Up));
        let lid = registry.cell(self.world.get(above).unwrap_or_default());
        if lid.collision() == [Aabb::UNIT] || self.station(above).is_some_and(|it| it.slots() > 0) {
            return false;
        }
        let (before, mouth) = (slots.to_vec(), MOUTH.shifted(at.corner()));
        let fits = |stack| before.iter().any(|&slot| room(slot, stack, registry) > 0);
        let take = |stack: &mut Place| pour(stack, slots, 0..before.len(), registry);
        self.items.collect(mouth, None, &mut self.journal, |drop| fits(drop.contents.stack), take);
        *slots != *before
    }

    /// Tries `change` on each half of a double chest, or on a single container, until it succeeds.
    fn change_first_half(
        &mut self,
        at: BlockPos,
        mut change: impl FnMut(&mut Container, &Registry) -> bool,
    ) -> bool {
        self.halves(at).into_iter().any(|(at, mut half)| {
            let is_changed = change(&mut half, self.world.registry());
            if is_changed {
                self.store(at, half);
            }
            is_changed
        })
    }
}

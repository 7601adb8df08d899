//! A player's requests: opening blocks, and moving items among slots.

use scree_blocks::{Stack, Station};
use scree_inventory::{Desk, product_of};
use scree_physics::Tuning;
use scree_protocol::{Click, Cue, Menu, Request, Slot};
use scree_world::{BlockPos, ColumnPos};

use super::Player;
use crate::{Cause, Ledger, Level, Notice};

/// An open block shuts when the player's eye is further than this from it.
const MENU_REACH: f64 = 8.0;

impl Player {
    /// One that is not allowed does nothing.
    pub(crate) fn grant(&mut self, request: Request, tuning: &Tuning, level: &mut Level) {
        match request {
            Request::Respawn => self.respawn(),
            _ if self.is_dead() => {}
            Request::Recall(spot) if ColumnPos::containing(spot.feet).is_in_world() => {
                spot.receive(&mut self.walker, tuning, &level.world.terrain());
                self.get_up();
            }
            Request::CloseMenu => self.close_menu(tuning, level),
            Request::Recall(_) => {}
            _ => self.at_desk(request, tuning, level),
        }
    }

    pub(super) fn visit(
        &mut self,
        at: BlockPos,
        station: Station,
        tuning: &Tuning,
        level: &mut Level,
    ) {
        if self.opened == Some(at) {
            return;
        }
        if level.is_lid_held_down(at) {
            return level.journal.push(Notice::Told(self.id, "A block holds the lid down"));
        }
        self.close_menu(tuning, level);
        if station == Station::Bed {
            return self.lie_down(at, level);
        }
        self.opened = Some(at);
        level.journal.cue(Cue::Opened(level.world.get(at).unwrap_or_default()), at.corner() + 0.5);
    }

    pub(super) fn menu(&self, level: &Level) -> Menu {
        self.opened.and_then(|at| level.menu_of(at)).unwrap_or_else(|| {
            let table = self.opened.filter(|&at| level.station(at) == Some(Station::Table));
            let block = table.and_then(|at| Some((Station::Table, level.world.get(at)?)));
            let slots = self.inventory.grid[..if block.is_some() { 9 } else { 4 }].to_vec();
            let grid = Menu { block, slots, ..Menu::default() };
            Menu { product: product_of(&grid, level.world.registry()), ..grid }
        })
    }

    pub(super) fn close_menu_if_out_of_reach(&mut self, tuning: &Tuning, level: &mut Level) {
        // A block in a column that has yet to load is given the benefit of the doubt.
        let is_lost = |at: BlockPos| {
            let is_gone = level.world.get(at).is_some() && level.station(at).is_none();
            is_gone || self.walker.eye(tuning).distance(at.corner() + 0.5) > MENU_REACH
        };
        if self.opened.is_some_and(is_lost) {
            self.close_menu(tuning, level);
        }
    }

    pub(crate) fn shut_block(&mut self, level: &mut Level) {
        if let Some(at) = self.opened.take() {
            level
                .journal
                .cue(Cue::Shut(level.world.get(at).unwrap_or_default()), at.corner() + 0.5);
        }
    }

    /// What does not fit is set down at their feet, as safely as what the dead leave.
    pub(crate) fn unpack(&mut self, level: &mut Level) {
        self.shut_block(level);
        for spare in self.inventory.put_away(level.world.registry()) {
            level.items.spill(spare, self.walker.position, 0.0);
        }
    }

    fn close_menu(&mut self, tuning: &Tuning, level: &mut Level) {
        self.shut_block(level);
        for spare in self.inventory.put_away(level.world.registry()) {
            self.throw(spare, tuning, level);
        }
    }

    /// Lays the player's slots beside those of their menu for `request`, and then puts all back.
    fn at_desk(&mut self, request: Request, tuning: &Tuning, level: &mut Level) {
        let (mut menu, mut thrown) = (self.menu(level), Vec::new());
        let grid = takes_product(request).then(|| menu.clone());
        let mut desk = Desk {
            carried: &mut self.inventory.slots,
            cursor: &mut self.inventory.cursor,
            menu: &mut menu,
            thrown: &mut thrown,
            registry: level.world.registry(),
        };
        desk.grant(request, self.mode);
        if let Some(before) = grid {
            note_crafting(&before, &menu, &mut level.journal.ledger);
        }
        match self.opened.filter(|_| menu.grid_width().is_none()) {
            Some(at) => level.store_menu(at, &menu.slots),
            None => self.inventory.grid[..menu.slots.len()].copy_from_slice(&menu.slots),
        }
        thrown.into_iter().for_each(|stack| self.throw(stack, tuning, level));
    }
}

fn takes_product(request: Request) -> bool {
    use Click::{Hotbar, Primary, Secondary, Shift, Throw};
    let Request::Click(
        Primary(slot) | Secondary(slot) | Shift(slot) | Hotbar(slot, _) | Throw { slot, .. },
    ) = request
    else {
        return false;
    };
    slot == Slot::Product
}

/// Each product costs one from every cell that had any left.
fn note_crafting(before: &Menu, after: &Menu, ledger: &mut Ledger) {
    let spent = |(old, new): (&Option<Stack>, &Option<Stack>)| {
        old.and_then(|old| old.with_count(old.count - new.map_or(0, |new| new.count)))
    };
    let spent: Vec<_> = before.slots.iter().zip(&after.slots).filter_map(spent).collect();
    for made in 0..spent.iter().map(|stack| stack.count).max().unwrap_or(0) {
        let cells = spent.iter().filter(|stack| stack.count > made);
        ledger.note(Cause::Crafting, cells.map(|stack| Stack::new(stack.item, 1)), before.product);
    }
}

//! Shows the player's items where they will be once the server has caught up.
//!
//! What is shown is the server's last word with every unanswered move made again on top of it. So
//! a move that the server makes differently, as when another player takes the stack first, needs no
//! undoing.

use std::collections::VecDeque;

use scree_blocks::{ItemId, Registry};
use scree_inventory::{Desk, Inventory, product_of};
use scree_protocol::{HOTBAR_SLOTS, PlayerState, Request};

/// Each is made again on every report, so a server that never answers must not leave more.
const MOST_UNANSWERED: usize = 256;

/// What a tick takes from the held stack.
#[derive(Clone, Copy)]
pub(crate) enum Outlay {
    Thrown(u8),
    /// One, with whatever is given for it.
    Spent(Option<ItemId>),
}

#[derive(Clone, Copy)]
enum Move {
    Request(Request),
    Outlay { outlay: Outlay, sequence: u64 },
}

pub(crate) struct Belongings {
    /// The hotbar slot that is in hand.
    selected: usize,
    /// In the order in which they were sent, each with the slot that was then in hand.
    unanswered: VecDeque<(Move, usize)>,
}

impl Belongings {
    pub(crate) fn holding(slot: usize) -> Self {
        Self { selected: slot.min(HOTBAR_SLOTS - 1), unanswered: VecDeque::new() }
    }

    pub(crate) fn select(&mut self, slot: usize) {
        self.selected = slot.min(HOTBAR_SLOTS - 1);
    }

    pub(crate) fn held(&self, player: &PlayerState) -> Option<ItemId> {
        player.slots[self.selected].map(|stack| stack.item)
    }

    pub(crate) fn request(
        &mut self,
        request: Request,
        player: &mut PlayerState,
        registry: &Registry,
    ) {
        self.begin(Move::Request(request), player, registry);
    }

    pub(crate) fn pay(
        &mut self,
        outlay: Outlay,
        sequence: u64,
        player: &mut PlayerState,
        registry: &Registry,
    ) {
        self.begin(Move::Outlay { outlay, sequence }, player, registry);
    }

    pub(crate) fn awaits_answer(&self) -> bool {
        self.unanswered.iter().any(|(made, _)| matches!(made, Move::Request(_)))
    }

    /// Ends the oldest request, and gives it. The server has run the ticks before it, too.
    pub(crate) fn answer(&mut self) -> Option<Request> {
        std::iter::from_fn(|| self.unanswered.pop_front()).find_map(|(made, _)| match made {
            Move::Request(request) => Some(request),
            Move::Outlay { .. } => None,
        })
    }

    /// Ends the outlays up to tick `acknowledged`.
    pub(crate) fn settle(&mut self, acknowledged: u64) {
        self.unanswered.retain(
            |&(made, _)| !matches!(made, Move::Outlay { sequence, .. } if sequence <= acknowledged),
        );
    }

    /// Makes the unanswered moves on a `player` who has just come from the server.
    pub(crate) fn replay(&self, player: &mut PlayerState, registry: &Registry) {
        self.unanswered.iter().for_each(|&(made, slot)| make(made, slot, player, registry));
    }

    fn begin(&mut self, made: Move, player: &mut PlayerState, registry: &Registry) {
        make(made, self.selected, player, registry);
        if self.unanswered.len() == MOST_UNANSWERED {
            self.unanswered.pop_front();
        }
        self.unanswered.push_back((made, self.selected));
    }
}

/// Whatever is thrown, or does not fit, is left for the server to drop.
fn make(made: Move, selected: usize, player: &mut PlayerState, registry: &Registry) {
    let mut inventory = Inventory::new(player.slots);
    inventory.select(selected);
    match made {
        _ if player.vitals.death.is_some() => {}
        Move::Outlay { outlay: Outlay::Thrown(count), .. } => _ = inventory.take_held(count),
        Move::Outlay { outlay: Outlay::Spent(given), .. } => {
            inventory.take_held(1);
            given.and_then(|item| inventory.receive_in_hand(item, registry));
        }
        Move::Request(Request::CloseMenu) => {
            let menu = std::mem::take(&mut player.menu);
            if menu.grid_width().is_some() {
                inventory.grid[..menu.slots.len()].copy_from_slice(&menu.slots);
            }
            inventory.cursor = player.cursor.take();
            inventory.put_away(registry);
        }
        Move::Request(request) => {
            let (carried, cursor) = (&mut inventory.slots, &mut player.cursor);
            let (menu, thrown) = (&mut player.menu, &mut Vec::new());
            Desk { carried, cursor, menu, thrown, registry }.grant(request, player.mode);
            player.menu.product = product_of(&player.menu, registry);
        }
    }
    player.slots = inventory.slots;
}

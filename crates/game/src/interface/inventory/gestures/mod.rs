//! Turns what the mouse and keys do over slots into requests, as in Java Edition.
//!
//! It hears each press and move as it comes, not once a frame, so their order is never lost.

mod drag;
mod offers;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use scree_blocks::{ItemId, RecipeId, Registry, Stack};
use scree_protocol::{Click, INVENTORY_SLOTS, PlayerState, Request, Slot};

use self::drag::Drag;
pub(super) use self::drag::Preview;
use crate::window::input::MouseSide;

const DOUBLE_CLICK: Duration = Duration::from_millis(250);

/// What the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Slot(Slot),
    /// An item in the creative picker.
    Offer(ItemId),
    /// The part of the picker that lists no item.
    Shelf,
    Recipe(RecipeId),
    /// Any other part of the screen's slab.
    Sheet,
    Outside,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Touch {
    Move,
    Down { side: MouseSide, with_shift: bool, at: Instant },
    Up(MouseSide),
    Hotbar(usize),
    Throw { whole: bool },
    Copy,
}

#[derive(Default)]
pub(super) struct Gestures {
    /// How late a press may be heard, since none is while a frame is drawn.
    pub lag: Duration,
    /// The selected hotbar slot.
    pub in_hand: usize,
    drag: Option<Drag>,
    /// A click that the next may make a double one.
    first_click: Option<FirstClick>,
}

#[derive(Clone, Copy)]
struct FirstClick {
    slot: Slot,
    at: Instant,
    /// What it sent across, if it was made with Shift.
    shifted: Option<ItemId>,
}

impl Gestures {
    /// `player` must show the outcome of all that was asked before.
    pub(super) fn follow(
        &mut self,
        touch: Touch,
        spot: Spot,
        player: &PlayerState,
        registry: &Registry,
    ) -> Vec<Request> {
        let clicks = match (touch, spot) {
            (Touch::Move, _) => {
                self.first_click.take_if(|first| spot != Spot::Slot(first.slot));
                if let (Some(drag), Spot::Slot(slot)) = (&mut self.drag, spot) {
                    drag.enter(slot, player, registry);
                }
                Vec::new()
            }
            (Touch::Up(side), _) => {
                let drag = self.drag.take_if(|drag| drag.side == side);
                Vec::from_iter(drag.and_then(|drag| drag.finish(spot)))
            }
            // The other button, or any key, calls a drag off.
            _ if self.drag.take().is_some() => Vec::new(),
            (_, Spot::Offer(_) | Spot::Shelf) => {
                return Vec::from_iter(offers::request(
                    touch,
                    spot,
                    self.in_hand,
                    player,
                    registry,
                ));
            }
            (Touch::Down { with_shift, .. }, Spot::Recipe(recipe)) => {
                return lay_out(recipe, with_shift, player, registry);
            }
            (Touch::Down { side, with_shift, at }, Spot::Slot(slot)) => {
                let first = self.first_click.take().filter(|first| {
                    let is_soon = at - first.at <= DOUBLE_CLICK + self.lag.min(DOUBLE_CLICK);
                    is_soon && first.slot == slot && side == MouseSide::Left
                });
                if let Some(clicks) = first.and_then(|first| first.doubled(with_shift, player)) {
                    return clicks.into_iter().map(Request::Click).collect();
                }
                if side == MouseSide::Left && slot != Slot::Product {
                    let shifted = stack_in(player, slot).filter(|_| with_shift).map(|it| it.item);
                    self.first_click = Some(FirstClick { slot, at, shifted });
                }
                Vec::from_iter(self.press(side, with_shift, slot, player, registry))
            }
            (Touch::Down { side, .. }, Spot::Sheet) if player.cursor.is_some() => {
                self.drag = Some(Drag::new(side));
                Vec::new()
            }
            (Touch::Down { side, .. }, Spot::Outside) if player.cursor.is_some() => {
                vec![Click::ThrowCursor { whole: side == MouseSide::Left }]
            }
            (Touch::Hotbar(key), Spot::Slot(slot)) => vec![Click::Hotbar(slot, key)],
            (Touch::Throw { whole }, Spot::Slot(slot)) => vec![Click::Throw { slot, whole }],
            (Touch::Copy, Spot::Slot(slot)) => vec![Click::Copy(slot)],
            _ => Vec::new(),
        };
        clicks.into_iter().map(Request::Click).collect()
    }

    /// How the slots would be if the button were let go now.
    pub(super) fn preview(&self, player: &PlayerState, registry: &Registry) -> Preview {
        let spread = self.drag.as_ref().and_then(|drag| drag.preview(player, registry));
        spread.unwrap_or(Preview { slots: Vec::new(), cursor: player.cursor })
    }

    /// Taking happens at once. Putting down waits for the release, since it may become a drag.
    fn press(
        &mut self,
        side: MouseSide,
        with_shift: bool,
        slot: Slot,
        player: &PlayerState,
        registry: &Registry,
    ) -> Option<Click> {
        if with_shift {
            Some(Click::Shift(slot))
        } else if player.cursor.is_none() || slot == Slot::Product {
            Some(plain_click(side, slot))
        } else {
            self.drag.insert(Drag::new(side)).enter(slot, player, registry);
            None
        }
    }
}

impl FirstClick {
    /// What a second click does, if it is anything but a click like any other.
    fn doubled(self, with_shift: bool, player: &PlayerState) -> Option<Vec<Click>> {
        player.cursor?;
        if !with_shift {
            return stack_in(player, self.slot).is_none().then(|| vec![Click::Gather]);
        }
        // With a stack on the cursor, it sends across all of the kind that the first one sent.
        let item = self.shifted?;
        let neighbours: Vec<_> = match self.slot {
            Slot::Carried(_) => (0..INVENTORY_SLOTS).map(Slot::Carried).collect(),
            _ => (0..player.menu.slots.len()).map(Slot::Menu).collect(),
        };
        let is_alike = |&slot: &Slot| stack_in(player, slot).is_some_and(|it| it.item == item);
        let has_other_side = player.menu.block.is_some();
        has_other_side.then(|| neighbours.into_iter().filter(is_alike).map(Click::Shift).collect())
    }
}

/// A stack on the cursor is first put down, since what has just been made is often the next part.
pub(super) fn lay_out(
    recipe: RecipeId,
    most: bool,
    player: &PlayerState,
    registry: &Registry,
) -> Vec<Request> {
    let home = player.cursor.and_then(|held| {
        let fits = |&index: &usize| drag::room(player.slots[index], held, registry) >= held.count;
        (0..INVENTORY_SLOTS).filter(fits).min_by_key(|&index| player.slots[index].is_none())
    });
    let put_down = home.map(|index| Request::Click(Click::Primary(Slot::Carried(index))));
    put_down.into_iter().chain([Request::FillGrid { recipe, most }]).collect()
}

pub(super) fn stack_in(player: &PlayerState, slot: Slot) -> Option<Stack> {
    match slot {
        Slot::Carried(index) => *player.slots.get(index)?,
        Slot::Menu(index) => *player.menu.slots.get(index)?,
        Slot::Product => player.menu.product,
    }
}

fn plain_click(side: MouseSide, slot: Slot) -> Click {
    match side {
        MouseSide::Left => Click::Primary(slot),
        MouseSide::Right => Click::Secondary(slot),
    }
}

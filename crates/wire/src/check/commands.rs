//! What a client may ask for. Whether they are allowed it is for the server to say.

use scree_blocks::{Registry, Stack};
use scree_protocol::{
    Click, HOTBAR_SLOTS, INVENTORY_SLOTS, LONGEST_CHAT, MOST_MENU_SLOTS, Measure, Order, Request,
    Ruling, Slot, SlotSet,
};

use super::Check;
use crate::Fault;
use crate::bytes::ensure;

fn check_index(index: usize, slots: usize) -> Result<(), Fault> {
    ensure(index < slots, "a slot that is not there")
}

impl Check for Slot {
    fn check(&self, _: &Registry) -> Result<(), Fault> {
        match *self {
            Self::Carried(index) => check_index(index, INVENTORY_SLOTS),
            Self::Menu(index) => check_index(index, MOST_MENU_SLOTS),
            Self::Product => Ok(()),
        }
    }
}

impl Check for Click {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        match *self {
            Self::Primary(slot)
            | Self::Secondary(slot)
            | Self::Shift(slot)
            | Self::Copy(slot)
            | Self::Throw { slot, .. } => slot.check(registry),
            Self::Hotbar(slot, index) => slot.check(registry).and(check_index(index, HOTBAR_SLOTS)),
            Self::Spread { slots, .. } => {
                ensure(slots.iter().collect::<SlotSet>() == slots, "a slot that is not there")
            }
            Self::Gather | Self::ThrowCursor { .. } => Ok(()),
        }
    }
}

impl Check for Request {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        match *self {
            Self::Click(click) => click.check(registry),
            Self::FillGrid { recipe, .. } => recipe.check(registry),
            Self::Recall(spot) => spot.feet.check(registry),
            Self::SwapSlots(one, other) => check_index(one.max(other), INVENTORY_SLOTS),
            Self::Conjure { slot, item } => {
                check_index(slot, INVENTORY_SLOTS).and(item.check(registry))
            }
            Self::ConjureCursor(Some(stack)) => check_conjured(stack, registry),
            Self::ConjureCursor(None) | Self::CloseMenu | Self::Respawn => Ok(()),
        }
    }
}

/// Too many of an item do no harm: a cursor takes a full stack at most.
fn check_conjured(stack: Stack, registry: &Registry) -> Result<(), Fault> {
    stack.check(registry)?;
    ensure(
        stack.wear <= registry.item(stack.item).durability.unwrap_or(0),
        "a stack that cannot be",
    )
}

impl Check for Order {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        match *self {
            Self::Teleport { feet } => feet.check(registry),
            Self::Give { item, .. } => item.check(registry),
            Self::SetTime(ticks) | Self::AddTime(ticks) => {
                ensure(ticks <= u32::MAX.into(), "a time too far off")
            }
            Self::Fill { region, state } => (region, state).check(registry),
            Self::SetMode(_)
            | Self::TellTime
            | Self::Undo
            | Self::Redo
            | Self::TellSeed
            | Self::TellPlayers => Ok(()),
        }
    }
}

/// Each is a line that somebody typed.
impl Check for String {
    fn check(&self, _: &Registry) -> Result<(), Fault> {
        ensure(self.chars().count() <= LONGEST_CHAT, "a line that is too long")
    }
}

impl Check for Ruling {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        self.player.check(registry)?;
        match &self.measure {
            Measure::Kick(reason) | Measure::Ban(reason) => reason.check(registry),
            Measure::Pardon
            | Measure::Op
            | Measure::Deop
            | Measure::Release
            | Measure::SetMode(_)
            | Measure::Visit => Ok(()),
        }
    }
}

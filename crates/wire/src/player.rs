//! A client's own player, in parts that change at different rates.

use glam::DVec3;
use scree_blocks::{Registry, Stack};
use scree_physics::{Input, Keys};
use scree_protocol::{HOTBAR_SLOTS, PlayerState, Stride};
use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::bytes::{Reader, ensure};
use crate::check::{Check, check_look};
use crate::echo::Echo;

/// An [`Input`] and the selected hotbar slot.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Steering {
    keys: u32,
    pub(crate) look: [f32; 2],
    pub(crate) slot: usize,
}

impl Steering {
    pub(crate) fn new(input: Input, slot: usize) -> Self {
        Self { keys: input.keys.bits(), look: [input.yaw, input.pitch], slot }
    }

    pub(crate) fn input(self) -> Input {
        Input::new(Keys::from_bits(self.keys), self.look[0], self.look[1])
    }
}

impl Check for Steering {
    fn check(&self, _: &Registry) -> Result<(), Fault> {
        check_look(self.look)?;
        ensure(Keys::from_bits(self.keys).bits() == self.keys, "an unknown key")?;
        ensure(self.slot < HOTBAR_SLOTS, "a slot that is not there")
    }
}

/// What each end remembers of the player.
#[derive(Default)]
pub(crate) struct PlayerEchoes {
    /// Strides share it, since each begins where the last step ended.
    walker: Echo,
    steering: Echo,
    carried: Echo,
    menu: Echo,
    condition: Echo,
}

impl PlayerEchoes {
    pub(crate) fn put_stride(&mut self, out: &mut Vec<u8>, stride: &Stride) {
        self.walker.put(out, &stride.walker);
        self.steering.put(out, &Steering::new(stride.input, stride.slot));
    }

    pub(crate) fn take_stride(&mut self, reader: &mut Reader<'_>) -> Result<Stride, Fault> {
        let walker = self.walker.take(reader)?;
        let steering: Steering = self.steering.take(reader)?;
        Ok(Stride { walker, input: steering.input(), slot: steering.slot })
    }

    pub(crate) fn put(&mut self, out: &mut Vec<u8>, player: &PlayerState) {
        let PlayerState { walker, mode, slots, cursor, menu, vitals, spills } = player;
        self.walker.put(out, walker);
        self.carried.put(out, &(&slots[..], cursor));
        self.menu.put(out, menu);
        self.condition.put(out, &(mode, vitals, spills));
    }

    pub(crate) fn take(&mut self, reader: &mut Reader<'_>) -> Result<PlayerState, Fault> {
        let walker = self.walker.take(reader)?;
        let (slots, cursor): (Vec<Option<Stack>>, _) = self.carried.take(reader)?;
        let slots = slots.try_into().or(Err(Fault::Invalid("an inventory of the wrong size")))?;
        let menu = self.menu.take(reader)?;
        let (mode, vitals, spills): (_, _, Vec<DVec3>) = self.condition.take(reader)?;
        Ok(PlayerState { walker, mode, slots, cursor, menu, vitals, spills })
    }
}

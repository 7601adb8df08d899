//! A player who hangs about a chest, and clicks and throws at random.

use std::net::SocketAddr;

use fastrand::Rng;
use glam::DVec3;
use scree_net::relay::Relay;
use scree_net::{Dial, Identity};
use scree_physics::{Input, Keys};
use scree_protocol::{Click, Controls, HOTBAR_SLOTS, Request, Slot};

use super::bad_network;
use super::guest::{Guest, dial};

/// Its middle.
pub(super) const CHEST: DVec3 = DVec3::new(8.5, -59.5, 8.5);
/// All keep to so few slots that they often reach for the same one.
const SHARED_SLOTS: usize = 3;

pub(super) struct Juggler {
    guest: Guest,
    relay: Relay,
    random: Rng,
}

impl Juggler {
    pub(super) fn join(server: SocketAddr, name: &str, key: &Identity, mut random: Rng) -> Self {
        let relay = bad_network(server, random.u64(..));
        let guest = Guest::join(Dial { identity: key.clone(), ..dial(relay.address(), name) });
        Self { guest, relay, random }
    }

    /// One tick of circling the chest, which takes them over what the others have thrown.
    pub(super) fn juggle(&mut self) {
        let client = &self.guest.client;
        let way = CHEST - client.walker().eye(&client.tuning);
        let distance = way.with_y(0.0).length();
        let keys = if distance > 2.0 { Keys::FORWARD | Keys::LEFT } else { Keys::LEFT };
        let [yaw, pitch] = [(-way.x).atan2(way.z), (-way.y).atan2(distance)].map(f64::to_degrees);
        let controls = Controls {
            movement: Input::new(keys, yaw as f32, pitch as f32),
            use_item: client.player.menu.block.is_none() && self.random.bool(),
            throw: self.random.u8(..10) == 0,
            slot: self.random.usize(..HOTBAR_SLOTS),
            ..Controls::default()
        };
        if self.guest.try_tick(controls) && self.random.bool() {
            let request = self.any_request();
            self.guest.request(request);
        }
    }

    fn any_request(&mut self) -> Request {
        let random = &mut self.random;
        let (own, whole) = (random.usize(..HOTBAR_SLOTS), random.bool());
        let slot = if random.bool() {
            Slot::Carried(own)
        } else {
            Slot::Menu(random.usize(..SHARED_SLOTS))
        };
        Request::Click(match random.u8(..20) {
            0 => return Request::CloseMenu,
            1 => Click::ThrowCursor { whole },
            2 => Click::Throw { slot, whole },
            3 => Click::Gather,
            4..6 => Click::Hotbar(slot, own),
            6..8 => Click::Shift(slot),
            8..13 => Click::Secondary(slot),
            _ => Click::Primary(slot),
        })
    }

    /// Mostly the line just goes dead. Returns whether they had a stack on the cursor.
    pub(super) fn leave(mut self) -> bool {
        if self.random.u8(..4) > 0 {
            self.relay.cut();
        }
        self.guest.client.player.cursor.is_some()
    }
}

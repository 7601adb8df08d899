//! What a player can turn on and off for the moment. Unlike settings, these are not kept.

use scree_settings::Action;

use crate::window::Perspective;
use crate::window::input::Signal;

pub(crate) struct Switches {
    pub hud: bool,
    pub debug_panel: bool,
    pub collision_boxes: bool,
    pub readout: bool,
    /// Only while its key is held.
    pub players: bool,
    pub perspective: Perspective,
    /// The debug key toggles the panel as it is let go, unless it was held for another key.
    is_debug_key_alone: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            hud: true,
            debug_panel: false,
            collision_boxes: false,
            readout: false,
            players: false,
            perspective: Perspective::FirstPerson,
            is_debug_key_alone: false,
        }
    }
}

impl Switches {
    pub(crate) fn follow(&mut self, signal: Signal) {
        match signal {
            Signal::Pressed(Action::HideInterface) => self.hud ^= true,
            Signal::Pressed(Action::Readout) => self.readout ^= true,
            Signal::Pressed(Action::Players) => self.players = true,
            Signal::Released(Action::Players) => self.players = false,
            Signal::Pressed(Action::Perspective) => self.perspective = self.perspective.next(),
            Signal::Pressed(Action::Debug) => self.is_debug_key_alone = true,
            Signal::Released(Action::Debug) => self.debug_panel ^= self.is_debug_key_alone,
            Signal::Pressed(Action::CollisionBoxes) => {
                self.collision_boxes ^= true;
                self.is_debug_key_alone = false;
            }
            // Java Edition's players will hold F3 for this, though F4 is enough.
            Signal::Pressed(Action::GameMode) => self.is_debug_key_alone = false,
            _ => {}
        }
    }
}

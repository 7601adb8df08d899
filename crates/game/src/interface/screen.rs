//! The screens that can lie over a world, and when one gives way to another.

use std::path::PathBuf;

use scree_protocol::PlayerState;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Playing,
    /// The backpack, or in creative mode the picker.
    Inventory,
    /// A table, furnace, chest or hopper.
    Station,
    Console,
    Dead,
    Paused,
    /// The player tried to leave, and must now say what to do.
    SaveFailed {
        cause: String,
        bound_for: Destination,
    },
    /// The same, from a tour that they have changed.
    Unkept {
        bound_for: Destination,
    },
    /// The same, from a world that others are playing in.
    Guests {
        bound_for: Destination,
    },
    /// The form that opens the world to the LAN.
    Inviting,
    /// This file was dropped on the window.
    Dropped(PathBuf),
}

/// Where a player who leaves a world goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Title,
    Desktop,
    DroppedFile,
}

impl Screen {
    /// A world that is played alone stands still under it.
    pub(crate) fn is_a_pause(&self) -> bool {
        matches!(
            self,
            Self::Paused
                | Self::SaveFailed { .. }
                | Self::Unkept { .. }
                | Self::Guests { .. }
                | Self::Inviting
                | Self::Dropped(_)
        )
    }

    pub(crate) fn has_slots(&self) -> bool {
        matches!(self, Self::Inventory | Self::Station)
    }

    /// The screen that must take this one's place. It goes by how the player is and not by what
    /// has happened to them, so nothing is missed during a pause, or between two runs.
    pub(crate) fn called_for_by(&self, player: &PlayerState) -> Option<Self> {
        let next = match self {
            _ if self.is_a_pause() => return None,
            _ if player.vitals.death.is_some() => Self::Dead,
            Self::Console => return None,
            _ if player.menu.block.is_some() => Self::Station,
            Self::Inventory => return None,
            _ => Self::Playing,
        };
        (next != *self).then_some(next)
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;
    use scree_blocks::StateId;
    use scree_physics::Walker;
    use scree_protocol::{Death, GameMode, Harm};

    use super::Screen::*;
    use super::*;

    #[test]
    fn an_open_block_brings_its_screen_and_only_a_pause_hides_death() {
        let idle = PlayerState::new(Walker::new(DVec3::ZERO), GameMode::Survival);
        let (mut visiting, mut dead) = (idle.clone(), idle.clone());
        visiting.menu.block = Some((scree_blocks::Station::Table, StateId::AIR));
        dead.vitals.death = Some(Death { harm: Harm::Fall, spill: None });
        for (screen, player, next) in [
            (Playing, &idle, None),
            (Inventory, &idle, None),
            (Station, &idle, Some(Playing)),
            (Dead, &idle, Some(Playing)),
            (Playing, &visiting, Some(Station)),
            (Inventory, &visiting, Some(Station)),
            (Console, &dead, Some(Dead)),
            (Station, &dead, Some(Dead)),
            (Paused, &dead, None),
        ] {
            assert_eq!(screen.called_for_by(player), next, "{screen:?}");
        }
    }
}

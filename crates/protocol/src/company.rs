//! The other players: what is seen of them, what they may be called and say, and who keeps order.

use glam::DVec3;
use scree_blocks::ItemId;
use scree_physics::Pose;
use scree_world::BlockPos;
use serde::{Deserialize, Serialize};

use crate::{GameMode, PlayerId};

pub const LONGEST_NAME: usize = 16;
/// In characters, of a line of chat or a reason.
pub const LONGEST_CHAT: usize = 256;

/// Another player, as anyone nearby can see them. The dead are not seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub id: PlayerId,
    /// Counts the ticks of theirs that the server has run, and wraps round.
    pub turns: u8,
    pub feet: DVec3,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    pub pose: Pose,
    pub on_ground: bool,
    pub held: Option<ItemId>,
    /// Whether they swung an arm in this tick.
    pub swings: bool,
    pub eats: bool,
    pub is_hurt: bool,
    /// The bed that they lie in.
    pub bed: Option<BlockPos>,
    /// The block that they are mining, and how far they have got, from 0 to 1.
    pub mining: Option<(BlockPos, f32)>,
}

/// Something done to a player, who is named in any case. Only operators may ask for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub player: String,
    pub measure: Measure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// With a reason, which may be empty.
    Kick(String),
    Ban(String),
    Pardon,
    Op,
    Deop,
    /// Gives the name, and all that goes with it, to the next key that joins under it.
    Release,
    SetMode(GameMode),
    /// Takes whoever asks to where the player is.
    Visit,
}

/// Names are ASCII, so that none can pass for another. An error is a sentence for the player.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_allowed = |letter: u8| letter.is_ascii_alphanumeric() || letter == b'_';
    if (1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(is_allowed) {
        return Ok(());
    }
    Err(format!("A name is 1 to {LONGEST_NAME} of the letters A to Z, digits and _"))
}

/// `text` as one line that can only be read: it cannot steer a terminal, start a new line in a log
/// or turn the writing round.
pub fn plain_line(text: &str) -> String {
    scree_text::printable(text).trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_short_and_plain() {
        let names =
            ["Ada", "a_1", "sixteen_letters_", "", "seventeen_letters", "a b", "Аda", "a\n"];
        let allowed = names.map(|name| check_name(name).is_ok());
        assert_eq!(allowed, [true, true, true, false, false, false, false, false]);
    }

    #[test]
    fn a_plain_line_keeps_its_words_and_loses_what_steers() {
        assert_eq!(plain_line(" é <b>\r\n\u{1b}[2J\u{202e}x\u{9b}"), "é <b>   [2J x");
    }
}

//! From a client to the server.

use std::sync::Arc;

use scree_blocks::{ItemId, Registry};
use scree_protocol::{Command, Controls, Hindrance, Order, Request, Ruling};
use serde::{Deserialize, Serialize};

use crate::bytes::{Reader, at_most, bytes_of};
use crate::check::Check;
use crate::limits::{LONGEST_COMMAND, LONGEST_PASTE};
use crate::player::Steering;
use crate::{Fault, paste};

/// The first byte of a paste, which no variant of [`Brief`] has.
const PASTE: u8 = 0x7f;

/// Every command but a paste.
#[derive(Serialize, Deserialize)]
enum Brief {
    Tick {
        sequence: u64,
        steering: Steering,
        hands: [bool; 4],
        hindrance: Hindrance,
        tool: Option<ItemId>,
    },
    Request(Request),
    Order(Order),
    SetViewDistance(u8),
    Chat(String),
    Rule(Ruling),
}

impl Check for Brief {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        match self {
            Self::Tick { sequence, steering, tool, .. } => {
                (*sequence, *steering).check(registry).and(tool.check(registry))
            }
            Self::Request(request) => request.check(registry),
            Self::Order(order) => order.check(registry),
            Self::SetViewDistance(_) => Ok(()),
            Self::Chat(line) => line.check(registry),
            Self::Rule(ruling) => ruling.check(registry),
        }
    }
}

/// Whether a command that begins with this byte is a paste.
pub fn is_paste(first: u8) -> bool {
    first == PASTE
}

/// Refuses whatever [`decode_command`] would, so that a player's slip does not cost them the line.
pub fn encode_command(command: Command, registry: &Registry) -> Result<Vec<u8>, Fault> {
    let brief = match command {
        Command::Tick { sequence, controls, hindrance, tool } => {
            let Controls { movement, attack, use_item, throw, whole_stack, slot } = controls;
            let hands = [attack, use_item, throw, whole_stack];
            Brief::Tick {
                sequence,
                steering: Steering::new(movement, slot),
                hands,
                hindrance,
                tool,
            }
        }
        Command::Request(request) => Brief::Request(request),
        Command::Order(order) => Brief::Order(order),
        Command::SetViewDistance(columns) => Brief::SetViewDistance(columns),
        Command::Chat(line) => Brief::Chat(line),
        Command::Rule(ruling) => Brief::Rule(ruling),
        Command::Paste(patch) => {
            let bytes = [&[PASTE], &*paste::encode(&patch, registry)?].concat();
            return at_most(bytes.len(), LONGEST_PASTE).and(Ok(bytes));
        }
    };
    brief.check(registry)?;
    let bytes = bytes_of(&brief);
    at_most(bytes.len(), LONGEST_COMMAND).and(Ok(bytes))
}

pub fn decode_command(bytes: &[u8], registry: &Registry) -> Result<Command, Fault> {
    if let [PASTE, packed @ ..] = bytes {
        at_most(bytes.len(), LONGEST_PASTE)?;
        return Ok(Command::Paste(Arc::new(paste::decode(packed, registry)?)));
    }
    at_most(bytes.len(), LONGEST_COMMAND)?;
    Ok(match Reader::whole(bytes, registry, Reader::take)? {
        Brief::Tick { sequence, steering, hands, hindrance, tool } => {
            let [attack, use_item, throw, whole_stack] = hands;
            let (movement, slot) = (steering.input(), steering.slot);
            let controls = Controls { movement, attack, use_item, throw, whole_stack, slot };
            Command::Tick { sequence, controls, hindrance, tool }
        }
        Brief::Request(request) => Command::Request(request),
        Brief::Order(order) => Command::Order(order),
        Brief::SetViewDistance(columns) => Command::SetViewDistance(columns),
        Brief::Chat(line) => Command::Chat(line),
        Brief::Rule(ruling) => Command::Rule(ruling),
    })
}

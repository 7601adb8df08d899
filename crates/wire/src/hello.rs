//! The first thing that a client says.
//!
//! Its head never changes, so that any two versions can tell that they differ: `SCREE`, the
//! protocol as a little-endian `u32`, the registry's fingerprint as a little-endian `u64`, and the
//! game's version as a byte of length and that much UTF-8.

use scree_blocks::Registry;
use scree_protocol::plain_line;

use crate::Fault;
use crate::bytes::{Reader, bytes_of, cut};

/// It goes up with every change to what is sent or to what it means.
pub const PROTOCOL: u32 = 1;
const MAGIC: &[u8] = b"SCREE";
const LONGEST_GAME_VERSION: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub protocol: u32,
    /// Of the blocks, items and recipes, whose ids travel as they are.
    pub registry: u64,
    /// For people. Two versions of the game that agree on the rest can play together.
    pub game: String,
}

impl Version {
    pub fn of(registry: &Registry) -> Self {
        let game = env!("CARGO_PKG_VERSION").to_owned();
        Self { protocol: PROTOCOL, registry: fingerprint(registry), game }
    }

    fn split_from(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (protocol, rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (registry, rest) = rest.split_first_chunk()?;
        let (&length, rest) = rest.split_first()?;
        let (game, rest) = rest.split_at_checked(length.into())?;
        let version = Self {
            protocol: u32::from_le_bytes(*protocol),
            registry: u64::from_le_bytes(*registry),
            game: plain_line(cut(&String::from_utf8_lossy(game), LONGEST_GAME_VERSION)),
        };
        Some((version, rest))
    }
}

/// FNV-1a, of all that decides what an id stands for.
fn fingerprint(registry: &Registry) -> u64 {
    let blocks = (registry.blocks())
        .map(|block| bytes_of(&(block.name(), block.properties().collect::<Vec<_>>())));
    let items = (registry.items().iter())
        .map(|item| bytes_of(&(&item.name, item.max_stack, item.durability)));
    let recipes = registry.recipes().iter().map(|recipe| {
        let cells = recipe.layout(3).into_iter().flatten();
        let cells: Vec<_> = cells.map(|cell| cell.map(|ingredient| ingredient.items())).collect();
        bytes_of(&(recipe.product, cells))
    });
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    blocks.chain(items).chain(recipes).flatten().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hello {
    /// As it came: it has yet to pass [`check_name`](scree_protocol::check_name).
    pub name: String,
    /// Its SHA-256, so that a password may be of any length.
    pub password: Option<[u8; 32]>,
    pub view_distance: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HelloError {
    #[error("{}", mismatch(client, server))]
    Mismatch { client: Version, server: Version },
    #[error(transparent)]
    Malformed(#[from] Fault),
}

fn mismatch(client: &Version, server: &Version) -> String {
    let describe = |version: &Version| {
        if client.protocol == server.protocol {
            format!("Scree {} (blocks {:016x})", version.game, version.registry)
        } else {
            format!("Scree {} (protocol {})", version.game, version.protocol)
        }
    };
    let (client, server) = (describe(client), describe(server));
    format!("The server runs {server} and the player has {client}. Both need the same version.")
}

impl Hello {
    pub fn encode(&self, version: &Version) -> Vec<u8> {
        let game = cut(&version.game, LONGEST_GAME_VERSION).as_bytes();
        let (protocol, registry) = (version.protocol.to_le_bytes(), version.registry.to_le_bytes());
        let body = bytes_of(&(&self.name, self.password, self.view_distance));
        [MAGIC, &protocol, &registry, &[game.len() as u8], game, &body].concat()
    }

    pub fn decode(bytes: &[u8], server: &Version, registry: &Registry) -> Result<Self, HelloError> {
        let (client, body) = Version::split_from(bytes).ok_or(Fault::Garbled)?;
        if (client.protocol, client.registry) != (server.protocol, server.registry) {
            return Err(HelloError::Mismatch { client, server: server.clone() });
        }
        let (name, password, view_distance): (&str, _, _) =
            Reader::whole(body, registry, Reader::take)?;
        Ok(Self { name: name.to_owned(), password, view_distance })
    }
}

//! What a file is, by its first bytes.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::compression::{Compression, too_many_bytes};
use crate::{Fault, anvil};

/// A region's header.
const HEAD_BYTES: u64 = 8192;
const COMPOUND: u8 = 10;

pub(crate) enum Kind {
    Folder,
    /// NBT, or something compressed that may be.
    Nbt,
    Region,
    /// JSON, such as a scenario.
    Json,
    /// Holds what to say about it.
    Other(Fault),
}

pub(crate) fn kind_of(path: &Path) -> Result<Kind, Fault> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Ok(Kind::Folder);
    } else if !metadata.is_file() {
        return Ok(Kind::Other(Fault::NotABuild("a pipe or a device, and not a file")));
    }
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(match () {
        () if anvil::is_header(&head) => Kind::Region,
        () if is_text(&head) && head.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{') => {
            Kind::Json
        }
        () if is_text(&head) => Kind::Other(Fault::NotABuild("text, such as a web page")),
        () if Compression::of(&head) != Compression::None => Kind::Nbt,
        () => match check_nbt(&head) {
            Ok(()) => Kind::Nbt,
            Err(fault) => Kind::Other(fault),
        },
    })
}

/// Refuses what does not begin as Java Edition's NBT does.
pub(crate) fn check_nbt(bytes: &[u8]) -> Result<(), Fault> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES as usize)];
    let holds = |text: &[u8]| head.windows(text.len()).any(|window| window == text);
    Err(match *head {
        [] => Fault::NotABuild("empty"),
        // A version and a length come first there.
        [1..=20, 0, 0, 0, _, _, _, 0, COMPOUND, 0, 0, ..] => Fault::Bedrock("world"),
        // The length of the first name is little-endian.
        [COMPOUND, 0, 0, 1..=12, 1..=255, 0, b'A'..=b'z', ..] => Fault::Bedrock("structure"),
        [COMPOUND, ..] => return Ok(()),
        [b'P', b'K', ..] if holds(b"levelname.txt") || holds(b"db/CURRENT") || holds(b".ldb") => {
            Fault::Bedrock("world")
        }
        [b'P', b'K', 3, 4, ..] | [b'R', b'a', b'r', b'!', ..] | [b'7', b'z', 0xbc, ..] => {
            Fault::Archive
        }
        _ if head.get(257..262) == Some(b"ustar") => Fault::Archive,
        [0x1f] => Fault::CutOff,
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => Fault::NotABuild("a picture"),
        _ if head.iter().all(|&byte| byte == 0) => Fault::NotABuild("empty, but for zeros"),
        _ => Fault::NotABuild("not in a format that Scree knows"),
    })
}

fn is_text(head: &[u8]) -> bool {
    let is_utf16 = matches!(head, [0xff, 0xfe, _, 0, ..] | [0xfe, 0xff, 0, ..]);
    let is_plain = head.iter().all(|&byte| byte >= b' ' || byte.is_ascii_whitespace());
    is_utf16 || is_plain && !head.is_empty()
}

/// The whole of a file that has `limit` bytes at most.
pub(crate) fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, Fault> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(Fault::Missing);
    } else if metadata.len() > limit as u64 {
        return Err(too_many_bytes("is", limit));
    }
    Ok(fs::read(path)?)
}

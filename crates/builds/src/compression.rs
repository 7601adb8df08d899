//! Unpacks gzip, zlib and LZ4, and refuses a bomb before it has taken much memory.

use std::borrow::Cow;
use std::io::{self, Read};

use flate2::bufread::{GzDecoder, ZlibDecoder};

use crate::Fault;

/// Up to this much is unpacked on trust. Anything longer is first measured without being kept.
const TRUSTED_BYTES: usize = 48 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Compression {
    Gzip,
    Zlib,
    Lz4,
    None,
}

impl Compression {
    /// How a file that begins with `head` is compressed.
    pub(crate) fn of(head: &[u8]) -> Self {
        match *head {
            [0x1f, 0x8b, ..] => Self::Gzip,
            [0x78, 0x01 | 0x5e | 0x9c | 0xda, ..] => Self::Zlib,
            _ => Self::None,
        }
    }

    pub(crate) fn unpack(self, packed: &[u8], limit: usize) -> Result<Cow<'_, [u8]>, Fault> {
        Ok(Cow::Owned(match self {
            Self::Gzip => inflate(|| GzDecoder::new(packed), limit)?,
            Self::Zlib => inflate(|| ZlibDecoder::new(packed), limit)?,
            Self::Lz4 => unpack_lz4(packed, limit)?,
            Self::None => return Ok(Cow::Borrowed(packed)),
        }))
    }
}

pub(crate) fn too_many_bytes(verb: &str, limit: usize) -> Fault {
    Fault::TooLarge(format!("it {verb} over {} MiB", limit >> 20))
}

fn inflate<R: Read>(start: impl Fn() -> R, limit: usize) -> Result<Vec<u8>, Fault> {
    let (mut stream, mut bytes) = (start().take(limit as u64 + 1), Vec::new());
    (&mut stream).take(TRUSTED_BYTES as u64).read_to_end(&mut bytes).map_err(explained)?;
    let rest = io::copy(&mut stream, &mut io::sink()).map_err(explained)? as usize;
    let length = bytes.len() + rest;
    if length > limit {
        return Err(too_many_bytes("unpacks to", limit));
    } else if rest > 0 {
        bytes = Vec::new();
        bytes.try_reserve_exact(length)?;
        start().read_to_end(&mut bytes).map_err(explained)?;
    }
    Ok(bytes)
}

fn explained(error: io::Error) -> Fault {
    match error.kind() {
        io::ErrorKind::UnexpectedEof | io::ErrorKind::OutOfMemory => error.into(),
        _ => Fault::damaged(format!("it cannot be unpacked ({error})")),
    }
}

/// The stream of lz4-java, which is not LZ4's own frame format: blocks, each under a header of
/// `LZ4Block`, a method, two lengths and a checksum, until one is empty.
fn unpack_lz4(mut packed: &[u8], limit: usize) -> Result<Vec<u8>, Fault> {
    const STORED: u8 = 0x10;
    let unsound = || Fault::damaged("it cannot be unpacked (corrupt LZ4 block)");
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        let (header, rest) = packed.split_first_chunk::<21>().ok_or(Fault::CutOff)?;
        let number = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|i| header[at + i])) as usize;
        let (packed_length, length, start) = (number(9), number(13), bytes.len());
        if !header.starts_with(b"LZ4Block") {
            return Err(unsound());
        } else if length == 0 {
            break;
        } else if length > limit - start {
            return Err(too_many_bytes("unpacks to", limit));
        }
        let (block, rest) = rest.split_at_checked(packed_length).ok_or(Fault::CutOff)?;
        bytes.try_reserve(length)?;
        if header[8] & 0xf0 == STORED && block.len() == length {
            bytes.extend_from_slice(block);
        } else {
            bytes.resize(start + length, 0);
            let written = lz4_flex::block::decompress_into(block, &mut bytes[start..]);
            written.ok().filter(|&written| written == length).ok_or_else(unsound)?;
        }
        packed = rest;
    }
    Ok(bytes)
}

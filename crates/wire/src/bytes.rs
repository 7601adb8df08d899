//! A message is a run of postcard values, which are checked as they are read.

use scree_blocks::Registry;
use serde::{Deserialize, Serialize};

use crate::check::Check;

/// Why a message cannot be sent, or cannot be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("bytes that are no message")]
    Garbled,
    #[error("more than the limit allows")]
    TooLarge,
    #[error("{0}")]
    Invalid(&'static str),
}

pub(crate) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Invalid(otherwise)) }
}

pub(crate) fn at_most(count: usize, most: usize) -> Result<usize, Fault> {
    if count <= most { Ok(count) } else { Err(Fault::TooLarge) }
}

/// As much of `text` as fits in `most` bytes.
pub(crate) fn cut(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}

pub(crate) fn put(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    *out = postcard::to_extend(value, std::mem::take(out)).expect("plain data always serialises");
}

pub(crate) fn bytes_of(value: &impl Serialize) -> Vec<u8> {
    let mut out = Vec::with_capacity(128);
    put(&mut out, value);
    out
}

pub(crate) fn pack(bytes: &[u8]) -> Vec<u8> {
    zstd::bulk::compress(bytes, zstd::DEFAULT_COMPRESSION_LEVEL).expect("any bytes can be packed")
}

pub(crate) fn unpack(packed: &[u8], most: usize) -> Result<Vec<u8>, Fault> {
    let stated = zstd::zstd_safe::get_frame_content_size(packed).ok().flatten();
    let length = usize::try_from(stated.ok_or(Fault::Garbled)?).map_err(|_| Fault::TooLarge)?;
    zstd::bulk::decompress(packed, at_most(length, most)?).map_err(|_| Fault::Garbled)
}

pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    pub(crate) registry: &'a Registry,
}

impl<'a> Reader<'a> {
    /// What `read` makes of `bytes`, all of which it must use.
    pub(crate) fn whole<T>(
        bytes: &'a [u8],
        registry: &'a Registry,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut reader = Self { rest: bytes, registry };
        let value = read(&mut reader)?;
        ensure(reader.rest.is_empty(), "bytes after the end of a message")?;
        Ok(value)
    }

    pub(crate) fn take<T: Deserialize<'a> + Check>(&mut self) -> Result<T, Fault> {
        let (value, rest) = postcard::take_from_bytes::<T>(self.rest).or(Err(Fault::Garbled))?;
        self.rest = rest;
        value.check(self.registry)?;
        Ok(value)
    }

    pub(crate) fn raw(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..length).ok_or(Fault::Garbled)
    }

    /// A count, and then that many of what `read` reads.
    pub(crate) fn list<T>(
        &mut self,
        most: usize,
        mut read: impl FnMut(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let count = at_most(self.take()?, most)?;
        (0..count).map(|_| read(self)).collect()
    }
}

//! Tags to bytes.

use std::io::{self, BufWriter, Write};

use flate2::write::GzEncoder;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_bytes::Bytes;

use super::{BYTES_KEY, Compound, INTS_KEY, LONGS_KEY, Tag};
use crate::{Fault, Progress};

/// The bytes that are compressed between two reports of progress.
const STRIDE: usize = 1 << 16;

pub(crate) fn to_bytes(root: &Compound<'_>) -> Result<Vec<u8>, Fault> {
    fastnbt::to_bytes(root).map_err(Fault::damaged)
}

/// `root` as one gzip stream. It should come to about `bytes` before it is compressed.
pub(crate) fn to_file(
    name: &str,
    root: &impl Serialize,
    bytes: u64,
    progress: Progress<'_>,
) -> Result<Vec<u8>, Fault> {
    let stream = GzEncoder::new(Vec::new(), flate2::Compression::default());
    let mut out = BufWriter::with_capacity(STRIDE, Metered { stream, done: 0, bytes, progress });
    let options = fastnbt::SerOpts::new().root_name(name);
    fastnbt::to_writer_with_opts(&mut out, root, options).map_err(Fault::damaged)?;
    Ok(out.into_inner().map_err(io::Error::from)?.stream.finish()?)
}

/// Tells how far the compression has come, even within one vast array.
struct Metered<'p> {
    stream: GzEncoder<Vec<u8>>,
    done: u64,
    bytes: u64,
    progress: Progress<'p>,
}

impl Write for Metered<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = self.stream.write(&bytes[..bytes.len().min(STRIDE)])?;
        self.done += taken as u64;
        (self.progress)((self.done as f32 / self.bytes as f32).min(1.0));
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Whether its length in Java's UTF-8 fits in NBT's 16 bits, which `fastnbt` does not check.
fn fits(text: &str) -> bool {
    let bytes = |unit| match unit {
        1..0x80 => 1,
        0 | 0x80..0x800 => 2,
        _ => 3,
    };
    text.len() < 1 << 15 || text.encode_utf16().map(bytes).sum::<usize>() < 1 << 16
}

impl Serialize for Compound<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.iter())
    }
}

impl Serialize for Tag<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Byte(value) => out.serialize_i8(*value),
            Self::Short(value) => out.serialize_i16(*value),
            Self::Int(value) => out.serialize_i32(*value),
            Self::Long(value) => out.serialize_i64(*value),
            Self::Float(value) => out.serialize_f32(*value),
            Self::Double(value) => out.serialize_f64(*value),
            Self::String(text) if fits(text) => out.serialize_str(text),
            Self::String(_) => Err(S::Error::custom("a text is too long for NBT")),
            Self::Bytes(bytes) => out.collect_map([(BYTES_KEY, Bytes::new(bytes))]),
            Self::Ints(bytes) => out.collect_map([(INTS_KEY, Bytes::new(bytes))]),
            Self::Longs(bytes) => out.collect_map([(LONGS_KEY, Bytes::new(bytes))]),
            Self::List(items) => out.collect_seq(items),
            Self::Compound(compound) => compound.serialize(out),
        }
    }
}

//! Tags to bytes.

use std::io::{BufWriter, Write};

use flate2::write::GzEncoder;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_bytes::Bytes;

use super::{BYTES_KEY, Compound, INTS_KEY, LONGS_KEY, Tag};
use crate::Fault;

pub(crate) fn to_bytes(root: &Compound<'_>) -> Result<Vec<u8>, Fault> {
    fastnbt::to_bytes(root).map_err(Fault::damaged)
}

/// `root` as one gzip stream.
pub(crate) fn to_file(name: &str, root: &impl Serialize) -> Result<Vec<u8>, Fault> {
    let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::default());
    let mut out = BufWriter::with_capacity(1 << 16, &mut packer);
    let options = fastnbt::SerOpts::new().root_name(name);
    fastnbt::to_writer_with_opts(&mut out, root, options).map_err(Fault::damaged)?;
    out.flush()?;
    drop(out);
    Ok(packer.finish()?)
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

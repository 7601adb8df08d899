//! Tags to bytes.

use serde::{Serialize, Serializer};
use serde_bytes::Bytes;

use super::{BYTES_KEY, Compound, INTS_KEY, LONGS_KEY, Tag};
use crate::Fault;

pub(crate) fn to_bytes(root: &Compound<'_>) -> Result<Vec<u8>, Fault> {
    fastnbt::to_bytes(root).map_err(Fault::damaged)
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
            Self::String(text) => out.serialize_str(text),
            Self::Bytes(bytes) => out.collect_map([(BYTES_KEY, Bytes::new(bytes))]),
            Self::Ints(bytes) => out.collect_map([(INTS_KEY, Bytes::new(bytes))]),
            Self::Longs(bytes) => out.collect_map([(LONGS_KEY, Bytes::new(bytes))]),
            Self::List(items) => out.collect_seq(items),
            Self::Compound(compound) => compound.serialize(out),
        }
    }
}

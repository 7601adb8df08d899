//! NBT as a tree of tags. `fastnbt` reads and writes the bytes.
//!
//! Its own tree will not do: ours borrows strings and arrays from the file, keeps the order of
//! keys so that one build always gives the same bytes, and is read under our limits.

mod compound;
mod mend;
mod read;
mod write;

use std::borrow::Cow;

pub(crate) use compound::Compound;
pub(crate) use mend::mend_strings;
pub(crate) use read::{parse, parse_streaming};
pub(crate) use write::{to_bytes, to_file};

/// Serde has no arrays, so `fastnbt` shows each as a map from one of these keys to its bytes.
const BYTES_KEY: &str = "__fastnbt_byte_array";
const INTS_KEY: &str = "__fastnbt_int_array";
const LONGS_KEY: &str = "__fastnbt_long_array";

/// Arrays stay as the file has them: big-endian bytes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tag<'a> {
    Byte(i8),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(Cow<'a, str>),
    Bytes(Cow<'a, [u8]>),
    Ints(Cow<'a, [u8]>),
    Longs(Cow<'a, [u8]>),
    List(Vec<Tag<'a>>),
    Compound(Compound<'a>),
}

impl<'a> Tag<'a> {
    pub(crate) fn ints(values: impl IntoIterator<Item = i32>) -> Self {
        Self::Ints(values.into_iter().flat_map(i32::to_be_bytes).collect())
    }

    pub(crate) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// Its value, if it is of that kind.
    pub(crate) fn to<'t, T: FromTag<'t, 'a>>(&'t self) -> Option<T> {
        T::from_tag(self)
    }
}

macro_rules! tag_from {
    ($($source:ty => $kind:ident),*) => {$(
        impl<'a> From<$source> for Tag<'a> {
            fn from(value: $source) -> Self {
                Self::$kind(value.into())
            }
        }
    )*};
}

tag_from!(i8 => Byte, i16 => Short, i32 => Int, i64 => Long, f32 => Float, f64 => Double);
tag_from!(&'a str => String, String => String, Compound<'a> => Compound);

/// A value that tags can hold. Programs disagree on the widths of numbers, so any will do.
pub(crate) trait FromTag<'t, 'a>: Sized {
    fn from_tag(tag: &'t Tag<'a>) -> Option<Self>;
}

macro_rules! from_tag {
    ($target:ty: $($pattern:pat => $value:expr),*) => {
        impl<'t, 'a> FromTag<'t, 'a> for $target {
            fn from_tag(tag: &'t Tag<'a>) -> Option<Self> {
                match tag {
                    $($pattern => $value,)*
                    _ => None,
                }
            }
        }
    };
}

from_tag!(i32:
    Tag::Byte(value) => Some((*value).into()),
    Tag::Short(value) => Some((*value).into()),
    Tag::Int(value) => Some(*value),
    Tag::Long(value) => (*value).try_into().ok()
);
from_tag!(f64: Tag::Float(value) => Some((*value).into()), Tag::Double(value) => Some(*value));
from_tag!(&'t str: Tag::String(text) => Some(text));
from_tag!(&'t [u8]: Tag::Bytes(bytes) => Some(bytes));
from_tag!(&'t [[u8; 8]]: Tag::Longs(bytes) => Some(bytes.as_chunks().0));
from_tag!(&'t [Tag<'a>]: Tag::List(items) => Some(items));
from_tag!(&'t Compound<'a>: Tag::Compound(compound) => Some(compound));
from_tag!(glam::DVec3: Tag::List(items) => triple(items).map(Self::from));
from_tag!(glam::IVec3:
    Tag::List(items) => triple(items).map(Self::from),
    Tag::Compound(axes) => axes.position(),
    Tag::Ints(bytes) => {
        let axes: [[u8; 4]; 3] = bytes.as_chunks().0.try_into().ok()?;
        Some(axes.map(i32::from_be_bytes).into())
    }
);

fn triple<'t, 'a, T: FromTag<'t, 'a>>(items: &'t [Tag<'a>]) -> Option<[T; 3]> {
    let [x, y, z] = items else { return None };
    Some([x.to()?, y.to()?, z.to()?])
}

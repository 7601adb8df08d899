//! Bytes to tags, within the limits on depth and number.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{BYTES_KEY, Compound, INTS_KEY, LONGS_KEY, Tag};
use crate::Fault;
use crate::limits::{DEPTH, TAGS};

/// Takes the items of a long list one by one, and says whether it keeps anything of size.
pub(crate) type Sink<'s, 'a> = &'s mut dyn FnMut(Tag<'a>) -> Result<bool, Fault>;

pub(crate) fn parse(bytes: &[u8]) -> Result<Compound<'_>, Fault> {
    Reader { stream: None, tags: 0, fault: None }.read(bytes)
}

/// Like [`parse`], but the root's list called `key` goes to `sink`, and is empty in the tree.
pub(crate) fn parse_streaming<'a>(
    bytes: &'a [u8],
    key: &'static str,
    sink: Sink<'_, 'a>,
) -> Result<Compound<'a>, Fault> {
    Reader { stream: Some((key, sink)), tags: 0, fault: None }.read(bytes)
}

struct Reader<'s, 'a> {
    stream: Option<(&'static str, Sink<'s, 'a>)>,
    tags: usize,
    /// Why we stopped, since serde's errors carry only text.
    fault: Option<Fault>,
}

impl<'a> Reader<'_, 'a> {
    fn read(mut self, bytes: &'a [u8]) -> Result<Compound<'a>, Fault> {
        // Nothing is set aside for the length that a list or an array claims, so any may pass.
        let options = fastnbt::DeOpts::new().max_seq_len(i32::MAX as usize);
        let mut input = fastnbt::de::Deserializer::from_bytes(bytes, options);
        match (Node { reader: &mut self, depth: 0, is_streamed: false }).deserialize(&mut input) {
            Ok(Tag::Compound(root)) => Ok(root),
            Ok(_) => Err(Fault::damaged("its NBT does not begin with a compound")),
            Err(error) => Err(self.fault.unwrap_or_else(|| explained(&error.to_string()))),
        }
    }

    fn stop<E: de::Error>(&mut self, fault: impl Into<Fault>) -> E {
        self.fault = Some(fault.into());
        E::custom("stopped")
    }

    fn push<T, E: de::Error>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), E> {
        // Most lists and compounds are small, and a vector would begin with room for four.
        let room = if items.is_empty() { items.try_reserve_exact(2) } else { items.try_reserve(1) };
        room.map_err(|error| self.stop(error))?;
        items.push(item);
        Ok(())
    }
}

fn explained(error: &str) -> Fault {
    if error.starts_with("eof") || error.contains("fill whole buffer") {
        Fault::CutOff
    } else {
        Fault::damaged(format!("its NBT is malformed ({error})"))
    }
}

/// Reads one tag.
struct Node<'r, 's, 'a> {
    reader: &'r mut Reader<'s, 'a>,
    depth: usize,
    is_streamed: bool,
}

impl<'s, 'a> Node<'_, 's, 'a> {
    fn child(&mut self, key: Option<&str>) -> Node<'_, 's, 'a> {
        let stream = self.reader.stream.as_ref();
        let is_streamed = self.depth == 0 && stream.is_some_and(|(name, _)| key == Some(name));
        Node { reader: self.reader, depth: self.depth + 1, is_streamed }
    }
}

impl<'a> DeserializeSeed<'a> for Node<'_, '_, 'a> {
    type Value = Tag<'a>;

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<Tag<'a>, D::Error> {
        self.reader.tags += 1;
        if self.depth > DEPTH {
            let flaw = format!("its NBT is nested over {DEPTH} deep");
            Err(self.reader.stop(Fault::Damaged(flaw)))
        } else if self.reader.tags > TAGS {
            Err(self.reader.stop(Fault::TooLarge(format!("it has over {TAGS} NBT tags"))))
        } else {
            input.deserialize_any(self)
        }
    }
}

macro_rules! visit {
    ($($method:ident($source:ty)),*) => {$(
        fn $method<E>(self, value: $source) -> Result<Tag<'a>, E> {
            Ok(value.into())
        }
    )*};
}

impl<'a> Visitor<'a> for Node<'_, '_, 'a> {
    type Value = Tag<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a tag")
    }

    visit!(visit_i8(i8), visit_i16(i16), visit_i32(i32), visit_i64(i64));
    visit!(visit_f32(f32), visit_f64(f64), visit_borrowed_str(&'a str));

    fn visit_str<E>(self, text: &str) -> Result<Tag<'a>, E> {
        Ok(text.to_owned().into())
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut input: A) -> Result<Tag<'a>, A::Error> {
        let mut items = Vec::new();
        loop {
            let tags_before = self.reader.tags;
            let Some(item) = input.next_element_seed(self.child(None))? else {
                return Ok(Tag::List(items));
            };
            match self.reader.stream.as_mut().filter(|_| self.is_streamed) {
                None => self.reader.push(&mut items, item)?,
                Some((_, sink)) => {
                    if !sink(item).map_err(|fault| self.reader.stop(fault))? {
                        self.reader.tags = tags_before;
                    }
                }
            }
        }
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut input: A) -> Result<Tag<'a>, A::Error> {
        let mut entries = Vec::new();
        while let Some(Key(key)) = input.next_key()? {
            let array = match &*key {
                BYTES_KEY => Tag::Bytes,
                INTS_KEY => Tag::Ints,
                LONGS_KEY => Tag::Longs,
                _ => {
                    let tag = input.next_value_seed(self.child(Some(&key)))?;
                    self.reader.push(&mut entries, (key, tag))?;
                    continue;
                }
            };
            return Ok(array(Cow::Borrowed(input.next_value()?)));
        }
        Ok(Tag::Compound(Compound(entries)))
    }
}

#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

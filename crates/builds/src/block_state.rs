//! A block state as text, whether or not Scree has the block.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::Fault;
use crate::limits::STATE_BYTES;

/// Java Edition's syntax, `oak_stairs[facing=east,half=top]`, in one spelling: lower case, with the
/// properties in order and no `minecraft:`. A mod's namespace stays. It is cheap to clone.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockState(Arc<str>);

impl BlockState {
    pub fn air() -> Self {
        Self("air".into())
    }

    /// Marks a cell that a paste leaves as it is.
    pub(crate) fn void() -> Self {
        Self("structure_void".into())
    }

    /// Of a property that is given twice, the last counts.
    pub fn new<'a>(name: &str, properties: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let name = word(name);
        let mut text = name.trim_start_matches("minecraft:").to_owned();
        let properties: BTreeMap<_, _> =
            properties.into_iter().map(|(key, value)| (word(key), word(value))).collect();
        for (index, (key, value)) in properties.iter().enumerate() {
            text.extend([if index == 0 { "[" } else { "," }, key, "=", value]);
        }
        if !properties.is_empty() {
            text.push(']');
        }
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn name(&self) -> &str {
        self.0.split_once('[').map_or(&self.0, |(name, _)| name)
    }

    pub fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        let list = self.0[self.name().len()..].trim_matches(['[', ']']);
        list.split(',').filter_map(|pair| pair.split_once('='))
    }

    pub fn property(&self, key: &str) -> Option<&str> {
        self.properties().find(|&(name, _)| name == key).map(|(_, value)| value)
    }

    /// The same block, with this property added or changed.
    pub fn with(&self, key: &str, value: &str) -> Self {
        Self::new(self.name(), self.properties().chain([(key, value)]))
    }

    /// Another block, with the same properties.
    pub fn named(&self, name: &str) -> Self {
        Self::new(name, self.properties())
    }

    /// Whether it is any of Java Edition's kinds of nothing, structure void among them.
    pub fn is_air(&self) -> bool {
        matches!(self.name(), "air" | "cave_air" | "void_air" | "structure_void")
    }

    pub(crate) fn is_void(&self) -> bool {
        self.name() == "structure_void"
    }

    /// Refuses what could be no block's state.
    pub(crate) fn checked(self) -> Result<Self, Fault> {
        match self.0.len() {
            _ if self.name().is_empty() => Err(Fault::damaged("a block has no name")),
            ..=STATE_BYTES => Ok(self),
            _ => Err(Fault::damaged(format!("a block's state is over {STATE_BYTES} bytes long"))),
        }
    }
}

/// Part of a state, with nothing in it that the syntax or a terminal would take for its own.
fn word(text: &str) -> String {
    let is_plain = |c: char| !(c.is_control() || c.is_whitespace() || "[],=".contains(c));
    text.trim().chars().map(|c| if is_plain(c) { c.to_ascii_lowercase() } else { '_' }).collect()
}

impl FromStr for BlockState {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let malformed = || Fault::damaged(format!("`{text}` is not a block state"));
        let (name, list) = text.trim().split_once('[').unwrap_or((text, "]"));
        let pairs = list.strip_suffix(']').ok_or_else(malformed)?.split(',');
        let pairs = pairs.filter(|pair| !pair.trim().is_empty()).map(|pair| pair.split_once('='));
        Self::new(name, pairs.collect::<Option<Vec<_>>>().ok_or_else(malformed)?).checked()
    }
}

impl fmt::Display for BlockState {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

impl fmt::Debug for BlockState {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

//! Tags by name.

use std::borrow::Cow;

use glam::IVec3;

use super::{FromTag, Tag};
use crate::Fault;

/// In the order of the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Compound<'a>(pub(super) Vec<(Cow<'a, str>, Tag<'a>)>);

impl<'a> Compound<'a> {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Tag<'a>)> {
        self.0.iter().map(|(key, tag)| (&**key, tag))
    }

    pub(crate) fn tag(&self, key: &str) -> Option<&Tag<'a>> {
        self.iter().find(|&(name, _)| name == key).map(|(_, tag)| tag)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.tag(key).is_some()
    }

    /// The value under `key`, if there is one of that kind.
    pub(crate) fn get<'t, T: FromTag<'t, 'a>>(&'t self, key: &str) -> Option<T> {
        self.tag(key)?.to()
    }

    /// A value that the file cannot do without.
    pub(crate) fn need<'t, T: FromTag<'t, 'a>>(&'t self, key: &str) -> Result<T, Fault> {
        self.get(key).ok_or_else(|| {
            let flaw = if self.has(key) { "is of the wrong type" } else { "is missing" };
            Fault::damaged(format!("the tag `{key}` {flaw}"))
        })
    }

    /// A list that is missing is empty.
    pub(crate) fn list(&self, key: &str) -> &[Tag<'a>] {
        self.get(key).unwrap_or_default()
    }

    pub(crate) fn compounds<'t>(
        &'t self,
        key: &str,
    ) -> impl Iterator<Item = &'t Self> + use<'t, 'a> {
        self.list(key).iter().filter_map(Tag::to)
    }

    /// Its `x`, `y` and `z`.
    pub(crate) fn position(&self) -> Option<IVec3> {
        Some(IVec3::new(self.get("x")?, self.get("y")?, self.get("z")?))
    }

    pub(crate) fn with_position(self, pos: IVec3) -> Self {
        self.with("x", pos.x).with("y", pos.y).with("z", pos.z)
    }

    pub(crate) fn with(mut self, key: &'a str, value: impl Into<Tag<'a>>) -> Self {
        self.set(key, value);
        self
    }

    pub(crate) fn set(&mut self, key: &'a str, value: impl Into<Tag<'a>>) {
        match self.0.iter_mut().find(|(name, _)| name == key) {
            Some((_, tag)) => *tag = value.into(),
            None => self.0.push((key.into(), value.into())),
        }
    }

    pub(crate) fn remove(&mut self, key: &str) -> Option<Tag<'a>> {
        let index = self.0.iter().position(|(name, _)| name == key)?;
        Some(self.0.remove(index).1)
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.0.retain(|(key, _)| keeps(key));
    }
}

/// The keys must differ.
impl<'a, K: Into<Cow<'a, str>>, V: Into<Tag<'a>>> FromIterator<(K, V)> for Compound<'a> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

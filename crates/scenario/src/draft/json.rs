//! JSON laid out as a person would write it. Numbers read back to the bit.

use std::fmt::{self, Display};

use glam::DVec3;
use scree_blocks::{Registry, Stack, StateId};
use scree_world::{BlockPos, Region};

/// An object whose keys keep their order. It displays on one line.
#[derive(Default)]
pub(super) struct Fields(Vec<String>);

impl Fields {
    pub(super) fn add(&mut self, key: &str, json: impl Display) {
        self.0.push(format!("\"{key}\": {json}"));
    }

    pub(super) fn add_some(&mut self, key: &str, json: Option<impl Display>) {
        json.into_iter().for_each(|json| self.add(key, json));
    }

    pub(super) fn add_change<T: Display + PartialEq>(&mut self, key: &str, old: T, new: T) {
        self.add_some(key, (old != new).then_some(new));
    }

    pub(super) fn append(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn into_document(self) -> String {
        format!("{{\n  {}\n}}\n", self.0.join(",\n  "))
    }
}

impl Display for Fields {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{{{}}}", self.0.join(", "))
    }
}

pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(super) fn list(values: impl IntoIterator<Item = impl Display>) -> String {
    let values: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
    format!("[{}]", values.join(", "))
}

/// A top-level list, with a line for each of `objects`.
pub(super) fn lines(objects: impl Iterator<Item = Fields>) -> String {
    let lines: Vec<_> = objects.map(|object| format!("\n    {object}")).collect();
    format!("[{}\n  ]", lines.join(","))
}

pub(super) fn vector(vector: DVec3) -> String {
    list(vector.to_array())
}

pub(super) fn fill(&(region, state): &(Region, StateId)) -> Fields {
    let (cell, mut fields) = (|at: BlockPos| list(at.0.to_array()), Fields::default());
    if region.min == region.max {
        fields.add("at", cell(region.min));
    } else {
        fields.add("from", cell(region.min));
        fields.add("to", cell(region.max));
    }
    let registry = Registry::builtin();
    let (state, block) = (registry.state(state), registry.state(state).block);
    let is_plain = state.id == block.default_state().id;
    fields.add("block", if is_plain { quoted(block.name()) } else { quoted(&state.to_string()) });
    fields
}

/// Up to the last that holds something.
pub(super) fn slots(slots: &[Option<Stack>]) -> String {
    let used = slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    list(slots[..used].iter().map(|slot| slot.map_or("null".to_owned(), stack)))
}

fn stack(Stack { item, count, wear }: Stack) -> String {
    let mut fields = Fields::default();
    fields.add("item", quoted(&Registry::builtin().item(item).name));
    fields.add_change("count", 1, count);
    fields.add_change("wear", 0, wear);
    fields.to_string()
}

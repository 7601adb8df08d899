//! The rules of `data/stand_ins.ron`: a shape from a name's pattern, and a look from its words.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::conduct::Conduct;
use super::pattern::{Condition, Pattern};
use crate::catalogue::{self, data_file};
use crate::{Registry, StateId};

/// The most words in a row that can name a material, as in `mossy_stone_brick`.
const LONGEST_STEM: usize = 4;

/// Words, and the stems of our blocks that look like what they name, the best first.
type Looks = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    forms: Vec<FormEntry>,
    looks: Looks,
}

/// Each text but `otherwise` is a list, parted by spaces.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FormEntry {
    named: String,
    has: String,
    like: String,
    otherwise: Option<String>,
    fixed: BTreeMap<String, String>,
}

/// A shape of block, and the materials that we have it in.
pub(super) struct Form {
    /// A name must fit one of these, if there are any.
    patterns: Vec<Pattern>,
    conditions: Vec<Condition>,
    by_stem: FxHashMap<String, StateId>,
    /// Without one, the form fits only a name that ends with that of a block.
    otherwise: Option<StateId>,
    fixed: BTreeMap<String, String>,
}

impl Form {
    /// In the order in which they are tried.
    pub(super) fn read_all(registry: &Registry) -> Vec<Self> {
        let Rules { forms, looks } = catalogue::read(data_file!("stand_ins.ron"));
        forms.into_iter().map(|entry| Self::new(entry, &looks, registry)).collect()
    }

    fn new(entry: FormEntry, looks: &Looks, registry: &Registry) -> Self {
        let otherwise = entry.otherwise.map(|name| registry.known_state(&name));
        let by_stem = match otherwise {
            Some(model) => with_looks(materials(&entry.like, model, registry), looks),
            None => kin(registry),
        };
        Self {
            patterns: entry.named.split_whitespace().map(Pattern::read).collect(),
            conditions: entry.has.split_whitespace().map(Condition::read).collect(),
            by_stem,
            otherwise,
            fixed: entry.fixed,
        }
    }

    /// The stand-in, if the form fits. Its material is the longest run of words in `name` that
    /// names one, and of those the first.
    pub(super) fn stand_in(&self, name: &str, properties: &[(&str, &str)]) -> Option<StateId> {
        let is_named = self.patterns.is_empty() || self.patterns.iter().any(|it| it.fits(name));
        if !is_named || !self.conditions.iter().all(|condition| condition.fits(properties)) {
            return None;
        }
        let gaps = name.match_indices('_').map(|(at, _)| at + 1);
        let starts: Vec<usize> = [0].into_iter().chain(gaps).chain([name.len() + 1]).collect();
        let runs = |words: usize| starts.windows(words + 1).map(move |run| run[0]..run[words] - 1);
        ((1..=LONGEST_STEM).rev().flat_map(runs))
            .filter(|run| self.otherwise.is_some() || run.end == name.len())
            .find_map(|run| self.by_stem.get(&name[run]).copied())
            .or(self.otherwise)
    }

    /// The properties that a stand-in has, whatever the original's were.
    pub(super) fn fixed(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fixed.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// The blocks that act as `model` does and whose names fit a template, by what stands for its `{}`.
fn materials(templates: &str, model: StateId, registry: &Registry) -> FxHashMap<String, StateId> {
    let (wanted, mut found) = (Conduct::of(model, registry), FxHashMap::default());
    for (before, after) in templates.split_whitespace().filter_map(|it| it.split_once("{}")) {
        for block in registry.blocks() {
            let stem = block.name().strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
            let state = block.default_state().id;
            if let Some(stem) = stem.filter(|_| Conduct::of(state, registry) == wanted) {
                found.entry(stem.to_owned()).or_insert(state);
            }
        }
    }
    found
}

fn with_looks(ours: FxHashMap<String, StateId>, looks: &Looks) -> FxHashMap<String, StateId> {
    let mut all = ours.clone();
    for (words, stems) in looks {
        let Some(&state) = stems.split_whitespace().find_map(|it| ours.get(it)) else { continue };
        for word in words.split_whitespace() {
            all.entry(word.to_owned()).or_insert(state);
        }
    }
    all
}

/// Every harmless block that has a shape of its own, by name.
fn kin(registry: &Registry) -> FxHashMap<String, StateId> {
    (registry.blocks().map(|block| (block.name(), block.default_state().id)))
        .filter(|&(_, state)| Conduct::of(state, registry).is_only_a_shape())
        .map(|(name, state)| (name.to_owned(), state))
        .collect()
}

//! The rules of `data/stand_ins.ron`: a shape from a name's pattern, and a look from its words.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::catalogue::{self, data_file};
use crate::{Habit, Registry, State, StateId};

/// The most words in a row that can name a material, as in `mossy_stone_brick`.
const LONGEST_STEM: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    forms: Vec<FormEntry>,
    /// Words, and the stems of our blocks that look like what they name, the best first.
    looks: BTreeMap<String, String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FormEntry {
    named: String,
    has: String,
    like: String,
    otherwise: String,
    fixed: BTreeMap<String, String>,
}

/// In the order in which they are tried.
pub(super) struct Forms(Vec<Form>);

/// A shape of block, and the materials that we have it in.
pub(super) struct Form {
    /// A name must fit one of these, if there are any.
    patterns: Vec<Pattern>,
    /// A state must have all of these properties.
    properties: Vec<String>,
    by_stem: FxHashMap<String, StateId>,
    otherwise: StateId,
    fixed: BTreeMap<String, String>,
}

impl Forms {
    pub(super) fn read(registry: &Registry) -> Self {
        let Rules { forms, looks } = catalogue::read(data_file!("stand_ins.ron"));
        Self(forms.into_iter().map(|entry| Form::new(entry, &looks, registry)).collect())
    }

    pub(super) fn of(&self, name: &str, properties: &[(&str, &str)]) -> &Form {
        let has = |wanted: &String| properties.iter().any(|(name, _)| name == wanted);
        let fits = |form: &&Form| {
            (form.patterns.is_empty() || form.patterns.iter().any(|pattern| pattern.fits(name)))
                && form.properties.iter().all(has)
        };
        self.0.iter().find(fits).expect("the last form fits every block")
    }
}

impl Form {
    fn new(entry: FormEntry, looks: &BTreeMap<String, String>, registry: &Registry) -> Self {
        let otherwise = registry.state(registry.known_state(&entry.otherwise));
        let mut ours = FxHashMap::default();
        for (before, after) in
            entry.like.split_whitespace().filter_map(|like| like.split_once("{}"))
        {
            for block in registry.blocks() {
                let stem = block.name().strip_prefix(before).and_then(|s| s.strip_suffix(after));
                let state = block.default_state();
                if let Some(stem) = stem.filter(|_| behave_alike(state, otherwise, registry)) {
                    ours.entry(stem.to_owned()).or_insert(state.id);
                }
            }
        }
        let mut by_stem = ours.clone();
        for (words, stems) in looks {
            let Some(&state) = stems.split_whitespace().find_map(|stem| ours.get(stem)) else {
                continue;
            };
            for word in words.split_whitespace() {
                by_stem.entry(word.to_owned()).or_insert(state);
            }
        }
        Self {
            patterns: entry.named.split_whitespace().map(Pattern::read).collect(),
            properties: entry.has.split_whitespace().map(str::to_owned).collect(),
            by_stem,
            otherwise: otherwise.id,
            fixed: entry.fixed,
        }
    }

    /// The block of this form whose material is the longest run of words in `name`, and of those
    /// the first.
    pub(super) fn dressed(&self, name: &str) -> StateId {
        let gaps = name.match_indices('_').map(|(at, _)| at + 1);
        let starts: Vec<usize> = [0].into_iter().chain(gaps).chain([name.len() + 1]).collect();
        let runs =
            |words: usize| starts.windows(words + 1).map(move |run| (run[0], run[words] - 1));
        ((1..=LONGEST_STEM).rev().flat_map(runs))
            .find_map(|(start, end)| self.by_stem.get(&name[start..end]).copied())
            .unwrap_or(self.otherwise)
    }

    /// The properties that a stand-in has, whatever the original's were.
    pub(super) fn fixed(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fixed.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// Whether the two differ only in look. It keeps `sand_bricks` from falling and `ice_tiles` from
/// being slippery.
fn behave_alike(a: State<'_>, b: State<'_>, registry: &Registry) -> bool {
    let behaviour = |state: State<'_>| {
        let (block, cell) = (state.block, registry.cell(state.id));
        let habit = block.habit().filter(|&habit| habit != Habit::Trunk);
        let touch = (cell.surface(), cell.contact(), cell.fluid(), block.hazard());
        (cell.collision(), touch, habit, block.station())
    };
    behaviour(a) == behaviour(b)
}

/// Whole words of a name: `*slab` for its last, `potted*` for its first, `*glass*` for any, and
/// `bamboo` for all of it.
struct Pattern {
    words: String,
    is_first: bool,
    is_last: bool,
}

impl Pattern {
    fn read(text: &str) -> Self {
        let words = text.trim_matches('*').to_owned();
        Self { words, is_first: !text.starts_with('*'), is_last: !text.ends_with('*') }
    }

    fn fits(&self, name: &str) -> bool {
        let (name, words) = (name.as_bytes(), self.words.as_bytes());
        let Some(spare) = name.len().checked_sub(words.len()) else { return false };
        let is_at = |start: usize| {
            (start == 0 || name[start - 1] == b'_')
                && (start == spare || name[start + words.len()] == b'_')
                && name[start..].starts_with(words)
        };
        let earliest = if self.is_last { spare } else { 0 };
        let latest = if self.is_first { 0 } else { spare };
        (earliest..=latest).any(is_at)
    }
}

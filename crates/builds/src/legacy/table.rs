//! The states that old ids and old names stand for. The two files in `data/` explain their syntax.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::BlockState;

pub(crate) static TABLE: LazyLock<Table> = LazyLock::new(Table::read);

pub(crate) struct Table {
    patterns: FxHashMap<u16, Vec<String>>,
    ids: FxHashMap<&'static str, u16>,
    properties: Vec<OldProperty>,
}

/// A property that 1.13 did away with.
struct OldProperty {
    blocks: Vec<&'static str>,
    key: &'static str,
    step: usize,
    values: Vec<&'static str>,
}

impl Table {
    fn read() -> Self {
        let (mut patterns, mut ids) = (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
        let mut words: Vec<(&str, String)> = Vec::new();
        for line in lines(include_str!("../../data/legacy_ids.txt")) {
            let spelt_out = |text: &str| {
                words.iter().fold(text.to_owned(), |text, (word, full)| text.replace(word, full))
            };
            let (first, rest) = line.split_once(' ').expect("a line has several parts");
            let Ok(id) = first.parse() else {
                words.push((first, spelt_out(rest)));
                continue;
            };
            let (name, pattern) = rest.split_once(' ').expect("an id has a name and a state");
            let pattern =
                pattern.strip_prefix('=').map_or(pattern.into(), |rest| [name, rest].concat());
            patterns.entry(id).or_default().push(spelt_out(&pattern));
            ids.insert(name, id);
        }
        let properties = lines(include_str!("../../data/legacy_properties.txt"));
        Self { patterns, ids, properties: properties.map(OldProperty::read).collect() }
    }

    /// The id of the block that was called `name`, without `minecraft:`.
    pub(crate) fn id(&self, name: &str) -> Option<u16> {
        self.ids.get(name).copied()
    }

    /// Data that meant nothing counts as the lowest that did.
    pub(crate) fn state(&self, id: u16, data: u8) -> Option<BlockState> {
        let patterns = self.patterns.get(&id)?;
        let text = |data| patterns.iter().find_map(|pattern| chosen(pattern, data));
        [data].into_iter().chain(0..16).find_map(text)?.parse().ok()
    }

    /// Today's state for one with an old name and old properties.
    pub(crate) fn flattened(&self, old: &BlockState) -> Option<BlockState> {
        let lost = self.properties.iter().filter(|lost| lost.blocks.contains(&old.name()));
        let data: usize = lost.clone().filter_map(|lost| lost.data(old)).sum();
        let new = self.state(self.id(old.name())?, data as u8)?;
        let kept = old.properties().filter(|&(key, _)| {
            new.property(key).is_some() && lost.clone().all(|lost| lost.key != key)
        });
        Some(BlockState::new(new.name(), new.properties().chain(kept)))
    }
}

impl OldProperty {
    fn read(line: &'static str) -> Self {
        let mut parts = line.split(' ');
        let mut next = || parts.next().expect("a property has blocks, a name and a step");
        let (blocks, key) = (next().split(',').collect(), next());
        let step = next().parse().expect("a step is a number");
        Self { blocks, key, step, values: parts.collect() }
    }

    fn data(&self, state: &BlockState) -> Option<usize> {
        let value = state.property(self.key)?;
        Some(self.step * self.values.iter().position(|&known| known == value)?)
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// `pattern` with each of its choices made, unless one of them has nothing for `data`.
fn chosen(pattern: &str, data: u8) -> Option<String> {
    let mut pieces = pattern.split('{');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (choices, after) = piece.split_once('}')?;
        let mut choices = choices.split(' ');
        let mask: u8 = choices.next()?.parse().ok()?;
        match choices.nth(usize::from((data & mask) >> mask.trailing_zeros()))? {
            "-" => return None,
            "_" => text.push_str(after),
            choice => text.extend([choice, after]),
        }
    }
    Some(text)
}

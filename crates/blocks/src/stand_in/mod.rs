//! The nearest state that we have to one that a build names, whatever game or mod it came from.

mod conduct;
mod form;
mod pattern;

use std::sync::LazyLock;

use crate::{Registry, State, StateId};
use form::Form;

/// Java Edition's other names for an empty cell.
const AIRS: [&str; 3] = ["cave_air", "void_air", "structure_void"];

/// How well a state of ours matches the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Exact,
    /// It is the same block, but some property or value is not ours.
    Loose,
    /// Another block stands in.
    StandIn,
}

impl Registry {
    /// Whether [`nearest_state`](Self::nearest_state) needs no stand-in for this name.
    pub fn knows_block(&self, name: &str) -> bool {
        self.block_named(name).is_some() || AIRS.contains(&name)
    }

    /// The state that is drawn and walked on in place of the one described. `name` has no
    /// `minecraft:`, and may have a mod's namespace.
    pub fn nearest_state<'a>(
        &self,
        name: &str,
        properties: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> (StateId, Likeness) {
        // Most runs open no build, so the rules are read when first needed.
        static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| Form::read_all(&Registry::builtin()));

        if let Some(block) = self.block_named(if AIRS.contains(&name) { "air" } else { name }) {
            let (state, likeness) = with_shared(block.default_state(), properties);
            return (state.id, likeness);
        }
        let properties: Vec<_> = properties.into_iter().collect();
        let path = name.rsplit(':').next().unwrap_or(name).replace('/', "_").to_ascii_lowercase();
        let (form, state) = (FORMS.iter())
            .find_map(|form| Some((form, self.state(form.stand_in(&path, &properties)?))))
            .expect("the last form fits every block");
        // Coral is wet unless it says otherwise, but what it stands in for is not.
        let state = state.with_text("waterlogged", "false").unwrap_or(state);
        let (state, _) = with_shared(state, properties.into_iter().chain(form.fixed()));
        (state.id, Likeness::StandIn)
    }
}

/// `state` with those of `properties` that it can have, and whether that was all of them.
fn with_shared<'s, 'a>(
    mut state: State<'s>,
    properties: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> (State<'s>, Likeness) {
    let mut likeness = Likeness::Exact;
    for (name, value) in properties {
        state = state.with_text(name, value).unwrap_or_else(|| {
            likeness = Likeness::Loose;
            state.with_text(name, synonym(value)).unwrap_or(state)
        });
    }
    (state, likeness)
}

/// A wall's sides are `none`, `low` or `tall`, but were once `false` or `true`, as a fence's are.
fn synonym(value: &str) -> &str {
    match value {
        "true" => "low",
        "low" | "tall" => "true",
        other => other,
    }
}

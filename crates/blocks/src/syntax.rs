//! Reads Java Edition's block-state syntax: `oak_stairs[facing=east,half=top]`.

use scree_text::{excerpt, nearest_name};

use crate::names::{NameError, normalised};
use crate::{Registry, State, StateId};

impl Registry {
    /// Reads a block state. Case, stray spaces and `minecraft:` do not matter, and a missing
    /// property takes its default.
    pub fn parse_state(&self, text: &str) -> Result<StateId, NameError> {
        let text = normalised(text);
        let (name, list) = match text.split_once('[') {
            None => (text.as_str(), ""),
            Some((name, rest)) => match rest.strip_suffix(']') {
                Some(list) => (name.trim_end(), list),
                None => return Err(NameError(format!("`{}` must end with `]`", excerpt(&text)))),
            },
        };
        let block = self.block_named(name).ok_or_else(|| {
            NameError::unknown("block", name, self.blocks().map(|block| block.name()))
        })?;

        let mut state = block.default_state();
        let mut given = Vec::new();
        for pair in list.split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').ok_or_else(|| {
                NameError(format!("`{}` in {name} must be `property=value`", excerpt(pair)))
            })?;
            let key = key.trim_end();
            state = with_property(state, key, value.trim_start())?;
            if given.contains(&key) {
                return Err(NameError(format!("property `{key}` of {name} is given twice")));
            }
            given.push(key);
        }
        Ok(state.id)
    }
}

fn with_property<'a>(state: State<'a>, key: &str, value: &str) -> Result<State<'a>, NameError> {
    let (name, properties) = (state.block.name(), &state.block.properties);
    let Some(slot) = state.block.slot(key) else {
        let known = properties.iter().map(|property| property.name.as_str());
        return Err(NameError::unknown(format_args!("{name} property"), key, known));
    };
    state.with_text(key, value).ok_or_else(|| {
        let values = &properties[slot].values;
        let advice = match nearest_name(value, values.iter().map(String::as_str)) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => format!("expected {}", values.join(", ")),
        };
        NameError(format!("`{key}` of {name} cannot be `{}`; {advice}", excerpt(value)))
    })
}

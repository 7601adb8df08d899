//! What a walker remembers from tick to tick, under the names by which physics saves it.

use std::fmt;

use scree_physics::Walker;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::{Map, Value};

use crate::object::choose;

const SWITCH: &str = "true or false";
const DEPTH: &str = "a number or null";
const TICKS: &str = "a whole number from 0 to 255";

/// Each field that has no key of its own in `player`, and what it takes.
const FIELDS: [(&str, &str); 17] = [
    ("flying", SWITCH),
    ("sprinting", SWITCH),
    ("swimming", SWITCH),
    ("pose", "standing, crouching or flat"),
    ("winded", SWITCH),
    ("occupied", SWITCH),
    ("fall_distance", "a number"),
    ("support", "a block's position or null"),
    ("wall", "missed, grazed or hit"),
    ("webbed", SWITCH),
    ("eye_in_water", SWITCH),
    ("water_depth", DEPTH),
    ("lava_depth", DEPTH),
    ("last_keys", TICKS),
    ("jump_cooldown", TICKS),
    ("flight_window", TICKS),
    ("sprint_window", TICKS),
];

/// Some of the [`FIELDS`], each with a value that it can take.
#[derive(Default)]
pub(crate) struct WalkerEntry(Vec<(&'static str, Value)>);

impl WalkerEntry {
    /// What must be set to make `old` remember what `new` does.
    pub(crate) fn between(old: &Walker, new: &Walker) -> Self {
        let (old, new) = (fields_of(old), fields_of(new));
        let changed = FIELDS.into_iter().filter(|&(name, _)| old[name] != new[name]);
        Self(changed.map(|(name, _)| (name, new[name].clone())).collect())
    }

    pub(crate) fn fields(&self) -> &[(&'static str, Value)] {
        &self.0
    }

    pub(crate) fn over(&self, walker: &Walker) -> Walker {
        self.try_over(walker).expect("each value was checked as it was read")
    }

    fn try_over(&self, walker: &Walker) -> serde_json::Result<Walker> {
        let mut fields = fields_of(walker);
        fields.extend(self.0.iter().map(|(name, value)| ((*name).to_owned(), value.clone())));
        serde_json::from_value(fields.into())
    }
}

fn fields_of(walker: &Walker) -> Map<String, Value> {
    match serde_json::to_value(walker) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a walker is a struct of plain data"),
    }
}

/// Forgives what the rest of the format does: letter case, stray spaces, and `3.0` for `3`.
fn tidied(value: Value) -> Value {
    match value {
        Value::String(text) => text.trim().to_ascii_lowercase().into(),
        Value::Array(values) => values.into_iter().map(tidied).collect(),
        _ => match value.as_f64() {
            Some(number) if number == f64::from(number as i32) => (number as i32).into(),
            _ => value,
        },
    }
}

impl<'de> Deserialize<'de> for WalkerEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for WalkerEntry {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "an object with keys out of {}", FIELDS.map(|(name, _)| name).join(", "))
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(written) = map.next_key::<String>()? {
            let names = FIELDS.iter().map(|&(name, _)| name);
            let (name, takes) =
                FIELDS[choose("key", &written, names).map_err(de::Error::custom)?];
            if self.0.iter().any(|&(given, _)| given == name) {
                return Err(de::Error::duplicate_field(name));
            }
            self.0.push((name, tidied(map.next_value()?)));
            if self.try_over(&Walker::default()).is_err() {
                return Err(de::Error::custom(format_args!("`{name}` takes {takes}")));
            }
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scenario_can_set_all_that_a_walker_has() {
        let by_own_keys = ["position", "velocity", "on_ground", "can_fly"];
        let mut settable = [&FIELDS.map(|(name, _)| name)[..], &by_own_keys].concat();
        settable.sort_unstable();
        assert!(fields_of(&Walker::default()).keys().eq(settable));
    }
}

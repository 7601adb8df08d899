//! A scenario's `walker`: what a body remembers from tick to tick.

use scree_physics::Walker;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use crate::values::{Depth, Fall, MovementKeys, PoseName, Support, WallName, Whole};

/// What is not given stays as it is. For three of them, `null` is a value.
#[derive(Deserialize)]
pub(crate) struct WalkerEntry {
    pub flying: Option<bool>,
    sprinting: Option<bool>,
    swimming: Option<bool>,
    pose: Option<PoseName>,
    winded: Option<bool>,
    occupied: Option<bool>,
    fall_distance: Option<Fall>,
    #[serde(default, deserialize_with = "given")]
    support: Option<Option<Support>>,
    wall: Option<WallName>,
    webbed: Option<bool>,
    eye_in_water: Option<bool>,
    #[serde(default, deserialize_with = "given")]
    water_depth: Option<Option<Depth>>,
    #[serde(default, deserialize_with = "given")]
    lava_depth: Option<Option<Depth>>,
    last_keys: Option<MovementKeys>,
    jump_cooldown: Option<Whole<0, 10>>,
    flight_window: Option<Whole<0, 7>>,
    sprint_window: Option<Whole<0, 7>>,
}

fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

impl WalkerEntry {
    /// Most of a walker is private, so it is changed in the form in which physics saves it.
    pub(crate) fn over(&self, walker: &Walker) -> Walker {
        let mut saved = json!(walker);
        let mut set = |name: &str, value: Option<Value>| {
            value.into_iter().for_each(|value| saved[name] = value);
        };
        let depth = |depth: Option<Depth>| json!(depth.map(|depth| depth.0));
        set("flying", self.flying.map(Value::from));
        set("sprinting", self.sprinting.map(Value::from));
        set("swimming", self.swimming.map(Value::from));
        set("pose", self.pose.map(|pose| json!(pose.0)));
        set("winded", self.winded.map(Value::from));
        set("occupied", self.occupied.map(Value::from));
        set("fall_distance", self.fall_distance.map(|fall| fall.0.into()));
        set("support", self.support.map(|cell| json!(cell.map(|cell| cell.0))));
        set("wall", self.wall.map(|wall| wall.0.into()));
        set("webbed", self.webbed.map(Value::from));
        set("eye_in_water", self.eye_in_water.map(Value::from));
        set("water_depth", self.water_depth.map(depth));
        set("lava_depth", self.lava_depth.map(depth));
        set("last_keys", self.last_keys.map(|keys| json!(keys.0)));
        set("jump_cooldown", self.jump_cooldown.map(|ticks| ticks.0.into()));
        set("flight_window", self.flight_window.map(|ticks| ticks.0.into()));
        set("sprint_window", self.sprint_window.map(|ticks| ticks.0.into()));
        serde_json::from_value(saved).expect("each value was checked as it was read")
    }
}

//! Writes a scenario's `walker`.

use scree_physics::{Keys, Walker};
use serde_json::{Value, json};

use super::json::Fields;
use crate::values::{POSES, WALLS, key_names};

/// What must be set to make `old` remember what `new` does.
pub(super) fn changes(old: &Walker, new: &Walker) -> Fields {
    let mut fields = Fields::default();
    for ((key, old), (_, new)) in entry(old).into_iter().zip(entry(new)) {
        fields.add_some(key, (old != new).then(|| new.to_string().replace(',', ", ")));
    }
    fields
}

/// What physics has no getter for is read from the form in which it saves a walker.
fn entry(walker: &Walker) -> [(&'static str, Value); 17] {
    let saved = json!(walker);
    let pose = POSES.iter().find(|&&(_, pose)| pose == walker.pose());
    let wall = WALLS.iter().find(|&&(_, wall)| saved["wall"] == wall);
    let last_keys = Keys::from_bits(saved["last_keys"].as_u64().unwrap_or_default() as u32);
    [
        ("flying", walker.flying.into()),
        ("sprinting", walker.is_sprinting().into()),
        ("swimming", walker.is_swimming().into()),
        ("pose", pose.map(|&(name, _)| name).into()),
        ("winded", walker.winded.into()),
        ("occupied", walker.occupied.into()),
        ("fall_distance", walker.fall_distance.into()),
        ("support", json!(walker.support())),
        ("wall", wall.map(|&(name, _)| name).into()),
        ("webbed", saved["webbed"].clone()),
        ("eye_in_water", walker.is_eye_in_water().into()),
        ("water_depth", saved["water_depth"].clone()),
        ("lava_depth", saved["lava_depth"].clone()),
        ("last_keys", key_names(last_keys).collect()),
        ("jump_cooldown", saved["jump_cooldown"].clone()),
        ("flight_window", saved["flight_window"].clone()),
        ("sprint_window", saved["sprint_window"].clone()),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::object::Object;
    use crate::walker::WalkerEntry;

    /// It fails if physics renames, recodes or adds to what a walker has.
    #[test]
    fn all_that_a_walker_has_is_written_under_the_public_names_and_read_back() {
        let text = "{\"flying\": true, \"sprinting\": true, \"swimming\": true, \"pose\": \"flat\", \
            \"winded\": true, \"occupied\": true, \"fall_distance\": 2.5, \"support\": [1, -2, 3], \
            \"wall\": \"grazed\", \"webbed\": true, \"eye_in_water\": true, \"water_depth\": 0.5, \
            \"lava_depth\": 0.0, \"last_keys\": [\"back\", \"sprint\"], \"jump_cooldown\": 10, \
            \"flight_window\": 7, \"sprint_window\": 6}";
        let read = |text: &str, walker: &Walker| {
            serde_json::from_str::<Object<WalkerEntry>>(text).unwrap().0.over(walker)
        };
        let fresh = Walker::default();
        let busy = read(text, &fresh);
        assert_eq!(changes(&fresh, &busy).to_string(), text);
        assert_eq!(read(&changes(&busy, &fresh).to_string(), &busy), fresh);

        let (fresh, busy) = (json!(fresh), json!(busy));
        let untouched = fresh.as_object().unwrap().keys().filter(|&key| fresh[key] == busy[key]);
        assert_eq!(Vec::from_iter(untouched), ["can_fly", "on_ground", "position", "velocity"]);
    }
}

//! `scree bench endurance`. Its audits are the test; here it is seen that the play was real.

use std::fs;

use serde_json::Value;

use crate::program::{Folder, output_of};

#[test]
fn minutes_of_scripted_survival_lose_nothing() {
    let folder = Folder::with("");
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut bench = folder.scree("bench endurance --minutes 4 --json");
    bench.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path("tmp"))));
    let run: Value = serde_json::from_str(&output_of(&mut bench)).unwrap();
    assert_eq!(run["ticks"], 4800);
    let count = |figure: &str| run[figure].as_u64().unwrap();
    for figure in [
        "blocks_travelled",
        "blocks_mined",
        "blocks_placed",
        "crafts",
        "explosions",
        "reloads",
        "items_saved",
    ] {
        assert!(count(figure) > 0, "{figure}: {run}");
    }
    assert_eq!(count("items_saved"), count("items_entered") - count("items_left"));
    assert!(!run["deaths"].as_object().unwrap().is_empty(), "{run}");
    for hazard in ["a stack on the cursor", "things in a grid", "lit TNT"] {
        assert!(run["saves_audited_with"][hazard].as_u64() > Some(0), "{hazard}: {run}");
    }
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

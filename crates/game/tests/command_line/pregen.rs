//! `scree pregen`.

use std::fs;

use crate::program::{Folder, check_failure, output_of};

#[test]
fn it_fills_a_square_and_then_only_what_is_missing() {
    let folder = Folder::with("");
    let pregen = |flags| output_of(&mut folder.scree(&format!("pregen Zoë:1 {flags}")));
    assert!(pregen("--radius 2 --seed 9 --threads 1").contains("25 new, 0 there"));
    assert!(pregen("--radius 6 --threads 3").contains("144 new, 25 there"));
    assert!(pregen("--radius 0 --seed 9").contains("0 new, 1 there"));
    let report = folder.inspect("Zoë:1");
    assert_eq!([&report["seed"], &report["columns"], &report["tick"]], [9, 169, 0]);
}

#[test]
fn it_leaves_what_was_played_as_it_was() {
    let folder = Folder::with("");
    folder.played_world("w");
    let mut before = folder.inspect("./w --at=0,-59,3");
    output_of(&mut folder.scree("pregen ./w --radius 1"));
    before["columns"] = 9.into();
    assert_eq!(folder.inspect("./w --at=0,-59,3"), before);
}

#[test]
fn bad_input_and_bad_worlds_are_refused() {
    let folder = Folder::with("");
    let check = |arguments, status, phrase| {
        check_failure(&mut folder.scree(arguments), status, &[phrase]);
    };
    check("pregen ./w --radius 1025", 2, "0..=1024");
    check("pregen ./w --radius -1", 2, "0..=1024");
    check("pregen ./w --radius 1 --threads 0", 2, "1..=256");
    check("pregen a.json/w --radius 1", 2, "a world is a folder");
    assert!(!folder.path("w").exists());
    check_failure(folder.scree("pregen --radius 1").arg(""), 2, &["WORLD is empty"]);
    fs::write(folder.path("thumbnail.png"), "mine").unwrap();
    check("pregen ./ --radius 1", 2, "would replace its thumbnail.png");

    let store = folder.played_world("w");
    check("pregen ./w --radius 1", 1, "open in another program");
    drop(store);
    check("pregen ./w --radius 1 --seed 6", 2, "--seed (its own is 5)");
    check("pregen ./w --radius 1 --preset natural", 2, "--preset");
    fs::write(folder.path("w/world.redb"), "notes").unwrap();
    check("pregen ./w --radius 1", 1, "is damaged");
    assert_eq!(fs::read(folder.path("w/world.redb")).unwrap(), b"notes");
}

#[cfg(unix)]
mod cut_short {
    use std::process::{Command, Output, Stdio};
    use std::time::Duration;

    use super::*;

    /// Starts a run too long to finish, and signals it once it is writing columns.
    fn signalled(folder: &Folder, signal: &str) -> Output {
        let mut command = folder.scree("pregen ./w --radius 1024 --seed 1 --threads 1");
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        while fs::metadata(folder.path("w/world.redb")).map_or(0, |file| file.len()) < 1 << 20 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        let kill = format!("kill -s {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait_with_output().unwrap()
    }

    #[test]
    fn an_interrupt_saves_all_that_was_made() {
        let folder = Folder::with("");
        let output = signalled(&folder, "INT");
        let said = format!("stopped with {} of", folder.inspect("./w")["columns"]);
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(&said), "{said}: {output:?}");
    }

    #[test]
    fn after_a_kill_the_world_opens_with_no_clean_up() {
        let folder = Folder::with("");
        signalled(&folder, "KILL");
        assert_eq!(folder.inspect("./w")["damaged"], serde_json::json!([]));
        assert!(output_of(&mut folder.scree("pregen ./w --radius 1")).contains("9 new"));
    }

    #[test]
    fn a_full_disk_is_explained_and_the_run_can_be_taken_up_again() {
        let folder = Folder::with("");
        output_of(&mut folder.scree("pregen ./w --radius 1 --seed 1"));
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"ulimit -f 1000; exec "$0" pregen "$1" --radius 10"#]);
        limited.arg(env!("CARGO_BIN_EXE_scree")).arg(folder.path("w"));
        check_failure(&mut limited, 1, &["the disk is full", "free some space"]);
        assert!(folder.inspect("./w")["columns"].as_u64() >= Some(9));
        output_of(&mut folder.scree("pregen ./w --radius 10"));
        assert_eq!(folder.inspect("./w")["columns"], 441);
    }
}

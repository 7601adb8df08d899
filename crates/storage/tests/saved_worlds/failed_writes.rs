//! A full disk, a kill and a power cut, at every step of a commit.

use std::sync::Arc;

use scree_sim::Snapshot;
use scree_storage::{Fault, Store};

use crate::disk::FrailDisk;
use crate::sample::{HOME, Saved, check_holds, hills};

/// The second is large enough that the file must grow.
fn before_and_after() -> [Snapshot; 2] {
    [hills(1, 5), hills(2, 40)]
}

/// The world is wholly as it was or wholly as it was to be. Returns which.
#[track_caller]
fn check_whole(store: &Store, versions: &[Snapshot; 2]) -> usize {
    let index = store.sim().unwrap().unwrap().ticks as usize - 1;
    check_holds(store, &versions[index]);
    assert_eq!(store.columns().unwrap().len(), versions[index].columns.len());
    index
}

/// Calls `check` after a commit that failed at each step, from opening the file to the last sync.
fn at_each_failure(mut check: impl FnMut(&Arc<FrailDisk>, &Store, &[Snapshot; 2])) {
    let versions = before_and_after();
    let bytes = Saved::new(&versions[0]).bytes();
    for steps in 0.. {
        let disk = FrailDisk::holding(&bytes);
        let store = disk.open().unwrap();
        disk.state().steps_left = Some(steps);
        let Err(error) = store.commit(&versions[1]) else {
            return assert!(steps > 20 && disk.state().bytes.len() > bytes.len());
        };
        assert!(matches!(error.fault, Fault::DiskFull(_)), "step {steps}: {error}");
        assert!(error.to_string().contains("free some space"));
        check(&disk, &store, &versions);
    }
}

#[test]
fn on_a_full_disk_the_old_save_loads_and_a_retry_works() {
    at_each_failure(|disk, store, versions| {
        check_whole(store, versions);
        assert!(store.commit(&versions[1]).is_err());
        check_whole(store, versions);
        disk.state().steps_left = None;
        store.commit(&versions[1]).unwrap();
        assert_eq!(check_whole(&disk.after_kill().open().unwrap(), versions), 1);
    });
}

#[test]
fn a_kill_or_a_power_cut_leaves_a_whole_world_that_can_be_saved_again() {
    let (mut dice, mut seen) = (fastrand::Rng::with_seed(1), [false; 2]);
    at_each_failure(|disk, _, versions| {
        let cuts = [(); 3].map(|()| disk.after_power_cut(&mut dice));
        for disk in cuts.into_iter().chain([disk.after_kill()]) {
            let store = disk.open().unwrap();
            seen[check_whole(&store, versions)] = true;
            store.commit(&versions[0]).unwrap();
            check_holds(&store, &versions[0]);
        }
    });
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_commit_that_has_returned_survives_a_power_cut_at_any_step_of_closing() {
    let (versions, mut dice) = (before_and_after(), fastrand::Rng::with_seed(2));
    let bytes = Saved::new(&versions[0]).bytes();
    for steps in 0.. {
        let disk = FrailDisk::holding(&bytes);
        let store = disk.open().unwrap();
        store.commit(&versions[1]).unwrap();
        disk.state().steps_left = Some(steps);
        drop(store);
        for _ in 0..4 {
            assert_eq!(check_whole(&disk.after_power_cut(&mut dice).open().unwrap(), &versions), 1);
        }
        if disk.state().steps_left > Some(0) {
            break;
        }
    }
}

#[test]
fn opening_after_a_kill_reads_little_of_a_large_world() {
    let disk = FrailDisk::holding(&Saved::new(&hills(1, 1)).bytes());
    let store = disk.open().unwrap();
    store.commit(&hills(2, 1000)).unwrap();
    let (killed, next) = (disk.after_kill(), hills(3, 1));
    killed.open().unwrap().commit(&next).unwrap();
    let state = killed.state();
    assert!(state.bytes_read < state.bytes.len() / 10, "{} bytes", state.bytes_read);
}

#[test]
fn a_failed_read_is_an_error_and_not_a_missing_or_damaged_column() {
    let snapshot = hills(1, 25);
    let disk = FrailDisk::holding(&Saved::new(&snapshot).bytes());
    let store = disk.open().unwrap();
    disk.state().reads_fail = true;
    assert!(matches!(store.column(HOME).unwrap_err().fault, Fault::Io(_)));
    disk.state().reads_fail = false;
    check_holds(&store, &snapshot);
}

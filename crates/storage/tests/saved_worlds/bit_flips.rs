//! Damage to the file itself, where redb's own structure is hit as well as our records.

use std::panic::{self, AssertUnwindSafe};
use std::{env, fs, process, thread};

use scree_sim::Snapshot;
use scree_storage::{Fault, Library, Store, StoreError, Stored};
use tempfile::TempDir;

use crate::disk::FrailDisk;
use crate::sample::{Saved, hills, is_same, setup};

const PAGE: usize = 4096;

/// A commit to a damaged file can leave a thread asleep in the panic hook. The test harness would
/// wait for it for ever, since it takes the hook as it ends.
fn in_own_process(test: impl FnOnce()) {
    const IS_CHILD: &str = "SCREE_OWN_PROCESS";
    const PASSED: i32 = 42;
    if env::var_os(IS_CHILD).is_some() {
        process::exit(panic::catch_unwind(AssertUnwindSafe(test)).map_or(1, |()| PASSED));
    }
    let output = process::Command::new(env::current_exe().unwrap())
        .args(["--exact", "--nocapture", thread::current().name().unwrap()])
        .env(IS_CHILD, "1")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(PASSED), "{}", String::from_utf8_lossy(&output.stderr));
}

/// How many columns are lost, or `None` if the world is refused. Nothing is ever silently wrong.
#[track_caller]
fn losses(bytes: &[u8], snapshot: &Snapshot, what: &str) -> Option<usize> {
    let disk = FrailDisk::holding(bytes);
    let check_fault = |error: StoreError| {
        assert!(matches!(error.fault, Fault::Damaged(_)), "{what}: {error}");
    };
    let opened = disk.open().and_then(|store| Ok((store.sim()?, store))).map_err(check_fault);
    let losses = opened.ok().map(|(sim, store)| {
        assert_eq!(sim.as_ref(), Some(&snapshot.sim), "{what}");
        let is_lost = |(at, column): &&_| match store.column(*at).map_err(check_fault) {
            Ok(Stored::Found(found)) if is_same(&found, column) => false,
            Ok(Stored::Damaged(_)) | Err(()) => true,
            Ok(_) => panic!("{what}: {at:?} is silently lost or changed"),
        };
        snapshot.columns.iter().filter(is_lost).count()
    });
    assert!(disk.state().bytes == bytes, "{what}: reading changed the file");
    losses
}

fn flipped(bytes: &[u8], bit: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[bit / 8] ^= 1 << (bit % 8);
    bytes
}

/// The bits near the start of each page in use, which is where redb keeps its structure.
fn structure_bits(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let pages = bytes.chunks(PAGE).enumerate().filter(|(_, page)| page.iter().any(|&b| b != 0));
    pages.flat_map(|(index, _)| index * PAGE * 8..(index * PAGE + 320) * 8)
}

/// The file of a backup of this one.
fn backed_up(bytes: &[u8]) -> Vec<u8> {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("a")).unwrap();
    fs::write(home.path().join("a/world.redb"), bytes).unwrap();
    let library = Library::in_folder(home.path().to_owned());
    let backup = library.back_up(&library.find("a").unwrap()).unwrap();
    fs::read(backup.folder.join("world.redb")).unwrap()
}

#[test]
fn a_flipped_bit_nearly_always_costs_one_column_at_most() {
    in_own_process(|| {
        let (snapshot, mut dice) = (hills(1, 12), fastrand::Rng::with_seed(3));
        let bytes = Saved::new(&snapshot).bytes();
        let mut tally = [0; 3];
        for bit in (0..500).map(|_| dice.usize(..bytes.len() * 8)) {
            let (bytes, what) = (flipped(&bytes, bit), format!("bit {bit}"));
            let lost = losses(&bytes, &snapshot, &what)
                .or_else(|| losses(&backed_up(&bytes), &snapshot, &what));
            tally[lost.unwrap_or(2).min(2)] += 1;
        }
        assert!(tally[1] > 20 && tally[2] <= 3, "{tally:?}");
    });
}

#[test]
fn a_flipped_bit_in_the_index_is_never_a_panic_or_a_silent_loss() {
    in_own_process(|| {
        let (snapshot, next) = (hills(1, 8), hills(2, 2));
        let bytes = Saved::new(&snapshot).bytes();
        let mut mended = 0;
        for bit in structure_bits(&bytes).step_by(41) {
            let (bytes, what) = (flipped(&bytes, bit), format!("bit {bit}"));
            if losses(&bytes, &snapshot, &what).is_none() {
                continue;
            }
            let disk = FrailDisk::holding(&bytes);
            match disk.open().unwrap().commit(&next) {
                Ok(()) => _ = losses(&disk.state().bytes, &next, &what),
                Err(error) => {
                    assert!(error.to_string().contains("back it up"), "{what}: {error}");
                    let backup = backed_up(&bytes);
                    assert!(losses(&backup, &snapshot, &what).is_some(), "{what}");
                    FrailDisk::holding(&backup).open().unwrap().commit(&next).expect(&what);
                    mended += 1;
                }
            }
        }
        assert!(mended > 0);
    });
}

#[test]
fn a_wiped_page_is_never_a_silent_loss() {
    in_own_process(|| {
        let snapshot = hills(1, 12);
        let bytes = Saved::new(&snapshot).bytes();
        for (page, filler) in (0..bytes.len() / PAGE).flat_map(|page| [(page, 0), (page, 0xff)]) {
            let mut bytes = bytes.clone();
            bytes[page * PAGE..][..PAGE].fill(filler);
            losses(&bytes, &snapshot, &format!("page {page}"));
        }
    });
}

#[test]
fn a_file_that_is_cut_off_is_never_a_silent_loss() {
    let snapshot = hills(1, 12);
    let closed = Saved::new(&snapshot).bytes();
    let disk = FrailDisk::holding(&closed);
    let store = disk.open().unwrap();
    store.commit(&snapshot).unwrap();
    let killed = disk.state().bytes.clone();
    for bytes in [closed, killed] {
        for length in (0..bytes.len()).step_by(PAGE / 2).chain([1, 9, 319, bytes.len() - 1]) {
            losses(&bytes[..length], &snapshot, &format!("length {length}"));
        }
    }
}

#[test]
fn a_file_that_is_no_world_is_refused_and_left_alone() {
    let whole = Saved::new(&hills(1, 12)).bytes();
    for bytes in [&[][..], &[0; 3 * PAGE], b"dear diary", &whole[..whole.len() / 2]] {
        let saved = Saved::of_bytes(bytes);
        let message = Store::open(saved.folder()).err().unwrap().to_string();
        assert!(message.contains("is damaged") && message.contains("backup"), "{message}");
        assert!(Store::create(saved.folder(), setup()).is_err());
        assert!(saved.bytes() == bytes);
    }
}

//! Records that are wrong in every way that a sound file can hold them.

use std::io::Write;

use rmpv::Value;
use scree_sim::{ColumnRecord, Snapshot};
use scree_storage::{Fault, Store, Stored};

use crate::raw;
use crate::sample::{HOME, NEXT_DOOR, Saved, check_holds, found, played};

/// The sample world, with the record of its home column put through `spoil`.
fn spoilt(spoil: impl FnOnce(&Saved, Vec<u8>) -> Option<Vec<u8>>) -> (Saved, Vec<u8>) {
    let saved = Saved::new(&played());
    let record = spoil(&saved, raw::get(&saved, "columns", &raw::key(HOME)));
    raw::put(&saved, "columns", &raw::key(HOME), record.as_deref());
    (saved, record.unwrap_or_default())
}

fn with_field(path: &str, value: impl Into<Value>) -> (Saved, Vec<u8>) {
    spoilt(|_, record| {
        let mut contents = raw::contents(&record);
        *raw::field(&mut contents, path) = value.into();
        Some(raw::record(1, &raw::key(HOME), &contents))
    })
}

/// Only that column is lost, and its bytes outlast its replacement.
#[track_caller]
fn check_damaged((saved, bytes): (Saved, Vec<u8>), phrase: &str) {
    let store = saved.open();
    match store.column(HOME) {
        Ok(Stored::Damaged(reason)) => assert!(reason.contains(phrase), "{reason}"),
        other => panic!("{other:?}"),
    }
    found(&store, NEXT_DOOR);
    assert!(store.has_column(HOME).unwrap() && store.kept_bytes().unwrap().is_empty());
    (0..2).for_each(|_| store.commit(&played()).unwrap());
    drop(store);
    check_holds(&saved.open(), &played());
    assert_eq!(saved.open().kept_bytes().unwrap(), [(HOME, bytes)]);
}

#[test]
fn a_damaged_envelope_costs_its_column_alone() {
    let key = raw::key(HOME);
    check_damaged(spoilt(|_, record| Some(record[..record.len() - 1].to_vec())), "checksum");
    check_damaged(spoilt(|_, record| Some(record[..3].to_vec())), "cut off");
    check_damaged(spoilt(|_, _| None), "lost");
    check_damaged(spoilt(|_, _| Some(raw::wrap(1, &key, b"not zstd"))), "cannot be read");
    let neighbour = |saved: &Saved, _| Some(raw::get(saved, "columns", &raw::key(NEXT_DOOR)));
    check_damaged(spoilt(neighbour), "wrong key");
}

#[test]
fn damaged_contents_cost_their_column_alone() {
    check_damaged(with_field("sections.0.y", 20), "out of place");
    check_damaged(with_field("sections.1.y", -4), "out of place");
    check_damaged(with_field("sections.0.cells", vec![0_u8; 4095]), "wrong length");
    check_damaged(with_field("sections.0.cells", vec![200_u8; 4096]), "palette");
    check_damaged(with_field("climates", vec![0_u8; 256]), "wrong length");
    check_damaged(with_field("drops.0.stack.item", 99), "palette");
    check_damaged(with_field("drops.0.stack.count", 0), "empty");
    check_damaged(with_field("drops.0.body", "\u{1b}[2J"), "cannot be read");
    check_damaged(with_field("palette.blocks", vec![Value::from(""); 70_000]), "at most");
    let nested = (0..200).fold(Value::Nil, |inner, _| vec![inner].into());
    check_damaged(with_field("novelty", nested), "cannot be read");
}

#[test]
fn a_record_that_unpacks_without_end_is_cut_short() {
    let frame = |plain: &[u8]| {
        let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
        encoder.window_log(17).and_then(|()| encoder.write_all(plain)).unwrap();
        encoder.finish().unwrap()
    };
    // A map whose one field is a list of 2,048 strings of a mebibyte each.
    let string = [&b"\xdb\x00\x10\x00\x00"[..], &vec![b'a'; 1 << 20]].concat();
    let packed = [frame(b"\x81\xa1x\xdc\x08\x00"), frame(&string).repeat(2048)].concat();
    check_damaged(spoilt(|_, _| Some(raw::wrap(1, &raw::key(HOME), &packed))), "cannot be read");
}

#[test]
fn damaged_bytes_are_kept_even_if_nobody_read_them() {
    let (saved, bytes) = spoilt(|_, record| Some(record[1..].to_vec()));
    let store = saved.open();
    store.commit(&Snapshot { columns: vec![(HOME, ColumnRecord::default())], ..played() }).unwrap();
    assert_eq!(store.kept_bytes().unwrap(), [(HOME, bytes)]);
}

#[test]
fn a_column_that_the_index_has_mislaid_is_found() {
    let (saved, _) = spoilt(|saved, record| {
        raw::put(saved, "columns", &raw::key(HOME.offset(0, 4096)), Some(&record));
        None
    });
    check_holds(&saved.open(), &played());
}

#[test]
fn a_block_from_a_later_version_is_not_taken_for_damage() {
    let (saved, _) = with_field("palette.blocks.0", "moonstone");
    let error = saved.open().column(HOME).unwrap_err();
    assert!(matches!(error.fault, Fault::UnknownName(_)));
    assert!(error.to_string().contains("`moonstone`") && error.to_string().contains("update"));
}

#[test]
fn the_setup_and_the_players_survive_the_loss_of_one_copy_but_never_start_afresh() {
    for (key, record) in [&b"setup"[..], b"sim"].into_iter().zip([Some(&b"junk"[..]), None]) {
        let saved = Saved::new(&played());
        raw::put(&saved, "world", key, record);
        check_holds(&saved.open(), &played());
        raw::put(&saved, "spare", key, record);
        let error = Store::open(saved.folder()).and_then(|store| store.sim()).unwrap_err();
        assert!(matches!(error.fault, Fault::Damaged(_)), "{error}");
    }
}

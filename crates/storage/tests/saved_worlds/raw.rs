//! A reader and writer made from `docs/saves.md` alone, which shares no code with the game's.

use redb::{Database, ReadableDatabase, TableDefinition};
use rmpv::Value;
use scree_world::ColumnPos;

use crate::sample::Saved;

pub(crate) fn key(at: ColumnPos) -> Vec<u8> {
    [at.x.to_be_bytes(), at.z.to_be_bytes()].concat()
}

pub(crate) fn get(saved: &Saved, table: &str, key: &[u8]) -> Vec<u8> {
    let database = Database::open(saved.file()).unwrap();
    let table = TableDefinition::<&[u8], &[u8]>::new(table);
    let table = database.begin_read().unwrap().open_table(table).unwrap();
    table.get_owned(key).unwrap().unwrap().value().to_vec()
}

/// `None` removes the record.
pub(crate) fn put(saved: &Saved, table: &str, key: &[u8], record: Option<&[u8]>) {
    let database = Database::open(saved.file()).unwrap();
    let transaction = database.begin_write().unwrap();
    let mut table = transaction.open_table(TableDefinition::<&[u8], &[u8]>::new(table)).unwrap();
    match record {
        Some(record) => drop(table.insert(key, record).unwrap()),
        None => drop(table.remove(key).unwrap()),
    }
    drop(table);
    transaction.commit().unwrap();
}

pub(crate) fn contents(record: &[u8]) -> Value {
    let packed = &record[9 + usize::from(record[8])..];
    rmpv::decode::read_value(&mut &zstd::decode_all(packed).unwrap()[..]).unwrap()
}

pub(crate) fn record(format: u32, key: &[u8], contents: &Value) -> Vec<u8> {
    let mut plain = Vec::new();
    rmpv::encode::write_value(&mut plain, contents).unwrap();
    wrap(format, key, &zstd::bulk::compress(&plain, 1).unwrap())
}

pub(crate) fn wrap(format: u32, key: &[u8], packed: &[u8]) -> Vec<u8> {
    let rest = [&format.to_le_bytes()[..], &[key.len() as u8], key, packed].concat();
    [&crc32fast::hash(&rest).to_le_bytes()[..], &rest].concat()
}

/// Follows a path such as `sections.0.y`, adding the last field if it is not there.
pub(crate) fn field<'a>(value: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.').fold(value, |value, step| match value {
        Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
        Value::Map(fields) => {
            let index = fields.iter().position(|(name, _)| name.as_str() == Some(step));
            let index = index.unwrap_or_else(|| {
                fields.push((step.into(), Value::Nil));
                fields.len() - 1
            });
            &mut fields[index].1
        }
        other => panic!("{other} has no `{step}`"),
    })
}

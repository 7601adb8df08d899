//! The scenario and trace formats as they have been released. They may only grow.

use serde_json::Value;

use crate::stage::trace_of;

/// Checks that `found` has all that `released` has, in the same form. Numbers are other tests' work.
fn check_holds(found: &Value, released: &Value, place: &str) {
    match released {
        Value::Object(fields) => {
            assert!(found.is_object(), "{place} is {found}");
            for (name, field) in fields {
                check_holds(&found[name], field, &format!("{place}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{place} is {found}");
            for (index, item) in items.iter().enumerate() {
                check_holds(&found[index], item, &format!("{place}[{index}]"));
            }
        }
        Value::Number(number) => {
            assert!(found.is_number() && found.is_f64() == number.is_f64(), "{place} is {found}");
        }
        _ => assert_eq!(found, released, "{place}"),
    }
}

#[test]
fn every_released_key_is_read_and_every_released_field_is_written() {
    let file = include_bytes!("../fixtures/every-key.json");
    let expect = &serde_json::from_slice::<Value>(file).unwrap()["expect"];
    let trace = trace_of(file, &[[0, 63, 0]]);
    check_holds(&trace[0], &expect["first"], "first");
    check_holds(trace.last().unwrap(), &expect["last"], "last");
}

//! `/time`.

use scree_protocol::{DAY_TICKS, Order};

use crate::Directive;
use crate::arguments::{Arguments, number, one_of};
use crate::refusal::{Refusal, refuse};

#[derive(Clone, Copy)]
pub(crate) enum Verb {
    Add,
    Query,
    Set,
}

pub(crate) const VERBS: [(&str, Verb); 3] =
    [("set", Verb::Set), ("add", Verb::Add), ("query", Verb::Query)];
pub(crate) const TIMES_OF_DAY: [(&str, u64); 4] =
    [("day", 1000), ("noon", 6000), ("night", 13_000), ("midnight", 18_000)];
/// Java Edition asks for one of these. Our answer is the same for each.
pub(crate) const QUERIES: [(&str, ()); 3] = [("daytime", ()), ("day", ()), ("gametime", ())];

const UNITS: [(char, f64); 3] = [('t', 1.0), ('s', 20.0), ('d', DAY_TICKS as f64)];
const MOST_TICKS: u64 = i32::MAX as u64;

pub(super) fn time(arguments: &mut Arguments<'_>) -> Result<Directive, Refusal> {
    let order = match one_of("word", arguments.optional().unwrap_or("query"), &VERBS)? {
        Verb::Add => Order::AddTime(ticks(arguments.required("time")?)?),
        Verb::Set => Order::SetTime(match arguments.required("time")? {
            name if name.starts_with(char::is_alphabetic) => one_of("time", name, &TIMES_OF_DAY)?,
            amount => ticks(amount)? % DAY_TICKS,
        }),
        Verb::Query => {
            arguments.optional().map(|word| one_of("query", word, &QUERIES)).transpose()?;
            Order::TellTime
        }
    };
    Ok(Directive::Order(order))
}

fn ticks(word: &str) -> Result<u64, Refusal> {
    let with_unit = UNITS.iter().find_map(|&(unit, size)| Some((word.strip_suffix(unit)?, size)));
    let (amount, size) = with_unit.unwrap_or((word, 1.0));
    match number(amount).map(|amount| (amount * size).round()) {
        Some(ticks) if (0.0..=MOST_TICKS as f64).contains(&ticks) => Ok(ticks as u64),
        _ => refuse!(
            "the time cannot be `{word}`; write 0 to {MOST_TICKS} ticks, or seconds or days, as \
             in 30s or 0.5d"
        ),
    }
}

//! `/setblock` and `/fill`.

use scree_protocol::{MOST_FILLED, Order};
use scree_world::Region;

use super::Outcome;
use crate::arguments::Arguments;
use crate::refusal::refuse;
use crate::{Effect, Situation, coordinates};

pub(super) fn set_block(arguments: &mut Arguments<'_>, situation: &Situation<'_>) -> Outcome {
    let region = Region::of_cell(coordinates::block(arguments, "", situation)?);
    place(region, arguments, situation)
}

pub(super) fn fill(arguments: &mut Arguments<'_>, situation: &Situation<'_>) -> Outcome {
    let first = coordinates::block(arguments, "1", situation)?;
    let region = Region::between(first, coordinates::block(arguments, "2", situation)?);
    if region.volume() > MOST_FILLED {
        refuse!("that is {} blocks, and the most at once is {MOST_FILLED}", region.volume());
    }
    place(region, arguments, situation)
}

fn place(region: Region, arguments: &mut Arguments<'_>, situation: &Situation<'_>) -> Outcome {
    let state = situation.registry.parse_state(arguments.required("block")?)?;
    // Java Edition has other ways to fill. Passing over one would overwrite what it was to spare.
    if let Some(word) = std::iter::from_fn(|| arguments.optional()).find(|&word| word != "replace")
    {
        refuse!("`{word}` cannot follow the block: Scree always replaces all that is there");
    }
    Ok(vec![Effect::Order(Order::Fill { region, state })])
}

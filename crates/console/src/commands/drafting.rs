//! Selecting, copying, exporting and pasting, which the client does.

use scree_world::BlockPos;

use super::Outcome;
use crate::arguments::{Arguments, one_of};
use crate::refusal::refuse;
use crate::{Drafting, Effect, Situation, coordinates};

/// Degrees, and the quarter turns clockwise that they make.
pub(crate) const TURNS: [(&str, u8); 5] =
    [("90", 1), ("180", 2), ("270", 3), ("-90", 3), ("-180", 2)];

pub(super) fn just(drafting: Drafting) -> Outcome {
    Ok(vec![Effect::Draft(drafting)])
}

pub(super) fn corner<const WHICH: usize>(
    arguments: &mut Arguments<'_>,
    situation: &Situation<'_>,
) -> Outcome {
    let at = match arguments.is_empty() {
        true => BlockPos::containing(situation.feet),
        false => coordinates::block(arguments, "", situation)?,
    };
    just(Drafting::Corner(WHICH, at))
}

pub(super) fn export(arguments: &mut Arguments<'_>, _: &Situation<'_>) -> Outcome {
    let Some(name) = arguments.file_name() else { refuse!("<file> is missing") };
    just(Drafting::Export(name))
}

pub(super) fn paste(arguments: &mut Arguments<'_>, _: &Situation<'_>) -> Outcome {
    just(Drafting::Paste(arguments.file_name()))
}

pub(super) fn rotate(arguments: &mut Arguments<'_>, _: &Situation<'_>) -> Outcome {
    just(Drafting::Turn(one_of("angle", arguments.optional().unwrap_or("90"), &TURNS)?))
}

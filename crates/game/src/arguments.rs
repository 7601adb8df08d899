//! Reads the values of flags that hold numbers.

use std::str::FromStr;

use glam::{DVec3, IVec3};
use scree_world::{BORDER, BlockPos, MAX_Y, MIN_Y};

const LONGEST_SIDE: u32 = 8192;

pub(crate) fn cell(text: &str) -> Result<BlockPos, String> {
    in_world(any_cell(text)?)
}

/// A build may be taller than a world.
pub(crate) fn any_cell(text: &str) -> Result<IVec3, &'static str> {
    numbers(text, &[',']).map(IVec3::from).ok_or("expected three whole numbers, such as 4,64,-2")
}

pub(crate) fn in_world(cell: IVec3) -> Result<BlockPos, String> {
    Some(BlockPos(cell)).filter(|at| at.is_in_world()).ok_or_else(|| {
        format!("y must be from {MIN_Y} to {MAX_Y}, and x and z from -{BORDER} to {}", BORDER - 1)
    })
}

pub(crate) fn point(text: &str) -> Result<DVec3, String> {
    let numbers = numbers(text, &[',']).ok_or("expected three numbers, such as 4.5,70,-2")?;
    Some(DVec3::from_array(numbers))
        .filter(|point| point.abs().cmple(DVec3::splat(f64::from(BORDER))).all())
        .ok_or_else(|| format!("each number must be from -{BORDER} to {BORDER}"))
}

pub(crate) fn look(text: &str) -> Result<[f32; 2], String> {
    match numbers::<f32, 2>(text, &[',']) {
        Some([yaw, pitch]) if yaw.is_finite() && pitch.abs() <= 90.0 => Ok([yaw % 360.0, pitch]),
        _ => Err("expected a yaw, and a pitch from -90 to 90, such as 135,20".to_owned()),
    }
}

pub(crate) fn size(text: &str) -> Result<[u32; 2], String> {
    numbers(text, &['x', 'X', '×'])
        .filter(|sides| sides.iter().all(|side| (1..=LONGEST_SIDE).contains(side)))
        .ok_or_else(|| {
            format!("expected a width and a height from 1 to {LONGEST_SIDE}, such as 1280x720")
        })
}

pub(crate) fn ticks(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().ok().filter(|&ticks| ticks > 0).ok_or("expected a whole number, 1 or more")
}

fn numbers<T: FromStr, const N: usize>(text: &str, separators: &[char]) -> Option<[T; N]> {
    let parts: Option<Vec<T>> =
        text.split(separators).map(|part| part.trim().parse().ok()).collect();
    parts?.try_into().ok()
}

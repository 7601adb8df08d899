//! Places: `10 64 -3` in the world, `~ ~2 ~` from the feet, and `^ ^ ^5` along the gaze.

use glam::{DVec3, dvec3};
use scree_world::{BORDER, BlockPos, MAX_Y, MIN_Y};

use crate::Situation;
use crate::arguments::{Arguments, number};
use crate::refusal::{Refusal, refuse};

/// How far above and below the blocks a player may be sent.
const HEADROOM: i32 = 1024;
const AXES: [&str; 3] = ["x", "y", "z"];

#[derive(Clone, Copy)]
enum Coordinate {
    /// Written with no decimal point.
    Whole(f64),
    Exact(f64),
    Relative(f64),
    /// To the left, upward or forward.
    Local(f64),
}

/// A place for the feet. A whole x or z means the middle of that block, as in Java Edition.
pub(crate) fn point(arguments: &mut Arguments<'_>, from: &Situation<'_>) -> Result<DVec3, Refusal> {
    let point = resolve(read(arguments, "")?, from, dvec3(0.5, 0.0, 0.5))?;
    check(point, MIN_Y - HEADROOM, MAX_Y + HEADROOM)
}

/// `suffix` follows each axis' name in the usage.
pub(crate) fn block(
    arguments: &mut Arguments<'_>,
    suffix: &str,
    from: &Situation<'_>,
) -> Result<BlockPos, Refusal> {
    let coordinates = read(arguments, suffix)?;
    let point = resolve(coordinates, from, DVec3::ZERO)?;
    Ok(BlockPos::containing(check(point, MIN_Y, MAX_Y)?))
}

/// Yaw and pitch, in degrees.
pub(crate) fn look(arguments: &mut Arguments<'_>, from: [f32; 2]) -> Result<[f32; 2], Refusal> {
    let mut angle = |name, now: f32| match coordinate(arguments.required(name)?, name)? {
        Coordinate::Whole(degrees) | Coordinate::Exact(degrees) => Ok(degrees),
        Coordinate::Relative(degrees) => Ok(f64::from(now) + degrees),
        Coordinate::Local(_) => refuse!("<{name}> is an angle, so it cannot start with ^"),
    };
    let (yaw, pitch) = (angle("yaw", from[0])?, angle("pitch", from[1])?);
    Ok([(yaw + 180.0).rem_euclid(360.0) - 180.0, pitch.clamp(-90.0, 90.0)].map(|turn| turn as f32))
}

fn read(arguments: &mut Arguments<'_>, suffix: &str) -> Result<[Coordinate; 3], Refusal> {
    let [x, y, z] = AXES.map(|axis| {
        let name = format!("{axis}{suffix}");
        coordinate(arguments.required(&name)?, &name)
    });
    Ok([x?, y?, z?])
}

fn coordinate(word: &str, name: &str) -> Result<Coordinate, Refusal> {
    let offset = |text: &str| if text.is_empty() { Some(0.0) } else { number(text) };
    let coordinate = match word.split_at_checked(1) {
        Some(("~", rest)) => offset(rest).map(Coordinate::Relative),
        Some(("^", rest)) => offset(rest).map(Coordinate::Local),
        _ if word.contains('.') => number(word).map(Coordinate::Exact),
        _ => number(word).map(Coordinate::Whole),
    };
    coordinate.ok_or_else(|| {
        Refusal(format!("<{name}> cannot be `{word}`; write a number such as 12, -3.5, ~ or ~2"))
    })
}

/// `centring` is added to each whole coordinate.
fn resolve(
    coordinates: [Coordinate; 3],
    from: &Situation<'_>,
    centring: DVec3,
) -> Result<DVec3, Refusal> {
    use Coordinate::{Exact, Local, Relative, Whole};
    if let [Local(left), Local(up), Local(forward)] = coordinates {
        let [(yaw_sin, yaw_cos), (pitch_sin, pitch_cos)] =
            from.look.map(|degrees| f64::from(degrees).to_radians().sin_cos());
        let to_left = dvec3(yaw_cos, 0.0, yaw_sin);
        let ahead = dvec3(-yaw_sin * pitch_cos, -pitch_sin, yaw_cos * pitch_cos);
        let offset = to_left * left + ahead.cross(to_left) * up + ahead * forward;
        // A hair below a whole number would be the wrong block.
        return Ok(from.feet + (offset * 1e9).round() / 1e9);
    }
    let mut point = DVec3::ZERO;
    for (axis, coordinate) in coordinates.into_iter().enumerate() {
        point[axis] = match coordinate {
            Whole(number) => number + centring[axis],
            Exact(number) => number,
            Relative(offset) => from.feet[axis] + offset,
            Local(_) => refuse!("either all three coordinates start with ^, or none does"),
        };
    }
    Ok(point)
}

/// `lowest` and `highest` are blocks.
fn check(point: DVec3, lowest: i32, highest: i32) -> Result<DVec3, Refusal> {
    let limits = [(-BORDER, BORDER - 1), (lowest, highest), (-BORDER, BORDER - 1)];
    for (axis, (least, most)) in limits.into_iter().enumerate() {
        if !(f64::from(least)..f64::from(most + 1)).contains(&point[axis]) {
            refuse!("that is outside the world: {} must be from {least} to {most}", AXES[axis]);
        }
    }
    Ok(point)
}

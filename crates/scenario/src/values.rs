//! The values in a scenario. Each checks itself as it is read, so that an error has its line.

use std::fmt;

use glam::{DVec3, IVec3};
use scree_blocks::{ItemId, NameError, Registry, StateId};
use scree_physics::{Keys, MAX_COORDINATE, MAX_SPEED, Pose, Tuning};
use scree_protocol::{Controls, FULL_FOOD, FULL_HEALTH, GameMode};
use scree_world::{BORDER, BlockPos, MAX_Y, MIN_Y};
use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use crate::object::choose;

/// Declares a value that is written as `$written` and is checked by `$read`.
macro_rules! checked {
    ($name:ident($value:ty) from $written:ty, $read:expr) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $name(pub $value);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                ($read)(<$written>::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
            }
        }
    };
}

/// Holds one key down.
type Press = fn(&mut Controls);

const KEYS: [(&str, Press); 10] = [
    ("forward", |controls| controls.movement.keys |= Keys::FORWARD),
    ("back", |controls| controls.movement.keys |= Keys::BACK),
    ("left", |controls| controls.movement.keys |= Keys::LEFT),
    ("right", |controls| controls.movement.keys |= Keys::RIGHT),
    ("jump", |controls| controls.movement.keys |= Keys::JUMP),
    ("sneak", |controls| controls.movement.keys |= Keys::SNEAK),
    ("sprint", |controls| controls.movement.keys |= Keys::SPRINT),
    ("attack", |controls| controls.attack = true),
    ("use", |controls| controls.use_item = true),
    ("throw", |controls| controls.throw = true),
];
pub(crate) const MODES: [(&str, GameMode); 2] =
    [("survival", GameMode::Survival), ("creative", GameMode::Creative)];
pub(crate) const TUNINGS: [(&str, Tuning); 2] =
    [("java", Tuning::JAVA), ("floaty", Tuning::FLOATY)];
pub(crate) const POSES: [(&str, Pose); 3] =
    [("standing", Pose::Standing), ("crouching", Pose::Crouching), ("flat", Pose::Flat)];
/// Each with the name that physics saves it under.
pub(crate) const WALLS: [(&str, &str); 3] =
    [("missed", "missed"), ("grazed", "grazed"), ("hit", "hit")];

/// From the feet to the top of the highest cell that a body can touch is less, in blocks.
const DEEPEST: f64 = 3.0;

checked!(KeyName(Press) from String, |name: String| one_of("key to hold", &name, &KEYS));
checked!(ModeName(GameMode) from String, |name: String| one_of("mode", &name, &MODES));
checked!(TuningName(Tuning) from String, |name: String| one_of("tuning", &name, &TUNINGS));
checked!(PoseName(Pose) from String, |name: String| one_of("pose", &name, &POSES));
checked!(WallName(&'static str) from String, |name: String| one_of("wall", &name, &WALLS));
checked!(MovementKey(Keys) from String, |name: String| {
    one_of("movement key", &name, &Vec::from_iter(movement_keys()))
});
checked!(MovementKeys(Keys) from Vec<MovementKey>, |keys: Vec<MovementKey>| {
    Ok::<_, String>(keys.iter().fold(Keys::NONE, |all, key| all | key.0))
});
checked!(BlockName(StateId) from String, |text: String| Registry::builtin().parse_state(&text));
checked!(ItemName(ItemId) from String, |text: String| Registry::builtin().parse_item(&text));

checked!(Yaw(f32) from Number, |Number(yaw)| within("yaw", yaw, -1e9, 1e9).map(|yaw| yaw as f32));
checked!(Pitch(f32) from Number, |Number(pitch)| within("pitch", pitch, -90.0, 90.0).map(|p| p as f32));
checked!(Health(f32) from Number, |Number(points)| up_to(FULL_HEALTH, points));
checked!(Saturation(f32) from Number, |Number(points)| up_to(FULL_FOOD.into(), points));
checked!(Fall(f64) from Number, |Number(fall)| within("it", fall, 0.0, MAX_COORDINATE));
checked!(Depth(f64) from Number, |Number(depth)| within("it", depth, 0.0, DEEPEST));
checked!(Seed(u64) from serde_json::Number, |seed: serde_json::Number| {
    // From 2⁵³ on, a number with a point may have lost its last digits.
    let exact = seed.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < (1_u64 << 53) as f64);
    let signed = seed.as_i64().or(exact.map(|seed| seed as i64));
    let bits = seed.as_u64().or(signed.map(i64::cast_unsigned));
    bits.ok_or_else(|| format!("the seed must be a whole number of 64 bits, not {seed}"))
});

checked!(Velocity(DVec3) from Triple, |Triple(velocity)| {
    each_within(velocity, DVec3::splat(-MAX_SPEED), DVec3::splat(MAX_SPEED))
});
checked!(Position(DVec3) from Triple, |Triple(position)| {
    each_within(position, DVec3::splat(f64::from(-BORDER)), DVec3::splat(f64::from(BORDER)))
});
checked!(CellPosition(BlockPos) from Triple, |Triple(cell): Triple| {
    let min = BlockPos::new(-BORDER, MIN_Y, -BORDER).corner();
    let max = BlockPos::new(BORDER - 1, MAX_Y, BORDER - 1).corner();
    each_within(whole(cell)?, min, max).map(BlockPos::containing)
});
// The border is a wall of cells outside the world, and a body that is put in it stands on one.
checked!(Support(IVec3) from Triple, |Triple(cell): Triple| {
    let most = DVec3::splat(f64::from(BORDER + 1));
    each_within(whole(cell)?, -most, most).map(|cell| cell.as_ivec3())
});

/// What `keys` are called in a step.
pub(crate) fn key_names(keys: Keys) -> impl Iterator<Item = &'static str> {
    movement_keys().filter(move |&(_, key)| keys.contains(key)).map(|(name, _)| name)
}

fn movement_keys() -> impl Iterator<Item = (&'static str, Keys)> {
    KEYS.into_iter().filter_map(|(name, press)| {
        let mut alone = Controls::default();
        press(&mut alone);
        (alone.movement.keys != Keys::NONE).then_some((name, alone.movement.keys))
    })
}

fn whole(cell: DVec3) -> Result<DVec3, String> {
    if cell.fract() != DVec3::ZERO {
        return Err(format!("a block's position must be whole numbers, not {cell}"));
    }
    Ok(cell)
}

fn one_of<T: Copy>(what: &str, name: &str, known: &[(&str, T)]) -> Result<T, NameError> {
    choose(what, name, known.iter().map(|(name, _)| *name)).map(|index| known[index].1)
}

fn within(what: &str, value: f64, min: f64, max: f64) -> Result<f64, String> {
    if (min..=max).contains(&value) {
        return Ok(value);
    }
    let shown = if value.abs() < 1e15 { format!("{value}") } else { format!("{value:e}") };
    Err(format!("{what} must be from {min} to {max}, not {shown}"))
}

fn up_to(most: f32, value: f64) -> Result<f32, String> {
    within("it", value, 0.0, most.into()).map(|value| value as f32)
}

fn each_within(vector: DVec3, min: DVec3, max: DVec3) -> Result<DVec3, String> {
    for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
        within(name, vector[axis], min[axis], max[axis])?;
    }
    Ok(vector)
}

/// A whole number from `MIN` to `MAX`. It may be written as `3.0`, as some programs do.
#[derive(Clone, Copy)]
pub(crate) struct Whole<const MIN: u64, const MAX: u64>(pub u64);

impl<'de, const MIN: u64, const MAX: u64> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Number(value) = Number::deserialize(deserializer)?;
        if value.fract() != 0.0 {
            return Err(de::Error::custom(format_args!("it must be a whole number, not {value}")));
        }
        let whole = within("it", value, MIN as f64, MAX as f64).map_err(de::Error::custom)?;
        Ok(Self(whole as u64))
    }
}

/// An `f64` that calls itself "a number" in errors.
struct Number(f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_f64(Self(0.0))
    }
}

impl Visitor<'_> for Number {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a number")
    }

    fn visit_f64<E>(self, value: f64) -> Result<Self, E> {
        Ok(Self(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Self, E> {
        Ok(Self(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Self, E> {
        Ok(Self(value as f64))
    }
}

/// `[x, y, z]`.
struct Triple(DVec3);

impl<'de> Deserialize<'de> for Triple {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(DVec3::ZERO))
    }
}

impl<'de> Visitor<'de> for Triple {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("three numbers, [x, y, z]")
    }

    fn visit_seq<S: SeqAccess<'de>>(mut self, mut numbers: S) -> Result<Self, S::Error> {
        let mut count = 0;
        while let Some(Number(value)) = numbers.next_element()? {
            if count < 3 {
                self.0[count] = value;
            }
            count += 1;
        }
        if count == 3 {
            Ok(self)
        } else {
            Err(de::Error::custom(format_args!("expected three numbers, [x, y, z], not {count}")))
        }
    }
}

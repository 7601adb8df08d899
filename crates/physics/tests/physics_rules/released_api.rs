//! Every public item, as it has been released. A change that breaks someone's program stops this
//! file from compiling. Add to it when the API grows, and never change what is here.

#![allow(clippy::type_complexity, reason = "signatures are what this file is for")]

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitOr, BitOrAssign};
use std::panic::UnwindSafe;

use scree_physics::glam::{DVec3, IVec3};
use scree_physics::*;

/// It has only the methods that must be given.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Mine;

impl Terrain for Mine {
    fn cell(&self, _: IVec3) -> Option<&Cell> {
        None
    }
}

impl Contents for Mine {
    fn kind(&self) -> u64 {
        0
    }
    fn count(&self) -> u32 {
        1
    }
    fn capacity(&self) -> u32 {
        1
    }
    fn absorb(&mut self, _: Self) {}
}

/// `item: Type;` holds each item to its type.
macro_rules! typed {
    ($($($item:path),+: $type:ty;)+) => {$($(const _: $type = $item;)+)+};
}

/// `Owner { field: Type }` holds each public field to its type.
macro_rules! fields {
    ($($owner:ty { $($field:tt: $type:ty),+ })+) => {
        $($(const _: fn(&mut $owner) -> &mut $type = |owner| &mut owner.$field;)+)+
    };
}

/// `[Traits] for Types;` holds each type to its traits.
macro_rules! implemented {
    ($([$($bounds:tt)+] for $($type:ty),+;)+) => {$(
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    )+};
}

typed! {
    DROP_SIZE, MAX_BODY_SIZE, MAX_COORDINATE, MAX_RAY_LENGTH, MAX_SPEED: f64;
    cell_at: fn(DVec3) -> IVec3;
    collides: fn(&Mine, Aabb) -> bool;
    is_line_clear: fn(&Mine, DVec3, DVec3) -> bool;
    look_direction: fn(f32, f32) -> DVec3;
    raycast: fn(&Mine, DVec3, DVec3, f64) -> Option<RayHit>;
    sweep: fn(&Mine, Aabb, DVec3) -> DVec3;
    Mine::is_known_empty: fn(&Mine, IVec3, IVec3) -> bool;

    Aabb::UNIT: Aabb;
    Aabb::new: fn(DVec3, DVec3) -> Aabb;
    Aabb::of_cell: fn(IVec3) -> Aabb;
    Aabb::standing_at: fn(DVec3, f64, f64) -> Aabb;
    Aabb::centre: fn(&Aabb) -> DVec3;
    Aabb::shifted, Aabb::grown, Aabb::swept: fn(&Aabb, DVec3) -> Aabb;
    Aabb::shrunk: fn(&Aabb, f64) -> Aabb;
    Aabb::overlaps: fn(&Aabb, &Aabb) -> bool;

    Direction::HORIZONTAL: [Direction; 4];
    Direction::offset: fn(Direction) -> IVec3;
    Direction::axis: fn(Direction) -> usize;
    Direction::opposite, Direction::clockwise: fn(Direction) -> Direction;
    Direction::counter_clockwise: fn(Direction) -> Direction;

    Cell::AIR, Cell::SOLID, Cell::VOID: Cell;
    Cell::shaped: fn(&[Aabb]) -> Cell;
    Cell::with_outline: fn(Cell, &[Aabb]) -> Cell;
    Cell::with_surface: fn(Cell, Surface) -> Cell;
    Cell::with_fluid: fn(Cell, Fluid) -> Cell;
    Cell::with_climbable: fn(Cell, Climbable) -> Cell;
    Cell::with_contact: fn(Cell, Contact) -> Cell;
    Cell::with_underfoot_depth: fn(Cell, f32) -> Cell;
    Cell::with_expelling: fn(Cell, bool) -> Cell;
    Cell::leaked: fn(Cell) -> Cell;
    Cell::collision, Cell::outline: fn(&Cell) -> &[Aabb];
    Cell::fluid: fn(&Cell) -> Option<Fluid>;
    Cell::surface: fn(&Cell) -> Surface;
    Cell::contact: fn(&Cell) -> Option<Contact>;
    Cell::expels: fn(&Cell) -> bool;
    Cell::climbable: fn(&Cell) -> Option<Climbable>;
    Climbable::Vine: Climbable;
    Climbable::Ladder, Climbable::Hatch: fn(Direction) -> Climbable;
    Contact::Web, Contact::Sticky, Contact::Harm: Contact;
    Surface::PLAIN, Surface::ICE, Surface::BLUE_ICE, Surface::SOUL_SAND: Surface;
    Surface::HONEY, Surface::SLIME, Surface::BED, Surface::HAY: Surface;
    FluidKind::Water, FluidKind::Lava: FluidKind;
    Fluid::WATER, Fluid::LAVA: Fluid;
    Fluid::new: fn(FluidKind, u8) -> Fluid;
    Fluid::kind: fn(Fluid) -> FluidKind;
    Fluid::height: fn(Fluid) -> f32;

    Tuning::JAVA, Tuning::FLOATY: Tuning;
    WalkerTuning::resized: fn(WalkerTuning, f32, f32) -> WalkerTuning;
    Stature::new: fn(f32, f32) -> Stature;
    Traction::Friction: Traction;

    Keys::bits: fn(Keys) -> u32;
    Keys::from_bits: fn(u32) -> Keys;
    Keys::contains: fn(Keys, Keys) -> bool;
    Input::new: fn(Keys, f32, f32) -> Input;
    Pose::Standing, Pose::Crouching, Pose::Flat: Pose;
    Walker::new: fn(DVec3) -> Walker;
    Walker::step: fn(&mut Walker, Input, &Tuning, &Mine) -> Outcome;
    Walker::teleport: fn(&mut Walker, DVec3);
    Walker::set_down: fn(&mut Walker, DVec3, &Tuning, &Mine);
    Walker::bounds: fn(&Walker, &Tuning) -> Aabb;
    Walker::eye: fn(&Walker, &Tuning) -> DVec3;
    Walker::pose: fn(&Walker) -> Pose;
    Walker::is_sprinting, Walker::is_swimming, Walker::is_in_water: fn(&Walker) -> bool;
    Walker::is_in_lava, Walker::is_eye_in_water: fn(&Walker) -> bool;
    Walker::support: fn(&Walker) -> Option<IVec3>;

    DropId: fn(u64) -> DropId;
    DropBody::new: fn(DVec3, DVec3) -> DropBody;
    DropBody::position, DropBody::velocity, DropBody::centre: fn(&DropBody) -> DVec3;
    DropBody::bounds: fn(&DropBody) -> Aabb;
    DropBody::escape: fn(&DropBody) -> Option<Escape>;
    DropBody::push: fn(&mut DropBody, DVec3);
    Escape::To: fn(DVec3) -> Escape;
    Escape::Upward: Escape;
    DropEvent::Destroyed, DropEvent::FellAsleep: fn(Dropped<Mine>) -> DropEvent<Mine>;
    Drops::new, Drops::without_sleep: fn() -> Drops<Mine>;
    Drops::spawn: fn(&mut Drops<Mine>, DropBody, Mine) -> DropId;
    Drops::terrain_changed: fn(&mut Drops<Mine>, Aabb);
    Drops::len: fn(&Drops<Mine>) -> usize;
    Drops::is_empty: fn(&Drops<Mine>) -> bool;
    Drops::bookmark: fn(&Drops<Mine>) -> Bookmark;
    Drops::resume: fn(&mut Drops<Mine>, Bookmark);
    Drops::restore: fn(&mut Drops<Mine>, DropId, DropBody, Mine);
}

fields! {
    RayHit { cell: IVec3, face: Direction, point: DVec3, distance: f64 }
    Surface { slip: f32, speed_factor: f32, jump_factor: f32, bounce: f32, drags_feet: bool }
    Surface { fall_height_factor: f32, fall_damage_factor: f32 }
    Tuning { walker: WalkerTuning, drops: DropTuning }
    WalkerTuning { width: f32, standing: Stature, crouching: Stature, flat: Stature }
    WalkerTuning { step_height: f32, walk_speed: f32, jump_speed: f32 }
    WalkerTuning { gravity: f64, traction: Traction }
    Stature { height: f32, eye: f32 }
    DropTuning { gravity: f64, drag: f64, escape_speed: f64, void_below: f64 }
    Input { keys: Keys, yaw: f32, pitch: f32 }
    Walker { position: DVec3, velocity: DVec3, on_ground: bool, fall_distance: f64 }
    Walker { can_fly: bool, flying: bool, winded: bool, occupied: bool }
    Outcome { jumped: bool, stepped_up: f64, fell: f64, fall_damage: u32, waited: bool }
    Dropped<Mine> { id: DropId, body: DropBody, contents: Mine }
}

implemented! {
    [Clone + Debug + Send + Sync + Unpin + UnwindSafe] for Cell, Drops<Mine>;
    [PartialEq] for Cell;
    [Copy + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe] for
        Aabb, Bookmark, Climbable, Contact, Direction, DropBody, DropEvent<Mine>, DropId,
        DropTuning, Dropped<Mine>, Escape, Fluid, FluidKind, Input, Keys, Outcome, Pose, RayHit,
        Stature, Surface, Traction, Tuning, Walker, WalkerTuning;
    [Default] for Bookmark, Drops<Mine>, Input, Keys, Outcome, Pose, Surface, Tuning, Walker;
    [Eq + Hash] for Bookmark, Climbable, Contact, Direction, DropId, Fluid, FluidKind, Keys, Pose;
    [Ord] for Direction, DropId;
    [BitOr<Output = Keys> + BitOrAssign] for Keys;
    [Terrain] for &Mine, &mut Mine, Box<Mine>, &dyn Terrain, Box<dyn Terrain>;
}

#[cfg(feature = "serde")]
implemented! {
    [serde::Serialize + serde::de::DeserializeOwned] for
        Bookmark, DropBody, DropId, Dropped<u8>, Input, Keys, Pose, Walker;
}

/// What can be written out in full, or called in a constant.
const _: () = {
    let _ = (Aabb { min: DVec3::ZERO, max: DVec3::ONE }, Aabb::new(DVec3::ZERO, DVec3::ONE));
    let _ = Traction::Glide { acceleration: 0.0_f64, kept: 0.0_f64 };
    let _ = (Stature::new(1.0, 1.0), Fluid::new(FluidKind::Water, 1).kind());
    let _ = Input::new(Keys::from_bits(Keys::JUMP.bits()), 0.0, 0.0).keys.contains(Keys::JUMP);
    let side = Direction::Up.opposite().clockwise().counter_clockwise();
    let _ = (side.offset(), side.axis());
};

/// What takes a closure or gives an iterator.
const _: fn(&mut Drops<Mine>, &mut Vec<DropId>) -> usize = |drops, seen| {
    drops.tick(&Tuning::JAVA, &Mine, |event: DropEvent<Mine>| {
        if let DropEvent::Merged { gone, into, .. } = event {
            seen.extend([gone.id, into]);
        }
    });
    let change = |id: DropId, _: &mut DropBody, _: &mut Mine| seen.push(id);
    drops.edit_within(Aabb::UNIT, |drop: &Dropped<Mine>| drop.contents == Mine, change);
    drops.each_asleep_within(Aabb::UNIT, |drop: Dropped<Mine>| seen.push(drop.id));
    seen.extend(drops.iter().chain(drops.awake()).map(|drop: Dropped<Mine>| drop.id));
    drops.awake().len()
};

#[test]
fn numbers_that_programs_may_have_kept_stay_as_they_are() {
    use Direction::{Down, East, North, South, Up, West};

    let keys =
        [Keys::FORWARD, Keys::BACK, Keys::LEFT, Keys::RIGHT, Keys::JUMP, Keys::SNEAK, Keys::SPRINT];
    assert_eq!((Keys::NONE.bits(), keys.map(Keys::bits)), (0, [1, 2, 4, 8, 16, 32, 64]));
    assert_eq!(Direction::ALL, [Down, Up, North, South, West, East]);
    assert_eq!(Direction::ALL.map(|side| side as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(Direction::HORIZONTAL, [North, East, South, West]);
    assert_eq!(
        [DROP_SIZE, MAX_BODY_SIZE, MAX_COORDINATE, MAX_RAY_LENGTH, MAX_SPEED],
        [0.25, 64.0, 1e9, 4096.0, 1000.0]
    );
}

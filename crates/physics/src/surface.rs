//! How a block feels underfoot.

/// How a block feels underfoot. Start from a preset and change its fields.
///
/// The fields are `f32` because Java Edition's are, and their rounding shows in positions.
///
/// ```
/// use scree_physics::{Cell, Surface};
///
/// let mut springy = Surface::PLAIN;
/// springy.jump_factor = 2.0;
/// let trampoline = Cell::SOLID.with_surface(springy);
/// assert_eq!(trampoline.surface().jump_factor, 2.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// Slipperiness, from 0.05 to 1.
    pub slip: f32,
    /// The share of sideways speed left after each move, from 0 to 1.
    pub speed_factor: f32,
    /// Scales the speed of a jump, from 0 to 16.
    pub jump_factor: f32,
    /// The share of landing speed that is given back, from 0 to 1.
    pub bounce: f32,
    /// Whether it drags at the feet of a walker, as slime does.
    pub drags_feet: bool,
    /// Scales the height of a fall before damage is worked out, from 0 to 16.
    pub fall_height_factor: f32,
    /// Scales fall damage, from 0 to 16.
    pub fall_damage_factor: f32,
}

impl Surface {
    /// Stone, dirt and most other blocks.
    pub const PLAIN: Self = Self {
        slip: 0.6,
        speed_factor: 1.0,
        jump_factor: 1.0,
        bounce: 0.0,
        drags_feet: false,
        fall_height_factor: 1.0,
        fall_damage_factor: 1.0,
    };
    /// Ice and packed ice.
    pub const ICE: Self = Self { slip: 0.98, ..Self::PLAIN };
    /// Blue ice.
    pub const BLUE_ICE: Self = Self { slip: 0.989, ..Self::PLAIN };
    /// Soul sand.
    pub const SOUL_SAND: Self = Self { speed_factor: 0.4, ..Self::PLAIN };
    /// A honey block, which also wants [`Contact::Sticky`](crate::Contact::Sticky).
    pub const HONEY: Self =
        Self { speed_factor: 0.4, jump_factor: 0.4, fall_damage_factor: 0.2, ..Self::PLAIN };
    /// A slime block.
    pub const SLIME: Self =
        Self { slip: 0.8, bounce: 1.0, drags_feet: true, fall_damage_factor: 0.0, ..Self::PLAIN };
    /// A bed.
    pub const BED: Self = Self { bounce: 0.66, fall_height_factor: 0.5, ..Self::PLAIN };
    /// A hay bale.
    pub const HAY: Self = Self { fall_damage_factor: 0.2, ..Self::PLAIN };

    /// Brings every field into its range, so that no surface can poison a body.
    pub(crate) fn sanitised(self) -> Self {
        let within = |value: f32, plain: f32, min: f32, max: f32| {
            if value.is_nan() { plain } else { value.clamp(min, max) }
        };
        Self {
            slip: within(self.slip, Self::PLAIN.slip, 0.05, 1.0),
            speed_factor: within(self.speed_factor, 1.0, 0.0, 1.0),
            jump_factor: within(self.jump_factor, 1.0, 0.0, 16.0),
            bounce: within(self.bounce, 0.0, 0.0, 1.0),
            drags_feet: self.drags_feet,
            fall_height_factor: within(self.fall_height_factor, 1.0, 0.0, 16.0),
            fall_damage_factor: within(self.fall_damage_factor, 1.0, 0.0, 16.0),
        }
    }
}

impl Default for Surface {
    fn default() -> Self {
        Self::PLAIN
    }
}

//! What physics needs to know about one block.

use std::borrow::Cow;

use glam::DVec3;

use crate::{Aabb, Direction, Fluid, Surface};

/// How far a collision box may reach above its own cell, as a fence's does.
pub(crate) const MAX_OVERHANG: f64 = 0.5;

/// The physical side of a block: its shapes, its surface and what it does to a body inside it.
///
/// Make one for each kind of block at start-up, and hand out references to them from your
/// [`Terrain`](crate::Terrain). A block that can be turned needs one for each way that it faces.
///
/// ```
/// use scree_physics::{Aabb, Cell, Climbable, Fluid, Surface, glam::dvec3};
///
/// let ice = Cell::SOLID.with_surface(Surface::ICE);
/// let water = Cell::AIR.with_fluid(Fluid::WATER);
/// let vine = Cell::AIR.with_climbable(Climbable::Vine);
///
/// let slab = Aabb::new(dvec3(0.0, 0.0, 0.0), dvec3(1.0, 0.5, 1.0));
/// let step = Aabb::new(dvec3(0.0, 0.5, 0.5), dvec3(1.0, 1.0, 1.0));
/// let stairs = Cell::shaped(&[slab, step]);
///
/// // Bodies pass through it, but a ray hits it.
/// let flower = Cell::AIR.with_outline(&[slab]);
/// assert!(flower.collision().is_empty() && flower.outline() == [slab]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    collision: Cow<'static, [Aabb]>,
    outline: Cow<'static, [Aabb]>,
    pub(crate) surface: Surface,
    pub(crate) fluid: Option<Fluid>,
    pub(crate) climbable: Option<Climbable>,
    pub(crate) contact: Option<Contact>,
    pub(crate) underfoot_depth: f32,
    pub(crate) expels: bool,
    pub(crate) outside_world: bool,
}

/// How a block can be climbed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Climbable {
    /// Always, as a vine is.
    Vine,
    /// Always. It also makes a [`Hatch`](Self::Hatch) above it climbable, if both face the same way.
    Ladder(Direction),
    /// An open trapdoor: only above a ladder with the same facing.
    Hatch(Direction),
}

/// What a block does to a body that is in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contact {
    /// Slows it almost to a stop, as a cobweb does.
    Web,
    /// Slows a walker that slides down its side, as honey does.
    Sticky,
    /// Wears a drop away in five ticks, as cactus and fire do.
    Harm,
}

impl Cell {
    /// Nothing at all.
    pub const AIR: Self = Self::of_static(&[]);

    /// An opaque full cube.
    pub const SOLID: Self = {
        let mut cube = Self::of_static(&[Aabb::UNIT]);
        cube.expels = true;
        cube
    };

    /// The space above and below the world: open like air, but no buried drop makes for it.
    pub const VOID: Self = {
        let mut void = Self::AIR;
        void.outside_world = true;
        void
    };

    pub(crate) const fn of_static(boxes: &'static [Aabb]) -> Self {
        Self {
            collision: Cow::Borrowed(boxes),
            outline: Cow::Borrowed(boxes),
            surface: Surface::PLAIN,
            fluid: None,
            climbable: None,
            contact: None,
            underfoot_depth: 0.0,
            expels: false,
            outside_world: false,
        }
    }

    /// A block that collides as `boxes` and is outlined by them.
    ///
    /// Boxes are in the cell's own coordinates, 0 to 1. A collision box may reach up to y = 1.5.
    /// Whatever lies beyond that is cut off.
    pub fn shaped(boxes: &[Aabb]) -> Self {
        Self { collision: cut_to(boxes, 1.0 + MAX_OVERHANG), ..Self::AIR }.with_outline(boxes)
    }

    /// Sets the boxes that [`raycast`](crate::raycast) hits. They are cut to the cell.
    #[must_use]
    pub fn with_outline(self, boxes: &[Aabb]) -> Self {
        Self { outline: cut_to(boxes, 1.0), ..self }
    }

    /// Sets how the block feels underfoot.
    #[must_use]
    pub fn with_surface(self, surface: Surface) -> Self {
        Self { surface: surface.sanitised(), ..self }
    }

    /// Fills the rest of the cell with a fluid.
    #[must_use]
    pub fn with_fluid(self, fluid: Fluid) -> Self {
        Self { fluid: Some(fluid), ..self }
    }

    /// Lets a walker whose feet are in the cell climb.
    #[must_use]
    pub fn with_climbable(self, climbable: Climbable) -> Self {
        Self { climbable: Some(climbable), ..self }
    }

    /// Sets what the block does to a body in its cell.
    #[must_use]
    pub fn with_contact(self, contact: Contact) -> Self {
        Self { contact: Some(contact), ..self }
    }

    /// Makes this block, when a body stands on it, stand in for whatever lies up to `depth` below
    /// the feet. Java Edition uses 0.5 for fences, and 1 for walls and gates.
    #[must_use]
    pub fn with_underfoot_depth(self, depth: f32) -> Self {
        Self { underfoot_depth: depth, ..self }
    }

    /// Keeps its boxes for the rest of the program, so that its clones share them and allocate
    /// nothing. It is for a table that is built once, in which many blocks have one shape.
    #[must_use]
    pub fn leaked(self) -> Self {
        let leak = |boxes: Cow<'static, [Aabb]>| Cow::Borrowed(&*boxes.into_owned().leak());
        Self { collision: leak(self.collision), outline: leak(self.outline), ..self }
    }

    /// Sets whether a walker that finds itself inside the block is pushed out. Only
    /// [`SOLID`](Self::SOLID) does so by default, as only opaque cubes do in Java Edition.
    #[must_use]
    pub fn with_expelling(self, expels: bool) -> Self {
        Self { expels, ..self }
    }

    /// The boxes that stop bodies, in the cell's own coordinates.
    #[inline]
    pub fn collision(&self) -> &[Aabb] {
        &self.collision
    }

    /// The boxes that rays hit, in the cell's own coordinates.
    #[inline]
    pub fn outline(&self) -> &[Aabb] {
        &self.outline
    }

    /// The fluid in the cell.
    #[inline]
    pub fn fluid(&self) -> Option<Fluid> {
        self.fluid
    }

    /// How the block feels underfoot.
    #[inline]
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// What the block does to a body in its cell.
    #[inline]
    pub fn contact(&self) -> Option<Contact> {
        self.contact
    }

    /// Whether a walker inside the block is pushed out.
    #[inline]
    pub fn expels(&self) -> bool {
        self.expels
    }

    /// How the block can be climbed.
    #[inline]
    pub fn climbable(&self) -> Option<Climbable> {
        self.climbable
    }
}

fn cut_to(boxes: &[Aabb], height: f64) -> Cow<'static, [Aabb]> {
    let limit = DVec3::new(1.0, height, 1.0);
    boxes
        .iter()
        .filter(|part| !part.min.is_nan() && !part.max.is_nan())
        .map(|part| Aabb::new(part.min.max(DVec3::ZERO), part.max.min(limit)))
        .filter(|part| part.min.cmplt(part.max).all())
        .collect()
}

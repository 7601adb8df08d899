//! Positions at each scale. Every conversion floors, so it holds below zero too.

use std::ops::{Add, RangeInclusive};

use glam::{DVec3, IVec3};
use scree_physics::{Aabb, Direction, cell_at};
use serde::{Deserialize, Serialize};

use crate::{BORDER, MAX_Y, MIN_Y};

/// One cell of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BlockPos(pub IVec3);

/// A 16³ section, counted in sections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SectionPos(pub IVec3);

/// A column of sections, counted in sections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ColumnPos {
    pub x: i32,
    pub z: i32,
}

/// A cell within its section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalPos(u16);

/// An inclusive box of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    pub min: BlockPos,
    pub max: BlockPos,
}

impl BlockPos {
    #[inline]
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self(IVec3::new(x, y, z))
    }

    #[inline]
    pub fn containing(point: DVec3) -> Self {
        Self(cell_at(point))
    }

    /// The cell's least corner.
    pub fn corner(self) -> DVec3 {
        self.0.as_dvec3()
    }

    pub fn beside(self, side: Direction) -> Self {
        self + side.offset()
    }

    #[inline]
    pub fn section(self) -> SectionPos {
        SectionPos(self.0 >> 4)
    }

    #[inline]
    pub fn column(self) -> ColumnPos {
        self.section().column()
    }

    #[inline]
    pub fn local(self) -> LocalPos {
        LocalPos::new(self.0.x as usize, self.0.y as usize, self.0.z as usize)
    }

    /// Whether a block can stand here.
    #[inline]
    pub fn is_in_world(self) -> bool {
        (MIN_Y..=MAX_Y).contains(&self.0.y) && self.column().is_in_world()
    }
}

impl Add<IVec3> for BlockPos {
    type Output = Self;

    #[inline]
    fn add(self, offset: IVec3) -> Self {
        Self(self.0 + offset)
    }
}

impl SectionPos {
    /// The y of every section in a column.
    pub const LEVELS: RangeInclusive<i32> = MIN_Y >> 4..=MAX_Y >> 4;

    /// The section's least cell.
    #[inline]
    pub fn origin(self) -> BlockPos {
        BlockPos(self.0 << 4)
    }

    #[inline]
    pub fn column(self) -> ColumnPos {
        ColumnPos { x: self.0.x, z: self.0.z }
    }

    pub fn region(self) -> Region {
        Region { min: self.origin(), max: self.origin() + IVec3::splat(15) }
    }
}

impl ColumnPos {
    pub fn containing(point: DVec3) -> Self {
        BlockPos::containing(point).column()
    }

    #[inline]
    pub fn section(self, level: i32) -> SectionPos {
        SectionPos(IVec3::new(self.x, level, self.z))
    }

    #[must_use]
    #[inline]
    pub fn offset(self, x: i32, z: i32) -> Self {
        Self { x: self.x + x, z: self.z + z }
    }

    #[inline]
    pub fn distance_squared(self, other: Self) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.z - other.z).pow(2)
    }

    /// It and those up to `radius` from it on each axis, with z varying fastest.
    pub fn square(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |z| self.offset(x, z)))
    }

    /// Those of its [`square`](Self::square) that are within `radius` of it.
    pub fn disc(self, radius: i32) -> impl Iterator<Item = Self> {
        self.square(radius).filter(move |at| at.distance_squared(self) <= i64::from(radius).pow(2))
    }

    #[inline]
    pub fn is_in_world(self) -> bool {
        const INSIDE: std::ops::Range<i32> = -BORDER / 16..BORDER / 16;
        INSIDE.contains(&self.x) && INSIDE.contains(&self.z)
    }

    pub fn region(self) -> Region {
        let (bottom, top) = SectionPos::LEVELS.into_inner();
        Region { min: self.section(bottom).origin(), max: self.section(top).region().max }
    }
}

impl LocalPos {
    /// Takes the low four bits of each coordinate.
    #[inline]
    pub const fn new(x: usize, y: usize, z: usize) -> Self {
        Self(((y & 15) << 8 | (z & 15) << 4 | (x & 15)) as u16)
    }

    /// In the order of [`index`](Self::index).
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..4096).map(Self)
    }

    /// From the section's least cell.
    #[inline]
    pub fn offset(self) -> IVec3 {
        let bits = i32::from(self.0);
        IVec3::new(bits & 15, bits >> 8, bits >> 4 & 15)
    }

    /// The inverse of [`index`](Self::index), which takes the low twelve bits.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index & 0xfff) as u16)
    }

    /// The place in a section's array, where x varies fastest, then z, then y.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes nothing, but lets the compiler drop bounds checks.
        self.0 as usize & 0xfff
    }
}

impl Region {
    /// The box with these two cells at opposite corners.
    pub fn between(a: BlockPos, b: BlockPos) -> Self {
        Self { min: BlockPos(a.0.min(b.0)), max: BlockPos(a.0.max(b.0)) }
    }

    pub fn of_cell(at: BlockPos) -> Self {
        Self { min: at, max: at }
    }

    pub fn volume(self) -> u64 {
        (self.max.0.as_i64vec3() - self.min.0.as_i64vec3() + 1).element_product() as u64
    }

    pub fn bounds(self) -> Aabb {
        Aabb::new(self.min.corner(), self.max.corner() + 1.0)
    }

    #[must_use]
    pub fn grown(self, cells: i32) -> Self {
        Self { min: self.min + IVec3::splat(-cells), max: self.max + IVec3::splat(cells) }
    }

    /// The smallest box that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: BlockPos(self.min.0.min(other.min.0)),
            max: BlockPos(self.max.0.max(other.max.0)),
        }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.0.max(other.min.0), self.max.0.min(other.max.0));
        min.cmple(max).all().then_some(Self { min: BlockPos(min), max: BlockPos(max) })
    }

    pub fn cells(self) -> impl Iterator<Item = BlockPos> {
        grid(self.min.0, self.max.0).map(BlockPos)
    }

    /// The columns that it reaches into.
    pub fn columns(self) -> impl Iterator<Item = ColumnPos> {
        let (min, max) = (self.min.column(), self.max.column());
        (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| ColumnPos { x, z }))
    }

    /// The sections that it reaches into.
    pub fn sections(self) -> impl Iterator<Item = SectionPos> {
        grid(self.min.section().0, self.max.section().0).map(SectionPos)
    }
}

fn grid(min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> {
    (min.y..=max.y).flat_map(move |y| {
        (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| IVec3::new(x, y, z)))
    })
}

//! Dropped items: a collection of small boxes that fall, escape from blocks, merge and sleep.

mod body;
mod escape;
mod free;
mod merge;
mod saving;
mod screening;
mod shelves;
mod shortcuts;
mod sleepers;

use glam::DVec3;

pub use body::{DROP_SIZE, DropBody, Escape};
pub use saving::Bookmark;

use self::body::Fate;
use self::merge::{Merger, has_room};
use self::shortcuts::OpenAir;
use self::sleepers::{Sleepers, Tile};
use crate::{Aabb, Terrain, Tuning};

/// Drops merge, and those at rest fall asleep, once in this many ticks.
const SETTLE_PERIOD: u8 = 16;

/// What a drop holds. Physics needs to know only which drops may merge.
///
/// Drops are kept by value. For an item with data on the heap, hold an index into your own table.
/// A pickup delay or an age belongs here too. Keep it as the tick at which it ends, since a sleeper
/// cannot count down. [`Drops`] has an example.
pub trait Contents: Copy {
    /// Only drops of one kind merge.
    fn kind(&self) -> u64;
    /// How many items it holds. A drop that holds none is removed.
    fn count(&self) -> u32;
    /// The most items that one drop of this kind can hold.
    fn capacity(&self) -> u32;
    /// Takes in all of `other`, which is of the same kind and fits.
    fn absorb(&mut self, other: Self);
}

/// A drop's number. A [`Drops`] counts them up from 0, and never uses one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DropId(pub u64);

/// One drop.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Dropped<T> {
    /// Its number.
    pub id: DropId,
    /// Where it is and how it moves.
    pub body: DropBody,
    /// What it holds.
    pub contents: T,
}

/// Something that happened to a drop in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum DropEvent<T> {
    /// Lava, a harmful block or the void has destroyed it.
    Destroyed(Dropped<T>),
    /// It has gone into another drop.
    #[non_exhaustive]
    Merged {
        /// The drop that is no more.
        gone: Dropped<T>,
        /// The drop that now holds its contents too.
        into: DropId,
    },
    /// It stays just as it is until it shows up in [`Drops::awake`] again, or in another event.
    FellAsleep(Dropped<T>),
}

/// All the drops in a world. Those at rest sleep, and cost nothing per tick.
///
/// Sleep never changes what happens, provided that you call
/// [`terrain_changed`](Self::terrain_changed) whenever blocks change or load.
///
/// ```
#[doc = hidden_plain!()]
/// use scree_physics::glam::{DVec3, dvec3};
/// use scree_physics::{Contents, DropBody, Drops, Tuning, Walker};
///
/// #[derive(Clone, Copy)]
/// struct Coins(u32);
///
/// impl Contents for Coins {
///     fn kind(&self) -> u64 { 0 }
///     fn count(&self) -> u32 { self.0 }
///     fn capacity(&self) -> u32 { 64 }
///     fn absorb(&mut self, other: Self) { self.0 += other.0 }
/// }
///
/// let mut drops = Drops::new();
/// drops.spawn(DropBody::new(dvec3(0.3, 2.0, 0.5), DVec3::ZERO), Coins(3));
/// drops.spawn(DropBody::new(dvec3(0.7, 3.0, 0.5), DVec3::ZERO), Coins(4));
/// for _ in 0..60 {
///     drops.tick(&Tuning::JAVA, &Plain, |_event| {});
/// }
/// // They have landed, merged and fallen asleep.
/// assert_eq!((drops.len(), drops.awake().len()), (1, 0));
///
/// // To pick a drop up, empty it.
/// let reach = Walker::new(DVec3::ZERO).bounds(&Tuning::JAVA).grown(dvec3(1.0, 0.5, 1.0));
/// let mut purse = 0;
/// drops.edit_within(reach, |_| true, |_, _, coins| purse += std::mem::take(&mut coins.0));
/// assert!(purse == 7 && drops.is_empty());
/// ```
#[derive(Clone, Debug)]
pub struct Drops<T> {
    awake: Vec<Awake<T>>,
    sleepers: Sleepers<T>,
    may_sleep: bool,
    next_id: u64,
    ticks_since_settling: u8,
    merger: Merger,
    /// Working lists, kept so that a steady tick allocates nothing.
    tiles: Vec<Tile>,
    chosen: Vec<(DropId, usize)>,
}

#[derive(Clone, Copy, Debug)]
struct Awake<T> {
    drop: Dropped<T>,
    rest: Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rest {
    Moving,
    Still,
    /// A sleeper that is up only to be offered for merging.
    Dozing,
    /// Merged away or destroyed, and about to be removed.
    Gone,
}

impl<T: Contents> Default for Drops<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Contents> Drops<T> {
    /// No drops.
    pub fn new() -> Self {
        Self {
            awake: Vec::new(),
            sleepers: Sleepers::default(),
            may_sleep: true,
            next_id: 0,
            ticks_since_settling: 0,
            merger: Merger::default(),
            tiles: Vec::new(),
            chosen: Vec::new(),
        }
    }

    /// No drops, and none will ever sleep. If this behaves differently from [`new`](Self::new),
    /// some change to your terrain is not being reported.
    pub fn without_sleep() -> Self {
        Self { may_sleep: false, ..Self::new() }
    }

    /// Adds a drop, unless `contents` has a count of 0.
    pub fn spawn(&mut self, body: DropBody, contents: T) -> DropId {
        let id = DropId(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        if contents.count() > 0 {
            let drop = Dropped { id, body: body.sanitised(), contents };
            self.awake.push(Awake { drop, rest: Rest::Moving });
        }
        id
    }

    /// Runs one tick, a twentieth of a second, and tells `report` of each event. Drops merge and
    /// fall asleep once in 16 ticks.
    pub fn tick(
        &mut self,
        tuning: &Tuning,
        terrain: &impl Terrain,
        mut report: impl FnMut(DropEvent<T>),
    ) {
        let tuning = tuning.drops.sanitised();
        let (mut air, mut any_destroyed) = (OpenAir::UNKNOWN, false);
        for Awake { drop, rest } in &mut self.awake {
            *rest = match drop.body.step(&mut air, &tuning, terrain) {
                Fate::Moving => Rest::Moving,
                Fate::Resting => Rest::Still,
                Fate::Destroyed => {
                    report(DropEvent::Destroyed(*drop));
                    any_destroyed = true;
                    Rest::Gone
                }
            };
        }
        if any_destroyed {
            self.awake.retain(|awake| awake.rest != Rest::Gone);
        }

        self.ticks_since_settling = (self.ticks_since_settling + 1) % SETTLE_PERIOD;
        if self.ticks_since_settling == 0 {
            self.rouse_possible_partners();
            self.merge(terrain, &mut report);
            self.put_to_sleep(&mut report);
        }
    }

    /// Wakes the drops that could be moved by a change to the blocks in `region`. For one block,
    /// that is [`Aabb::of_cell`]. A region may be of any size, even infinite.
    pub fn terrain_changed(&mut self, region: Aabb) {
        // A drop feels the flow in cells beside its own, and a fence under the cell below.
        let reach = Aabb::new(region.min - 1.001, region.max + DVec3::new(1.001, 2.001, 1.001));
        self.wake(&reach, |_| true);
    }

    /// Lets `change` alter each drop that overlaps `region` and that `is_wanted` accepts, oldest
    /// first. That is how to pick drops up: one that is left with a count of 0 is removed. To
    /// unload a chunk's drops, copy each, empty it, and later [`restore`](Self::restore) the copy.
    ///
    /// Sleepers that are not wanted stay asleep.
    pub fn edit_within(
        &mut self,
        region: Aabb,
        mut is_wanted: impl FnMut(&Dropped<T>) -> bool,
        mut change: impl FnMut(DropId, &mut DropBody, &mut T),
    ) {
        self.chosen.clear();
        // This goes through every waking drop, so it rules most out by one coordinate.
        let span = region.min.z - DROP_SIZE..region.max.z + DROP_SIZE;
        for (index, Awake { drop, .. }) in self.awake.iter().enumerate() {
            let is_near = span.contains(&drop.body.position.z);
            if is_near && drop.body.bounds().overlaps(&region) && is_wanted(drop) {
                self.chosen.push((drop.id, index));
            }
        }
        let already_awake = self.awake.len();
        self.wake(&region, is_wanted);
        self.chosen.extend((already_awake..self.awake.len()).map(|i| (self.awake[i].drop.id, i)));
        self.chosen.sort_unstable();

        let mut any_emptied = false;
        for &(id, index) in &self.chosen {
            let drop = &mut self.awake[index].drop;
            change(id, &mut drop.body, &mut drop.contents);
            drop.body = drop.body.sanitised();
            any_emptied |= drop.contents.count() == 0;
        }
        if any_emptied {
            self.awake.retain(|awake| awake.drop.contents.count() > 0);
        }
    }

    /// Every drop, in no set order.
    pub fn iter(&self) -> impl Iterator<Item = Dropped<T>> {
        self.awake().chain(self.sleepers.iter())
    }

    /// The drops that are not asleep, in no set order. Only these need to be sent or drawn anew.
    pub fn awake(&self) -> impl ExactSizeIterator<Item = Dropped<T>> {
        self.awake.iter().map(|awake| awake.drop)
    }

    /// Visits the sleeping drops that overlap `region`, in no set order.
    pub fn each_asleep_within(&self, region: Aabb, mut visit: impl FnMut(Dropped<T>)) {
        self.sleepers.each_tile_near(&region, |tile| {
            let is_within = |drop: &Dropped<T>| drop.body.bounds().overlaps(&region);
            self.sleepers.in_tile(tile).filter(is_within).for_each(&mut visit);
        });
    }

    /// The number of drops, awake or asleep.
    pub fn len(&self) -> usize {
        self.awake.len() + self.sleepers.len()
    }

    /// Whether there are no drops.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn wake(&mut self, region: &Aabb, mut is_wanted: impl FnMut(&Dropped<T>) -> bool) {
        self.tiles.clear();
        self.sleepers.each_tile_near(region, |tile| self.tiles.push(tile));
        for &tile in &self.tiles {
            self.sleepers.offer(tile, |drop| {
                let wakes = drop.body.bounds().overlaps(region) && is_wanted(&drop);
                self.awake.extend(wakes.then_some(Awake { drop, rest: Rest::Moving }));
                wakes
            });
            self.sleepers.tidy(tile);
        }
    }

    /// Two sleepers cannot merge, or they would have before they slept. So only those near a
    /// waking drop need to be offered.
    fn rouse_possible_partners(&mut self) {
        self.tiles.clear();
        if self.sleepers.len() == 0 {
            return;
        }
        for Awake { drop, .. } in self.awake.iter().filter(|awake| has_room(&awake.drop.contents)) {
            self.sleepers.each_tile_near(&drop.body.bounds().grown(merge::REACH), |tile| {
                if self.tiles.last() != Some(&tile) {
                    self.tiles.push(tile);
                }
            });
        }
        self.tiles.sort_unstable_by_key(Tile::order);
        self.tiles.dedup();
        for &tile in &self.tiles {
            self.sleepers.offer(tile, |drop| {
                let may_merge = has_room(&drop.contents);
                self.awake.extend(may_merge.then_some(Awake { drop, rest: Rest::Dozing }));
                may_merge
            });
        }
    }

    fn merge(&mut self, terrain: &impl Terrain, report: &mut impl FnMut(DropEvent<T>)) {
        self.merger.start(self.awake.iter().map(|awake| &awake.drop));
        self.merger.run(terrain, |gone, into| {
            self.awake[gone].rest = Rest::Gone;
            let gone = self.awake[gone].drop;
            let Awake { drop, rest } = &mut self.awake[into];
            drop.contents.absorb(gone.contents);
            if *rest == Rest::Dozing {
                *rest = Rest::Still;
            }
            report(DropEvent::Merged { gone, into: drop.id });
        });
    }

    fn put_to_sleep(&mut self, report: &mut impl FnMut(DropEvent<T>)) {
        self.awake.retain(|Awake { drop, rest }| match rest {
            Rest::Gone => false,
            Rest::Still | Rest::Dozing if self.may_sleep => {
                self.sleepers.insert(drop);
                if *rest == Rest::Still {
                    report(DropEvent::FellAsleep(*drop));
                }
                false
            }
            _ => true,
        });
        self.tiles.iter().for_each(|&tile| self.sleepers.tidy(tile));

        // A crowd that has gone to sleep must not keep the memory that it needed while awake.
        let needed = self.awake.len().max(1024);
        if self.awake.capacity() > 4 * needed {
            self.awake.shrink_to(2 * needed);
            (self.tiles, self.chosen) = (Vec::new(), Vec::new());
        }
        self.merger.shrink_for(needed);
    }
}

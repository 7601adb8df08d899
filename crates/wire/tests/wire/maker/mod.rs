//! Seeded messages of every kind.

mod commands;
mod land;

use std::array;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use glam::{DVec3, IVec3};
use scree_blocks::{ItemId, Registry, Stack, StateId, Station};
use scree_physics::{DropId, Escape, Input, Keys, Pose, Tuning, Walker};
use scree_protocol::*;
use scree_world::{BORDER, BlockPos, MAX_Y, MIN_Y, Region};

pub(crate) use land::contents;

pub(crate) const COMMAND_KINDS: usize = 28;
pub(crate) const EVENT_KINDS: usize = 16;

/// It keeps to the first ids, and asks nothing of what they stand for, so that its bytes do not
/// change with the game's data.
pub(crate) struct Maker {
    pub(crate) rng: Rng,
    pub(crate) registry: Arc<Registry>,
    states: Vec<StateId>,
}

impl Maker {
    pub(crate) fn new(seed: u64) -> Self {
        let registry = Registry::builtin();
        let states = registry.states().take(400).map(|state| state.id).collect();
        Self { rng: Rng::with_seed(seed), registry, states }
    }

    /// Not by `usize`, whose random numbers differ from one platform to another.
    pub(crate) fn below(&mut self, end: usize) -> usize {
        self.rng.u32(..end as u32) as usize
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.rng.bool().then(|| make(self))
    }

    fn some<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self, u32) -> T) -> Vec<T> {
        (0..self.below(most + 1) as u32).map(|index| make(self, index)).collect()
    }

    pub(crate) fn state(&mut self) -> StateId {
        let index = self.below(self.states.len());
        self.states[index]
    }

    fn item(&mut self) -> ItemId {
        let index = self.below(200);
        self.registry.items()[index].id
    }

    fn stack(&mut self) -> Stack {
        Stack { item: self.item(), count: self.rng.u8(1..=64), wear: self.rng.u16(..300) }
    }

    fn point(&mut self) -> DVec3 {
        DVec3::from_array(array::from_fn(|_| (self.rng.f64() - 0.5) * 6e7))
    }

    /// One that the wire need not round.
    fn round_point(&mut self) -> DVec3 {
        (self.point() * 4096.0).floor() / 4096.0
    }

    fn cell(&mut self) -> BlockPos {
        let [x, z] = array::from_fn(|_| self.rng.i32(-BORDER..BORDER - 16));
        BlockPos::new(x, self.rng.i32(MIN_Y..MAX_Y - 16), z)
    }

    fn region(&mut self) -> Region {
        let min = self.cell();
        Region { min, max: min + IVec3::from_array(array::from_fn(|_| self.rng.i32(0..16))) }
    }

    fn text(&mut self) -> String {
        self.some(40, |it, _| ['a', ' ', 'é', '\n', '🧱'][it.below(5)]).into_iter().collect()
    }

    fn input(&mut self) -> Input {
        let keys = Keys::from_bits(self.rng.u32(..));
        Input::new(keys, self.rng.f32() * 720.0 - 360.0, self.rng.f32() * 180.0 - 90.0)
    }

    fn walker(&mut self) -> Walker {
        let mut walker = Walker::new(self.point());
        (walker.velocity, walker.fall_distance) = (self.point() / 1e7, self.rng.f64());
        [walker.on_ground, walker.flying, walker.winded] = array::from_fn(|_| self.rng.bool());
        walker
    }

    pub(crate) fn player(&mut self) -> PlayerState {
        let mut player = PlayerState::new(self.walker(), GameMode::Creative);
        player.slots = array::from_fn(|_| self.maybe(Self::stack));
        (player.cursor, player.spills) =
            (self.maybe(Self::stack), self.some(8, |it, _| it.point()));
        let menus = [(Station::Chest, 54), (Station::Table, 9), (Station::Furnace, 3)];
        if let Some(&(station, count)) = menus.get(self.below(4)) {
            let slots = (0..count).map(|_| self.maybe(Self::stack)).collect();
            let (block, product) = (Some((station, self.state())), self.maybe(Self::stack));
            player.menu = Menu { block, slots, product, flame: self.rng.f32(), progress: 0.5 };
        }
        player.vitals.sleep = self.maybe(|it| Sleep { bed: it.cell(), ticks: 3 });
        player.vitals.death = self.maybe(|it| Death { harm: Harm::Void, spill: Some(it.point()) });
        player
    }

    fn drop(&mut self, _: u32) -> DropState {
        let escape = [None, Some(Escape::Upward), Some(Escape::To(self.round_point()))];
        let (id, stack) = (DropId(self.rng.u64(..1 << 40)), self.stack());
        DropState { id, stack, position: self.round_point(), escape: escape[self.below(3)] }
    }

    pub(crate) fn figure(&mut self, id: u32) -> Figure {
        let [on_ground, swings, eats, is_hurt] = array::from_fn(|_| self.rng.bool());
        let (id, feet, pose) = (PlayerId(id), self.round_point(), Pose::Crouching);
        let look = array::from_fn(|_| f32::from(self.rng.i8(..)) / 2.0);
        let (held, bed) = (self.maybe(Self::item), self.maybe(Self::cell));
        let (mining, turns) = (self.maybe(|it| (it.cell(), 0.25)), self.rng.u8(..));
        Figure { id, turns, feet, look, pose, on_ground, held, swings, eats, is_hurt, bed, mining }
    }

    pub(crate) fn report(&mut self) -> TickReport {
        let drops = DropUpdates {
            cleared: self.some(3, |it, _| it.cell().column()),
            gone: self.some(3, |it, _| DropId(it.rng.u64(..1 << 40))),
            resting: self.some(3, Self::drop),
            moving: self.some(3, Self::drop),
            collected: self.some(3, |it, index| (it.drop(0), PlayerId(index))),
        };
        let bodies = self.some(3, |it, id| {
            let (block, position) = (it.state(), it.round_point());
            BodyState { id: id.into(), block, position, fuse: it.maybe(|_| 80) }
        });
        TickReport {
            acknowledged: self.rng.u64(..1 << 40),
            time: self.rng.u64(..1 << 40),
            player: self.player(),
            strides: self.some(4, |it, _| Stride {
                walker: it.walker(),
                input: it.input(),
                slot: 8,
            }),
            acted: self.rng.bool(),
            sights: Sights { drops, bodies, figures: self.some(4, Self::figure) },
            counts: DropCounts { awake: self.below(1000), asleep: self.below(100_000) },
            duration: Duration::from_micros(self.rng.u64(..50_000)),
        }
    }

    /// Any but a column or a patch.
    pub(crate) fn event(&mut self, kind: usize) -> Event {
        let id = PlayerId(self.rng.u32(..));
        match kind {
            0 => {
                let (player, tuning) =
                    (self.player(), [Tuning::JAVA, Tuning::FLOATY][self.below(2)]);
                let (look, slot, time, is_operator) = ([self.rng.f32(), -3.1], 4, 1200, true);
                Event::Welcome(Welcome { id, player, look, slot, time, tuning, is_operator }.into())
            }
            1 => Event::ColumnUnloaded(self.cell().column()),
            2 => Event::BlocksSet { region: self.region(), state: self.state() },
            3 => Event::BlockBroken { at: self.cell(), state: self.state() },
            4 => Event::Cue(Cue::Worked { from: self.state(), to: self.state() }, self.point()),
            5 => Event::Cue(Cue::Bite(self.item()), self.point()),
            6 => Event::Cue(Cue::Fizz, self.point()),
            7 => Event::PlayerChanged(self.player().into()),
            8 => Event::Message(Message { text: self.text(), tone: Tone::News }),
            9 => Event::SaveFault(self.maybe(Self::text)),
            10 => Event::Joined { id, name: "Ada_1".to_owned() },
            11 => Event::Left(id),
            12 => Event::Operator(self.rng.bool()),
            13 => Event::LongestView(self.rng.u8(..)),
            _ => Event::Tick(self.report().into()),
        }
    }
}

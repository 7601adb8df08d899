//! Seeded messages of every kind.

use std::array;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use glam::{DVec3, IVec3};
use scree_blocks::{ItemId, Registry, Stack, StateId, Station};
use scree_physics::{DropId, Escape, Input, Keys, Pose, Tuning, Walker};
use scree_protocol::*;
use scree_world::*;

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

    /// Any but a paste.
    pub(crate) fn command(&mut self, kind: usize) -> Command {
        let slot = [Slot::Carried(self.below(36)), Slot::Menu(self.below(54)), Slot::Product];
        let (slot, flag, item) = (slot[self.below(3)], self.rng.bool(), self.item());
        let click = |click| Command::Request(Request::Click(click));
        let ruling = |measure| Command::Rule(Ruling { player: "Ada".to_owned(), measure });
        let recipe = self.registry.recipes()[3].id;
        match kind {
            0 => click(Click::Primary(slot)),
            1 => click(Click::Secondary(slot)),
            2 => click(Click::Shift(slot)),
            3 => click(Click::Spread { slots: [slot].into_iter().collect(), one_each: flag }),
            4 => click(Click::Hotbar(slot, self.below(9))),
            5 => click(Click::Throw { slot, whole: flag }),
            6 => click(Click::Copy(slot)),
            7 => Command::Request(Request::FillGrid { recipe, most: flag }),
            8 => Command::Request(Request::Respawn),
            9 => Command::Request(Request::Recall(Spot { feet: self.point(), flying: flag })),
            10 => Command::Request(Request::SwapSlots(self.below(36), self.below(36))),
            11 => Command::Request(Request::Conjure { slot: self.below(36), item: Some(item) }),
            12 => Command::Request(Request::ConjureCursor(Some(Stack::new(item, 1)))),
            13 => Command::Order(Order::Teleport { feet: self.point() }),
            14 => Command::Order(Order::Give { item, count: self.rng.u32(..) }),
            15 => Command::Order(Order::SetMode(GameMode::Creative)),
            16 => Command::Order(Order::AddTime(self.rng.u64(..1 << 31))),
            17 => Command::Order(Order::Fill { region: self.region(), state: self.state() }),
            18 => Command::Order(Order::Redo),
            19 => Command::Order(Order::TellPlayers),
            20 => Command::SetViewDistance(self.rng.u8(..)),
            21 => Command::Chat(self.text()),
            22 => ruling(Measure::Ban(self.text())),
            23 => ruling(Measure::Release),
            _ => {
                let [attack, use_item, throw, whole_stack] = array::from_fn(|_| self.rng.bool());
                let (movement, slot) = (self.input(), self.below(9));
                let controls = Controls { movement, attack, use_item, throw, whole_stack, slot };
                let hindrance = Hindrance { winded: flag, occupied: self.rng.bool() };
                Command::Tick { sequence: self.rng.u64(..1 << 40), controls, hindrance }
            }
        }
    }

    /// Of one state, of a few, or of more than a palette holds. Some have signs.
    fn section(&mut self, kind: usize) -> Section {
        let states: Vec<_> = (0..[1, 7, 4000][kind % 3]).map(|_| self.state()).collect();
        let state = Some("far:away_sign[rotation=3]".to_owned());
        let sign = Arc::new(Original { state, entity: Some(self.text().into_bytes()) });
        Section::from_fillings(|cell| {
            let original = (kind % 2 == 1 && cell.index() % 100 == 0).then(|| Arc::clone(&sign));
            Filling { state: states[self.below(states.len())], original }
        })
    }

    pub(crate) fn column(&mut self, sections: usize) -> Column {
        let (mut column, first) = (Column::default(), self.below(6));
        for kind in first..first + sections {
            column.set_section(self.rng.i32(SectionPos::LEVELS), self.section(kind));
        }
        let mut climate = |_| Climate { warmth: self.rng.u8(..), wetness: self.rng.u8(..) };
        column.set_climates(array::from_fn(|_| array::from_fn(&mut climate)));
        column
    }

    pub(crate) fn paste(&mut self, sections: usize) -> Command {
        let (mut patch, first) = (Patch::default(), self.below(6));
        for kind in first..first + sections {
            let section = self.section(kind);
            patch.add(self.cell().section(), |at| {
                (at.index() % 7 != 1).then(|| section.filling(at))
            });
        }
        Command::Paste(patch.into())
    }
}

/// All that is sent of a column.
pub(crate) fn contents(column: &Column) -> (Vec<Filling>, Vec<Climate>) {
    let filling =
        |level, cell| column.section(level).map(|it| it.filling(cell)).unwrap_or_default();
    let levels = SectionPos::LEVELS;
    let cells = levels.flat_map(|level| LocalPos::all().map(move |cell| filling(level, cell)));
    (cells.collect(), (0..256).map(|place| column.climate(place, place / 16)).collect())
}

//! A scenario file, key for key.

use scree_blocks::{Registry, Stack, StateId, Station};
use scree_protocol::HOTBAR_SLOTS;
use scree_world::Region;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::action::Action;
use crate::limits::MAX_TICKS;
use crate::object::Object;
use crate::player::PlayerEntry;
use crate::values::{
    BlockName, CellPosition, ItemName, KeyName, Pitch, Position, Seed, TuningName, Velocity, Whole,
    Yaw,
};

type Count = Whole<0, 1_000_000_000>;

#[derive(Deserialize)]
pub(crate) struct Document {
    #[serde(rename = "about")]
    _about: Option<String>,
    pub seed: Option<Seed>,
    pub tuning: Option<TuningName>,
    pub live: Option<bool>,
    pub time: Option<Count>,
    pub drop_lifetime: Option<Whole<1, MAX_TICKS>>,
    pub blocks: Option<Vec<Fill>>,
    pub player: Option<Object<PlayerEntry<Position>>>,
    pub drops: Option<Vec<DropEntry>>,
    pub steps: Option<Vec<Object<Step>>>,
    #[serde(rename = "expect")]
    _expect: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(crate) struct Step {
    pub ticks: Whole<0, MAX_TICKS>,
    pub keys: Option<Vec<KeyName>>,
    pub yaw: Option<Yaw>,
    pub pitch: Option<Pitch>,
    pub slot: Option<Whole<0, { HOTBAR_SLOTS as u64 - 1 }>>,
    pub set: Option<Vec<Fill>>,
    pub actions: Option<Vec<Action>>,
    pub player: Option<Object<PlayerEntry<Option<Position>>>>,
    pub frozen: Option<bool>,
}

#[derive(Deserialize)]
#[serde(try_from = "Object<WrittenFill>")]
pub(crate) struct Fill {
    pub region: Region,
    pub state: StateId,
    /// What is in a container, slot by slot.
    pub items: Option<Vec<Option<Stack>>>,
}

#[derive(Deserialize)]
struct WrittenFill {
    at: Option<CellPosition>,
    from: Option<CellPosition>,
    to: Option<CellPosition>,
    block: BlockName,
    items: Option<Vec<Option<SlotEntry>>>,
}

impl TryFrom<Object<WrittenFill>> for Fill {
    type Error = String;

    fn try_from(Object(fill): Object<WrittenFill>) -> Result<Self, String> {
        let region = match (fill.at, fill.from, fill.to) {
            (Some(at), None, None) => Region::of_cell(at.0),
            (None, Some(from), Some(to)) => Region::between(from.0, to.0),
            _ => return Err("give either `at`, or both `from` and `to`".to_owned()),
        };
        let (registry, state) = (Registry::builtin(), fill.block.0);
        let block = registry.state(state).block;
        let (name, slots) = (block.name(), block.station().map_or(0, Station::slots));
        match fill.items.as_ref().map(Vec::len) {
            Some(_) if slots == 0 => Err(format!("{name} cannot hold `items`")),
            Some(_) if fill.at.is_none() => {
                Err("`items` goes with `at`, and not with `from`".to_owned())
            }
            Some(count) if count > slots => Err(format!("{name} has {slots} slots, not {count}")),
            _ => {
                let stacks = |items: Vec<Option<SlotEntry>>| {
                    items.into_iter().map(|slot| Some(slot?.0)).collect()
                };
                Ok(Self { region, state, items: fill.items.map(stacks) })
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Object<WrittenSlot>")]
pub(crate) struct SlotEntry(pub Stack);

#[derive(Deserialize)]
struct WrittenSlot {
    item: ItemName,
    count: Option<Count>,
    wear: Option<Count>,
}

impl TryFrom<Object<WrittenSlot>> for SlotEntry {
    type Error = String;

    fn try_from(Object(slot): Object<WrittenSlot>) -> Result<Self, String> {
        stack(slot.item, slot.count, slot.wear).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Object<WrittenDrop>")]
pub(crate) struct DropEntry {
    pub stack: Stack,
    pub position: glam::DVec3,
    pub velocity: glam::DVec3,
    pub pickup_delay: u32,
}

#[derive(Deserialize)]
struct WrittenDrop {
    item: ItemName,
    pos: Position,
    count: Option<Count>,
    wear: Option<Count>,
    vel: Option<Velocity>,
    pickup_delay: Option<Whole<0, { u32::MAX as u64 }>>,
}

impl TryFrom<Object<WrittenDrop>> for DropEntry {
    type Error = String;

    fn try_from(Object(drop): Object<WrittenDrop>) -> Result<Self, String> {
        Ok(Self {
            stack: stack(drop.item, drop.count, drop.wear)?,
            position: drop.pos.0,
            velocity: drop.vel.map(|velocity| velocity.0).unwrap_or_default(),
            pickup_delay: drop.pickup_delay.map_or(0, |delay| delay.0 as u32),
        })
    }
}

fn stack(
    ItemName(item): ItemName,
    count: Option<Count>,
    wear: Option<Count>,
) -> Result<Stack, String> {
    let registry = Registry::builtin();
    let (count, most) = (count.map_or(1, |count| count.0), registry.item(item).max_stack);
    let (name, wear) = (&registry.item(item).name, wear.map_or(0, |wear| wear.0));
    if !(1..=u64::from(most)).contains(&count) {
        return Err(format!("`count` is {count}, but a stack of {name} holds from 1 to {most}"));
    }
    match registry.item(item).durability {
        None if wear > 0 => Err(format!("`wear` is {wear}, but {name} does not wear")),
        Some(end) if wear >= end.into() => {
            Err(format!("`wear` is {wear}, but {name} breaks at {end}"))
        }
        _ => Ok(Stack { item, count: count as u8, wear: wear as u16 }),
    }
}

//! What a new player is led through, and how to tell that they have done it.

use scree_blocks::{Item, Registry, Station};
use scree_protocol::{MEAL_TICKS, PlayerState};

/// Those from `Wood` on follow one another. The rest come when they are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::interface) enum Step {
    Walk,
    Backpack,
    Creative,
    Meal,
    Night,
    Sleep,
    Wood,
    Planks,
    Table,
    Bench,
    Sticks,
    Pickaxe,
    Stone,
    StonePickaxe,
    Furnace,
    Coal,
    Torch,
    Food,
    Shelter,
    Bed,
    Iron,
}

/// Enough for a table and a pickaxe.
const LOGS_WANTED: u32 = 3;
const STICKS_WANTED: u32 = 2;
const STONES_WANTED: u32 = 3;

impl Step {
    /// Each with its name in the file that remembers it.
    pub(super) const NAMED: [(Self, &str); 21] = [
        (Self::Walk, "walk"),
        (Self::Backpack, "open_backpack"),
        (Self::Creative, "see_creative_keys"),
        (Self::Meal, "eat"),
        (Self::Night, "see_night"),
        (Self::Sleep, "sleep"),
        (Self::Wood, "gather_wood"),
        (Self::Planks, "make_planks"),
        (Self::Table, "make_table"),
        (Self::Bench, "use_table"),
        (Self::Sticks, "make_sticks"),
        (Self::Pickaxe, "make_pickaxe"),
        (Self::Stone, "mine_stone"),
        (Self::StonePickaxe, "make_stone_pickaxe"),
        (Self::Furnace, "make_furnace"),
        (Self::Coal, "get_coal"),
        (Self::Torch, "make_torch"),
        (Self::Food, "find_food"),
        (Self::Shelter, "make_door"),
        (Self::Bed, "make_bed"),
        (Self::Iron, "smelt_iron"),
    ];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.into_iter().map(|(step, _)| step)
    }

    /// Whether `item` is what this step is to get.
    pub(in crate::interface) fn makes(self, item: &Item) -> bool {
        let name = item.name.as_str();
        match self {
            Self::Wood => name.ends_with("_log"),
            Self::Planks => name.ends_with("_planks"),
            Self::Table => name == "crafting_table",
            Self::Sticks => name == "stick",
            Self::Pickaxe => name.ends_with("_pickaxe"),
            Self::Stone => name == "cobblestone",
            Self::StonePickaxe => name == "stone_pickaxe",
            Self::Furnace => name == "furnace",
            Self::Coal => matches!(name, "coal" | "charcoal"),
            Self::Torch => name == "torch",
            Self::Food => item.food.is_some(),
            Self::Shelter => name.ends_with("_door"),
            Self::Bed => name.ends_with("_bed"),
            Self::Iron => name == "iron_ingot",
            _ => false,
        }
    }

    /// Whether `player`, as they are now, must have taken this step.
    pub(super) fn is_shown_by(self, player: &PlayerState, registry: &Registry) -> bool {
        let stacks = player.slots.iter().flatten();
        let made = stacks.filter(|stack| self.makes(registry.item(stack.item)));
        let count: u32 = made.map(|stack| u32::from(stack.count)).sum();
        match self {
            Self::Wood => count >= LOGS_WANTED,
            Self::Sticks => count >= STICKS_WANTED,
            Self::Stone => count >= STONES_WANTED,
            Self::Bench => player.menu.station() == Some(Station::Table),
            Self::Meal => player.vitals.meal > MEAL_TICKS / 2,
            Self::Sleep => player.vitals.sleep.is_some(),
            _ => count > 0,
        }
    }

    /// Whether nobody who has taken this step needs to be told of `other`. What can be come upon
    /// by chance, as sticks fall from leaves, proves nothing else.
    pub(super) fn proves(self, other: Self) -> bool {
        let proven = match self {
            Self::Sleep => Self::Night..self,
            Self::Planks | Self::Table | Self::Bench | Self::Pickaxe => Self::Wood..self,
            Self::StonePickaxe | Self::Furnace => Self::Wood..Self::StonePickaxe,
            Self::Torch => Self::Coal..self,
            // They know their way, and may never want a door or a bed.
            Self::Iron => Self::Night..self,
            _ => self..self,
        };
        self == other || proven.contains(&other)
    }
}

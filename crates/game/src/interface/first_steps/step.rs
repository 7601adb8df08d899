//! What a new player is led through, and the words for each step.

use scree_blocks::{Item, Registry, Station};
use scree_protocol::PlayerState;
use scree_settings::Action;

/// Those from `Wood` to `Stone` follow one another. The rest come when they are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::interface) enum Step {
    Walk,
    Backpack,
    Meal,
    Torch,
    Wood,
    Planks,
    Table,
    Bench,
    Sticks,
    Pickaxe,
    Stone,
}

/// Enough for a table and a pickaxe.
const LOGS_WANTED: u32 = 3;
const STICKS_WANTED: u32 = 2;

impl Step {
    /// Each with its name in the file that remembers it.
    pub(super) const ALL: [(Self, &str); 11] = [
        (Self::Walk, "walk"),
        (Self::Backpack, "open_backpack"),
        (Self::Meal, "eat"),
        (Self::Torch, "make_torch"),
        (Self::Wood, "gather_wood"),
        (Self::Planks, "make_planks"),
        (Self::Table, "make_table"),
        (Self::Bench, "use_table"),
        (Self::Sticks, "make_sticks"),
        (Self::Pickaxe, "make_pickaxe"),
        (Self::Stone, "mine_stone"),
    ];

    /// Whether `item` is what this step is to get.
    pub(in crate::interface) fn makes(self, item: &Item) -> bool {
        match self {
            Self::Wood => item.name.ends_with("_log"),
            Self::Planks => item.name.ends_with("_planks"),
            Self::Table => item.name == "crafting_table",
            Self::Sticks => item.name == "stick",
            Self::Pickaxe => item.name.ends_with("_pickaxe"),
            Self::Stone => item.name == "cobblestone",
            Self::Torch => item.name == "torch",
            Self::Walk | Self::Backpack | Self::Meal | Self::Bench => false,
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
            Self::Bench => player.menu.station() == Some(Station::Table),
            Self::Meal => player.vitals.meal > scree_protocol::MEAL_TICKS / 2,
            _ => count > 0,
        }
    }

    /// The steps that nobody who has taken this one needs to be told of. Sticks, which also fall
    /// from leaves, prove nothing.
    pub(super) fn proves(self, earlier: Self) -> bool {
        let is_proof = matches!(self, Self::Planks | Self::Table | Self::Bench | Self::Pickaxe);
        self == earlier || (is_proof && (Self::Wood..self).contains(&earlier))
    }

    /// A heading, and how to do it. `key` names the key for an action.
    pub(super) fn words(self, key: impl Fn(Action) -> String) -> (&'static str, String) {
        let [mine, build, items] = [Action::Attack, Action::Use, Action::Inventory].map(key);
        match self {
            Self::Walk | Self::Wood => (
                "Gather wood",
                format!("Walk up to a tree, and hold {mine} on its trunk. Three logs will do."),
            ),
            Self::Backpack | Self::Planks => {
                ("Make planks", format!("Press {items} to open your backpack."))
            }
            Self::Table => {
                ("Make a crafting table", format!("Press {items}. It takes four planks."))
            }
            Self::Bench => (
                "Set the table down",
                format!(
                    "Turn the mouse wheel to hold it. {build} on the ground, and then on the table."
                ),
            ),
            Self::Sticks => ("Make sticks", "In the recipe book. Two planks make four.".to_owned()),
            Self::Pickaxe => {
                ("Make a pickaxe", "At the table, from three planks and two sticks.".to_owned())
            }
            Self::Stone => (
                "Mine stone",
                "Dig steps down with the pickaxe. Stone makes better tools, and a furnace."
                    .to_owned(),
            ),
            Self::Torch => (
                "Night is coming",
                "A stick and coal make torches. No coal? Smelt a log in a furnace.".to_owned(),
            ),
            Self::Meal => (
                "You are hungry",
                format!(
                    "Hold {build} with food in hand. Pick berries in the woods, or sow wheat for bread."
                ),
            ),
        }
    }
}

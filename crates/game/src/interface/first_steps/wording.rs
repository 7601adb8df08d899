//! What a new player is told at each step.

use scree_settings::Action;

use super::Step;

impl Step {
    /// A heading, and how to do it. `key` names the key for an action.
    pub(super) fn words(self, key: impl Fn(Action) -> String) -> (&'static str, String) {
        let (heading, text) = self.template();
        let keys =
            [("{mine}", Action::Attack), ("{use}", Action::Use), ("{items}", Action::Inventory)];
        let fill = |text: String, (mark, action)| text.replace(mark, &key(action));
        (heading, keys.into_iter().fold(text.to_owned(), fill))
    }

    /// What the recipe book says while parts are missing. `None` if the step is not taken there.
    pub(in crate::interface) fn shortage(self) -> Option<&'static str> {
        match self {
            Self::Planks | Self::Table | Self::Sticks | Self::Pickaxe | Self::Shelter => {
                Some("Gather more wood first")
            }
            Self::StonePickaxe => Some("It takes three cobblestone and two sticks"),
            Self::Furnace => Some("Mine more stone first: a furnace takes eight"),
            Self::Torch => Some("A torch takes a stick, and coal or charcoal"),
            Self::Bed => Some("Cut more tall grass: a bed takes 24 fibre, and three planks"),
            _ => None,
        }
    }

    fn template(self) -> (&'static str, &'static str) {
        match self {
            Self::Walk | Self::Creative | Self::Wood => (
                "Gather wood",
                "Walk up to a tree, and hold {mine} on its trunk. Three logs will do.",
            ),
            Self::Backpack | Self::Planks => {
                ("Make planks", "Press {items} to open your backpack.")
            }
            Self::Table => ("Make a crafting table", "Press {items}. It takes four planks."),
            Self::Bench => (
                "Set the table down",
                "Turn the mouse wheel to hold it. {use} on the ground, and then on the table.",
            ),
            Self::Sticks => ("Make sticks", "In the recipe book. Two planks make four."),
            Self::Pickaxe => ("Make a pickaxe", "At the table, from three planks and two sticks."),
            Self::Stone => (
                "Mine stone",
                "Hold the pickaxe, and dig steps down to it. Eleven make a better pickaxe and a \
                 furnace.",
            ),
            Self::StonePickaxe => {
                ("Make a stone pickaxe", "At the table. It is twice as fast, and mines iron.")
            }
            Self::Furnace => ("Make a furnace", "At the table, from eight cobblestone."),
            Self::Coal => (
                "Get coal",
                "Mine stone that is flecked with black. Or set the furnace down, open it, and \
                 smelt a log over planks.",
            ),
            Self::Torch => (
                "Make torches",
                "Press {items}. Coal and a stick make four. {use} sets one on a wall or a floor.",
            ),
            Self::Food => (
                "Find food",
                "{use} on a bush with red berries. For bread, cut tall grass for seeds, and sow \
                 them where you have hoed.",
            ),
            Self::Shelter => (
                "Build a shelter",
                "Any blocks make walls and a roof. Six planks make doors, at the table.",
            ),
            Self::Bed => (
                "Make a bed",
                "It skips the night, and you come back to it if you die. Cut tall grass for \
                 fibre, which makes string and then wool.",
            ),
            Self::Iron => (
                "Smelt iron",
                "Take torches into a cave, mine stone that is flecked with brown, and put the ore \
                 in the furnace.",
            ),
            Self::Night => (
                "Night is coming",
                "Nothing will hunt you, but it is dark for some minutes. Torches give light, and \
                 a bed brings the morning.",
            ),
            Self::Sleep => (
                "Set the bed down",
                "It needs two free blocks, in a line away from you. {use} on it at night to sleep.",
            ),
            Self::Meal => (
                "You are hungry",
                "Hold {use} with food in hand. Pick berries from bushes, or sow wheat for bread.",
            ),
        }
    }
}

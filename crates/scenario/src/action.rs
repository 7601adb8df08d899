//! What a step does in the inventory screen, or on the death screen.

use scree_blocks::{ItemId, Registry};
use scree_protocol::{
    Click, HOTBAR_SLOTS, INVENTORY_SLOTS, MOST_MENU_SLOTS, PlayerState, Request, Slot,
};
use serde::Deserialize;

use crate::object::{Object, choose};
use crate::values::{ItemName, Whole};

const LAST_SLOT: u64 = (INVENTORY_SLOTS + MOST_MENU_SLOTS - 1) as u64;

#[rustfmt::skip]
const VERBS: [&str; 13] = [
    "left", "right", "shift", "double", "drag", "drag_one", "swap", "throw", "throw_stack",
    "recipe", "recipe_all", "close", "respawn",
];

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Object<WrittenAction>")]
pub(crate) enum Action {
    Request(Request),
    /// Which recipe that means depends on what the player has by then.
    Recipe {
        product: ItemId,
        most: bool,
    },
}

impl Action {
    pub(crate) fn request(self, player: &PlayerState, registry: &Registry) -> Option<Request> {
        let (product, most) = match self {
            Self::Request(request) => return Some(request),
            Self::Recipe { product, most } => (product, most),
        };
        let (width, stock) =
            (player.menu.grid_width()?, [&player.slots[..], &player.menu.slots].concat());
        let mut recipes = registry.recipes().iter().filter(|recipe| recipe.product.item == product);
        let recipe = recipes.find(|recipe| recipe.plan(width, 1, &stock, registry).is_some())?;
        Some(Request::FillGrid { recipe: recipe.id, most })
    }
}

#[derive(Deserialize)]
struct WrittenAction {
    #[serde(rename = "do")]
    verb: String,
    slot: Option<SlotName>,
    slots: Option<Vec<SlotName>>,
    hotbar: Option<Whole<0, { HOTBAR_SLOTS as u64 - 1 }>>,
    item: Option<ItemName>,
}

impl TryFrom<Object<WrittenAction>> for Action {
    type Error = String;

    fn try_from(Object(mut written): Object<WrittenAction>) -> Result<Self, String> {
        let index =
            choose("action", &written.verb, VERBS.into_iter()).map_err(|e| e.to_string())?;
        let action = written
            .read(VERBS[index])
            .map_err(|key| format!("`{}` needs `{key}`", VERBS[index]))?;
        let WrittenAction { slot, slots, hotbar, item, .. } = written;
        let unread = [
            ("slot", slot.is_some()),
            ("slots", slots.is_some()),
            ("hotbar", hotbar.is_some()),
            ("item", item.is_some()),
        ];
        if let Some((key, _)) = unread.into_iter().find(|&(_, is_given)| is_given) {
            return Err(format!("`{}` takes no `{key}`", VERBS[index]));
        }
        let registry = Registry::builtin();
        match action {
            Self::Recipe { product, .. }
                if registry.recipes().iter().all(|r| r.product.item != product) =>
            {
                Err(format!("no recipe makes {}", registry.item(product).name))
            }
            _ => Ok(action),
        }
    }
}

impl WrittenAction {
    /// Takes out the keys that `verb` uses. An error is the name of one that is missing.
    fn read(&mut self, verb: &str) -> Result<Action, &'static str> {
        let mut slot = || self.slot.take().map(|slot| slot.0).ok_or("slot");
        let click = match verb {
            "close" => return Ok(Action::Request(Request::CloseMenu)),
            "respawn" => return Ok(Action::Request(Request::Respawn)),
            "recipe" | "recipe_all" => {
                let product = self.item.take().ok_or("item")?.0;
                return Ok(Action::Recipe { product, most: verb == "recipe_all" });
            }
            "left" => Click::Primary(slot()?),
            "right" => Click::Secondary(slot()?),
            "shift" => Click::Shift(slot()?),
            "double" => Click::Gather,
            "swap" => Click::Hotbar(slot()?, self.hotbar.take().ok_or("hotbar")?.0 as usize),
            "drag" | "drag_one" => Click::Spread {
                slots: self.slots.take().ok_or("slots")?.into_iter().map(|slot| slot.0).collect(),
                one_each: verb == "drag_one",
            },
            _ => {
                let whole = verb == "throw_stack";
                slot().map_or(Click::ThrowCursor { whole }, |slot| Click::Throw { slot, whole })
            }
        };
        Ok(Action::Request(Request::Click(click)))
    }
}

/// A number that counts through the player's slots and on through the menu's, or `"product"`.
#[derive(Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct SlotName(Slot);

impl TryFrom<serde_json::Value> for SlotName {
    type Error = String;

    fn try_from(written: serde_json::Value) -> Result<Self, String> {
        if written.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case("product")) {
            return Ok(Self(Slot::Product));
        }
        let Ok(Whole::<0, LAST_SLOT>(number)) = Whole::deserialize(written) else {
            return Err(format!("a slot is a whole number from 0 to {LAST_SLOT}, or \"product\""));
        };
        let number = number as usize;
        Ok(Self(number.checked_sub(INVENTORY_SLOTS).map_or(Slot::Carried(number), Slot::Menu)))
    }
}

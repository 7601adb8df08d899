//! Seeded commands.

use std::array;

use scree_blocks::Stack;
use scree_protocol::*;

use super::Maker;

impl Maker {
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
                Command::Tick {
                    sequence: self.rng.u64(..1 << 40),
                    controls,
                    hindrance,
                    tool: self.rng.bool().then_some(item),
                }
            }
        }
    }
}

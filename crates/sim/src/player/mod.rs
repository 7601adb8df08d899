//! A player in the sim.

mod acting;
mod hazards;
mod health;
mod hunger;
mod life;
mod menus;
mod mining;
mod using;

use glam::DVec3;
use scree_hands::Hands;
use scree_physics::Walker;
use scree_protocol::{Figure, GameMode, PlayerId, PlayerState, Stride, Vitals};
use scree_world::BlockPos;

pub use self::health::Health;
pub use self::hunger::Hunger;
pub use self::life::{MOST_SPILLS, Plight};
pub use self::mining::Tool;
use crate::{Account, Inventory, Level, PlayerRecord};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// What a save knows them by.
    pub name: String,
    pub account: Account,
    pub walker: Walker,
    /// Yaw and pitch, in degrees.
    pub look: [f32; 2],
    pub inventory: Inventory,
    pub health: Health,
    pub hunger: Hunger,
    pub plight: Plight,
    /// Whether they placed, used or threw something in the last tick.
    pub acted: bool,
    /// Whether they struck at something in it.
    pub(crate) swung: bool,
    /// Counts the ticks that they have played, and wraps round.
    turns: u8,
    /// How their last step began.
    pub stride: Stride,
    mode: GameMode,
    hands: Hands,
    opened: Option<BlockPos>,
    home: DVec3,
    bed: Option<BlockPos>,
    spills: Vec<DVec3>,
}

impl Player {
    pub fn new(id: PlayerId, walker: Walker, mode: GameMode) -> Self {
        let mut player = Self {
            id,
            name: String::new(),
            account: Account::default(),
            walker,
            look: [0.0; 2],
            inventory: Inventory::default(),
            health: Health::default(),
            hunger: Hunger::default(),
            plight: Plight::Up,
            acted: false,
            swung: false,
            turns: 0,
            stride: Stride::default(),
            mode,
            hands: Hands::default(),
            opened: None,
            home: walker.position,
            bed: None,
            spills: Vec::new(),
        };
        player.set_mode(mode);
        player
    }

    pub fn state(&self, level: &Level) -> PlayerState {
        PlayerState {
            walker: self.walker,
            mode: self.mode,
            slots: self.inventory.slots,
            cursor: self.inventory.cursor,
            menu: self.menu(level),
            vitals: Vitals {
                health: self.health.points,
                food: self.hunger.food,
                saturation: self.hunger.saturation,
                air: self.health.air,
                burning: self.health.burning,
                meal: self.hunger.meal,
                sleep: self.plight.sleep(),
                death: self.plight.death(),
            },
            spills: self.spills.clone(),
        }
    }

    /// What others see of them, unless they are dead.
    pub fn figure(&self) -> Option<Figure> {
        (!self.is_dead()).then(|| Figure {
            id: self.id,
            turns: self.turns,
            feet: self.walker.position,
            look: self.look,
            pose: self.walker.pose(),
            on_ground: self.walker.on_ground,
            held: self.inventory.held(),
            swings: self.acted || self.swung,
            eats: self.hunger.meal > 0,
            is_hurt: self.health.guard_ticks > 0,
            bed: self.plight.sleep().map(|sleep| sleep.bed),
            mining: self.hands.mining().map(|mining| (mining.at, mining.progress)),
        })
    }

    pub fn set_mode(&mut self, mode: GameMode) {
        self.mode = mode;
        self.walker.can_fly = self.is_creative();
        self.walker.flying &= self.walker.can_fly;
    }

    pub(crate) fn record(&self) -> PlayerRecord {
        PlayerRecord {
            name: self.name.clone(),
            account: self.account.clone(),
            walker: self.walker,
            look: self.look,
            mode: self.mode,
            health: self.health,
            hunger: self.hunger,
            home: self.home,
            bed: self.bed,
            spills: self.spills.clone(),
            plight: self.plight,
            inventory: self.inventory.clone(),
            opened: self.opened,
            hands: self.hands.record(),
        }
    }

    pub(crate) fn restored(id: PlayerId, record: PlayerRecord) -> Self {
        Self {
            id,
            name: record.name,
            account: record.account,
            walker: record.walker,
            look: record.look,
            inventory: record.inventory,
            health: record.health,
            hunger: record.hunger,
            plight: record.plight,
            acted: false,
            swung: false,
            turns: 0,
            stride: Stride::default(),
            mode: record.mode,
            hands: Hands::restored(record.hands),
            opened: record.opened,
            home: record.home,
            bed: record.bed,
            spills: record.spills,
        }
    }

    pub fn is_creative(&self) -> bool {
        self.mode == GameMode::Creative
    }

    /// Whether the world wears on them: their health, their food and their tools.
    fn is_mortal(&self, level: &Level) -> bool {
        level.is_live && !self.is_creative()
    }
}

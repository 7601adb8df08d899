//! The three buttons, and what they remember from tick to tick.

use scree_physics::Aabb;
use scree_protocol::Controls;
use scree_world::{BlockPos, World};

use crate::mining::Pick;
use crate::trigger::Trigger;
use crate::{Actor, Deed, HandsRecord, Mining, using};

/// Call each method once a tick, and apply its result before calling the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hands {
    throw: Trigger,
    pick: Pick,
    use_item: Trigger,
}

impl Hands {
    /// How many of the held item to throw, if any.
    pub fn throw(&mut self, controls: &Controls) -> Option<u8> {
        self.throw.fires(controls.throw).then_some(if controls.whole_stack { u8::MAX } else { 1 })
    }

    /// The block that breaks, if one does.
    pub fn attack(&mut self, actor: Actor<'_>, world: &World) -> Option<BlockPos> {
        self.pick.attack(actor, world)
    }

    /// What is opened, worked or placed, if anything. Nothing solid is placed in any of `bodies`.
    pub fn use_item(
        &mut self,
        actor: Actor<'_>,
        world: &World,
        bodies: impl Iterator<Item = Aabb>,
    ) -> Option<Deed> {
        let fires = self.use_item.fires(actor.controls.use_item);
        fires.then(|| using::use_target(actor, world, bodies))?
    }

    pub fn mining(&self) -> Option<Mining> {
        self.pick.mining()
    }

    /// Whether the attack button was down in the last tick.
    pub fn is_attack_held(&self) -> bool {
        self.pick.was_held
    }

    pub fn record(&self) -> HandsRecord {
        HandsRecord {
            throw_wait: self.throw.wait,
            use_wait: self.use_item.wait,
            attack_held: self.pick.was_held,
            mining_pause: self.pick.pause,
            mining: self.pick.job,
            mining_progress: self.pick.progress,
        }
    }

    pub fn restored(record: HandsRecord) -> Self {
        Self {
            throw: Trigger { wait: record.throw_wait },
            use_item: Trigger { wait: record.use_wait },
            pick: Pick {
                job: record.mining,
                progress: record.mining_progress,
                pause: record.mining_pause,
                was_held: record.attack_held,
            },
        }
    }
}

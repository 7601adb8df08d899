//! A client in a small world, with no server, and someone listening to it.

use std::time::Duration;

use glam::DVec3;
use scree_blocks::{Registry, StateId};
use scree_client::{Client, TickClock};
use scree_physics::{Input, Keys, Tuning, Walker};
use scree_protocol::{Controls, GameMode, PlayerId, PlayerState, Welcome};
use scree_sound::{Hearing, Moment, Play, Sound};
use scree_world::{BlockPos, Column, ColumnPos, Region};

pub(crate) struct Stage {
    pub client: Client,
    pub frame: Duration,
    /// The last frame's.
    pub moment: Moment,
    hearing: Hearing,
    clock: TickClock,
}

impl Stage {
    /// The player is at `height` over the origin, and the floor's top is at y = 0. It is noon.
    pub(crate) fn new(floor: &str, height: f64) -> Self {
        let walker = Walker::new(DVec3::new(0.5, height, 0.5));
        let player = PlayerState::new(walker, GameMode::Survival);
        let (id, tuning) = (PlayerId(0), Tuning::JAVA);
        let welcome =
            Welcome { id, player, look: [0.0; 2], slot: 0, time: 6000, tuning, is_operator: true };
        let mut client = Client::new(Registry::builtin(), welcome);
        for (x, z) in (-1..1).flat_map(|x| (-1..2).map(move |z| (x, z))) {
            client.world.insert_column(ColumnPos { x, z }, Column::default());
        }
        let mut stage = Self {
            hearing: Hearing::new(client.world.registry(), 7),
            client,
            frame: Duration::from_millis(50),
            moment: Moment::default(),
            clock: TickClock::default(),
        };
        stage.fill([-16, -1, -16], [15, -1, 31], floor);
        stage
    }

    pub(crate) fn fill(&mut self, from: [i32; 3], to: [i32; 3], block: &str) {
        let region = Region::between(BlockPos(from.into()), BlockPos(to.into()));
        self.client.world.fill(region, state(block));
    }

    /// All that starts to sound in that time.
    pub(crate) fn run(&mut self, controls: Controls, seconds: f64) -> Vec<Play> {
        let mut plays = Vec::new();
        for _ in 0..(seconds / self.frame.as_secs_f64()).round() as u32 {
            for _ in 0..self.clock.advance(self.frame) {
                self.client.tick(controls);
            }
            let (changes, progress) = (self.client.take_changes(), self.clock.progress());
            self.moment = self.hearing.listen(&self.client, &changes, self.frame, progress, 0.0);
            plays.extend(&self.moment.plays);
        }
        plays
    }

    /// The same, without the ambience.
    pub(crate) fn act(&mut self, controls: Controls, seconds: f64) -> Vec<Play> {
        let is_ambient =
            |it: Sound| it.swell().is_some() || matches!(it, Sound::Bird | Sound::Drip);
        self.run(controls, seconds).into_iter().filter(|play| !is_ambient(play.sound)).collect()
    }
}

pub(crate) fn state(text: &str) -> StateId {
    Registry::builtin().known_state(text)
}

/// Facing south, towards +z.
pub(crate) fn holding(keys: Keys) -> Controls {
    Controls { movement: Input::new(keys, 0.0, 0.0), ..Controls::default() }
}

pub(crate) fn idle() -> Controls {
    holding(Keys::NONE)
}

pub(crate) fn sounds(plays: &[Play]) -> Vec<Sound> {
    plays.iter().map(|play| play.sound).collect()
}

//! Decides what a player hears and when. It makes no sound, and reads no clock.

mod ambience;
mod company;
mod cues;
mod feet;
mod surroundings;
mod thinning;

use std::time::Duration;

use scree_blocks::Registry;
use scree_client::{Change, Client};

use self::ambience::Ambience;
use self::company::Company;
use self::feet::Feet;
use self::thinning::Thinning;
use crate::{Ear, Moment, Play, Sound};

/// One swing of the arm, in seconds.
const BLOW_GAP: f64 = 0.235;

/// The ears of one player, for one visit to a world.
pub struct Hearing {
    /// The seconds that have been played.
    now: f64,
    next_blow: f64,
    feet: Feet,
    company: Company,
    ambience: Ambience,
    thinning: Thinning,
}

impl Hearing {
    /// `seed` decides all that is left to chance, such as when birds sing.
    pub fn new(registry: &Registry, seed: u64) -> Self {
        Self {
            now: 0.0,
            next_blow: 0.0,
            feet: Feet::default(),
            company: Company::default(),
            ambience: Ambience::new(registry, seed),
            thinning: Thinning::new(seed),
        }
    }

    /// Call once a frame, with the client's changes in it and the time that was played.
    /// `progress` is how far it is from the last tick to the next.
    pub fn listen(
        &mut self,
        client: &Client,
        changes: &[Change],
        elapsed: Duration,
        progress: f64,
        yaw: f32,
    ) -> Moment {
        self.now += elapsed.as_secs_f64();
        let view = client.viewpoint(progress);
        let ear = Ear { position: view.eye, yaw };
        let registry = client.world.registry();

        let mut plays = Vec::new();
        for &change in changes {
            match change {
                Change::BlockBroken(at, state) => {
                    let material = registry.state(state).block.material();
                    plays.push(Play::at(Sound::Break(material), at.corner() + 0.5));
                }
                Change::Cue(cue, at) => {
                    plays.extend(cues::sounds(cue, registry).map(|sound| Play::at(sound, at)));
                }
                Change::Collected(at) => plays.push(Play::at(Sound::Pickup, at)),
                Change::Fell(height) => plays.extend(feet::landing(client, height)),
                _ => {}
            }
        }
        plays.extend(self.feet.follow(client, &view));
        plays.extend(self.blow(client));
        self.company.follow(client, client.sights_progress(progress), &mut plays);

        let mut plays = self.thinning.thin(plays, ear, self.now);
        self.ambience.stir(client, ear.position, self.now, &mut plays);
        let is_under_water = client.walker().is_eye_in_water();
        Moment { ear, is_paused: false, is_under_water, echo: self.ambience.echo(), plays }
    }

    fn blow(&mut self, client: &Client) -> Option<Play> {
        let mining =
            client.mining().filter(|it| it.progress > 0.0 && self.now >= self.next_blow)?;
        // The beat is kept through a late frame, and starts afresh after a rest.
        let is_on_beat = self.now < self.next_blow + BLOW_GAP / 2.0;
        self.next_blow = if is_on_beat { self.next_blow } else { self.now } + BLOW_GAP;
        let block = client.world.registry().state(client.world.get(mining.at)?).block;
        let blow = Play::at(Sound::Dig(block.material()), mining.at.corner() + 0.5);
        // The pitch creeps up as the block weakens.
        Some(blow.with_pitch(0.95 + 0.12 * mining.progress))
    }
}

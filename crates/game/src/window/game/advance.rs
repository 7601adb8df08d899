//! Time passing in a world.

use std::time::{Duration, Instant};

use anyhow::Result;
use scree_protocol::{Message, Tone};

use super::Game;
use super::drafting::Output;
use crate::tour::Tour;
use crate::window::preferences::Preferences;

impl Game {
    /// `played` leaves out the time of any pause. A shared world goes by the clock instead.
    pub(in crate::window) fn advance(
        &mut self,
        played: Duration,
        preferences: &Preferences,
    ) -> Result<()> {
        let by_the_clock = std::mem::replace(&mut self.last_advance, Instant::now()).elapsed();
        let elapsed = if self.is_shared() { by_the_clock } else { played };
        self.frame_time = elapsed;
        self.played += elapsed;
        self.session.set_view_distance(preferences.view_distance());
        self.explain_short_view(preferences.view_distance());
        let may_act = self.is_loaded();
        self.session.advance(elapsed, || {
            let controls = self.controls.sample(&preferences.file.current);
            if may_act { controls } else { controls.idle() }
        })?;
        self.advance_practice(elapsed);
        if self.session.show_changes(&mut self.renderer) || self.session.client.mining().is_some() {
            self.hand.swing();
        }
        self.look_for_trees();
        self.advance_drafting();
        self.log_messages();
        let client = &self.session.client;
        let view = client.viewpoint(1.0);
        self.renderer.update_terrain(&client.world, view.eye);
        self.torso.follow(self.controls.yaw, view.pace, elapsed.as_secs_f32());
        let held = client.player.slots[self.controls.slot].map(|stack| stack.item);
        self.hand.advance(elapsed.as_secs_f32(), held, client.player.vitals.meal > 0);
        self.keep_screen_in_step();

        if !self.is_loaded() {
            self.loaded = self.readiness();
        } else if self.thumbnail.is_due(self.played) {
            self.take_thumbnail(&preferences.file.current);
        }
        Ok(())
    }

    fn advance_drafting(&mut self) {
        for output in self.drafter.advance() {
            match output {
                Output::Say(message) => self.screens.console.log(&message),
                Output::Paste(patch) => {
                    self.allows(self.session.paste(patch));
                }
            }
        }
    }

    fn log_messages(&mut self) {
        for text in self.session.tour().into_iter().flat_map(Tour::take_news) {
            self.screens.console.log(&Message { text, tone: Tone::Alert });
        }
        for message in self.session.client.take_messages() {
            // Land that cannot be read will never come, and the player must not wait for it.
            if message.tone == Tone::Alert {
                self.loaded = 1.0;
            }
            self.screens.console.log(&message);
        }
    }
}

//! The world as the player hears it.

use scree_sound::{Hearing, Moment};

use super::Game;

impl Game {
    /// Call once after each [`advance`](Self::advance). Nothing is heard until the land is there.
    pub(in crate::window) fn listen(&mut self) -> Option<Moment> {
        if !self.is_loaded() {
            return None;
        }
        let Self { session, hearing, controls, frame_time, .. } = self;
        let (client, changes) = (&session.client, session.shown_changes());
        let hearing =
            hearing.get_or_insert_with(|| Hearing::new(client.world.registry(), fastrand::u64(..)));
        let moment = hearing.listen(client, changes, *frame_time, session.progress(), controls.yaw);
        Some(Moment { is_paused: self.stands_still(), ..moment })
    }
}

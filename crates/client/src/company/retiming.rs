//! Plays another player's moves at the pace at which they made them.
//!
//! Their ticks reach the server in fits and starts, as its reports do this client. So their figure
//! is buffered by their own turns, which evens out both lines at once.

use scree_protocol::Figure;

use crate::gait::turn;
use crate::jitter::JitterBuffer;

/// In blocks. Anyone who goes further from one report to the next has been teleported.
pub(super) const LONGEST_MOVE: f64 = 8.0;
/// More than a server plays in one tick.
const MOST_TURNS: u8 = 8;

pub(super) struct Retiming {
    /// As the server last had them, which is ahead of what is drawn.
    pub latest: Figure,
    turns: JitterBuffer<Figure>,
}

impl Retiming {
    pub(super) fn new(figure: Figure) -> Self {
        Self { latest: figure, turns: JitterBuffer::default() }
    }

    /// Only the last of a report's turns is told of. The others are put on the way to it.
    pub(super) fn receive(&mut self, to: Figure) {
        let from = std::mem::replace(&mut self.latest, to);
        let is_moved = to.feet != from.feet;
        let turns = to.turns.wrapping_sub(from.turns).clamp(is_moved.into(), MOST_TURNS);
        let is_teleport = from.feet.distance(to.feet) > LONGEST_MOVE;
        for left in (0..turns).rev() {
            let back = if is_teleport { 0.0 } else { f32::from(left) / f32::from(turns) };
            let [yaw, pitch] = to.look;
            // A figure says all that there is to say, so one that overflows is not missed.
            self.turns.push(Figure {
                feet: to.feet.lerp(from.feet, back.into()),
                look: [yaw + turn(yaw, from.look[0]) * back, pitch],
                swings: to.swings && left == 0,
                ..to
            });
        }
    }

    /// Call once a tick.
    pub(super) fn take_due(&mut self) -> Vec<Figure> {
        self.turns.take_due()
    }
}

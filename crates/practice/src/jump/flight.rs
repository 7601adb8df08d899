//! One jump, from its first tick in the air to its last.

use glam::{DVec2, DVec3, Vec3Swizzles};
use scree_physics::{Terrain, Tuning, look_direction};

use super::ledge::{HAIR, Ledge, REACH, Top, shortest};
use super::{Jump, Landing, Margin, Side};
use crate::Motion;
use crate::motion::is_on_ladder;

/// A bounce off slime counts as a jump if it is at least this fast, in blocks a tick.
const LEAST_BOUNCE: f64 = 0.4;
/// A ledge that lies further to the side of a jump's line is not what it was going for.
const WIDEST_AIM: f64 = 0.75;
/// Someone who lands on their feet was going for a higher ledge only if it was this near.
const NEAR_MISS: f64 = 1.0;
/// After this many ticks a jump has become a fall, and aims at nothing new.
const LONGEST_AIM: u32 = 60;
/// A longer jump gets no margin, since finding one costs the square of the length. In blocks.
const LONGEST_MEASURED: f64 = 32.0;

#[derive(Clone)]
pub(super) struct Flight {
    /// As it would be if it ended now.
    jump: Jump,
    /// The point nearest the take-off that had ground under it.
    foothold: DVec2,
    half_width: f64,
    misses: Vec<Miss>,
}

/// A ledge that the feet have passed on their way down.
#[derive(Clone, Copy)]
struct Miss {
    jump: Jump,
    distance: f64,
    is_dead_ahead: bool,
}

impl Flight {
    pub(super) fn beginning(
        motion: &Motion,
        tuning: &Tuning,
        terrain: &impl Terrain,
    ) -> Option<Self> {
        let Motion { before, after, .. } = motion;
        let springs =
            motion.outcome.jumped || (before.on_ground && before.velocity.y > LEAST_BOUNCE);
        if !springs || after.on_ground || after.flying {
            return None;
        }
        let (start, half_width) = (before.position, f64::from(tuning.walker.width / 2.0));
        let ground = Ledge::at(start.y, [start.xz(); 2], half_width, terrain);
        let edge = motion.shift().xz().try_normalize().and_then(|way| ground.run(start.xz(), way));
        let edge = edge.filter(|edge| edge.abs() < REACH);
        let jump = Jump { edge, ..Jump::opening(motion, Landing::Plain) };
        let foothold = ground.nearest_to(start.xz()).unwrap_or(start.xz());
        Some(Self { jump, foothold, half_width, misses: Vec::new() })
    }

    pub(super) fn ticks(&self) -> u32 {
        self.jump.air_ticks
    }

    /// Once they have dropped below where they began, the nearest miss is the one.
    pub(super) fn outcome_so_far(&self) -> Option<Jump> {
        self.is_falling().then(|| self.nearest_miss_or(Landing::Falling))
    }

    pub(super) fn cut_short(self) -> Jump {
        self.nearest_miss_or(if self.is_falling() { Landing::Fell } else { Landing::CutShort })
    }

    /// Gives the jump if this tick has ended it.
    pub(super) fn follow(
        &mut self,
        motion: &Motion,
        tuning: &Tuning,
        terrain: &impl Terrain,
    ) -> Option<Jump> {
        let after = &motion.after;
        self.jump.air_ticks += 1;
        self.jump.end = after.position - DVec3::Y * motion.outcome.stepped_up;
        if self.jump.air_ticks <= LONGEST_AIM {
            self.note_misses(motion, tuning, terrain);
        }
        if after.on_ground {
            Some(self.land(motion.before.position.xz(), tuning, terrain))
        } else if is_on_ladder(after, tuning, terrain) {
            Some(Jump { landing: Landing::Ladder, ..self.jump })
        } else if after.is_in_water() || after.is_in_lava() {
            Some(self.nearest_miss_or(Landing::Splash))
        } else {
            None
        }
    }

    fn note_misses(&mut self, motion: &Motion, tuning: &Tuning, terrain: &impl Terrain) {
        let (from, heading) = (motion.before.position, self.heading());
        let passed = self.jump.end.y + HAIR..=from.y;
        if passed.is_empty() {
            return;
        }
        let (feet, body) = (from.xz(), motion.before.bounds(tuning));
        for top in Top::around([feet; 2], passed, self.half_width, terrain) {
            let lies_ahead = |start, slack| {
                top.stretch(start, heading, slack).is_some_and(|[_, leave]| leave > 0.0)
            };
            let shift = top.nearest_to(feet) - feet;
            if shift.length() < REACH
                && lies_ahead(self.foothold, WIDEST_AIM)
                && top.has_room(feet, body, terrain)
                && let Some(margin) = self.margin_short_of(from.with_y(top.height), shift, terrain)
            {
                let end = self.jump.end.with_y(top.height);
                let touches = shift.length() < HAIR;
                let landing = if touches { Landing::HitSide } else { Landing::Missed(margin) };
                let jump = Jump { end, landing, ..self.jump };
                let is_dead_ahead = lies_ahead(feet, 0.0);
                self.misses.push(Miss { jump, distance: shift.length(), is_dead_ahead });
            }
        }
    }

    /// `feet` is where they were as they touched down.
    fn land(&self, feet: DVec2, tuning: &Tuning, terrain: &impl Terrain) -> Jump {
        let (height, is_lower) = (self.jump.end.y, self.jump.rise() < -HAIR);
        let margin = self.margin_on(height, feet, terrain);
        // What they can now walk up on to, they have not missed.
        let walkable = height + f64::from(tuning.walker.step_height);
        let miss = self.nearest_miss(|miss| {
            let is_near = miss.distance < NEAR_MISS;
            miss.jump.end.y > walkable
                && match (margin.is_some(), is_lower) {
                    (true, true) => is_near,
                    (true, false) => false,
                    (false, true) => true,
                    (false, false) => is_near && miss.is_dead_ahead,
                }
        });
        miss.unwrap_or(Jump { landing: margin.map_or(Landing::Plain, Landing::Made), ..self.jump })
    }

    /// `None` if the jump crossed no edge of what it landed on.
    fn margin_on(&self, height: f64, feet: DVec2, terrain: &impl Terrain) -> Option<Margin> {
        let ways = self.ledge_beyond_a_gap(height, feet, terrain)?.ways_off(feet);
        let (shift, overlap) = (shortest(ways)?, ways.map(|way| way.map(DVec2::length)));
        Some(Margin {
            shift,
            overlap,
            side: self.side(shift),
            feet: DVec3::new(feet.x, height, feet.y),
        })
    }

    /// Of `feet` that `shift` would have put on a ledge. `None` if that is what they took off from.
    fn margin_short_of(&self, feet: DVec3, shift: DVec2, terrain: &impl Terrain) -> Option<Margin> {
        let spot = feet.xz() + shift;
        let ledge = self.ledge_beyond_a_gap(feet.y, spot, terrain)?;
        let ways = ledge.ways_off(spot + shift.normalize_or_zero() * HAIR);
        let overlap = [0, 1].map(|axis| match shift[axis].abs() {
            0.0 => ways[axis].map(DVec2::length),
            gap => Some(-gap),
        });
        Some(Margin { shift, overlap, side: self.side(-shift), feet })
    }

    /// The ledge that `spot` is on, unless it runs all the way back to the take-off or is far off.
    fn ledge_beyond_a_gap(
        &self,
        height: f64,
        spot: DVec2,
        terrain: &impl Terrain,
    ) -> Option<Ledge> {
        if spot.distance(self.foothold) > LONGEST_MEASURED {
            return None;
        }
        let ledge = Ledge::at(height, [spot, self.foothold], self.half_width, terrain);
        // A floor that runs on under the take-off is one that they could have dropped on to.
        let is_floor = height < self.jump.take_off.y - HAIR && ledge.joins(spot, self.foothold);
        (!is_floor && !ledge.in_the_open().joins(spot, self.foothold)).then_some(ledge)
    }

    fn nearest_miss(&self, counts: impl Fn(&Miss) -> bool) -> Option<Jump> {
        let misses = self.misses.iter().filter(|miss| counts(miss));
        misses.min_by(|a, b| a.distance.total_cmp(&b.distance)).map(|miss| miss.jump)
    }

    fn nearest_miss_or(&self, landing: Landing) -> Jump {
        self.nearest_miss(|_| true).unwrap_or(Jump { landing, ..self.jump })
    }

    fn is_falling(&self) -> bool {
        self.jump.rise() < 0.0
    }

    fn heading(&self) -> DVec2 {
        let way = (self.jump.end - self.jump.take_off).xz();
        way.try_normalize().unwrap_or(look_direction(self.jump.yaw, 0.0).xz())
    }

    /// The edge of a ledge that lies `outward` from its middle.
    fn side(&self, outward: DVec2) -> Side {
        let (ahead, right) = (outward.dot(self.heading()), outward.dot(self.heading().perp()));
        match (ahead.abs() * 2.0 >= right.abs(), ahead > 0.0, right > 0.0) {
            (true, false, _) => Side::Near,
            (true, true, _) => Side::Far,
            (false, _, false) => Side::Left,
            (false, _, true) => Side::Right,
        }
    }
}

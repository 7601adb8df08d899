//! Opens a world to a network, and limits how fast callers come in.

use rustc_hash::FxHashMap;
use scree_net::{Knock, Line, Listener, Source, Traffic};
use scree_protocol::Event;

use super::{HOST, Server};
use crate::bucket::{Bucket, Rate};
use crate::guest::{Channel, Guest, LONGEST_VIEW, Pacing};

/// A crowd at the door must not lengthen a tick.
const MOST_KNOCKS_A_TICK: usize = 4;
/// From one address, which may be a whole school's. Every join loads land, and is news to everyone.
const JOINS: Rate = Rate { per_second: 1.0, at_once: 128.0 };
/// How far the host's guests may see, in columns. The host's machine has a game to draw as well.
const LONGEST_SHARED_VIEW: u8 = 16;

pub(super) struct Entrance {
    listener: Listener,
    /// In columns.
    longest_view: u8,
    /// That of the lines that have ended.
    past_traffic: Traffic,
    /// For each address that has called lately.
    joins: FxHashMap<Source, Bucket>,
    /// By name, of those who have just left, so that joining again earns no new allowance.
    resting: FxHashMap<String, Pacing>,
}

impl Entrance {
    pub(super) fn note_leaving(&mut self, name: String, pacing: Pacing, traffic: Traffic) {
        self.past_traffic = sum(self.past_traffic, traffic);
        self.resting.insert(name, pacing);
    }

    pub(super) fn take_pacing(&mut self, name: &str) -> Pacing {
        self.resting.remove(name).map(Pacing::resumed).unwrap_or_default()
    }

    fn tick(&mut self) {
        self.joins.values_mut().for_each(Bucket::fill);
        self.joins.retain(|_, joins| !joins.is_full());
        self.resting.values_mut().for_each(Pacing::begin_tick);
        self.resting.retain(|_, pacing| !pacing.is_rested());
    }

    fn allows_join(&mut self, from: Source) -> bool {
        self.joins.entry(from).or_insert_with(|| Bucket::full(JOINS)).draw(1.0)
    }
}

impl Server {
    pub(crate) fn is_open(&self) -> bool {
        self.entrance.is_some()
    }

    pub(crate) fn open_door(&mut self, listener: Listener, longest_view: u8) {
        // Land is loaded further out than it is seen, and in a crowd that is most of it.
        self.sim.limit_growth(f64::from(longest_view) * 16.0);
        let (past_traffic, joins, resting) = Default::default();
        self.entrance = Some(Entrance { listener, longest_view, past_traffic, joins, resting });
    }

    pub(crate) fn share(&mut self, listener: Listener, host_name: String) {
        let host = &mut self.guests[HOST];
        host.send(Event::Joined { id: host.id, name: host_name.clone() });
        host.name = host_name;
        self.open_door(listener, LONGEST_SHARED_VIEW);
    }

    pub(crate) fn close_door(&mut self) {
        let has_host = self.guests.iter().any(Guest::is_host);
        let reason = if has_host { "The host has left" } else { "The server has stopped" };
        // The players stay in the sim, and are saved just as they stand.
        for guest in self.guests.extract_if(.., |guest| !guest.is_host()) {
            if let Channel::Remote(line) = guest.channel {
                line.close(reason);
            }
        }
        self.entrance = None;
    }

    pub(crate) fn traffic(&self) -> Traffic {
        let lines = self.guests.iter().filter_map(|guest| guest.channel.line());
        let past = self.entrance.iter().map(|entrance| entrance.past_traffic);
        past.chain(lines.map(Line::traffic)).fold(Traffic::default(), sum)
    }

    /// The furthest that `channel`'s client may see.
    pub(super) fn longest_view(&self, channel: &Channel) -> u8 {
        let entrance = self.entrance.as_ref().filter(|_| channel.line().is_some());
        entrance.map_or(LONGEST_VIEW, |entrance| entrance.longest_view)
    }

    /// Call once a beat.
    pub(super) fn answer_door(&mut self) {
        self.entrance.iter_mut().for_each(Entrance::tick);
        for _ in 0..MOST_KNOCKS_A_TICK {
            let Some(entrance) = &mut self.entrance else { return };
            match entrance.listener.next_knock() {
                Some(Knock::Caller(caller))
                    if entrance.allows_join(Source::of(caller.from.ip())) =>
                {
                    self.let_in(caller);
                }
                // This is not logged, or one caller could fill the log.
                Some(Knock::Caller(caller)) => {
                    caller
                        .line
                        .close("Too many have joined from your address. Wait, and try again");
                }
                Some(Knock::TurnedAway { from, why }) => {
                    self.note(&format!("Turned away {from}: {why}"));
                }
                None => return,
            }
        }
    }
}

fn sum(a: Traffic, b: Traffic) -> Traffic {
    Traffic { sent: a.sent + b.sent, received: a.received + b.received }
}

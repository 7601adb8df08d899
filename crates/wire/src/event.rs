//! From the server to a client, on the play stream.

use std::sync::Arc;

use glam::DVec3;
use scree_blocks::{Registry, StateId};
use scree_physics::{Input, Keys, Tuning};
use scree_protocol::{Cue, Event, Message, PlayerId, Tone, Welcome, check_name};
use scree_world::{BlockPos, ColumnPos, Region};
use serde::{Deserialize, Serialize};

use crate::bytes::{Reader, at_most, cut, ensure, put};
use crate::check::{Check, check_edited};
use crate::limits::{LONGEST_EVENT, LONGEST_TEXT};
use crate::player::Steering;
use crate::report::Echoes;
use crate::{Fault, Goodbye};

/// A tuning travels as its place here.
const TUNINGS: [Tuning; 2] = [Tuning::JAVA, Tuning::FLOATY];

/// How an event begins. The player or the report follows, if it has one.
#[derive(Serialize, Deserialize)]
enum Head<'a> {
    /// Keeps the first byte of a [`Goodbye`] from being an event's.
    Goodbye,
    Welcome {
        id: PlayerId,
        steering: Steering,
        time: u64,
        tuning: usize,
        is_operator: bool,
    },
    ColumnComing(ColumnPos),
    ColumnUnloaded(ColumnPos),
    BlocksSet(Region, StateId),
    BlockBroken(BlockPos, StateId),
    Cue(Cue, DVec3),
    PlayerChanged,
    Tick,
    Message(&'a str, Tone),
    SaveFault(Option<&'a str>),
    Joined(PlayerId, &'a str),
    Left(PlayerId),
    Operator(bool),
    LongestView(u8),
}

impl Check for Head<'_> {
    fn check(&self, registry: &Registry) -> Result<(), Fault> {
        match *self {
            Self::Welcome { steering, time, tuning, .. } => {
                (steering, time).check(registry)?;
                ensure(tuning < TUNINGS.len(), "an unknown tuning")
            }
            Self::ColumnComing(at) | Self::ColumnUnloaded(at) => at.check(registry),
            Self::BlocksSet(region, state) => check_edited(region).and(state.check(registry)),
            Self::BlockBroken(at, state) => (at, state).check(registry),
            Self::Cue(cue, at) => (cue, at).check(registry),
            Self::Message(text, _) | Self::SaveFault(Some(text)) => {
                at_most(text.len(), LONGEST_TEXT).map(drop)
            }
            Self::Joined(_, name) => ensure(check_name(name).is_ok(), "a name that cannot be"),
            Self::Goodbye
            | Self::PlayerChanged
            | Self::Tick
            | Self::SaveFault(None)
            | Self::Left(_)
            | Self::Operator(_)
            | Self::LongestView(_) => Ok(()),
        }
    }
}

impl<'a> Head<'a> {
    fn of(event: &'a Event) -> Result<Self, Fault> {
        Ok(match *event {
            Event::Welcome(ref welcome) => {
                let Welcome { id, look: [yaw, pitch], slot, time, is_operator, .. } = **welcome;
                let tuning = TUNINGS.iter().take_while(|&&known| known != welcome.tuning).count();
                let steering = Steering::new(Input::new(Keys::NONE, yaw, pitch), slot);
                Self::Welcome { id, steering, time, tuning, is_operator }
            }
            Event::ColumnLoaded { at, .. } => Self::ColumnComing(at),
            Event::ColumnUnloaded(at) => Self::ColumnUnloaded(at),
            Event::BlocksSet { region, state } => Self::BlocksSet(region, state),
            Event::Patched(_) => return Err(Fault::Invalid("a patch in place of its columns")),
            Event::BlockBroken { at, state } => Self::BlockBroken(at, state),
            Event::Cue(cue, at) => Self::Cue(cue, at),
            Event::PlayerChanged(_) => Self::PlayerChanged,
            Event::Tick(_) => Self::Tick,
            Event::Message(ref said) => Self::Message(cut(&said.text, LONGEST_TEXT), said.tone),
            Event::SaveFault(ref fault) => {
                Self::SaveFault(fault.as_deref().map(|text| cut(text, LONGEST_TEXT)))
            }
            Event::Joined { id, ref name } => Self::Joined(id, name),
            Event::Left(id) => Self::Left(id),
            Event::Operator(is_operator) => Self::Operator(is_operator),
            Event::LongestView(columns) => Self::LongestView(columns),
        })
    }
}

/// Encodes the events of one connection, each against those before it. After a fault it is of no
/// more use.
pub struct EventEncoder {
    registry: Arc<Registry>,
    echoes: Echoes,
}

impl EventEncoder {
    pub fn new(registry: Arc<Registry>) -> Self {
        Self { registry, echoes: Echoes::default() }
    }

    /// Of a column, it tells only the place. The rest is for [`encode_column`](crate::encode_column).
    pub fn encode(&mut self, event: &Event) -> Result<Vec<u8>, Fault> {
        let (head, mut out) = (Head::of(event)?, Vec::with_capacity(256));
        head.check(&self.registry)?;
        put(&mut out, &head);
        match event {
            Event::Welcome(welcome) => self.echoes.player.put(&mut out, &welcome.player),
            Event::PlayerChanged(player) => self.echoes.player.put(&mut out, player),
            Event::Tick(report) => self.echoes.put(&mut out, report)?,
            _ => {}
        }
        at_most(out.len(), LONGEST_EVENT).and(Ok(out))
    }
}

/// One message of the play stream.
#[derive(Debug)]
pub enum Told {
    Event(Event),
    /// The next column of the terrain stream was sent at this point among the events.
    ColumnComing(ColumnPos),
    Goodbye(Goodbye),
}

/// Must be given all that an [`EventEncoder`] made, in order.
pub struct EventDecoder {
    registry: Arc<Registry>,
    echoes: Echoes,
}

impl EventDecoder {
    pub fn new(registry: Arc<Registry>) -> Self {
        Self { registry, echoes: Echoes::default() }
    }

    pub fn decode(&mut self, bytes: &[u8]) -> Result<Told, Fault> {
        at_most(bytes.len(), LONGEST_EVENT)?;
        match Goodbye::decode(bytes) {
            Some(goodbye) => Ok(Told::Goodbye(goodbye)),
            None => Reader::whole(bytes, &self.registry, |reader| take(reader, &mut self.echoes)),
        }
    }
}

fn take(reader: &mut Reader<'_>, echoes: &mut Echoes) -> Result<Told, Fault> {
    Ok(Told::Event(match reader.take()? {
        Head::Goodbye => return Err(Fault::Garbled),
        Head::ColumnComing(at) => return Ok(Told::ColumnComing(at)),
        Head::Welcome { id, steering: Steering { look, slot, .. }, time, tuning, is_operator } => {
            let (player, tuning) = (echoes.player.take(reader)?, TUNINGS[tuning]);
            Event::Welcome(Box::new(Welcome { id, player, look, slot, time, tuning, is_operator }))
        }
        Head::ColumnUnloaded(at) => Event::ColumnUnloaded(at),
        Head::BlocksSet(region, state) => Event::BlocksSet { region, state },
        Head::BlockBroken(at, state) => Event::BlockBroken { at, state },
        Head::Cue(cue, at) => Event::Cue(cue, at),
        Head::PlayerChanged => Event::PlayerChanged(Box::new(echoes.player.take(reader)?)),
        Head::Tick => Event::Tick(Box::new(echoes.take(reader)?)),
        Head::Message(text, tone) => Event::Message(Message { text: text.to_owned(), tone }),
        Head::SaveFault(fault) => Event::SaveFault(fault.map(str::to_owned)),
        Head::Joined(id, name) => Event::Joined { id, name: name.to_owned() },
        Head::Left(id) => Event::Left(id),
        Head::Operator(is_operator) => Event::Operator(is_operator),
        Head::LongestView(columns) => Event::LongestView(columns),
    }))
}

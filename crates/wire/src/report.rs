//! A tick's report, which is most of what is ever sent.

use std::time::Duration;

use scree_protocol::TickReport;

use crate::Fault;
use crate::bytes::{Reader, at_most, put};
use crate::echo::Echo;
use crate::limits::MOST_STRIDES;
use crate::player::PlayerEchoes;
use crate::sights::SightEchoes;

/// What each end remembers of the reports so far.
#[derive(Default)]
pub(crate) struct Echoes {
    pub(crate) player: PlayerEchoes,
    counters: Echo,
    sights: SightEchoes,
}

impl Echoes {
    pub(crate) fn put(&mut self, out: &mut Vec<u8>, report: &TickReport) -> Result<(), Fault> {
        let TickReport { acknowledged, time, player, strides, acted, sights, counts, duration } =
            report;
        self.counters.put(out, &(acknowledged, time, acted, counts));
        put(out, &u32::try_from(duration.as_micros()).unwrap_or(u32::MAX));
        put(out, &at_most(strides.len(), MOST_STRIDES)?);
        strides.iter().for_each(|stride| self.player.put_stride(out, stride));
        self.player.put(out, player);
        self.sights.put(out, sights, player.walker.position)
    }

    pub(crate) fn take(&mut self, reader: &mut Reader<'_>) -> Result<TickReport, Fault> {
        let (acknowledged, time, acted, counts) = self.counters.take(reader)?;
        let duration = Duration::from_micros(reader.take::<u32>()?.into());
        let strides = reader.list(MOST_STRIDES, |reader| self.player.take_stride(reader))?;
        let player = self.player.take(reader)?;
        let sights = self.sights.take(reader, player.walker.position)?;
        Ok(TickReport { acknowledged, time, player, strides, acted, sights, counts, duration })
    }
}

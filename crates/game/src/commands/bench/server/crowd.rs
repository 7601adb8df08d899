//! The scripted players, each a real client on its own connection, and what they can vouch for.

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use cpu_time::ProcessTime;
use scree_blocks::Registry;
use scree_client::{Change, Client, TickClock};
use scree_net::{Dial, Fleet, Identity, Link};
use scree_protocol::{Controls, Event, Request, TICK};
use scree_world::{BlockPos, World};
use serde::Serialize;

use super::VIEW_DISTANCE;
use super::land::{DROPS, Plot};
use super::rover::Rover;
use crate::failure::tell;
use crate::stop_signal::StopSignal;

/// Real players do not tick in step, so these take turns within a tick.
const SHIFTS: usize = 5;
/// With no new column for this long, everyone has their land.
const LULL: Duration = Duration::from_secs(1);
const LONGEST_ARRIVAL: Duration = Duration::from_secs(300);

/// Over the measured time, and as the server told of it.
#[derive(Default, Serialize)]
pub(super) struct CrowdFigures {
    pub steps_per_player_second: f64,
    pub blocks_walked: f64,
    pub blocks_mined: u64,
    pub columns_sent: u64,
    pub corrections: u64,
    /// What the players' own process takes from the machine.
    pub players_cores: f64,
}

pub(super) struct Crowd<'a> {
    members: Vec<Member>,
    fleet: Fleet,
    stop: &'a StopSignal,
    tally: Tally,
    /// Whether they have set out.
    is_roving: bool,
    shifts: usize,
    last_shift: Instant,
}

#[derive(Default)]
struct Tally {
    steps: usize,
    walked: f64,
    mined: u64,
    columns: u64,
}

struct Member {
    link: Link,
    client: Client,
    rover: Rover,
    clock: TickClock,
    last_turn: Instant,
    /// The block that they last broke, until the server agrees.
    broken: Option<BlockPos>,
}

impl<'a> Crowd<'a> {
    /// Returns once all have joined, and their land and its drops are loaded.
    pub(super) fn gather(server: SocketAddr, plots: &[Plot], stop: &'a StopSignal) -> Result<Self> {
        tell("joining");
        let (fleet, start) = (Fleet::new()?, Instant::now());
        let (members, tally) = (Vec::new(), Tally::default());
        let mut crowd =
            Self { members, fleet, stop, tally, is_roving: false, shifts: 0, last_shift: start };
        for (seed, plot) in (0..).zip(plots) {
            crowd.members.push(Member::join(&crowd.fleet, server, plot, seed)?);
            crowd.play_shift()?;
        }
        loop {
            let (columns, lull) = (crowd.tally.columns, Instant::now());
            while lull.elapsed() < LULL {
                crowd.play_shift()?;
            }
            let counts = crowd.members[0].client.drop_counts;
            let loaded = counts.awake + counts.asleep;
            if crowd.tally.columns == columns && loaded >= DROPS {
                return Ok(crowd);
            }
            ensure!(start.elapsed() < LONGEST_ARRIVAL, "only {loaded} drops were ever loaded");
        }
    }

    pub(super) fn rove_until(&mut self, is_over: impl Fn() -> bool) -> Result<()> {
        self.is_roving = true;
        while !is_over() {
            self.play_shift()?;
        }
        Ok(())
    }

    pub(super) fn measure_until(&mut self, is_over: impl Fn() -> bool) -> Result<CrowdFigures> {
        let (start, cpu, corrections) = (Instant::now(), ProcessTime::now(), self.corrections());
        self.tally = Tally::default();
        self.rove_until(is_over)?;
        let seconds = start.elapsed().as_secs_f64();
        Ok(CrowdFigures {
            steps_per_player_second: self.tally.steps as f64 / self.members.len() as f64 / seconds,
            blocks_walked: self.tally.walked,
            blocks_mined: self.tally.mined,
            columns_sent: self.tally.columns,
            corrections: self.corrections() - corrections,
            players_cores: cpu.elapsed().as_secs_f64() / seconds,
        })
    }

    fn corrections(&self) -> u64 {
        self.members.iter().map(|member| member.client.corrections()).sum()
    }

    fn play_shift(&mut self) -> Result<()> {
        ensure!(!self.stop.has_come(), "interrupted");
        thread::sleep((TICK / SHIFTS as u32).saturating_sub(self.last_shift.elapsed()));
        (self.last_shift, self.shifts) = (Instant::now(), self.shifts + 1);
        for member in self.members.iter_mut().skip(self.shifts % SHIFTS).step_by(SHIFTS) {
            member.listen(&mut self.tally)?;
            member.act(self.is_roving)?;
        }
        Ok(())
    }
}

impl Member {
    fn join(fleet: &Fleet, server: SocketAddr, plot: &Plot, seed: u64) -> Result<Self> {
        let (link, welcome) = fleet.dial(Dial {
            address: server.into(),
            identity: Identity::fresh(),
            name: plot.player.clone(),
            password: None,
            view_distance: VIEW_DISTANCE,
            expected: None,
        })?;
        let mut client = Client::new(Registry::builtin(), welcome);
        // Nobody looks at it, so it need not be lit.
        client.world = World::new(Registry::builtin());
        client.go_remote();
        let (rover, clock) = (Rover::new(plot.centre, seed), TickClock::default());
        Ok(Self { link, client, rover, clock, last_turn: Instant::now(), broken: None })
    }

    fn listen(&mut self, tally: &mut Tally) -> Result<()> {
        if let Some(ending) = self.link.ending() {
            bail!("a scripted player was disconnected: {ending}");
        }
        for event in self.link.events.try_iter() {
            match &event {
                Event::ColumnLoaded { .. } => tally.columns += 1,
                Event::BlockBroken { at, .. } => {
                    tally.mined += u64::from(self.broken.take_if(|own| own == at).is_some());
                }
                Event::Tick(report) => {
                    tally.steps += report.strides.len();
                    let start = report.strides.first().map(|stride| stride.walker.position);
                    let way = start.map(|start| report.player.walker.position - start);
                    tally.walked += way.map_or(0.0, |way| way.with_y(0.0).length());
                }
                _ => {}
            }
            self.client.apply(event);
        }
        self.client.take_changes();
        Ok(())
    }

    fn act(&mut self, is_roving: bool) -> Result<()> {
        let last_turn = std::mem::replace(&mut self.last_turn, Instant::now());
        for _ in 0..self.clock.advance(self.last_turn - last_turn) {
            if self.client.may_tick() {
                let controls = is_roving.then(|| self.rover.next_controls(&self.client));
                self.link.send(self.client.tick(controls.unwrap_or_else(Controls::default)))?;
            }
        }
        for change in self.client.take_changes() {
            if let Change::BlockBroken(at, _) = change {
                self.broken = Some(at);
                self.rover.broke_a_block();
            }
        }
        if self.client.player.vitals.death.is_some() && !self.client.awaits_answer() {
            self.link.send(self.client.request(Request::Respawn))?;
        }
        Ok(())
    }
}

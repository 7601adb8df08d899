//! A real server under scripted players. It runs in a process of its own, so that the memory and
//! the CPU time are its alone.

mod crowd;
mod host;
mod land;
mod rover;
mod table;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::json;

use self::crowd::{Crowd, CrowdFigures};
use self::host::HostFigures;
pub(crate) use self::host::bench_server;
use self::land::Plot;
use super::Report;
use crate::failure::tell;
use crate::stop_signal::StopSignal;

/// In columns.
const VIEW_DISTANCE: u8 = 4;
const USUAL_PLAYERS: [u16; 2] = [10, 100];
/// Time for the players to get into their stride.
const RUN_UP: Duration = Duration::from_secs(2);

#[derive(Serialize)]
struct Run {
    players: usize,
    #[serde(flatten)]
    host: HostFigures,
    #[serde(flatten)]
    crowd: CrowdFigures,
}

pub(super) fn measure(players: Option<u16>, seconds: u16) -> Result<Report> {
    // A run that is interrupted must still remove its world.
    let stop = StopSignal::catch().context("cannot listen for signals")?;
    let sizes = players.map_or(USUAL_PLAYERS.into(), |players| vec![players]);
    let runs: Vec<_> =
        sizes.into_iter().map(|players| run(players, seconds, &stop)).collect::<Result<_>>()?;
    let json = json!({ "view_distance": VIEW_DISTANCE, "seconds": seconds, "runs": runs });
    Ok(Report { json, table: table::of(&runs) })
}

fn run(players: u16, seconds: u16, stop: &StopSignal) -> Result<Run> {
    tell("laying out the land and its drops");
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let plots = land::lay_out(folder.path(), players)?;

    let mut host = Command::new(env::current_exe()?)
        .arg("bench-server")
        .arg(folder.path())
        .args([players, seconds].map(|number| number.to_string()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start the server")?;
    let outcome = play_on(&mut host, &plots, stop);
    // Its world is not worth saving.
    host.kill().and_then(|()| host.wait())?;
    outcome
}

/// See [`bench_server`] for the other half of the conversation.
fn play_on(host: &mut Child, plots: &[Plot], stop: &StopSignal) -> Result<Run> {
    let mut replies = BufReader::new(host.stdout.take().expect("it is piped")).lines();
    let mut reply = move || replies.next().context("the server stopped before its time");
    let mut crowd = Crowd::gather(reply()??.parse()?, plots, stop)?;
    let start = Instant::now();
    crowd.rove_until(|| start.elapsed() >= RUN_UP)?;

    tell("measuring");
    writeln!(host.stdin.as_ref().expect("it is piped")).context("the server has stopped")?;
    let figures = thread::spawn(reply);
    let crowd = crowd.measure_until(|| figures.is_finished())?;
    let figures = figures.join().expect("reading does not panic")??;
    Ok(Run { players: plots.len(), host: serde_json::from_str(&figures)?, crowd })
}

//! kira's backend on Linux: a thread that keeps ALSA fed, and outlasts the loss of the device.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};
use kira::backend::{Backend, Renderer};

use super::alsa::{Alsa, Pcm};
use crate::OUTPUT_RATE;

/// In frames: 8 ms.
const BLOCK: usize = 384;

/// How often a device that has gone is looked for.
const RETRY: Duration = Duration::from_secs(2);

pub(super) struct Feeder {
    /// It carries the renderer to the thread, and stops the thread by closing.
    line: Option<Sender<Renderer>>,
    thread: Option<JoinHandle<()>>,
}

impl Backend for Feeder {
    type Settings = ();
    type Error = io::Error;

    fn setup((): (), _frames_at_once: usize) -> io::Result<(Self, u32)> {
        let ((line, far_end), (tell, told)) = (bounded(1), bounded(1));
        let thread = thread::Builder::new().name("sound device".to_owned()).spawn(move || {
            let opened = Alsa::load().map_err(io::Error::other).and_then(|alsa| {
                let pcm = alsa.open_default()?;
                let _ = tell.send(Ok(()));
                feed(&alsa, pcm, &far_end);
                Ok(())
            });
            let _ = tell.try_send(opened);
        })?;
        told.recv().map_err(io::Error::other)??;
        Ok((Self { line: Some(line), thread: Some(thread) }, OUTPUT_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> io::Result<()> {
        let sent = self.line.as_ref().and_then(|line| line.send(renderer).ok());
        sent.ok_or(io::ErrorKind::BrokenPipe.into())
    }
}

impl Drop for Feeder {
    fn drop(&mut self) {
        self.line = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Mixing goes on while the device is away, so that no backlog greets its return.
fn feed(alsa: &Alsa, pcm: Pcm<'_>, line: &Receiver<Renderer>) {
    let Ok(mut renderer) = line.recv() else { return };
    let (mut device, mut last_tried) = (Some(pcm), Instant::now());
    let (mut block, mut brake) = ([[0.0; 2]; BLOCK], Brake::default());
    let mut last_block = Instant::now();
    while matches!(line.try_recv(), Err(TryRecvError::Empty)) {
        renderer.on_start_processing();
        renderer.process(block.as_flattened_mut(), 2);
        let frames = block.map(|frame| frame.map(|sample| (sample * 32767.0).round() as i16));
        if let Some(Err(cause)) = device.as_mut().map(|pcm| pcm.write(&frames)) {
            log::info!("the sound device is gone: {cause}");
            (device, last_tried) = (None, Instant::now());
        } else if device.is_none() && last_tried.elapsed() > RETRY {
            (device, last_tried) = (alsa.open_default().ok(), Instant::now());
        }
        let took = std::mem::replace(&mut last_block, Instant::now()).elapsed();
        thread::sleep(brake.after_block(took));
    }
}

/// A real device sets the pace. This sets it for one that never waits, such as a file, or for none.
#[derive(Default)]
struct Brake {
    /// How far the mix is ahead of the clock.
    lead: Duration,
}

impl Brake {
    /// More than a device holds, so that one which is filling up is not held back.
    const LONGEST_LEAD: Duration = Duration::from_millis(200);
    /// A little short of a block's true length, since a device's clock may be faster than ours.
    const BLOCK_TIME: Duration =
        Duration::from_nanos(995_000_000 * BLOCK as u64 / OUTPUT_RATE as u64);

    /// `took` is the time since the last block. Gives how long to rest for.
    fn after_block(&mut self, took: Duration) -> Duration {
        self.lead = (self.lead + Self::BLOCK_TIME).saturating_sub(took);
        self.lead.saturating_sub(Self::LONGEST_LEAD)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_brake_paces_a_file_and_never_holds_back_a_device() {
        let block = Duration::from_secs(BLOCK as u64) / OUTPUT_RATE;
        let (mut brake, mut rest, mut rested) = (Brake::default(), Duration::ZERO, Duration::ZERO);
        for _ in 0..10_000 {
            rest = brake.after_block(rest);
            rested += rest;
        }
        assert!((0.99..1.0).contains(&rested.div_duration_f64(block * 10_000)));

        let mut brake = Brake::default();
        let fast_clock = std::iter::repeat_n(block.mul_f64(0.999), 1_000_000);
        let mut filling_then_playing = [Duration::ZERO; 12].into_iter().chain(fast_clock);
        assert!(filling_then_playing.all(|took| brake.after_block(took).is_zero()));
    }
}

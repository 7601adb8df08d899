//! A backend that mixes into memory, for tests and for looking at what is heard.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use crate::{Mixer, OUTPUT_RATE};

pub struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _frames_at_once: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), OUTPUT_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Mixer<Tape> {
    /// Lets time pass, and gives what the left and right speakers played in it.
    pub fn record(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; (seconds * OUTPUT_RATE as f32) as usize];
        if let Tape(Some(renderer)) = self.manager.backend_mut() {
            renderer.on_start_processing();
            renderer.process(frames.as_flattened_mut(), 2);
        }
        frames
    }
}

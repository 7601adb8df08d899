//! Cuts a picture into frames, as its `.png.mcmeta` says.

use scree_art::{Animation, Image, Step};
use serde::Deserialize;

use crate::error::Setback;
use crate::limits::{Allowance, FRAMES, LEAST_SIDE, MOST_SIDE};

/// The default plays square frames in order, one a tick.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Script {
    /// Times are whole ticks, but packs hold such as `1.5`.
    frametime: Option<f64>,
    frames: Vec<Cue>,
    interpolate: bool,
    width: Option<u32>,
    height: Option<u32>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a frame is a number, or has an index and a time")]
enum Cue {
    Plain(usize),
    Timed { index: usize, time: Option<f64> },
}

impl Script {
    pub(crate) fn parse(mcmeta: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct File {
            #[serde(default)]
            animation: Script,
        }
        let text = scree_text::Encoding::of(mcmeta).decode_lossy(mcmeta);
        let file: File = serde_json::from_str(&text).map_err(|error| error.to_string())?;
        Ok(file.animation)
    }

    /// The width and height of a frame of `strip`.
    pub(crate) fn frame_size(&self, strip: &Image) -> [u32; 2] {
        match (self.width, self.height) {
            (None, None) => [strip.width.min(strip.height); 2],
            (width, height) => [width.unwrap_or(strip.width), height.unwrap_or(strip.height)],
        }
    }

    /// Frames run across and then down. They come out square, at a size that can be drawn.
    pub(crate) fn cut(&self, strip: &Image, kept: &mut Allowance) -> Result<Animation, Setback> {
        let [width, height] = self.frame_size(strip);
        if !strip.width.is_multiple_of(width) || !strip.height.is_multiple_of(height) {
            let whole = format!("{}x{}", strip.width, strip.height);
            return Err(format!("{whole} does not divide into frames of {width}x{height}").into());
        }
        let across = strip.width / width;
        let count = across * (strip.height / height);
        if self.frames.len().max(count as usize) > FRAMES {
            return Err(format!("it has more frames than the limit of {FRAMES}").into());
        }
        let side = width.max(height).clamp(LEAST_SIDE, MOST_SIDE).next_power_of_two();
        kept.draw(u64::from(count * side * side * 4))?;

        let frame = |index: u32| {
            let (left, top) = (index % across * width, index / across * height);
            let rows = strip.pixels.chunks(strip.width as usize).skip(top as usize);
            let parts =
                rows.take(height as usize).map(|row| &row[left as usize..][..width as usize]);
            let frame = Image { width, height, pixels: parts.collect::<Vec<_>>().concat() };
            if [width, height] == [side; 2] { frame } else { frame.resized(side) }
        };
        let (frames, steps) = ((0..count).map(frame).collect(), self.steps(count as usize));
        Ok(Animation { frames, steps, fades: self.interpolate })
    }

    /// As in Java Edition, a cue for a frame that is not there is passed over.
    fn steps(&self, count: usize) -> Vec<Step> {
        let step = |frame, time: Option<f64>| Step {
            frame,
            ticks: (time.or(self.frametime).unwrap_or(1.0) as u32).max(1),
        };
        let cued = self.frames.iter().map(|cue| match *cue {
            Cue::Plain(index) => step(index, None),
            Cue::Timed { index, time } => step(index, time),
        });
        let cued: Vec<_> = cued.filter(|step| step.frame < count).collect();
        if cued.is_empty() { (0..count).map(|frame| step(frame, None)).collect() } else { cued }
    }
}

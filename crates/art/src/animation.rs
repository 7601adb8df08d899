//! A texture that may change from tick to tick.

use crate::Image;

/// A still texture is one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// All are of one size.
    pub frames: Vec<Image>,
    /// Played in order, over and over. There is at least one.
    pub steps: Vec<Step>,
    /// Whether each step fades into the next.
    pub fades: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub frame: usize,
    /// At least one.
    pub ticks: u32,
}

/// What an animation shows in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub frame: usize,
    /// The frame that it is fading into, and how far it has, in 256ths.
    pub fade: Option<(usize, u8)>,
}

impl Animation {
    /// What stands for the whole, as in an icon.
    pub fn first(&self) -> &Image {
        &self.frames[self.steps[0].frame]
    }

    pub fn moves(&self) -> bool {
        self.steps.iter().any(|step| step.frame != self.steps[0].frame)
    }

    pub fn at(&self, tick: u64) -> Moment {
        let ticks_of = |step: &Step| u64::from(step.ticks);
        let mut left = tick % self.steps.iter().map(ticks_of).sum::<u64>();
        let mut index = 0;
        while let Some(rest) = left.checked_sub(ticks_of(&self.steps[index])) {
            (left, index) = (rest, index + 1);
        }
        let (step, next) = (self.steps[index], self.steps[(index + 1) % self.steps.len()]);
        let share = (left * 256 / ticks_of(&step)) as u8;
        Moment { frame: step.frame, fade: (self.fades && share > 0).then_some((next.frame, share)) }
    }
}

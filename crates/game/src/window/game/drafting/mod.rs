//! Selecting, copying, exporting and pasting. Slow steps run in the background, one at a time.

mod files;
mod held;
mod selection;

use std::sync::Arc;

use anyhow::{Result, bail};
use scree_blocks::Transform;
use scree_builds::{Build, Strangers, export};
use scree_client::Client;
use scree_console::Drafting;
use scree_protocol::{MOST_PASTED, Message, Tone};
use scree_render::Scene;
use scree_settings::Action;
use scree_world::Patch;

pub(super) use self::files::builds_by_name;
pub(super) use self::held::Aim;
use self::held::Held;
use self::selection::Selection;
use crate::failure::sentence;
use crate::headway::Headway;
use crate::interface::Draft;
use crate::window::input::Signal;
use crate::window::job::Job;

#[derive(Default)]
pub(super) struct Drafter {
    selection: Selection,
    /// The last build that was copied or pasted.
    clipboard: Option<Held>,
    /// Whether that follows the crosshair, waiting to be placed.
    is_in_hand: bool,
    chore: Option<Chore>,
    outbox: Vec<Output>,
}

struct Chore {
    doing: &'static str,
    headway: Headway,
    job: Job<Result<Outcome>>,
}

enum Outcome {
    Copied(Held),
    /// With what to tell the player.
    Loaded(Held, Option<String>),
    Exported(String),
    Laid(Patch),
}

/// What a drafter asks of the game.
pub(super) enum Output {
    Say(Message),
    Paste(Patch),
}

impl Drafter {
    pub(super) fn carry_out(&mut self, drafting: Drafting, client: &Client, aim: Aim) {
        if let Err(error) = self.try_to(drafting, client, aim) {
            self.say(Tone::Refusal, sentence(&error));
        }
    }

    /// Returns whether it has taken the signal, which then does nothing else.
    pub(super) fn follow(&mut self, signal: Signal, client: &Client, aim: Aim) -> bool {
        let held = self.clipboard.as_mut().filter(|_| self.is_in_hand);
        match (signal, held) {
            (Signal::Pressed(Action::FirstCorner), _) => self.selection.set(0, aim.cell),
            (Signal::Pressed(Action::SecondCorner), _) => self.selection.set(1, aim.cell),
            (Signal::Pressed(Action::TurnPaste), Some(held)) => {
                held.transform(Transform::Clockwise);
            }
            (Signal::Pressed(Action::MirrorPaste), Some(held)) => held.transform(aim.mirror()),
            (Signal::Pressed(Action::Pick), Some(held)) => held.toggle_air(),
            (Signal::Wheel(notches), Some(held)) => held.raise(notches),
            (Signal::Pressed(Action::Attack) | Signal::Escape, Some(_)) => self.is_in_hand = false,
            (Signal::Pressed(Action::Use), Some(_)) => {
                self.place(client, aim)
                    .unwrap_or_else(|error| self.say(Tone::Refusal, sentence(&error)));
            }
            _ => return false,
        }
        true
    }

    /// Takes in the result of any chore that is done, and gives all that is asked since the last call.
    pub(super) fn advance(&mut self) -> Vec<Output> {
        if let Some(result) = self.chore.as_mut().and_then(|chore| chore.job.poll()) {
            self.chore = None;
            match result {
                Ok(outcome) => self.take_in(outcome),
                Err(error) => self.say(Tone::Refusal, sentence(&error)),
            }
        }
        std::mem::take(&mut self.outbox)
    }

    pub(super) fn draw(&self, scene: &mut Scene, aim: impl FnOnce() -> Aim) {
        match self.held() {
            Some(held) => held.draw(scene, aim()),
            None => self.selection.draw(scene),
        }
    }

    /// What the interface should say of it.
    pub(super) fn status(&self) -> Option<Draft> {
        let chore = self.chore.as_ref();
        let busy =
            chore.map(|chore| Draft::Busy { doing: chore.doing, share: chore.headway.share() });
        busy.or_else(|| self.held().map(Held::status)).or_else(|| self.selection.status())
    }

    pub(super) fn is_holding(&self) -> bool {
        self.held().is_some()
    }

    fn held(&self) -> Option<&Held> {
        self.clipboard.as_ref().filter(|_| self.is_in_hand)
    }

    fn try_to(&mut self, drafting: Drafting, client: &Client, aim: Aim) -> Result<()> {
        match drafting {
            Drafting::Corner(which, at) => self.selection.set(which, at),
            Drafting::Deselect => self.selection = Selection::default(),
            Drafting::Copy => {
                let (region, world) =
                    (self.selection.region_in(&client.world)?, client.world.clone());
                self.start("Copying", move |_| {
                    Ok(Outcome::Copied(Held::new("the copy".to_owned(), export(&world, region)?)?))
                })?;
            }
            Drafting::Export(name) => {
                let (region, world) =
                    (self.selection.region_in(&client.world)?, client.world.clone());
                self.start("Exporting", move |headway| {
                    files::save(export(&world, region)?, &name, headway).map(Outcome::Exported)
                })?;
            }
            Drafting::Paste(Some(name)) => {
                let registry = client.world.registry().clone();
                self.start("Reading", move |headway| {
                    let (name, build): (_, Build) = files::load(&name, headway)?;
                    let strangers = Strangers::in_build(&build, &registry);
                    let remark = (!strangers.is_empty()).then(|| strangers.to_string());
                    Ok(Outcome::Loaded(Held::new(name, build)?, remark))
                })?;
            }
            Drafting::Paste(None) => drop(self.take_in_hand()?),
            Drafting::Turn(quarters) => {
                let held = self.take_in_hand()?;
                (0..quarters).for_each(|_| held.transform(Transform::Clockwise));
            }
            Drafting::Mirror => self.take_in_hand()?.transform(aim.mirror()),
        }
        Ok(())
    }

    fn take_in_hand(&mut self) -> Result<&mut Held> {
        let Some(held) = &mut self.clipboard else {
            bail!("there is nothing to paste; /copy a selection, or name a file after /paste");
        };
        self.is_in_hand = true;
        Ok(held)
    }

    /// A build that does not fit stays in hand, to be tried elsewhere.
    fn place(&mut self, client: &Client, aim: Aim) -> Result<()> {
        let Some(held) = self.held() else { return Ok(()) };
        let (build, placing) = (Arc::clone(&held.build), held.placing(aim));
        selection::check_in_world(placing.region(&build))?;
        let registry = client.world.registry().clone();
        self.start("Pasting", move |_| Ok(Outcome::Laid(placing.patch(&build, &registry))))?;
        self.is_in_hand = false;
        Ok(())
    }

    fn start(
        &mut self,
        doing: &'static str,
        work: impl FnOnce(&Headway) -> Result<Outcome> + Send + 'static,
    ) -> Result<()> {
        if let Some(chore) = &self.chore {
            bail!("wait a moment: {} is not done yet", chore.doing.to_lowercase());
        }
        let headway = Headway::default();
        let theirs = headway.clone();
        self.chore = Some(Chore { doing, headway, job: Job::start(move || work(&theirs)) });
        Ok(())
    }

    fn take_in(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Copied(held) => {
                (self.clipboard, self.selection) = (Some(held), Selection::default());
                self.say(Tone::Answer, "Copied. /paste takes it in hand".to_owned());
            }
            Outcome::Loaded(held, remark) => {
                (self.clipboard, self.is_in_hand) = (Some(held), true);
                remark.into_iter().for_each(|text| self.say(Tone::Answer, text));
            }
            Outcome::Exported(text) => self.say(Tone::Answer, text),
            Outcome::Laid(patch) => self.outbox.push(Output::Paste(patch)),
        }
    }

    fn say(&mut self, tone: Tone, text: String) {
        self.outbox.push(Output::Say(Message { text, tone }));
    }
}

/// The same limit serves for copying, so that whatever is copied can be pasted.
fn check_volume(volume: u64) -> Result<()> {
    if volume > MOST_PASTED {
        bail!("its box holds {volume} cells, and the limit in the game is {MOST_PASTED}");
    }
    Ok(())
}

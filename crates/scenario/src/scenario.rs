//! Reading a scenario, and checking it as a whole.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use scree_protocol::GameMode;
use scree_sim::Rules;
use scree_text::Encoding;
use scree_world::Region;

use crate::ScenarioError;
use crate::document::{Document, Fill, Step};
use crate::limits::{FillBudget, MAX_FILE_BYTES, MAX_TICKS};
use crate::object::Object;
use crate::player::Fault;

/// A scenario that is known to be runnable.
pub struct Scenario {
    pub rules: Rules,
    pub(crate) document: Document,
}

impl Scenario {
    pub fn read(path: &Path) -> Result<Self, ScenarioError> {
        let file = path.display().to_string();
        let bytes = read_limited(path).map_err(|error| error.in_file(&file, ""))?;
        Self::parse(&file, &bytes)
    }

    /// `file` is the name that errors give.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, ScenarioError> {
        let text = Encoding::of(bytes).decode_lossy(bytes);
        let document = parse_document(&text)
            .and_then(|document| check(&document).map(|()| document))
            .map_err(|error| error.in_file(file, &text))?;
        let rules = Rules {
            tuning: document.tuning.map(|tuning| tuning.0).unwrap_or_default(),
            seed: document.seed.map_or(0, |seed| seed.0),
            live: document.live.unwrap_or(false),
            start_time: document.time.map_or(Rules::default().start_time, |time| time.0),
            drop_lifetime: document.drop_lifetime.map(|ticks| ticks.0),
            ..Rules::default()
        };
        Ok(Self { rules, document })
    }

    /// The box around all the blocks that the scenario starts with.
    pub fn built_region(&self) -> Option<Region> {
        self.document.blocks.iter().flatten().map(|fill| fill.region).reduce(Region::union)
    }

    /// The length of the whole scenario.
    pub fn ticks(&self) -> u64 {
        self.document.steps.iter().flatten().map(|Object(step)| step.ticks.0).sum()
    }
}

fn read_limited(path: &Path) -> Result<Vec<u8>, ScenarioError> {
    let unreadable = |error| ScenarioError::new(format_args!("cannot read the file: {error}"));
    let too_big = || {
        ScenarioError::new(format_args!("a scenario may be {} MiB at most", MAX_FILE_BYTES >> 20))
    };
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > MAX_FILE_BYTES {
        return Err(too_big());
    }
    // A pipe does not know its length, so the reading is bounded too.
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_big()) } else { Ok(bytes) }
}

fn parse_document(text: &str) -> Result<Document, ScenarioError> {
    if text.trim().is_empty() {
        return Err(ScenarioError::new("the file is empty; a scenario is a JSON object"));
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let Object(document) = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        let path = error.path().to_string();
        let place = path.trim_end_matches(['.', '?']);
        ScenarioError::from_json(error.inner(), (!place.is_empty()).then(|| place.to_owned()))
    })?;
    json.end().map_err(|error| ScenarioError::from_json(&error, None))?;
    Ok(document)
}

/// The rules that span several values.
fn check(document: &Document) -> Result<(), ScenarioError> {
    let player = document.player.as_ref().map(|Object(player)| player);
    let (is_live, mut mode) = (document.live == Some(true), GameMode::default());
    (player.map_or(Ok(()), |player| player.check_as_start(&mut mode)))
        .map_err(|(key, cause)| ScenarioError::at(key.to_owned(), cause))?;

    let mut budget = FillBudget::new(is_live);
    let mut spend = |place: &str, fills: &Option<Vec<Fill>>| {
        fills.iter().flatten().enumerate().try_for_each(|(index, fill)| {
            budget
                .spend(fill)
                .map_err(|cause| ScenarioError::at(format!("{place}[{index}]"), cause))
        })
    };
    spend("blocks", &document.blocks)?;

    let mut ticks = 0;
    for (index, Object(step)) in document.steps.iter().flatten().enumerate() {
        spend(&format!("steps[{index}].set"), &step.set)?;
        ticks += step.ticks.0;
        if ticks > MAX_TICKS {
            let cause = format_args!("a scenario may run for {MAX_TICKS} ticks at most");
            return Err(ScenarioError::at(format!("steps[{index}].ticks"), cause));
        }
        let change = step.player.as_ref().map(|Object(change)| change);
        check_step(step, player.is_some())
            .and_then(|()| change.map_or(Ok(()), |it| it.check_as_change(&mut mode, is_live)))
            .map_err(|(key, cause)| ScenarioError::at(format!("steps[{index}].{key}"), cause))?;
    }
    Ok(())
}

fn check_step(step: &Step, has_player: bool) -> Result<(), Fault> {
    let has_actions = step.actions.as_ref().is_some_and(|all| !all.is_empty());
    let for_a_player = [
        ("keys", step.keys.as_ref().is_some_and(|keys| !keys.is_empty()), "keys are held"),
        ("actions", has_actions, "there are actions"),
        ("player", step.player.is_some(), "a step changes the player"),
        ("frozen", step.frozen == Some(true), "a step freezes the player"),
    ];
    if let Some((key, _, deed)) = for_a_player.iter().find(|(_, given, _)| *given && !has_player) {
        return Err((key, format!("{deed}, but the scenario has no `player`")));
    }
    if has_actions && step.frozen == Some(true) {
        let cause = "a frozen player cannot act; give these a step of their own";
        return Err(("actions", cause.to_owned()));
    }
    Ok(())
}

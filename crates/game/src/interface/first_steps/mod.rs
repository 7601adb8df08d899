//! Quiet hints for a new player, each gone for good once it has been followed.

mod cards;
mod step;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use glam::DVec3;
use scree_blocks::Registry;
use scree_protocol::{DAY_TICKS, GameMode, PlayerState};

pub(super) use self::step::Step;
use super::Readings;
use super::pen::Pen;

/// In the data folder, since it is the player who learns and not the world.
const FILE: &str = "first_steps.txt";
/// In blocks.
const FIRST_WALK: f64 = 8.0;
const HUNGRY: u8 = 12;
/// From a little before sunset until it is dark.
const DUSK: std::ops::Range<u64> = 11_000..14_000;

#[derive(Default)]
pub(super) struct FirstSteps {
    taken: BTreeSet<Step>,
    file: Option<PathBuf>,
    start: Option<DVec3>,
}

impl FirstSteps {
    pub(super) fn of_user() -> Self {
        Self::kept_in(scree_storage::data_folder().ok().map(|folder| folder.join(FILE)))
    }

    /// Call once a frame, whatever is shown.
    pub(super) fn note(&mut self, readings: &Readings<'_>, is_backpack_open: bool) {
        let (client, feet) = (readings.client, readings.client.walker().position);
        if self.start.is_none() || client.player.vitals.death.is_some() {
            self.start_over_if_empty_handed(&client.player);
        }
        if (feet - *self.start.get_or_insert(feet)).with_y(0.0).length() > FIRST_WALK {
            self.take(Step::Walk);
        }
        if is_backpack_open {
            self.take(Step::Backpack);
        }
        self.watch(&client.player, client.world.registry());
    }

    pub(super) fn next(&self, readings: &Readings<'_>) -> Option<Step> {
        self.next_for(&readings.client.player, readings.client.time).filter(|_| readings.has_trees)
    }

    /// A card that would reach below `floor` waits.
    pub(super) fn draw(&self, pen: &Pen, readings: &Readings<'_>, floor: Option<f32>) {
        let mut room = pen.screen().shrink(4.0);
        room.max.y = floor.unwrap_or(room.max.y);
        if let Some(step) = self.next(readings) {
            cards::hint(pen, &mut room, step.words(|action| readings.key(action)));
        }
        if !(self.taken.contains(&Step::Walk) && self.taken.contains(&Step::Backpack)) {
            cards::controls(pen, room, readings);
        }
    }

    fn kept_in(file: Option<PathBuf>) -> Self {
        let text = file.as_ref().and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
        let is_listed = |&(_, name): &(Step, &str)| text.split_whitespace().any(|it| it == name);
        let taken = Step::ALL.into_iter().filter(is_listed).map(|(step, _)| step).collect();
        Self { taken, file, start: None }
    }

    /// Somebody who dies or changes world before their first pickaxe has to begin with wood again.
    fn start_over_if_empty_handed(&mut self, player: &PlayerState) {
        if !self.taken.contains(&Step::Pickaxe) && player.slots.iter().all(Option::is_none) {
            self.taken.retain(|step| !(Step::Wood..Step::Pickaxe).contains(step));
        }
    }

    /// What is conjured in creative mode teaches nothing.
    fn watch(&mut self, player: &PlayerState, registry: &Registry) {
        for (step, _) in Step::ALL.into_iter().filter(|_| player.mode == GameMode::Survival) {
            if !self.taken.contains(&step) && step.is_shown_by(player, registry) {
                self.take(step);
            }
        }
    }

    fn next_for(&self, player: &PlayerState, time: u64) -> Option<Step> {
        let is_due = |step| match step {
            Step::Walk | Step::Backpack => false,
            Step::Meal => player.vitals.food <= HUNGRY,
            // Torches are no use to hear of before there is a way to get coal.
            Step::Torch => {
                self.taken.contains(&Step::Pickaxe) && DUSK.contains(&(time % DAY_TICKS))
            }
            _ => true,
        };
        let mut left = Step::ALL.into_iter().map(|it| it.0).filter(|it| !self.taken.contains(it));
        left.find(|&step| is_due(step)).filter(|_| player.mode == GameMode::Survival)
    }

    fn take(&mut self, step: Step) {
        if self.taken.contains(&step) {
            return;
        }
        self.taken.extend(Step::ALL.into_iter().map(|it| it.0).filter(|&it| step.proves(it)));
        let taken = Step::ALL.into_iter().filter(|(step, _)| self.taken.contains(step));
        let text: String = taken.flat_map(|(_, name)| [name, "\n"]).collect();
        let Some(file) = &self.file else { return };
        let written = file.parent().map_or(Ok(()), fs::create_dir_all).and(fs::write(file, text));
        // At worst a hint is given twice.
        written.unwrap_or_else(|error| log::info!("{} was not written: {error}", file.display()));
    }
}

#[cfg(test)]
mod tests {
    use scree_blocks::Stack;
    use scree_physics::Walker;

    use super::*;

    fn carrying(item: &str, count: u8) -> PlayerState {
        let mut player = PlayerState::new(Walker::new(DVec3::ZERO), GameMode::Survival);
        player.slots[20] = Some(Stack::new(Registry::builtin().known_item(item), count));
        player
    }

    #[test]
    fn each_hint_goes_once_it_is_followed_and_does_not_return_in_a_later_run() {
        let (folder, registry) = (tempfile::tempdir().unwrap(), Registry::builtin());
        for (item, count, next) in [
            ("birch_log", 2, Some(Step::Wood)),
            ("stick", 1, Some(Step::Wood)),
            ("birch_log", 3, Some(Step::Planks)),
            ("birch_planks", 4, Some(Step::Table)),
            ("crafting_table", 1, Some(Step::Bench)),
            ("dirt", 1, Some(Step::Bench)),
            ("iron_pickaxe", 1, Some(Step::Stone)),
            ("cobblestone", 1, None),
            ("dirt", 1, None),
        ] {
            let mut steps = FirstSteps::kept_in(Some(folder.path().join("new").join(FILE)));
            let player = carrying(item, count);
            steps.watch(&player, &registry);
            assert_eq!(steps.next_for(&player, 0), next, "{item}");
        }
    }

    #[test]
    fn losing_everything_brings_the_first_hint_back_unless_a_pickaxe_has_been_made() {
        for (item, next) in [("crafting_table", Step::Wood), ("wooden_pickaxe", Step::Stone)] {
            let (mut steps, mut player) = (FirstSteps::default(), carrying(item, 1));
            steps.watch(&player, &Registry::builtin());
            player.slots.fill(None);
            steps.start_over_if_empty_handed(&player);
            assert_eq!(steps.next_for(&player, 0), Some(next));
        }
    }

    #[test]
    fn hunger_and_dusk_bring_their_own_hints_but_creative_mode_has_none() {
        let (mut steps, mut player) = (FirstSteps::default(), carrying("wooden_pickaxe", 1));
        steps.watch(&player, &Registry::builtin());
        assert_eq!(steps.next_for(&player, DAY_TICKS + 12_000), Some(Step::Torch));
        player.vitals.food = HUNGRY;
        assert_eq!(steps.next_for(&player, 0), Some(Step::Meal));
        player.mode = GameMode::Creative;
        assert_eq!(steps.next_for(&player, 0), None);
    }
}

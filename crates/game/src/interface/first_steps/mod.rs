//! Quiet hints for a new player, each gone for good once it has been followed.

mod cards;
mod step;
mod wording;

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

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
/// How long the keys of creative mode are listed, since a builder may have no use for some.
const CREATIVE_LESSON: Duration = Duration::from_secs(60);
const HUNGRY: u8 = 12;
/// From a little before sunset until it is dark.
const DUSK: Range<u64> = 11_500..13_500;

#[derive(Default)]
pub(super) struct FirstSteps {
    taken: BTreeSet<Step>,
    file: Option<PathBuf>,
    start: Option<DVec3>,
    was_dusk: bool,
    time_in_creative: Duration,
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
        if client.player.mode == GameMode::Creative {
            self.time_in_creative += readings.frame_time;
        }
        if self.time_in_creative > CREATIVE_LESSON {
            self.take(Step::Creative);
        }
        // Elsewhere no hint is given, and what is carried may be the blocks that a builder starts with.
        if readings.has_trees {
            self.watch(&client.player, client.world.registry());
            self.watch_sky(&client.player, client.time);
        }
    }

    pub(super) fn next(&self, readings: &Readings<'_>) -> Option<Step> {
        self.next_for(&readings.client.player).filter(|_| readings.has_trees)
    }

    /// A card that would reach below `floor` waits.
    pub(super) fn draw(&self, pen: &Pen, readings: &Readings<'_>, floor: Option<f32>) {
        let mut room = pen.screen().shrink(4.0);
        room.max.y = floor.unwrap_or(room.max.y);
        let client = readings.client;
        let need =
            self.need(&client.player, client.world.registry()).filter(|_| readings.has_trees);
        for step in need.into_iter().chain(self.next(readings)) {
            cards::hint(pen, &mut room, step.words(|action| readings.key(action)));
        }
        let proofs: &[Step] = match client.player.mode {
            GameMode::Survival => &[Step::Walk, Step::Backpack],
            GameMode::Creative => &[Step::Creative],
        };
        if !proofs.iter().all(|step| self.taken.contains(step)) {
            cards::controls(pen, room, readings);
        }
    }

    fn kept_in(file: Option<PathBuf>) -> Self {
        let text = file.as_ref().and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
        let is_listed = |&(_, name): &(Step, &str)| text.split_whitespace().any(|it| it == name);
        let taken = Step::NAMED.into_iter().filter(is_listed).map(|(step, _)| step).collect();
        Self { taken, file, ..Self::default() }
    }

    /// Somebody who dies or changes world before their first pickaxe has to begin with wood again.
    fn start_over_if_empty_handed(&mut self, player: &PlayerState) {
        if !self.taken.contains(&Step::Pickaxe) && player.slots.iter().all(Option::is_none) {
            self.taken.retain(|step| !(Step::Wood..Step::Pickaxe).contains(step));
        }
    }

    /// What is conjured in creative mode teaches nothing.
    fn watch(&mut self, player: &PlayerState, registry: &Registry) {
        for step in Step::all().filter(|_| player.mode == GameMode::Survival) {
            if !self.taken.contains(&step) && step.is_shown_by(player, registry) {
                self.take(step);
            }
        }
    }

    /// One dusk is warning enough.
    fn watch_sky(&mut self, player: &PlayerState, time: u64) {
        let is_dusk = player.mode == GameMode::Survival && DUSK.contains(&(time % DAY_TICKS));
        if std::mem::replace(&mut self.was_dusk, is_dusk) && !is_dusk {
            self.take(Step::Night);
        }
    }

    fn next_for(&self, player: &PlayerState) -> Option<Step> {
        self.left(player).find(|&step| step >= Step::Wood)
    }

    /// What will not wait for its turn.
    fn need(&self, player: &PlayerState, registry: &Registry) -> Option<Step> {
        self.left(player).find(|step| match step {
            Step::Meal => player.vitals.food <= HUNGRY,
            Step::Night => self.was_dusk,
            Step::Sleep => Step::Bed.is_shown_by(player, registry),
            _ => false,
        })
    }

    fn left(&self, player: &PlayerState) -> impl Iterator<Item = Step> {
        let is_surviving = player.mode == GameMode::Survival;
        Step::all().filter(move |step| is_surviving && !self.taken.contains(step))
    }

    fn take(&mut self, step: Step) {
        if self.taken.contains(&step) {
            return;
        }
        // A bed takes long, so one who has followed the hints that far may well smelt iron first.
        let is_making_bed = step == Step::Iron && self.taken.contains(&Step::Shelter);
        let is_kept = |it| is_making_bed && matches!(it, Step::Bed | Step::Sleep);
        self.taken.extend(Step::all().filter(|&it| step.proves(it) && !is_kept(it)));
        let taken = Step::NAMED.into_iter().filter(|(step, _)| self.taken.contains(step));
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
            ("cobblestone", 3, Some(Step::StonePickaxe)),
            ("sweet_berries", 1, Some(Step::StonePickaxe)),
            ("stone_pickaxe", 1, Some(Step::Furnace)),
            ("furnace", 1, Some(Step::Coal)),
            ("charcoal", 1, Some(Step::Torch)),
            ("torch", 4, Some(Step::Shelter)),
            ("oak_trapdoor", 1, Some(Step::Shelter)),
            ("birch_door", 3, Some(Step::Bed)),
            ("white_bed", 1, Some(Step::Iron)),
            ("iron_ingot", 1, None),
            ("dirt", 1, None),
        ] {
            let mut steps = FirstSteps::kept_in(Some(folder.path().join("new").join(FILE)));
            let player = carrying(item, count);
            steps.watch(&player, &registry);
            assert_eq!(steps.next_for(&player), next, "{item}");
        }
    }

    #[test]
    fn losing_everything_brings_the_first_hint_back_unless_a_pickaxe_has_been_made() {
        for (item, next) in [("crafting_table", Step::Wood), ("wooden_pickaxe", Step::Stone)] {
            let (mut steps, mut player) = (FirstSteps::default(), carrying(item, 1));
            steps.watch(&player, &Registry::builtin());
            player.slots.fill(None);
            steps.start_over_if_empty_handed(&player);
            assert_eq!(steps.next_for(&player), Some(next));
        }
    }

    #[test]
    fn iron_ends_the_hints_for_one_who_went_their_own_way() {
        let (mut steps, player) = (FirstSteps::default(), carrying("iron_ingot", 1));
        steps.watch(&player, &Registry::builtin());
        assert_eq!(steps.next_for(&player), None);
    }

    #[test]
    fn iron_leaves_the_bed_to_one_who_has_a_door() {
        let mut steps = FirstSteps::default();
        for (item, next) in
            [("oak_door", Some(Step::Wood)), ("iron_ingot", Some(Step::Bed)), ("red_bed", None)]
        {
            steps.watch(&carrying(item, 1), &Registry::builtin());
            assert_eq!(steps.next_for(&carrying(item, 1)), next, "{item}");
        }
    }

    #[test]
    fn hunger_a_bed_and_the_first_dusk_bring_their_own_hints_but_creative_mode_has_none() {
        let (mut steps, mut player) = (FirstSteps::default(), carrying("dirt", 1));
        let registry = Registry::builtin();
        for (time, need) in
            [(0, None), (12_000, Some(Step::Night)), (14_000, None), (DAY_TICKS + 12_000, None)]
        {
            steps.watch_sky(&player, time);
            assert_eq!(
                (steps.need(&player, &registry), steps.next_for(&player)),
                (need, Some(Step::Wood))
            );
        }
        assert_eq!(steps.need(&carrying("red_bed", 1), &registry), Some(Step::Sleep));
        player.vitals.food = HUNGRY;
        assert_eq!(steps.need(&player, &registry), Some(Step::Meal));
        player.mode = GameMode::Creative;
        assert_eq!((steps.need(&player, &registry), steps.next_for(&player)), (None, None));
    }

    #[test]
    fn whatever_the_book_is_to_lead_to_has_a_recipe() {
        let registry = Registry::builtin();
        for step in Step::all().filter(|step| step.shortage().is_some()) {
            let mut products = registry.recipes().iter().map(|it| registry.item(it.product.item));
            assert!(products.any(|item| step.makes(item)), "{step:?}");
        }
    }
}

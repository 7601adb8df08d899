//! Gestures are played against the real sim, with no frame between one touch and the next.

use MouseSide::{Left, Right};
use scree_blocks::{StateId, Station};
use scree_physics::Walker;
use scree_protocol::{GameMode, PlayerId};
use scree_sim::{Player, Rules, Sim};
use scree_world::World;

use super::*;

struct Table {
    sim: Sim,
    id: PlayerId,
    gestures: Gestures,
    now: Instant,
    with_shift: bool,
}

const fn slot(index: usize) -> Spot {
    Spot::Slot(Slot::Carried(index))
}

impl Table {
    /// The stacks go in the first slots.
    fn with(mode: GameMode, stacks: &[(&str, u8)]) -> Self {
        let (registry, id) = (Registry::builtin(), PlayerId(0));
        let mut player = Player::new(id, Walker::new(glam::DVec3::ZERO), mode);
        for (slot, &(name, count)) in player.inventory.slots.iter_mut().zip(stacks) {
            *slot = Some(Stack::new(registry.known_item(name), count));
        }
        let mut sim = Sim::new(World::new(registry), Rules::default());
        sim.join(player);
        Self { sim, id, gestures: Gestures::default(), now: Instant::now(), with_shift: false }
    }

    fn player(&self) -> PlayerState {
        self.sim.player(self.id).unwrap().state(&self.sim.level)
    }

    fn touch(&mut self, touch: Touch, spot: Spot) {
        for request in self.gestures.follow(touch, spot, &self.player(), &Registry::builtin()) {
            self.sim.request(self.id, request);
        }
    }

    /// Presses on the first of `spots`, and crosses the rest.
    fn hold(&mut self, side: MouseSide, spots: &[Spot]) {
        self.touch(Touch::Move, spots[0]);
        self.touch(Touch::Down { side, with_shift: self.with_shift, at: self.now }, spots[0]);
        spots.iter().for_each(|&spot| self.touch(Touch::Move, spot));
    }

    fn drag(&mut self, side: MouseSide, spots: &[Spot]) {
        self.hold(side, spots);
        self.touch(Touch::Up(side), spots[spots.len() - 1]);
    }

    fn click(&mut self, side: MouseSide, spot: Spot) {
        self.drag(side, &[spot]);
    }

    /// The counts on the cursor, and in the first slots.
    fn counts(&self) -> (u8, [u8; 5]) {
        let (player, count) = (self.player(), |it: Option<Stack>| it.map_or(0, |it| it.count));
        (count(player.cursor), std::array::from_fn(|index| count(player.slots[index])))
    }
}

fn survival(stacks: &[(&str, u8)]) -> Table {
    Table::with(GameMode::Survival, stacks)
}

#[test]
fn clicks_take_split_place_and_swap() {
    let mut table = survival(&[("dirt", 9), ("sand", 2)]);
    for (side, index, counts) in [
        (Right, 0, (5, [4, 2, 0, 0, 0])),
        (Right, 2, (4, [4, 2, 1, 0, 0])),
        (Right, 2, (3, [4, 2, 2, 0, 0])),
        (Left, 1, (2, [4, 3, 2, 0, 0])),
        (Left, 3, (0, [4, 3, 2, 2, 0])),
    ] {
        table.click(side, slot(index));
        assert_eq!(table.counts(), counts);
    }
}

#[test]
fn the_press_that_takes_a_stack_does_not_spread_it() {
    let mut table = survival(&[("dirt", 9)]);
    table.drag(Left, &[slot(0), slot(1), slot(2)]);
    assert_eq!(table.counts(), (9, [0; 5]));
}

#[test]
fn a_drag_spreads_as_its_preview_showed_past_slots_that_can_take_none() {
    for (side, counts) in [(Left, (4, [3, 2, 64, 3, 0])), (Right, (8, [1, 2, 64, 1, 0]))] {
        let mut table = survival(&[("dirt", 11), ("sand", 2), ("dirt", 63)]);
        table.click(Left, slot(0));
        let path = [slot(3), Spot::Sheet, slot(2), slot(1), slot(0), slot(3), Spot::Outside];
        table.hold(side, &path);
        let preview = table.gestures.preview(&table.player(), &Registry::builtin());
        table.touch(Touch::Up(side), Spot::Outside);
        let player = table.player();
        assert_eq!(table.counts(), counts);
        assert_eq!((preview.cursor, preview.slots.len()), (player.cursor, 3));
        assert!(preview.slots.iter().all(|&(slot, it)| stack_in(&player, slot) == Some(it)));
    }
}

#[test]
fn a_drag_fills_the_first_slots_that_it_met_and_the_other_button_calls_it_off() {
    let mut table = survival(&[("dirt", 2)]);
    table.click(Left, slot(0));
    table.hold(Left, &[slot(1), slot(2)]);
    table.click(Right, slot(2));
    table.touch(Touch::Up(Left), slot(2));
    assert_eq!(table.counts(), (2, [0; 5]));
    table.drag(Left, &[slot(4), slot(3), slot(2)]);
    assert_eq!(table.counts(), (0, [0, 0, 0, 1, 1]));
}

#[test]
fn only_a_quick_second_click_gathers_and_a_slow_frame_is_allowed_for() {
    for (gap, lag, counts) in
        [(100, 0, (7, [0; 5])), (400, 0, (0, [3, 4, 0, 0, 0])), (400, 200, (7, [0; 5]))]
    {
        let mut table = survival(&[("dirt", 3), ("dirt", 4)]);
        table.gestures.lag = Duration::from_millis(lag);
        table.click(Left, slot(0));
        table.now += Duration::from_millis(gap);
        table.click(Left, slot(0));
        assert_eq!(table.counts(), counts, "{gap} ms");
    }
}

#[test]
fn at_a_chest_a_double_shift_click_with_a_stack_held_sends_all_of_a_kind() {
    let mut player = survival(&[("dirt", 3), ("sand", 1), ("dirt", 4)]).player();
    player.menu.block = Some((Station::Chest, StateId::AIR));
    player.cursor = player.slots[1];
    let press = Touch::Down { side: Left, with_shift: true, at: Instant::now() };
    let mut gestures = Gestures::default();
    for sent in [0, 2] {
        let requests = gestures.follow(press, slot(0), &player, &Registry::builtin());
        assert_eq!(requests, [Request::Click(Click::Shift(Slot::Carried(sent)))]);
        player.slots[sent] = None;
    }
}

#[test]
fn quick_clicks_on_a_product_each_craft_once() {
    let mut table = survival(&[("oak_log", 5)]);
    table.click(Left, slot(0));
    table.click(Left, Spot::Slot(Slot::Menu(3)));
    (0..3).for_each(|_| table.click(Left, Spot::Slot(Slot::Product)));
    assert_eq!(table.counts().0, 12);
    table.with_shift = true;
    table.click(Left, Spot::Slot(Slot::Product));
    assert_eq!(table.player().slots[8].map(|planks| planks.count), Some(8));
}

#[test]
fn a_click_in_the_book_uses_what_has_just_been_made() {
    let (mut table, registry) = (survival(&[("oak_log", 1)]), Registry::builtin());
    for name in ["oak_planks", "crafting_table"] {
        let item = registry.known_item(name);
        let recipe = registry.recipes().iter().find(|recipe| recipe.product.item == item).unwrap();
        table.click(Left, Spot::Recipe(recipe.id));
        table.click(Left, Spot::Slot(Slot::Product));
        assert_eq!(table.player().cursor, Some(recipe.product));
    }
}

#[test]
fn only_a_click_outside_the_sheet_throws() {
    let mut table = survival(&[("dirt", 9)]);
    table.click(Left, slot(0));
    for (side, spot, left) in
        [(Left, Spot::Sheet, 9), (Right, Spot::Outside, 8), (Left, Spot::Outside, 0)]
    {
        table.click(side, spot);
        assert_eq!(table.counts(), (left, [0; 5]));
    }
}

#[test]
fn keys_act_on_the_slot_under_the_pointer() {
    let mut table = survival(&[("dirt", 9), ("sand", 2)]);
    table.touch(Touch::Hotbar(4), slot(0));
    table.touch(Touch::Throw { whole: false }, slot(4));
    table.touch(Touch::Throw { whole: true }, slot(1));
    table.touch(Touch::Copy, slot(4));
    assert_eq!(table.counts(), (0, [0, 0, 0, 0, 8]));
}

#[test]
fn the_picker_gives_to_the_cursor_and_takes_back() {
    let mut table = Table::with(GameMode::Creative, &[("dirt", 9)]);
    let sand = Spot::Offer(Registry::builtin().known_item("sand"));
    for (side, spot, counts) in [
        (Right, sand, (1, [9, 0, 0, 0, 0])),
        (Right, sand, (2, [9, 0, 0, 0, 0])),
        (Left, slot(0), (9, [2, 0, 0, 0, 0])),
        (Left, sand, (0, [2, 0, 0, 0, 0])),
        (Left, sand, (64, [2, 0, 0, 0, 0])),
        (Left, Spot::Shelf, (0, [2, 0, 0, 0, 0])),
    ] {
        table.click(side, spot);
        assert_eq!(table.counts(), counts);
    }
    table.with_shift = true;
    table.click(Left, sand);
    table.touch(Touch::Copy, slot(0));
    assert_eq!(table.counts(), (64, [2, 64, 0, 0, 0]));
}

//! A section, in each of its forms, against a plain array.

use scree_blocks::{Registry, StateId};
use scree_world::{Digest, LocalPos, Section};

fn local(index: usize) -> LocalPos {
    LocalPos::new(index % 16, index / 256, index / 16 % 16)
}

#[track_caller]
fn check(section: &Section, plain: &[StateId; 4096]) {
    assert!((0..4096).all(|index| section.get(local(index)) == plain[index]));
    assert!((0..256).all(|row| section.row(row / 16, row % 16) == plain[row * 16..][..16]));
    assert!(section.uniform().is_none_or(|state| *plain == [state; 4096]));

    let describe = |state: StateId| (state.index() / 2) as u8;
    let (digest, described) = (Digest::new(section, describe), plain.map(describe));
    let mut rows = [[0; 16]; 256];
    (0..256).for_each(|row| digest.copy_row(row / 16, row % 16, &mut rows[row]));
    assert_eq!(rows.as_flattened(), described);
    assert!((0..4096).all(|index| digest.get(local(index)) == described[index]));
    assert!(digest.uniform().is_none_or(|byte| described == [byte; 4096]));
}

/// Sets random states out of the first `variety` in the first `cells` cells.
fn check_random_edits(variety: usize, cells: usize) {
    let states: Vec<_> = Registry::builtin().states().map(|state| state.id).collect();
    let mut random = fastrand::Rng::with_seed(variety as u64);
    let (mut section, mut plain) = (Section::filled(StateId::AIR), [StateId::AIR; 4096]);
    for _ in 0..60 {
        for _ in 0..50 {
            let (index, state) = (random.usize(..cells), states[random.usize(..variety)]);
            section.set(local(index), state);
            plain[index] = state;
        }
        check(&section, &plain);
        check(&Section::from_states(&plain), &plain);
    }
}

#[test]
fn a_section_holds_any_number_of_different_states() {
    for variety in [1, 2, 16, 17, 255, 256, 257, 4000] {
        check_random_edits(variety, 4096);
    }
}

#[test]
fn a_few_cells_can_pass_through_more_states_than_a_palette_holds() {
    check_random_edits(4000, 3);
}

#[test]
fn one_state_all_through_packs_as_uniform() {
    let stone = Registry::builtin().known_state("stone");
    assert_eq!(Section::from_states(&[stone; 4096]).uniform(), Some(stone));
}

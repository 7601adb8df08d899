//! Setting a checkpoint, and going back to it.

use glam::DVec3;
use scree_physics::Keys;
use scree_practice::Checkpoint;
use scree_protocol::{GameMode, Order, Request};
use scree_worldgen::Preset;

use crate::table::{Table, holding};

fn checkpoint(table: &Table) -> Option<Checkpoint> {
    let client = &table.client;
    Checkpoint::at(client.walker(), [0.0; 2], &client.tuning, &client.world.terrain())
}

#[test]
fn a_return_shows_at_once_and_no_late_answer_takes_it_back() {
    let mut table = Table::new(Preset::Flat, 1);
    table.play(7, holding(Keys::FORWARD));
    let spot = checkpoint(&table).unwrap().spot;
    (0..5).for_each(|_| table.send(holding(Keys::FORWARD | Keys::SPRINT | Keys::JUMP)));
    table.request(Request::Recall(spot));
    for _ in 0..2 {
        while {
            let views = [0.0, 1.0].map(|progress| table.client.viewpoint(progress).feet);
            assert_eq!(views, [spot.feet; 2]);
            table.client.is_ahead() || table.client.awaits_answer()
        } {
            table.take_in();
        }
        table.send(holding(Keys::NONE));
    }
}

#[test]
fn every_try_from_a_checkpoint_goes_the_same_way_and_may_begin_with_a_jump() {
    let mut table = Table::new(Preset::Flat, 1);
    table.play(7, holding(Keys::FORWARD));
    let spot = checkpoint(&table).unwrap().spot;
    let tries = [3, 9].map(|ticks| {
        table.play(ticks, holding(Keys::LEFT | Keys::JUMP));
        table.request(Request::Recall(spot));
        table.play(12, holding(Keys::FORWARD | Keys::SPRINT | Keys::JUMP));
        table.recorder.meter.jump().unwrap()
    });
    assert_eq!((tries[0], tries[0].take_off, tries[0].air_ticks), (tries[1], spot.feet, 12));
}

#[test]
fn in_mid_air_only_a_flier_can_set_one_and_comes_back_flying() {
    let mut table = Table::new(Preset::Flat, 1);
    table.order(Order::SetMode(GameMode::Creative));
    table.play(3, holding(Keys::NONE));
    let on_foot = checkpoint(&table).unwrap().spot;
    table.play(2, holding(Keys::JUMP));
    assert_eq!(checkpoint(&table), None);

    table.play(1, holding(Keys::NONE));
    table.play(9, holding(Keys::JUMP));
    let aloft = checkpoint(&table).unwrap().spot;
    assert!(aloft.feet.y > on_foot.feet.y + 1.0);
    for spot in [on_foot, aloft] {
        table.request(Request::Recall(spot));
        table.play(10, holding(Keys::NONE));
        let walker = table.client.walker();
        assert_eq!((walker.position, walker.flying), (spot.feet, spot == aloft));
        assert_eq!(walker.velocity.with_y(0.0), DVec3::ZERO);
    }
}

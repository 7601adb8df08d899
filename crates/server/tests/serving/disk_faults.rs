//! A disk that is slow, full, unreadable or damaged.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use glam::dvec3;
use scree_blocks::Registry;
use scree_protocol::{Controls, Order, Tone};
use scree_server::{Hosting, SavedWorld, ServerFault};
use scree_sim::{SimRecord, Snapshot};
use scree_storage::{Setup, Store, Stored};
use scree_world::{BlockPos, ColumnPos, Region};
use scree_worldgen::Preset;

use crate::table::{HOME, Save, Table};

const FULL: &str = "the disk is full";
const GOLD: BlockPos = BlockPos::new(3, -60, 3);

#[derive(Default)]
struct Faults {
    is_full: Mutex<bool>,
    unreadable: Mutex<Option<ColumnPos>>,
    damaged: Mutex<Option<ColumnPos>>,
    /// A commit waits for as long as this is held.
    stall: Mutex<()>,
}

struct FaultyDisk(Store, Arc<Faults>);

impl SavedWorld for FaultyDisk {
    fn setup(&self) -> Setup {
        self.0.setup()
    }

    fn sim(&self) -> Result<Option<SimRecord>, String> {
        SavedWorld::sim(&self.0)
    }

    fn column(&self, at: ColumnPos) -> Result<Stored, String> {
        if *self.1.unreadable.lock().unwrap() == Some(at) {
            Err("the disk does not answer".to_owned())
        } else if self.1.damaged.lock().unwrap().take_if(|damaged| *damaged == at).is_some() {
            Ok(Stored::Damaged("its checksum is wrong".to_owned()))
        } else {
            SavedWorld::column(&self.0, at)
        }
    }

    fn commit(&self, snapshot: &Snapshot) -> Result<(), String> {
        drop(self.1.stall.lock());
        if *self.1.is_full.lock().unwrap() {
            return Err(FULL.to_owned());
        }
        SavedWorld::commit(&self.0, snapshot)
    }
}

fn play(save: &Save, faults: &Arc<Faults>) -> Table {
    let hosting = Hosting { autosave_period: Duration::from_millis(5), ..Hosting::new(2) };
    Table::at(FaultyDisk(save.open(), Arc::clone(faults)), hosting)
}

/// Leaves a gold block and a thrown plank near home.
fn leave_a_mark(table: &mut Table) {
    let state = Registry::builtin().known_state("gold_block");
    table.order(Order::Fill { region: Region::of_cell(GOLD), state });
    table.throw_a_plank();
}

fn go_to(table: &mut Table, x: f64) {
    table.order(Order::Teleport { feet: dvec3(x, -60.0, 0.5) });
    table.play(40, Controls::default());
}

#[track_caller]
fn check_the_mark(table: &mut Table) {
    go_to(table, 0.5);
    assert_eq!(table.client.world.get(GOLD), Some(Registry::builtin().known_state("gold_block")));
    assert_eq!(table.client.drops.resting_in(HOME.offset(-1, 0)).count(), 1);
}

#[test]
fn a_full_disk_is_reported_and_loses_nothing_once_there_is_room() {
    let (save, faults) = (Save::new(Preset::Flat), Arc::<Faults>::default());
    *faults.is_full.lock().unwrap() = true;
    let mut table = play(&save, &faults);
    leave_a_mark(&mut table);
    go_to(&mut table, 500.0);
    table.wait_until(|client| client.save_fault.as_deref() == Some(FULL));
    assert_eq!(table.server.save(), Err(ServerFault::Disk(FULL.to_owned())));

    // The game is paused, and still tries again by itself.
    *faults.is_full.lock().unwrap() = false;
    table.wait_until(|client| client.save_fault.is_none());
    *faults.is_full.lock().unwrap() = true;
    drop(table);
    check_the_mark(&mut save.play());
}

#[test]
fn a_stalled_disk_holds_up_no_tick_and_brings_back_no_old_column() {
    let (save, faults) = (Save::new(Preset::Flat), Arc::<Faults>::default());
    let mut table = play(&save, &faults);
    table.server.save().unwrap();
    let stall = faults.stall.lock();
    leave_a_mark(&mut table);
    go_to(&mut table, 500.0);
    check_the_mark(&mut table);
    drop(stall);
    drop(table);
    check_the_mark(&mut save.play());
}

#[test]
fn a_column_that_cannot_be_read_is_never_generated_over() {
    let (save, faults) = (Save::new(Preset::Flat), Arc::<Faults>::default());
    let mut table = save.play();
    leave_a_mark(&mut table);
    go_to(&mut table, 40.0);
    drop(table);

    *faults.unreadable.lock().unwrap() = Some(HOME);
    let mut table = play(&save, &faults);
    table.wait_until(|client| {
        let alerts = client.take_messages();
        alerts.iter().any(|alert| alert.text.ends_with("the disk does not answer"))
    });
    table.play(5, Controls::default());
    table.server.save().unwrap();
    assert!(table.client.world.column(HOME).is_none());

    *faults.unreadable.lock().unwrap() = None;
    table.play(1, Controls::default());
    table.wait_until(|client| client.world.column(HOME).is_some());
    check_the_mark(&mut table);
}

#[test]
fn a_damaged_column_is_reported_and_costs_no_other() {
    let (save, faults) = (Save::new(Preset::Flat), Arc::<Faults>::default());
    leave_a_mark(&mut save.play());
    *faults.damaged.lock().unwrap() = Some(HOME.offset(1, -1));
    let mut table = play(&save, &faults);
    table.await_terrain();
    let [alert] = &table.client.take_messages()[..] else { panic!("one alert is due") };
    assert_eq!(alert.tone, Tone::Alert);
    assert!(
        alert
            .text
            .contains("x 16, z -16 is damaged, so new land stands there: its checksum is wrong"),
        "{alert:?}"
    );
    check_the_mark(&mut table);
}

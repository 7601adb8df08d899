//! Starts and ends saves, and tells the guests when they fail.

use scree_protocol::Event;

use super::Server;
use crate::guest::Guest;
use crate::saver::Outcome;

impl Server {
    /// Only the snapshot is taken here, which shares the sim's blocks and copies none.
    pub(crate) fn begin_save(&mut self) {
        self.saver.begin(self.sim.snapshot());
    }

    pub(crate) fn end_save(&mut self, outcome: Outcome) {
        let fault = outcome.clone().err();
        if fault.as_deref() != self.saver.fault() {
            self.guests.iter().for_each(|guest| Self::tell_of_save_fault(guest, fault.as_deref()));
            self.note(&fault.map_or("The world is being saved again".to_owned(), |fault| {
                format!("The world is not being saved: {fault}")
            }));
        }
        self.saver.end(outcome);
        self.retry_unreadable_columns();
    }

    /// Returns once all that has happened is on the disk, or cannot be put there.
    pub(crate) fn save_now(&mut self) -> Outcome {
        self.await_save();
        if self.saver.is_behind() {
            self.begin_save();
            self.await_save();
        }
        self.saver.fault().map_or(Ok(()), |fault| Err(fault.to_owned()))
    }

    /// The cause names files, so it stays on this machine.
    pub(super) fn tell_of_save_fault(guest: &Guest, fault: Option<&str>) {
        let told = |fault| if guest.is_host() { fault } else { "the server cannot write its file" };
        guest.send(Event::SaveFault(fault.map(told).map(str::to_owned)));
    }

    fn await_save(&mut self) {
        if self.saver.is_writing() {
            self.end_save(self.saver.finished.recv().expect("the writer outlives the saver"));
        }
    }
}

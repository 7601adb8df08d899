//! A value sent as the bytes in which it differs from the last one, which keeps it exact.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Fault;
use crate::bytes::{Reader, at_most, bytes_of, put};
use crate::check::Check;

/// Room for a player's slots beside a double chest's.
const LONGEST_VALUE: usize = 1 << 10;

/// The bytes of the last value, of which each end keeps a copy.
///
/// What is sent is 0 for the same value again. Otherwise it is the new length plus one, and then
/// for each eight bytes a mask of those that differ, followed by those.
#[derive(Default)]
pub(crate) struct Echo(Vec<u8>);

impl Echo {
    pub(crate) fn put(&mut self, out: &mut Vec<u8>, value: &impl Serialize) {
        let new = bytes_of(value);
        if new == self.0 {
            return out.push(0);
        }
        put(out, &(new.len() + 1));
        self.0.resize(new.len(), 0);
        for (new, old) in new.chunks(8).zip(self.0.chunks(8)) {
            let changed = (0..new.len()).filter(|&index| new[index] != old[index]);
            out.push(changed.clone().fold(0, |mask, index| mask | 1 << index));
            out.extend(changed.map(|index| new[index]));
        }
        self.0 = new;
    }

    pub(crate) fn take<T: DeserializeOwned + Check>(
        &mut self,
        reader: &mut Reader<'_>,
    ) -> Result<T, Fault> {
        if let Some(length) = reader.take::<usize>()?.checked_sub(1) {
            self.0.resize(at_most(length, LONGEST_VALUE)?, 0);
            for eight in self.0.chunks_mut(8) {
                let mask: u8 = reader.take()?;
                for index in (0..8).filter(|index| mask >> index & 1 == 1) {
                    *eight.get_mut(index).ok_or(Fault::Garbled)? = reader.take()?;
                }
            }
        }
        Reader::whole(&self.0, reader.registry, Reader::take)
    }
}

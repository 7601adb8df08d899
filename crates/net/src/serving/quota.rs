//! Bounds on how many connections there are, and on how many one party has.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

/// Where a connection comes from, as far as one person controls it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl Source {
    pub fn of(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            // One home is given a whole /64.
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
            ip => ip,
        })
    }
}

type Counts<K> = Arc<Mutex<HashMap<K, usize>>>;

pub(super) struct Quota<K> {
    counts: Counts<K>,
    most_holders: usize,
    most_each: usize,
}

/// It is given back when it is dropped.
pub(super) struct Share<K: Eq + Hash> {
    counts: Counts<K>,
    holder: K,
}

impl<K: Clone + Eq + Hash> Quota<K> {
    pub(super) fn new(most_holders: usize, most_each: usize) -> Self {
        Self { counts: Counts::default(), most_holders, most_each }
    }

    pub(super) fn take(&self, holder: K) -> Option<Share<K>> {
        let mut counts = self.counts.lock().expect("no holder panics");
        let has_room = match counts.get(&holder) {
            Some(&count) => count < self.most_each,
            None => counts.len() < self.most_holders,
        };
        has_room.then(|| {
            *counts.entry(holder.clone()).or_default() += 1;
            Share { counts: Arc::clone(&self.counts), holder }
        })
    }
}

impl<K: Eq + Hash> Drop for Share<K> {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().expect("no holder panics");
        match counts.get_mut(&self.holder) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.remove(&self.holder),
        }
    }
}

//! A bad network on loopback, for tests: it delays, reorders and loses packets.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::net::UdpSocket;

use crate::worker::Worker;

const LONGEST_PACKET: usize = 2048;

/// Each applies in both directions, so the round trip grows by twice the delay.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub delay: Duration,
    /// Each packet takes up to this much longer, and so may be overtaken.
    pub jitter: Duration,
    /// The share of packets that are lost, from 0 to 1.
    pub loss: f64,
    pub seed: u64,
}

pub struct Relay {
    address: SocketAddr,
    cuts: Arc<AtomicU64>,
    _worker: Worker,
}

impl Relay {
    /// Passes packets on to `to`, which must be on loopback, and its answers back.
    pub fn start(to: SocketAddr, conditions: Conditions) -> io::Result<Self> {
        if !to.ip().is_loopback() {
            return Err(io::Error::other(format!("a relay works on loopback only, not to {to}")));
        }
        let worker = Worker::start("relay")?;
        let front = {
            let _entered = worker.enter();
            socket_beside(to)?
        };
        let (address, cuts) = (front.local_addr()?, Arc::<AtomicU64>::default());
        worker.spawn(pass_on(front, to, conditions, Arc::clone(&cuts)));
        Ok(Self { address, cuts, _worker: worker })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Silences for good those who are connected now. Later clients pass as before.
    pub fn cut(&self) {
        self.cuts.fetch_add(1, Ordering::Relaxed);
    }
}

fn socket_beside(other: SocketAddr) -> io::Result<Arc<UdpSocket>> {
    let socket = std::net::UdpSocket::bind((other.ip(), 0))?;
    socket.set_nonblocking(true)?;
    _ = socket2::SockRef::from(&socket).set_recv_buffer_size(2 << 20);
    UdpSocket::from_std(socket).map(Arc::new)
}

/// One direction of one client's traffic.
struct Lane {
    socket: Arc<UdpSocket>,
    to: SocketAddr,
    conditions: Conditions,
    random: fastrand::Rng,
    cuts: Arc<AtomicU64>,
    cuts_at_first: u64,
}

impl Lane {
    fn carry(&mut self, packet: &[u8]) {
        let is_cut = self.cuts.load(Ordering::Relaxed) != self.cuts_at_first;
        if is_cut || self.random.f64() < self.conditions.loss {
            return;
        }
        let delay = self.conditions.delay + self.conditions.jitter.mul_f64(self.random.f64());
        let (socket, to, packet) = (Arc::clone(&self.socket), self.to, packet.to_vec());
        tokio::spawn(async move {
            tokio::time::sleep(delay).await;
            _ = socket.send_to(&packet, to).await;
        });
    }
}

async fn pass_on(
    front: Arc<UdpSocket>,
    to: SocketAddr,
    conditions: Conditions,
    cuts: Arc<AtomicU64>,
) {
    let mut random = fastrand::Rng::with_seed(conditions.seed);
    let mut lane = |socket: &Arc<UdpSocket>, to| Lane {
        socket: Arc::clone(socket),
        to,
        conditions,
        random: random.fork(),
        cuts: Arc::clone(&cuts),
        cuts_at_first: cuts.load(Ordering::Relaxed),
    };
    let (mut outward, mut packet) = (HashMap::new(), [0; LONGEST_PACKET]);
    loop {
        // On Windows, an error here only says that an earlier packet found nobody.
        let Ok((length, client)) = front.recv_from(&mut packet).await else { continue };
        let onward = match outward.entry(client) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let Ok(back) = socket_beside(to) else { continue };
                let onward = new.insert(lane(&back, to));
                tokio::spawn(pass_back(back, lane(&front, client)));
                onward
            }
        };
        onward.carry(&packet[..length]);
    }
}

async fn pass_back(back: Arc<UdpSocket>, mut homeward: Lane) {
    let mut packet = [0; LONGEST_PACKET];
    loop {
        if let Ok((length, _)) = back.recv_from(&mut packet).await {
            homeward.carry(&packet[..length]);
        }
    }
}

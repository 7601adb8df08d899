//! QUIC as both ends set it up. It is public so that tests can play a peer that breaks the rules.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use quinn::congestion::BbrConfig;
use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{
    ClientConfig, Connection, Endpoint, EndpointConfig, ServerConfig, TokioRuntime,
    TransportConfig, VarInt,
};
use quinn_proto::HashedConnectionIdGenerator;
use ring::hmac;
use rustls::pki_types::CertificateDer;
use scree_blocks::Registry;
use scree_wire::Version;
use socket2::{Domain, Socket, Type};

use crate::{Fingerprint, Identity, tls};

const IDLE_TIMEOUT_MS: u32 = 10_000;
const KEEP_ALIVE: Duration = Duration::from_secs(1);
/// Until one is measured. It decides how soon a lost first packet is sent again.
const GUESSED_ROUND_TRIP: Duration = Duration::from_millis(100);
/// Jitter reorders a burst of terrain, so a packet counts as lost by its age more than by its order.
const MOST_OVERTAKERS: u32 = 20;
/// The most of one stream that is on its way or unread. For terrain, that is also the most that can
/// queue ahead of play at a slow router.
const STREAM_WINDOW: u32 = 128 << 10;
/// Room for two full streams and more, so that neither can ever use up the other's share.
const CONNECTION_WINDOW: u32 = 4 * STREAM_WINDOW;
/// Handshakes that have yet to be looked at, and the bytes kept for each.
const MOST_UNANSWERED: usize = 256;
const UNANSWERED_BYTES: u64 = 8 << 10;
/// Asked of the system, so that a burst from many players is not lost.
const SOCKET_BUFFER: usize = 2 << 20;

pub(crate) static VERSION: LazyLock<Version> = LazyLock::new(|| Version::of(&Registry::builtin()));

/// In bytes of UDP payload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    pub sent: u64,
    pub received: u64,
}

impl Traffic {
    pub(crate) fn of(connection: &Connection) -> Self {
        let stats = connection.stats();
        Self { sent: stats.udp_tx.bytes, received: stats.udp_rx.bytes }
    }
}

/// The peer may open this many streams of two directions, and of one.
fn settings(two_way: u8, one_way: u8) -> Arc<TransportConfig> {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(two_way.into())
        .max_concurrent_uni_streams(one_way.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(STREAM_WINDOW.into())
        .receive_window(CONNECTION_WINDOW.into())
        .send_window(CONNECTION_WINDOW.into())
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_TIMEOUT_MS).into()))
        .keep_alive_interval(Some(KEEP_ALIVE))
        .initial_rtt(GUESSED_ROUND_TRIP)
        .packet_threshold(MOST_OVERTAKERS)
        // Cubic takes every lost packet for congestion, and then play waits behind terrain.
        .congestion_controller_factory(Arc::new(BbrConfig::default()));
    config.into()
}

/// Must be called within a tokio runtime.
pub fn listen(address: SocketAddr, identity: &Identity) -> io::Result<Endpoint> {
    let tls = tls::for_server(identity).map_err(io::Error::other)?;
    let tls = QuicServerConfig::try_from(tls).map_err(io::Error::other)?;
    let mut server = ServerConfig::with_crypto(Arc::new(tls));
    server
        .transport_config(settings(1, 0))
        .max_incoming(MOST_UNANSWERED)
        .incoming_buffer_size(UNANSWERED_BYTES);

    // With the same secrets in every run, a restarted server can tell old clients that it is new.
    let reset_key = hmac::Key::new(hmac::HMAC_SHA256, identity.secret("resets").as_ref());
    let id_key = identity.secret("connection ids").as_ref().first_chunk().copied();
    let id_key = u64::from_le_bytes(id_key.expect("a secret is 32 bytes"));
    let mut config = EndpointConfig::new(Arc::new(reset_key));
    config.cid_generator(move || Box::new(HashedConnectionIdGenerator::from_key(id_key)));

    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    // Both are wishes: `::` should take IPv4 too, as on Windows it does not by default.
    if address.is_ipv6() {
        _ = socket.set_only_v6(false);
    }
    _ = socket.set_recv_buffer_size(SOCKET_BUFFER);
    socket.bind(&address.into())?;
    Endpoint::new(config, Some(server), socket.into(), Arc::new(TokioRuntime))
}

/// Shakes hands with whichever server is at `to`.
pub async fn connect(to: SocketAddr, identity: &Identity) -> io::Result<Connection> {
    let tls = tls::for_client(identity).map_err(io::Error::other)?;
    let tls = QuicClientConfig::try_from(tls).map_err(io::Error::other)?;
    let mut config = ClientConfig::new(Arc::new(tls));
    config.transport_config(settings(0, 1));
    let own: IpAddr = match (to.is_ipv4(), to.ip().is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let connecting = Endpoint::client((own, 0).into())?.connect_with(config, to, "scree");
    Ok(connecting.map_err(io::Error::other)?.await?)
}

/// The key that the peer has proved it holds.
pub(crate) fn key_of(connection: &Connection) -> Option<Fingerprint> {
    let chain = connection.peer_identity()?.downcast::<Vec<CertificateDer<'static>>>().ok()?;
    Fingerprint::of(chain.first()?)
}

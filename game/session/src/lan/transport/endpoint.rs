//! One machine's end of the network: its key, its socket and its relay.

use super::socket::{alias, Route, Socket};
use super::{congestion::FixedWindow, connection::Connection};
use crate::{invitation::HostAddress, platform::Tasks, server_url::ServerUrl};
use futures_util::FutureExt;
use iroh::endpoint::{presets, Incoming, IncomingAddr, QuicTransportConfig};
use iroh::{
    EndpointAddr, NetReportConfig, PublicKey, RelayConfig, RelayMode, SecretKey, TransportAddr,
};
use n0_watcher::Watcher;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

/// The same in every release, so that another release can be told why it is refused.
const PROTOCOL: &[u8] = b"shadow-raiders";
/// Bytes that a peer may send before they have been read.
const RECEIVE_WINDOW: u32 = 256 << 10;
/// A longer step is a stall of our own.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// `iroh` never moves a connection from the relay to our socket, so the socket is tried alone for this long first.
const DIRECT_HEAD_START: Duration = Duration::from_millis(1500);

pub(in crate::lan) struct Endpoint {
    quic: iroh::Endpoint,
    /// `None` where only the relay is used.
    socket: Option<Socket>,
    /// Each connection's task holds a clone.
    connections: Arc<()>,
    tasks: Tasks,
}

/// An attempt to connect, from an address that has proved to be its sender's.
pub(in crate::lan) struct Arrival {
    incoming: Incoming,
    /// `None` through the relay.
    route: Option<Route>,
}

impl Arrival {
    pub fn source(&self) -> Source {
        source_of(self.route.as_ref())
    }
}

/// Where a connection comes from. The relay does not tell where its senders are, so they count as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Direct(IpAddr),
    Relay,
}

fn source_of(route: Option<&Route>) -> Source {
    route.map_or(Source::Relay, |it| Source::Direct(it.ip()))
}

/// A browser has no sockets, which is no error if there is a relay.
fn open_socket(
    at: SocketAddr,
    peers: &[SocketAddr],
    has_relay: bool,
) -> io::Result<Option<Socket>> {
    match Socket::bind(at, peers) {
        Err(error) if has_relay && error.kind() == io::ErrorKind::Unsupported => Ok(None),
        opened => opened.map(Some),
    }
}

fn transport_config() -> QuicTransportConfig {
    QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1u8.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(RECEIVE_WINDOW.into())
        .receive_window(RECEIVE_WINDOW.into())
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .congestion_controller_factory(Arc::new(FixedWindow))
        .build()
}

impl Endpoint {
    /// A host's, with a new key.
    pub fn listen(at: SocketAddr, relay: Option<&ServerUrl>) -> io::Result<Self> {
        let socket = open_socket(at, &[], relay.is_some())?;
        Self::new(socket, relay, SecretKey::generate(), vec![PROTOCOL.into()])
    }

    /// A guest's, which accepts no connection and exchanges packets with `host` alone.
    pub fn toward(host: &HostAddress, key: SecretKey) -> io::Result<Self> {
        let relay = host.relay.as_ref();
        let own: IpAddr = match host.addresses.first().map(SocketAddr::ip) {
            None if relay.is_some() => return Self::new(None, relay, key, Vec::new()),
            None => return Err(io::ErrorKind::AddrNotAvailable.into()),
            Some(ip) if host.addresses.iter().all(|it| it.ip().is_loopback()) => ip,
            Some(IpAddr::V4(_)) => Ipv4Addr::UNSPECIFIED.into(),
            Some(IpAddr::V6(_)) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = open_socket((own, 0).into(), &host.addresses, relay.is_some())?;
        Self::new(socket, relay, key, Vec::new())
    }

    fn new(
        socket: Option<Socket>,
        relay: Option<&ServerUrl>,
        key: SecretKey,
        protocols: Vec<Vec<u8>>,
    ) -> io::Result<Self> {
        let mut builder = iroh::Endpoint::builder(presets::Minimal)
            .secret_key(key)
            .alpns(protocols)
            .transport_config(transport_config());
        if let Some(socket) = &socket {
            builder = builder.add_custom_transport(Arc::new(socket.clone()));
        }
        if let Some(relay) = relay {
            // Of its probes, `iroh` needs only the one that finds the relay awake.
            let mut probes = NetReportConfig::minimal();
            probes.https_probes = true;
            let relays = RelayConfig::new(relay.url().clone().into(), None).into();
            builder = builder
                .relay_mode(RelayMode::Custom(relays))
                .net_report_config(probes);
        }
        let tasks = Tasks::new()?;
        Ok(Self {
            quic: tasks.bind(builder)?,
            socket,
            connections: Arc::default(),
            tasks,
        })
    }

    /// Whether guests can reach it through the relay now.
    pub fn is_on_relay(&self) -> bool {
        self.quic
            .home_relay_status()
            .get()
            .iter()
            .any(|it| it.is_connected())
    }

    pub fn key(&self) -> PublicKey {
        self.quic.id()
    }

    pub fn local_address(&self) -> Option<SocketAddr> {
        self.socket.as_ref()?.local_address().ok()
    }

    /// Takes in what has arrived. Returns how much of `elapsed` counts as passed.
    pub fn poll(&self, elapsed: Duration) -> Duration {
        let elapsed = elapsed.min(LONGEST_STEP);
        self.socket.iter().for_each(Socket::allow_reading);
        self.flush();
        elapsed
    }

    /// Sends what is waiting.
    pub fn flush(&self) {
        self.tasks.run_ready();
    }

    /// The attempts to connect that `has_room` lets through. The others get no answer, and their senders try again.
    pub fn next_arrival(&self, has_room: impl Fn(Source) -> bool) -> Option<Arrival> {
        self.tasks.within(|| loop {
            let incoming = self.quic.accept().now_or_never()??;
            let route = match (incoming.remote_addr(), &self.socket) {
                (IncomingAddr::Custom(alias), Some(socket)) => socket.route(&alias).map(Some),
                (IncomingAddr::Relay { .. }, _) => Some(None),
                _ => None,
            };
            match route.filter(|it| has_room(source_of(it.as_ref()))) {
                None => incoming.ignore(),
                // The relay has checked its senders' keys.
                Some(route) if route.is_none() || incoming.remote_addr_validated() => {
                    return Some(Arrival { incoming, route })
                }
                // A forged address cannot answer this, and so costs us nothing more.
                Some(_) => drop(incoming.retry()),
            }
        })
    }

    /// `max_message` is the longest message, in bytes, that the other end may send.
    pub fn accept(&self, Arrival { incoming, route }: Arrival, max_message: usize) -> Connection {
        let connecting = async { incoming.await.ok() };
        let (connection, task) =
            Connection::new(connecting, max_message, (route, self.connections.clone()));
        self.tasks.spawn(task);
        connection
    }

    pub fn connect(&self, host: &HostAddress, max_message: usize) -> Connection {
        let direct = (0..host.addresses.len()).filter(|_| self.socket.is_some());
        let direct =
            EndpointAddr::from_parts(host.key, direct.map(|it| TransportAddr::Custom(alias(it))));
        let relayed =
            (host.relay.as_ref()).map(|it| direct.clone().with_relay_url(it.url().clone().into()));
        let quic = self.quic.clone();
        let connecting = async move {
            let Some(relayed) = relayed else {
                return quic.connect(direct, PROTOCOL).await.ok();
            };
            if !direct.is_empty() {
                let attempt = quic.connect(direct, PROTOCOL);
                if let Ok(Ok(connection)) =
                    n0_future::time::timeout(DIRECT_HEAD_START, attempt).await
                {
                    return Some(connection);
                }
            }
            quic.connect(relayed, PROTOCOL).await.ok()
        };
        let (connection, task) = Connection::new(connecting, max_message, self.connections.clone());
        self.tasks.spawn(task);
        connection
    }
}

impl Drop for Endpoint {
    /// Its connections must have been dropped first.
    fn drop(&mut self) {
        self.tasks.close(&self.quic, || {
            self.socket.iter().for_each(Socket::allow_reading);
            Arc::strong_count(&self.connections) == 1
        });
    }
}

//! One machine's end of the network: its key and its socket.

use super::socket::{alias, Route, Socket};
use super::{congestion::FixedWindow, connection::Connection};
use crate::invitation::HostAddress;
use futures_util::FutureExt;
use iroh::endpoint::{presets, Incoming, IncomingAddr, PortmapperConfig, QuicTransportConfig};
use iroh::{EndpointAddr, PublicKey, SecretKey, TransportAddr};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::runtime::{Builder, Runtime};

/// The same in every release, so that another release can be told why it is refused.
const PROTOCOL: &[u8] = b"shadow-raiders";
/// Bytes that a peer may send before they have been read.
const RECEIVE_WINDOW: u32 = 256 << 10;
/// A longer step is a stall of our own.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// Real time for which a closing endpoint waits for its last messages to arrive.
const CLOSING_TIME: Duration = Duration::from_millis(400);

pub(in crate::lan) struct Endpoint {
    quic: iroh::Endpoint,
    socket: Socket,
    /// Each connection's task holds a clone.
    tasks: Arc<()>,
    runtime: Runtime,
}

/// An attempt to connect, from an address that has proved to be its sender's.
pub(in crate::lan) struct Arrival {
    incoming: Incoming,
    route: Route,
}

impl Arrival {
    pub fn address(&self) -> SocketAddr {
        *self.route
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
    pub fn listen(at: SocketAddr) -> io::Result<Self> {
        let socket = Socket::bind(at, &[])?;
        Self::new(socket, SecretKey::generate(), vec![PROTOCOL.into()])
    }

    /// A guest's, which accepts no connection and exchanges packets with `host` alone.
    pub fn toward(host: &HostAddress, key: SecretKey) -> io::Result<Self> {
        let first = host.addresses.first();
        let own: IpAddr = match first.ok_or(io::ErrorKind::AddrNotAvailable)?.ip() {
            ip if host.addresses.iter().all(|it| it.ip().is_loopback()) => ip,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = Socket::bind((own, 0).into(), &host.addresses)?;
        Self::new(socket, key, Vec::new())
    }

    fn new(socket: Socket, key: SecretKey, protocols: Vec<Vec<u8>>) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let builder = iroh::Endpoint::builder(presets::Minimal)
            .portmapper_config(PortmapperConfig::Disabled)
            .clear_ip_transports()
            .add_custom_transport(Arc::new(socket.clone()))
            .secret_key(key)
            .alpns(protocols)
            .transport_config(transport_config());
        let quic = runtime.block_on(builder.bind()).map_err(io::Error::other)?;
        Ok(Self {
            quic,
            socket,
            tasks: Arc::default(),
            runtime,
        })
    }

    pub fn key(&self) -> PublicKey {
        self.quic.id()
    }

    pub fn local_address(&self) -> io::Result<SocketAddr> {
        self.socket.local_address()
    }

    /// Takes in what has arrived. Returns how much of `elapsed` counts as passed.
    pub fn poll(&self, elapsed: Duration) -> Duration {
        let elapsed = elapsed.min(LONGEST_STEP);
        self.socket.allow_reading();
        self.flush();
        elapsed
    }

    /// Sends what is waiting.
    pub fn flush(&self) {
        // Each yield runs the tasks that are ready, and those that they wake.
        self.runtime.block_on(async {
            tokio::task::yield_now().await;
            tokio::task::yield_now().await;
        });
    }

    /// The attempts to connect that `has_room` lets through. The others get no answer, and their senders try again.
    pub fn next_arrival(&self, has_room: impl Fn(IpAddr) -> bool) -> Option<Arrival> {
        let _context = self.runtime.enter();
        loop {
            let incoming = self.quic.accept().now_or_never()??;
            let route = match incoming.remote_addr() {
                IncomingAddr::Custom(alias) => self.socket.route(&alias),
                _ => None,
            };
            match route.filter(|it| has_room(it.ip())) {
                None => incoming.ignore(),
                Some(route) if incoming.remote_addr_validated() => {
                    return Some(Arrival { incoming, route })
                }
                // A forged address cannot answer this, and so costs us nothing more.
                Some(_) => drop(incoming.retry()),
            }
        }
    }

    /// `max_message` is the longest message, in bytes, that the other end may send.
    pub fn accept(&self, Arrival { incoming, route }: Arrival, max_message: usize) -> Connection {
        let connecting = async { incoming.await.ok() };
        Connection::spawn(
            &self.runtime,
            connecting,
            max_message,
            (route, self.tasks.clone()),
        )
    }

    pub fn connect(&self, host: &HostAddress, max_message: usize) -> Connection {
        let routes = (0..host.addresses.len()).map(|it| TransportAddr::Custom(alias(it)));
        let (quic, address) = (
            self.quic.clone(),
            EndpointAddr::from_parts(host.key, routes),
        );
        let connecting = async move { quic.connect(address, PROTOCOL).await.ok() };
        Connection::spawn(&self.runtime, connecting, max_message, self.tasks.clone())
    }
}

impl Drop for Endpoint {
    /// Its connections must have been dropped first.
    fn drop(&mut self) {
        let (since, step) = (Instant::now(), Duration::from_millis(5));
        self.flush();
        while Arc::strong_count(&self.tasks) > 1 && since.elapsed() < CLOSING_TIME {
            std::thread::sleep(step);
            self.poll(step);
        }
        // This sends the last packets at once. Waiting for their acknowledgement could take seconds.
        let _ =
            (self.runtime).block_on(async { tokio::time::timeout(step, self.quic.close()).await });
    }
}

//! The UDP socket under QUIC.
//!
//! `iroh`'s own sockets tell every peer all of this machine's addresses, and send probes to any address that a peer
//! names. This one sends only to an address that the player named, or that has sent to it.

use iroh::endpoint::transports::{
    CustomEndpoint, CustomSender, CustomTransport, RecvInfo, Transmit,
};
use iroh_base::CustomAddr;
use n0_watcher::{Direct, Watchable};
use noq_udp::RecvMeta;
use std::io::{self, IoSliceMut};
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

const TRANSPORT_ID: u64 = u64::from_be_bytes(*b"SHADOWRD");
const MAX_ROUTES: usize = 256;
const DATAGRAMS_PER_POLL: usize = 512;

/// A peer's address. It stays in the socket's table for as long as a clone of it is held.
pub(super) type Route = Arc<SocketAddr>;

#[derive(Clone, Debug)]
pub(super) struct Socket {
    udp: Arc<UdpSocket>,
    state: Arc<Mutex<State>>,
    /// `iroh` asks for our own addresses, to advertise them. It stays empty.
    advertised: Watchable<Vec<CustomAddr>>,
}

#[derive(Debug, Default)]
struct State {
    /// `iroh` never forgets an address, so it is given indexes into this table, which are reused.
    routes: Vec<Route>,
    next_to_reuse: usize,
    /// A guest's socket hears its host alone.
    hears_strangers: bool,
    datagrams_left: usize,
    reader: Option<Waker>,
}

impl State {
    fn index_of(&mut self, sender: SocketAddr) -> Option<usize> {
        let known = self.routes.iter().position(|it| **it == sender);
        if known.is_some() || !self.hears_strangers {
            return known;
        }
        if self.routes.len() < MAX_ROUTES {
            self.routes.push(Arc::new(sender));
            return Some(self.routes.len() - 1);
        }
        let mut indexes = (self.next_to_reuse..)
            .take(MAX_ROUTES)
            .map(|it| it % MAX_ROUTES);
        let index = indexes.find(|&it| Arc::strong_count(&self.routes[it]) == 1)?;
        (self.routes[index], self.next_to_reuse) = (Arc::new(sender), index + 1);
        Some(index)
    }
}

/// What `iroh` knows the route at `index` by.
pub(super) fn alias(index: usize) -> CustomAddr {
    CustomAddr::from_parts(TRANSPORT_ID, &index.to_le_bytes())
}

impl Socket {
    /// With no `peers`, it hears anyone.
    pub fn bind(at: SocketAddr, peers: &[SocketAddr]) -> io::Result<Self> {
        let udp = UdpSocket::bind(at)?;
        udp.set_nonblocking(true)?;
        let state = State {
            routes: peers.iter().copied().map(Arc::new).collect(),
            hears_strangers: peers.is_empty(),
            ..Default::default()
        };
        Ok(Self {
            udp: udp.into(),
            state: Mutex::new(state).into(),
            advertised: Watchable::new(Vec::new()),
        })
    }

    pub fn local_address(&self) -> io::Result<SocketAddr> {
        self.udp.local_addr()
    }

    pub fn route(&self, alias: &CustomAddr) -> Option<Route> {
        let index = usize::from_le_bytes(alias.data().try_into().ok()?);
        self.state().routes.get(index).cloned()
    }

    /// Lets `iroh` read a bounded number of datagrams, so that a flood cannot hold up the game.
    pub fn allow_reading(&self) {
        let mut state = self.state();
        state.datagrams_left = DATAGRAMS_PER_POLL;
        state.reader.take().into_iter().for_each(Waker::wake);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl CustomTransport for Socket {
    fn bind(&self) -> io::Result<Box<dyn CustomEndpoint>> {
        Ok(Box::new(self.clone()))
    }
}

impl CustomEndpoint for Socket {
    fn watch_local_addrs(&self) -> Direct<Vec<CustomAddr>> {
        self.advertised.watch()
    }

    fn create_sender(&self) -> Arc<dyn CustomSender> {
        Arc::new(self.clone())
    }

    fn poll_recv(
        &mut self,
        context: &mut Context,
        buffers: &mut [IoSliceMut],
        metas: &mut [RecvMeta],
        senders: &mut [RecvInfo],
    ) -> Poll<io::Result<usize>> {
        let mut state = self.state();
        while state.datagrams_left > 0 {
            state.datagrams_left -= 1;
            match self.udp.recv_from(&mut buffers[0]) {
                Ok((length @ 1.., sender)) => {
                    if let Some(index) = state.index_of(sender) {
                        (metas[0].len, metas[0].stride) = (length, length);
                        senders[0] = RecvInfo::new(alias(index), None);
                        return Poll::Ready(Ok(1));
                    }
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => state.datagrams_left = 0,
                // Windows reports a datagram that is too large, or a peer's closed port, as a failed read.
                _ => {}
            }
        }
        state.reader = Some(context.waker().clone());
        Poll::Pending
    }
}

impl CustomSender for Socket {
    fn is_valid_send_addr(&self, alias: &CustomAddr) -> bool {
        alias.id() == TRANSPORT_ID
    }

    fn poll_send(
        &self,
        _: &mut Context,
        to: &CustomAddr,
        _: Option<&CustomAddr>,
        transmit: &Transmit,
    ) -> Poll<io::Result<()>> {
        if let Some(route) = self.route(to) {
            // A failed send is a lost packet, which QUIC repeats.
            let _ = self.udp.send_to(transmit.contents, *route);
        }
        Poll::Ready(Ok(()))
    }
}

#[test]
fn any_number_of_senders_fills_a_bounded_table_and_displaces_no_connection() {
    let socket = Socket::bind(([127, 0, 0, 1], 0).into(), &[]).unwrap();
    let hear = |port: u16| socket.state().index_of(([127, 0, 0, 1], port).into());
    let friend = hear(1).unwrap();
    let _connection = socket.route(&alias(friend));
    assert!((2..5000).all(|port| hear(port).is_some_and(|it| it != friend && it < MAX_ROUTES)));
    assert_eq!(hear(1), Some(friend));
}

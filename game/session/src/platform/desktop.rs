//! On the desktop, a party's tasks run on the game's own thread, and only while the game lets them.

use iroh::dns::DnsResolver;
use iroh::endpoint::{Builder, PortmapperConfig};
use iroh_relay::tls::{default_provider, CaTlsConfig};
use std::future::Future;
use std::io;
use std::net::IpAddr;
use std::time::{Duration, Instant};
use tokio::runtime::{self, Runtime};

/// Real time for which a closing endpoint waits for its last messages to arrive.
const CLOSING_TIME: Duration = Duration::from_millis(400);

pub(crate) struct Tasks(Runtime);

impl Tasks {
    pub fn new() -> io::Result<Self> {
        runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map(Self)
    }

    /// Opens an endpoint that has none of `iroh`'s own sockets.
    pub fn bind(&self, builder: Builder) -> io::Result<iroh::Endpoint> {
        // By default `iroh` also asks public name servers.
        let names = DnsResolver::builder()
            .with_system_defaults()
            .disable_fallback();
        let builder = builder
            .dns_resolver(self.within(|| names.build()))
            .portmapper_config(PortmapperConfig::Disabled)
            .clear_ip_transports();
        self.0.block_on(builder.bind()).map_err(io::Error::other)
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.0.spawn(task);
    }

    /// Calls `work`, which may start tasks and timers.
    pub fn within<T>(&self, work: impl FnOnce() -> T) -> T {
        let _context = self.0.enter();
        work()
    }

    pub fn run_ready(&self) {
        // Each yield runs the tasks that are ready, and those that they wake.
        self.0.block_on(async {
            tokio::task::yield_now().await;
            tokio::task::yield_now().await;
        });
    }

    /// Closes `quic` once `has_ended` says that its connections have.
    pub fn close(&self, quic: &iroh::Endpoint, has_ended: impl Fn() -> bool) {
        let (since, step) = (Instant::now(), Duration::from_millis(5));
        self.run_ready();
        while !has_ended() && since.elapsed() < CLOSING_TIME {
            std::thread::sleep(step);
            self.run_ready();
        }
        // This sends the last packets at once. Waiting for their acknowledgement could take seconds.
        let _ = (self.0).block_on(async { tokio::time::timeout(step, quic.close()).await });
    }
}

/// This machine's IPv4 addresses, those that are likeliest to work first.
pub(crate) fn own_addresses() -> Vec<IpAddr> {
    let mut networks = if_addrs::get_if_addrs().unwrap_or_default();
    networks.retain(|it| it.ip().is_ipv4() && !it.is_loopback());
    networks.sort_by_key(|it| (!it.is_oper_up(), it.is_link_local()));
    networks.iter().map(|it| it.ip()).collect()
}

/// Runs the future that `start` makes on a thread of its own. If no thread can be made, it is dropped.
pub(crate) fn run_in_background<F: Future<Output = ()>>(
    start: impl FnOnce() -> F + Send + 'static,
) {
    let _ = std::thread::Builder::new().spawn(|| Tasks::new().map(|it| it.0.block_on(start())));
}

/// It follows no redirect, so it talks only to the server that the player named.
pub(crate) fn http_client() -> Option<reqwest::Client> {
    let tls = CaTlsConfig::default()
        .client_config(default_provider())
        .ok()?;
    let builder = reqwest::Client::builder()
        .tls_backend_preconfigured(tls)
        .no_proxy();
    builder
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .ok()
}

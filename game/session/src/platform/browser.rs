//! In a browser, tasks run between frames, and there are no sockets but the one to the relay.

use futures_util::FutureExt;
use iroh::endpoint::Builder;
use std::future::Future;
use std::io;
use std::net::IpAddr;
use std::time::Duration;

/// Real time for which a closing endpoint waits for its last messages to arrive.
const CLOSING_TIME: Duration = Duration::from_secs(1);

pub(crate) struct Tasks;

impl Tasks {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn bind(&self, builder: Builder) -> io::Result<iroh::Endpoint> {
        // With no socket to open, binding has nothing to wait for.
        let bound = builder.bind().now_or_never();
        bound
            .ok_or(io::ErrorKind::WouldBlock)?
            .map_err(io::Error::other)
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        n0_future::task::spawn(task);
    }

    pub fn within<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn run_ready(&self) {}

    /// A page cannot wait, so `quic` is closed a moment later.
    pub fn close(&self, quic: &iroh::Endpoint, _has_ended: impl Fn() -> bool) {
        let quic = quic.clone();
        self.spawn(async move {
            n0_future::time::sleep(CLOSING_TIME).await;
            quic.close().await;
        });
    }
}

pub(crate) fn own_addresses() -> Vec<IpAddr> {
    Vec::new()
}

pub(crate) fn run_in_background<F: Future<Output = ()> + 'static>(start: impl FnOnce() -> F) {
    n0_future::task::spawn(start());
}

pub(crate) fn http_client() -> Option<reqwest::Client> {
    Some(reqwest::Client::new())
}

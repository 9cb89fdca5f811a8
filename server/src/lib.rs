//! The game's one server: the daily board, the relay for co-op, and the host of the browser build.
//!
//! `docs/server.md` describes the requests and the limits.

mod api;
mod clients;
mod limits;
pub mod marks;
pub mod proof;
mod prover;
mod relay;
mod site;
pub mod store;
pub mod testing;

pub use limits::{Limits, Rate};

use axum::{middleware, Router};
use clients::Clients;
use proof::Judge;
use prover::Prover;
use session::server_url::ServerUrl;
use shadow_raiders::Project;
use std::future::IntoFuture;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;
use store::Store;
use tokio::{net::TcpListener, runtime::Runtime};

pub struct Config {
    pub listen: SocketAddr,
    pub store: PathBuf,
    /// The assets that raids are replayed on.
    pub project: Project,
    /// The browser build.
    pub site: Option<PathBuf>,
    /// Takes a client's address from `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    pub limits: Limits,
    pub clock: Arc<dyn Fn() -> SystemTime + Send + Sync>,
}

impl Config {
    /// On a free loopback port, with no browser build.
    pub fn new(store: PathBuf, project: Project) -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            store,
            project,
            site: None,
            is_behind_proxy: false,
            limits: Limits::default(),
            clock: Arc::new(SystemTime::now),
        }
    }
}

/// It serves until it is dropped.
pub struct Server {
    address: SocketAddr,
    runtime: Runtime,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, Box<dyn std::error::Error>> {
        let site = site::routes(config.site.as_deref())?;
        let judge = Judge::new(config.project, config.limits)?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .enable_all()
            .build()?;
        let listener = runtime.block_on(TcpListener::bind(config.listen));
        let listener =
            listener.map_err(|error| format!("cannot listen on {}: {error}", config.listen))?;
        let clients = Arc::new(Clients::new(config.limits, config.is_behind_proxy));
        let board = api::Board {
            store: Store::open(&config.store)?.into(),
            rules: judge.rules(),
            prover: Prover::start(config.limits, move |claim, deadline| {
                judge.prove(claim, deadline)
            })?,
            uploads: tokio::sync::Semaphore::new(config.limits.uploads),
            clients: clients.clone(),
            limits: config.limits,
            clock: config.clock,
        };
        let routes = Router::new()
            .nest("/api", api::routes(board))
            .merge(relay::routes(config.limits))
            .merge(site)
            .layer(middleware::from_fn_with_state(
                clients.clone(),
                clients::admit,
            ));
        let address = listener.local_addr()?;
        let listener = axum::serve::ListenerExt::tap_io(listener, |it| drop(it.set_nodelay(true)));
        runtime.spawn(
            axum::serve(
                listener,
                routes.into_make_service_with_connect_info::<SocketAddr>(),
            )
            .into_future(),
        );
        runtime.spawn(clients.forget_idle());
        Ok(Self { address, runtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> ServerUrl {
        (format!("http://{}", self.address).parse()).expect("a socket's address is a server's")
    }

    /// Blocks until Ctrl+C. All that was acknowledged is stored already, so any other end is as safe.
    pub fn wait(self) -> std::io::Result<()> {
        self.runtime.block_on(tokio::signal::ctrl_c())
    }
}

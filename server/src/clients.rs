//! Tells clients apart by their addresses, and limits how often each may ask.

use crate::api::Refused;
use crate::limits::{Limits, Rate};
use axum::extract::{ConnectInfo, Request, State};
use axum::{http::HeaderMap, middleware::Next, response::Response};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use session::board::Refusal;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::{sync::Arc, time::Duration};

/// An IPv4 address, or the 64-bit prefix of an IPv6 one, since a household has all of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientId(IpAddr);

impl ClientId {
    fn of(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub struct Limiter(DefaultKeyedRateLimiter<ClientId>);

impl Limiter {
    fn new(rate: Rate) -> Self {
        Self(RateLimiter::keyed(
            Quota::per_minute(rate.a_minute).allow_burst(rate.at_once),
        ))
    }

    pub fn count(&self, client: ClientId) -> Result<(), Refusal> {
        self.0.check_key(&client).or(Err(Refusal::TooOften))
    }
}

pub struct Clients {
    requests: Limiter,
    pub reads: Limiter,
    pub writes: Limiter,
    is_behind_proxy: bool,
}

impl Clients {
    pub fn new(limits: Limits, is_behind_proxy: bool) -> Self {
        Self {
            requests: Limiter::new(limits.requests),
            reads: Limiter::new(limits.reads),
            writes: Limiter::new(limits.writes),
            is_behind_proxy,
        }
    }

    fn identify(&self, peer: IpAddr, headers: &HeaderMap) -> ClientId {
        // The proxy adds the last address. A client can write any before it.
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        ClientId::of(
            self.is_behind_proxy
                .then(forwarded)
                .flatten()
                .unwrap_or(peer),
        )
    }

    /// Never ends.
    pub async fn forget_idle(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            for limiter in [&self.requests, &self.reads, &self.writes] {
                limiter.0.retain_recent();
                limiter.0.shrink_to_fit();
            }
        }
    }
}

/// Counts the request, and gives it its [`ClientId`].
pub async fn admit(
    State(clients): State<Arc<Clients>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let client = clients.identify(peer.ip(), request.headers());
    clients.requests.count(client)?;
    request.extensions_mut().insert(client);
    let mut response = next.run(request).await;
    let nosniff = axum::http::HeaderValue::from_static("nosniff");
    response
        .headers_mut()
        .insert("x-content-type-options", nosniff);
    Ok(response)
}

#[test]
fn a_forwarded_address_counts_only_behind_a_proxy_and_only_the_last() {
    let id = |text: &str| ClientId::of(text.parse().unwrap());
    let mut headers = HeaderMap::new();
    headers.insert("x-forwarded-for", "192.0.2.1, 192.0.2.2".parse().unwrap());
    let seen = |is_behind_proxy| {
        Clients::new(Limits::default(), is_behind_proxy).identify([127, 0, 0, 1].into(), &headers)
    };
    assert_eq!(
        [seen(false), seen(true)],
        [id("127.0.0.1"), id("192.0.2.2")]
    );
    assert_eq!(id("2001:db8::1"), id("2001:db8::ffff:2"));
    assert_ne!(id("::ffff:192.0.2.1"), id("::ffff:192.0.2.2"));
}

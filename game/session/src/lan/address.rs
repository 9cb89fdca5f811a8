//! Parses the addresses that players type, and lists a host's own addresses.

use assets::{say, text::Phrase};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

pub const DEFAULT_PORT: u16 = 27_613;

/// Resolves a host's IP address or machine name, with or without `:PORT`.
pub fn host_address(text: &str) -> Result<SocketAddr, String> {
    find_host(text).map_err(|why| why.to_string())
}

pub fn find_host(text: &str) -> Result<SocketAddr, Phrase> {
    let text = text.trim();
    let found = match text.parse::<IpAddr>().is_ok() || !text.contains(':') {
        true => (text, DEFAULT_PORT).to_socket_addrs(),
        false => text.to_socket_addrs(),
    };
    // A host listens on IPv4 unless it is told otherwise.
    let found = found
        .ok()
        .and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.filter(|it| it.port() != 0).ok_or_else(|| {
        say!(
            "address-wrong",
            text = Phrase::verbatim(text),
            port = u32::from(DEFAULT_PORT)
        )
    })
}

/// Parses a listen address: `PORT` for all interfaces, or `ADDRESS:PORT` for one.
pub fn listening_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    let everywhere = text
        .parse()
        .map(|port: u16| (Ipv4Addr::UNSPECIFIED, port).into());
    everywhere
        .or(text.parse())
        .map_err(|_| "allowed: a port from 0 to 65535, or ADDRESS:PORT".to_owned())
}

/// What guests can type to reach a socket that is bound to `bound`.
pub(super) fn display_addresses(bound: SocketAddr) -> Vec<String> {
    let networks = if_addrs::get_if_addrs().unwrap_or_default();
    let mut own = Vec::from_iter(
        networks
            .iter()
            .map(|it| it.ip())
            .filter(|it| it.is_ipv4() && !it.is_loopback()),
    );
    if !bound.ip().is_unspecified() {
        own = vec![bound.ip()];
    } else if own.is_empty() {
        own.push(Ipv4Addr::LOCALHOST.into());
    }
    let spell = |ip: IpAddr| match bound.port() {
        DEFAULT_PORT => ip.to_string(),
        port => SocketAddr::new(ip, port).to_string(),
    };
    own.into_iter().map(spell).collect()
}

//! Where a host listens, and the addresses at which guests can reach it.

use crate::{invitation::MAX_ADDRESSES, platform::own_addresses};
use std::net::{Ipv4Addr, SocketAddr};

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

/// The addresses of a socket that is bound to `bound`. There is at least one.
pub(super) fn reachable_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut own = own_addresses();
    // A machine may have more interfaces than an invitation lists, such as those of its containers.
    own.truncate(MAX_ADDRESSES);
    if own.is_empty() {
        own.push(Ipv4Addr::LOCALHOST.into());
    }
    own.into_iter()
        .map(|ip| (ip, bound.port()).into())
        .collect()
}

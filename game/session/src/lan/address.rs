//! Where a host listens, and the addresses at which guests can reach it.

use crate::invitation::MAX_ADDRESSES;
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
    let networks = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = (networks.iter()).filter(|it| it.ip().is_ipv4() && !it.is_loopback());
    let mut own = Vec::from_iter(usable);
    // A machine may have more interfaces than an invitation lists, such as those of its containers.
    own.sort_by_key(|it| (!it.is_oper_up(), it.is_link_local()));
    let own = own.iter().map(|it| it.ip()).take(MAX_ADDRESSES);
    let mut own = Vec::from_iter(own);
    if own.is_empty() {
        own.push(Ipv4Addr::LOCALHOST.into());
    }
    own.into_iter()
        .map(|ip| (ip, bound.port()).into())
        .collect()
}

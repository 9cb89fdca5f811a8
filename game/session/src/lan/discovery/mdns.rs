//! Announces and finds games by multicast DNS. An announcement has the host's name and public key.

use super::FoundGame;
use crate::invitation::{HostAddress, MAX_ADDRESSES};
use crate::profile::Name;
use iroh::PublicKey;
use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;

const SERVICE: &str = "_shadow-raiders._udp.local.";
const NAME_KEY: &str = "name";
const HOST_KEY: &str = "key";
const MOST_FOUND: usize = 32;

/// Stops the mDNS thread and closes its sockets when dropped.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

/// Announces a game until dropped.
pub struct Announcer {
    _daemon: Daemon,
}

impl Announcer {
    pub fn start(host: &Name, key: PublicKey, port: u16) -> mdns_sd::Result<Self> {
        // DNS labels allow few characters, so the label is random and the player's name goes in a property.
        let label = format!("raid-{:08x}", rand::random::<u32>());
        let service = ServiceInfo::new(
            SERVICE,
            &label,
            &format!("{label}.local."),
            (),
            port,
            &[(NAME_KEY, host.as_str()), (HOST_KEY, &key.to_string())][..],
        )?;
        let daemon = Daemon(ServiceDaemon::new()?);
        daemon.0.register(service.enable_addr_auto())?;
        Ok(Self { _daemon: daemon })
    }
}

/// Searches for games until dropped.
pub struct GameFinder {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    found: BTreeMap<String, FoundGame>,
}

impl GameFinder {
    pub fn start() -> mdns_sd::Result<Self> {
        let daemon = Daemon(ServiceDaemon::new()?);
        Ok(Self {
            events: daemon.0.browse(SERVICE)?,
            _daemon: daemon,
            found: BTreeMap::new(),
        })
    }

    pub fn poll(&mut self) {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(it) if self.found.len() < MOST_FOUND => {
                    self.found
                        .extend(game_of(&it).map(|game| (it.fullname.clone(), game)));
                }
                ServiceEvent::ServiceRemoved(_, gone) => drop(self.found.remove(&gone)),
                _ => {}
            }
        }
    }

    pub fn found(&self) -> impl Iterator<Item = &FoundGame> {
        self.found.values()
    }
}

fn game_of(service: &ResolvedService) -> Option<FoundGame> {
    let mut ips = Vec::from_iter(service.get_addresses_v4());
    ips.sort_by_key(|ip| (ip.is_loopback(), *ip));
    let addresses = ips
        .iter()
        .take(MAX_ADDRESSES)
        .map(|&ip| (ip, service.port).into());
    let at = HostAddress {
        key: service.get_property_val_str(HOST_KEY)?.parse().ok()?,
        addresses: addresses.collect(),
        relay: None,
    };
    let host = Name::new(service.get_property_val_str(NAME_KEY).unwrap_or_default());
    (!ips.is_empty()).then_some(FoundGame { host, at })
}

//! The list of games on the local network, by multicast DNS.

use crate::profile::Name;
use mdns_sd::{Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;
use std::net::SocketAddr;

const SERVICE: &str = "_shadow-raiders._udp.local.";
const NAME_KEY: &str = "name";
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
    pub fn start(host: &Name, port: u16) -> mdns_sd::Result<Self> {
        // DNS labels allow few characters, so the label is random and the player's name goes in a property.
        let label = format!("raid-{:08x}", rand::random::<u32>());
        let service = ServiceInfo::new(
            SERVICE,
            &label,
            &format!("{label}.local."),
            (),
            port,
            &[(NAME_KEY, host.as_str())][..],
        )?;
        let daemon = Daemon(ServiceDaemon::new()?);
        daemon.0.register(service.enable_addr_auto())?;
        Ok(Self { _daemon: daemon })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FoundGame {
    pub host: Name,
    pub at: SocketAddr,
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
                    let ip = it
                        .get_addresses_v4()
                        .into_iter()
                        .min_by_key(|ip| (ip.is_loopback(), *ip));
                    let host = Name::new(it.get_property_val_str(NAME_KEY).unwrap_or_default());
                    self.found.extend(ip.map(|ip| {
                        (
                            it.fullname.clone(),
                            FoundGame {
                                host,
                                at: (ip, it.port).into(),
                            },
                        )
                    }));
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

//! What a host sends to a friend: where the game is, the host's key, and a secret that lets the holder in.

use crate::server_url::ServerUrl;
use assets::{display_in_english, say, text::Phrase};
use data_encoding::BASE32_NOPAD;
use iroh::PublicKey;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;
use subtle::ConstantTimeEq;
use url::form_urlencoded;

pub const DEFAULT_PORT: u16 = 27_613;
/// How many of its addresses a host lists.
pub(crate) const MAX_ADDRESSES: usize = 4;
const MAX_LENGTH: usize = 1000;
pub(crate) const LINK_KEY: &str = "join";
const LABEL: &str = "invitation:";

/// 128 random bits.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Secret([u8; 16]);

impl Secret {
    pub fn fresh() -> Self {
        Self(rand::random())
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// Where a host is, and the key that it must prove to have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostAddress {
    pub key: PublicKey,
    pub addresses: Vec<SocketAddr>,
    /// The server that passes packets on where no address works.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relay: Option<ServerUrl>,
}

impl HostAddress {
    /// The relay, or else the first address.
    pub fn label(&self) -> String {
        let direct = || self.addresses.first().map(SocketAddr::to_string);
        let relay = self.relay.as_ref().map(|it| it.host().to_owned());
        relay.or_else(direct).unwrap_or_default()
    }
}

/// As text it is `CODE@ADDRESS:PORT`, with commas between several addresses. The code is the key and the secret.
/// With a relay it is a link: the relay's address, `#join=`, and that text.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub host: HostAddress,
    pub(crate) secret: Secret,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InvitationError {
    /// An address alone, or any other text.
    NotOne,
    Damaged,
    Address(String),
}

impl InvitationError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NotOne => say!("invitation-not-one"),
            Self::Damaged => say!("invitation-damaged"),
            Self::Address(text) => say!(
                "address-wrong",
                text = Phrase::verbatim(text.escape_debug()),
                port = u32::from(DEFAULT_PORT)
            ),
        }
    }
}

display_in_english!(InvitationError);

impl std::error::Error for InvitationError {}

impl Invitation {
    /// The same invitation, for a host that is reached at another address, such as a forwarded port.
    pub fn through(mut self, address: SocketAddr) -> Self {
        self.host.addresses = vec![address];
        self
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let code = BASE32_NOPAD.encode(&[&self.host.key.as_bytes()[..], &self.secret.0].concat());
        let addresses = Vec::from_iter(self.host.addresses.iter().map(SocketAddr::to_string));
        if let Some(relay) = &self.host.relay {
            write!(f, "{relay}#{LINK_KEY}=")?;
        }
        match addresses.is_empty() {
            true => f.write_str(&code.to_lowercase()),
            false => write!(f, "{}@{}", code.to_lowercase(), addresses.join(",")),
        }
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    /// Ignores what copying adds: letter case, spaces and line breaks, quotes, a full stop, and the label.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > MAX_LENGTH {
            return Err(InvitationError::NotOne);
        }
        let text = String::from_iter(text.split_whitespace());
        let is_wrapping = |it: char| !it.is_ascii_alphanumeric();
        let text = text.trim_matches(is_wrapping);
        let label = text
            .get(..LABEL.len())
            .filter(|it| it.eq_ignore_ascii_case(LABEL));
        let text = &text[label.map_or(0, str::len)..];
        let (relay, text) = match text.split_once('#') {
            Some((site, fragment)) => {
                let mut pairs = form_urlencoded::parse(fragment.as_bytes());
                let value = pairs.find(|it| it.0.eq_ignore_ascii_case(LINK_KEY));
                let site = site.trim_start_matches(is_wrapping).parse().ok();
                let (site, value) = site.zip(value).ok_or(InvitationError::NotOne)?;
                (Some(site), value.1.to_lowercase())
            }
            None => (None, text.to_lowercase()),
        };
        let (code, addresses) = match text.split_once('@') {
            Some((code, addresses)) => (
                code,
                Vec::from_iter(addresses.split(',').take(MAX_ADDRESSES)),
            ),
            None if relay.is_some() => (&text[..], Vec::new()),
            None => return Err(InvitationError::NotOne),
        };
        let code = code.trim_matches(is_wrapping).to_uppercase();
        let (key, secret) = read_code(&code).ok_or(InvitationError::Damaged)?;
        // A host writes its link with numbers only, so opening one never looks up a name that it holds.
        let address = |text: &str| match relay {
            Some(_) => text.parse().or(Err(InvitationError::Damaged)),
            None => resolve(text),
        };
        let addresses = addresses
            .into_iter()
            .map(address)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            host: HostAddress {
                key,
                addresses,
                relay,
            },
            secret,
        })
    }
}

fn read_code(code: &str) -> Option<(PublicKey, Secret)> {
    let bytes = BASE32_NOPAD.decode(code.as_bytes()).ok()?;
    let (key, secret) = bytes.split_first_chunk()?;
    let key = PublicKey::from_bytes(key).ok()?;
    Some((key, Secret(secret.try_into().ok()?)))
}

/// An address or a machine's name, with or without `:PORT`.
fn resolve(text: &str) -> Result<SocketAddr, InvitationError> {
    let found = match text.parse::<IpAddr>().is_ok() || !text.contains(':') {
        true => (text, DEFAULT_PORT).to_socket_addrs(),
        false => text.to_socket_addrs(),
    };
    // A host listens on IPv4 unless it is told otherwise.
    let found = (found.ok()).and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    (found.filter(|it| it.port() != 0)).ok_or_else(|| InvitationError::Address(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invitation() -> Invitation {
        let addresses = ["10.0.0.7:27613", "[::1]:99"].map(|it| it.parse().unwrap());
        let host = HostAddress {
            relay: None,
            key: iroh::SecretKey::from_bytes(&[7; 32]).public(),
            addresses: addresses.into(),
        };
        let secret = Secret([9; 16]);
        Invitation { host, secret }
    }

    #[test]
    fn it_reads_back_however_it_was_copied() {
        let text = invitation().to_string();
        for copy in [
            text.clone(),
            text.to_uppercase(),
            format!("Invitation: {text}\r\n"),
            format!("\u{feff}“{text}”."),
            format!("Invitation: `{text}`"),
            format!("{}\n  {}", &text[..40], &text[40..]),
            text.replace(":27613", ""),
        ] {
            assert_eq!(copy.parse(), Ok(invitation()), "{copy}");
        }
    }

    #[test]
    fn a_bare_address_a_cut_code_and_a_wrong_port_are_told_apart() {
        let text = invitation().to_string();
        let error = |text: &str| text.parse::<Invitation>().unwrap_err();
        assert_eq!(error("10.0.0.7:27613"), InvitationError::NotOne);
        assert_eq!(error(&text.repeat(20)), InvitationError::NotOne);
        assert_eq!(error(&text[8..]), InvitationError::Damaged);
        assert_eq!(
            error(&text.replace(":99", ":0")),
            InvitationError::Address("[::1]:0".into())
        );
    }
}

//! The address of a server, or of any site that has the browser build.

use assets::{display_in_english, say, text::Phrase};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use url::{Host, Url};

/// An `http` or `https` address that ends with `/`, and has no login, query or fragment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerUrl(Url);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NotAServerUrl;

impl NotAServerUrl {
    pub fn phrase(&self) -> Phrase {
        say!("server-wrong")
    }
}

display_in_english!(NotAServerUrl);

impl std::error::Error for NotAServerUrl {}

impl ServerUrl {
    pub const LONGEST: usize = 200;

    pub fn url(&self) -> &Url {
        &self.0
    }

    /// The address of `parts`, each of which is one segment of the path.
    pub fn join<'a>(&self, parts: impl IntoIterator<Item = &'a str>) -> Url {
        let mut url = self.0.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(parts);
        }
        url
    }

    /// Such as `example.org:8080`.
    pub fn host(&self) -> &str {
        self.0.authority()
    }
}

impl FromStr for ServerUrl {
    type Err = NotAServerUrl;

    /// Without a scheme it means `https`, except on this machine.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().split(['#', '?']).next().unwrap_or_default();
        let has_scheme = text.contains("://");
        let url = match has_scheme {
            true => Url::parse(text),
            false => Url::parse(&format!("https://{text}")),
        };
        let mut url = url.or(Err(NotAServerUrl))?;
        let is_local = match url.host().ok_or(NotAServerUrl)? {
            Host::Domain(name) => name == "localhost",
            Host::Ipv4(ip) => ip.is_loopback(),
            Host::Ipv6(ip) => ip.is_loopback(),
        };
        if is_local && !has_scheme {
            url.set_scheme("http").or(Err(NotAServerUrl))?;
        }
        let folder = url
            .path()
            .trim_end_matches("index.html")
            .trim_end_matches('/');
        url.set_path(&format!("{folder}/"));
        let has_login = !url.username().is_empty() || url.password().is_some();
        let is_web = ["http", "https"].contains(&url.scheme());
        let is_usable = is_web && !has_login && url.as_str().len() <= Self::LONGEST;
        is_usable.then_some(Self(url)).ok_or(NotAServerUrl)
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = NotAServerUrl;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<ServerUrl> for String {
    fn from(url: ServerUrl) -> Self {
        url.0.into()
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[test]
fn an_address_is_encrypted_unless_it_is_local_or_says_otherwise() {
    for (typed, meant) in [
        (" Example.ORG\n", Some("https://example.org/")),
        (
            "example.org/Game/index.html?x#y",
            Some("https://example.org/Game/"),
        ),
        ("LOCALHOST:8080", Some("http://localhost:8080/")),
        ("127.0.0.1:8080/", Some("http://127.0.0.1:8080/")),
        ("http://10.0.0.2:8080", Some("http://10.0.0.2:8080/")),
        ("https://bank.example@example.org", None),
        ("javascript:alert(1)", None),
        ("file:///etc", None),
        ("", None),
    ] {
        let read = typed.parse::<ServerUrl>().ok().map(|it| it.to_string());
        assert_eq!(read.as_deref(), meant, "{typed:?}");
    }
}

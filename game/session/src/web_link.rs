//! Links into the browser build. All that a link says is in its fragment, which a browser sends to nobody.

use crate::board::EntryId;
use crate::invitation::{Invitation, LINK_KEY};
use crate::server_url::ServerUrl;
use assets::{say, text::Phrase};
use base::{chance::Seed, FloorNumber};
use url::form_urlencoded;

const MAX_LENGTH: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum WebLink {
    /// Practice on a floor.
    Floor(FloorNumber, Option<Seed>),
    Join(Invitation),
    /// An entry of the daily board.
    Watch(EntryId),
}

impl WebLink {
    /// The link, into the build at `site`.
    pub fn at(&self, site: &ServerUrl) -> String {
        match self {
            Self::Floor(floor, None) => format!("{site}#floor={floor}"),
            Self::Floor(floor, Some(seed)) => format!("{site}#floor={floor}&seed={seed}"),
            Self::Join(invitation) => invitation.to_string(),
            Self::Watch(entry) => format!("{site}#watch={entry}"),
        }
    }

    /// What a page's address asks for. `None` if it has no key that the game knows.
    pub fn read(address: &str) -> Option<Result<Self, Phrase>> {
        let (_, fragment) = address.split_once('#')?;
        let damaged = || say!("link-damaged");
        if address.len() > MAX_LENGTH {
            return Some(Err(damaged()));
        }
        let value = |key: &str| {
            let mut pairs = form_urlencoded::parse(fragment.as_bytes());
            Some(pairs.find(|it| it.0.eq_ignore_ascii_case(key))?.1)
        };
        if value(LINK_KEY).is_some() {
            return Some(address.parse().map(Self::Join).or(Err(damaged())));
        }
        if let Some(entry) = value("watch") {
            return Some(
                entry
                    .parse()
                    .map(|it| Self::Watch(EntryId(it)))
                    .or(Err(damaged())),
            );
        }
        let seed = value("seed").map(|it| Seed::from_text(&it));
        let floor = value("floor")?.parse().or(Err(damaged()));
        Some(floor.map(|floor| Self::Floor(floor, seed)))
    }
}

#[test]
fn a_link_gives_back_its_floor_and_seed_and_anything_else_in_it_is_only_text() {
    let (site, floor) = ("example.org/game".parse().unwrap(), "2-3".parse().unwrap());
    for seed in [None, Some(Seed(7)), Some(Seed(u64::MAX))] {
        let link = WebLink::Floor(floor, seed);
        assert_eq!(WebLink::read(&link.at(&site)), Some(Ok(link)));
    }
    let markup = WebLink::Floor(floor, Some(Seed::from_text("<img src=x>")));
    assert_eq!(
        WebLink::read("x#FLOOR=2-3&seed=%3Cimg+src=x%3E"),
        Some(Ok(markup))
    );
    assert_eq!(WebLink::read("x#top"), None);
    for damaged in [
        "x#floor=../..",
        "x#join=abc",
        "x#watch=../../admin",
        &format!("x#floor=1-1&{:999}", ""),
    ] {
        assert_eq!(WebLink::read(damaged), Some(Err(say!("link-damaged"))));
    }
}

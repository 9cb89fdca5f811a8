//! A guest's end: it sends its intents, and plays the host's turns, checking each.

use super::events::{Desync, Disconnect, GuestEvent};
use super::handshake::{sanitize_kit, OwnFiles};
use super::intents::{sanitize_intent, SeatIntents};
use super::member::Member;
use super::message::{encode, Refusal, Roster, ToGuest, ToHost, Turn};
use super::start_raid::{RaidInvite, StartRaid};
use super::uplink::{Change, Stage, Ticket, Uplink};
use crate::invitation::HostAddress;
use crate::profile::{GuestPass, Name, RaidId};
use assets::{mods::ModLabel, say, text::Phrase, Assets};
use shadow_raiders::{Intent, Kit, Project, Raid, Seat, TICKS_PER_SECOND};
use std::{collections::VecDeque, sync::Arc, time::Duration};

/// A guest with more turns than this to play gives up.
const MAX_BEHIND: usize = 60 * TICKS_PER_SECOND as usize;
/// The same for messages other than turns, which can be large.
const MAX_OTHERS_BEHIND: usize = 16;
const MAX_PENDING: usize = 5 * TICKS_PER_SECOND as usize;
/// Turns that are held back, so that a late one does not stop the picture.
const BUFFERED_TURNS: usize = 2;
/// After so many drifts in one raid, the guest no longer returns by itself.
const MAX_DESYNCS: u32 = 3;
/// Results that a host may send beyond one for each raid that it has started.
const SPARE_RESULTS: u32 = 8;

enum Item {
    Start(Box<StartRaid>),
    Turn(Turn),
    Event(GuestEvent),
}

/// The raid under way.
struct GuestRaid {
    id: RaidId,
    /// Intents that were sent, and are in no turn that has been played.
    pending: VecDeque<Intent>,
    /// `None` until the host has begun.
    last_turn: Option<Turn>,
    /// The host has been told that it is loaded.
    is_ready: bool,
}

pub struct Guest {
    files: OwnFiles,
    player: (Name, Kit),
    has_handshake: bool,
    host_mods: Vec<ModLabel>,
    has_parted: bool,
    roster: Roster,
    inbox: VecDeque<Item>,
    raid: Option<GuestRaid>,
    desyncs: u32,
    /// The raids whose results have arrived, and how many more may.
    results: (Vec<RaidId>, u32),
    uplink: Uplink,
}

impl Guest {
    /// `pass` is the one that an earlier visit to this host left, if any.
    pub fn join(
        ticket: Ticket,
        pass: Option<&GuestPass>,
        project: &Project,
        assets: &Arc<Assets>,
        (name, kit): (Name, Kit),
    ) -> Result<Self, Phrase> {
        let failed = |why| say!("network-unusable", cause = Phrase::verbatim(why));
        Ok(Self {
            uplink: Uplink::open(ticket, pass, &name).map_err(failed)?,
            files: OwnFiles::new(project, assets),
            player: (name, sanitize_kit(kit, assets)),
            has_handshake: false,
            host_mods: Vec::new(),
            has_parted: false,
            roster: Roster::default(),
            inbox: VecDeque::new(),
            raid: None,
            desyncs: 0,
            results: (Vec::new(), SPARE_RESULTS),
        })
    }

    pub fn host(&self) -> &HostAddress {
        &self.uplink.pass.host
    }

    pub fn is_knocking(&self) -> bool {
        self.uplink.stage() == Stage::Knocking
    }

    pub fn is_reconnecting(&self) -> bool {
        self.uplink.stage() == Stage::Reconnecting
    }

    /// The mods that the host has on.
    pub fn host_mods(&self) -> &[ModLabel] {
        &self.host_mods
    }

    /// Empty until the host has taken this guest into the party.
    pub fn members(&self) -> &[Member] {
        &self.roster.members
    }

    pub fn own_seat(&self) -> Option<Seat> {
        self.roster.own_seat
    }

    /// Whether the bot is playing this guest's seat, and [`Self::return_to_raid`] would take it back.
    pub fn can_return(&self) -> bool {
        self.roster.can_return
    }

    pub fn round_trip(&self) -> Duration {
        self.uplink.connection.round_trip()
    }

    pub fn retune(&mut self, assets: &Arc<Assets>) {
        self.files.retune(assets);
    }

    /// What to go on the next raid as.
    pub fn set_player(&mut self, name: Name, kit: Kit) {
        let player = (name, sanitize_kit(kit, &self.files.assets));
        if player != std::mem::replace(&mut self.player, player.clone()) && self.has_handshake {
            self.send_hello();
        }
    }

    fn send_hello(&mut self) {
        let ((name, kit), key) = (self.player.clone(), self.files.handshake().key());
        self.send(&ToHost::Hello { key, name, kit });
    }

    fn send(&mut self, message: &ToHost) {
        self.send_bytes(encode(message));
    }

    pub(super) fn send_bytes(&mut self, bytes: Vec<u8>) {
        self.uplink.connection.send(bytes);
    }

    /// Takes in what has arrived during `elapsed`.
    pub fn poll(&mut self, elapsed: Duration) {
        let elapsed = self.uplink.endpoint.poll(elapsed);
        for bytes in self.uplink.connection.poll(elapsed) {
            self.handle_bytes(&bytes);
        }
        if self.has_parted {
            return;
        }
        match self.uplink.check(elapsed) {
            Some(Change::Lost) => {
                self.has_handshake = false;
                self.queue(Item::Event(GuestEvent::Lost(Vec::new())));
            }
            Some(Change::GaveUp(why)) => self.part(why),
            None => {}
        }
    }

    pub(super) fn handle_bytes(&mut self, bytes: &[u8]) {
        let Some(message) = serde_json::from_slice(bytes)
            .ok()
            .filter(|_| !self.has_parted)
        else {
            return;
        };
        let stage = self.uplink.stage();
        match message {
            ToGuest::Waiting if stage == Stage::Connecting => {
                self.uplink.set_stage(Stage::Knocking)
            }
            ToGuest::Handshake(hosts) if !self.has_handshake => {
                match self.files.handshake().difference(&hosts) {
                    Some(difference) => self.part(Disconnect::Refused(difference)),
                    None => {
                        (self.has_handshake, self.host_mods) = (true, hosts.mods);
                        self.send_hello();
                    }
                }
            }
            ToGuest::Refused(why @ (Refusal::NotInvited | Refusal::Removed)) => {
                self.part(Disconnect::ShutOut(why.phrase()))
            }
            ToGuest::Refused(why) => self.part(Disconnect::Refused(why.phrase())),
            ToGuest::Roster(roster)
                if self.has_handshake && roster.members.len() <= Seat::ALL.len() =>
            {
                self.roster = roster;
                if stage != Stage::Joined {
                    self.uplink.set_stage(Stage::Joined);
                    self.queue(Item::Event(GuestEvent::Joined(self.uplink.pass.clone())));
                }
            }
            ToGuest::StartRaid(start) if self.has_handshake => self.queue(Item::Start(start)),
            ToGuest::Turn(turn) if turn.intents.len() <= Seat::ALL.len() => {
                self.queue(Item::Turn(turn))
            }
            ToGuest::Result(result) if self.admits_result(result.raid) => {
                self.queue(Item::Event(GuestEvent::Result(result)))
            }
            ToGuest::Over => self.queue(Item::Event(GuestEvent::Over)),
            ToGuest::Farewell => self.part(Disconnect::Farewell),
            ToGuest::Closed => self.part(Disconnect::Closed),
            _ => {}
        }
    }

    /// A flood of made-up results would push the guest's own raids out of its history.
    fn admits_result(&mut self, raid: RaidId) -> bool {
        let (arrived, allowed) = &mut self.results;
        if !arrived.contains(&raid) && *allowed > 0 {
            *allowed -= 1;
            arrived.insert(0, raid);
            arrived.truncate(SPARE_RESULTS as usize);
        }
        arrived.contains(&raid)
    }

    fn queue(&mut self, item: Item) {
        let is_other = |it: &&Item| !matches!(it, Item::Turn(_));
        let is_crowded =
            is_other(&&item) && self.inbox.iter().filter(is_other).count() >= MAX_OTHERS_BEHIND;
        if is_crowded || self.inbox.len() >= MAX_BEHIND {
            self.inbox.clear();
            return self.part(Disconnect::LeftBehind);
        }
        self.inbox.push_back(item);
    }

    /// What has arrived is still played first, since it may hold the win.
    fn part(&mut self, why: Disconnect) {
        if !std::mem::replace(&mut self.has_parted, true) {
            self.inbox.push_back(Item::Event(GuestEvent::Parted(why)));
        }
    }

    /// Sends all that is waiting.
    pub fn flush(&mut self) {
        self.uplink.endpoint.flush();
    }

    /// `None` while a turn comes first.
    pub fn take_event(&mut self) -> Option<GuestEvent> {
        loop {
            if self.raid.is_some() && matches!(self.inbox.front(), Some(Item::Turn(_))) {
                return None;
            }
            match self.inbox.pop_front()? {
                Item::Turn(_) => {}
                Item::Event(GuestEvent::Over) => {
                    self.raid = None;
                    return Some(GuestEvent::Over);
                }
                Item::Event(GuestEvent::Lost(_)) => {
                    let pending = self.raid.take().map(|it| it.pending.into());
                    return Some(GuestEvent::Lost(pending.unwrap_or_default()));
                }
                Item::Event(event) => return Some(event),
                Item::Start(start) => {
                    self.raid = None;
                    self.files.reread_scenes();
                    return Some(match start.set_up(&self.files) {
                        Ok(invite) => GuestEvent::Begin(invite.into()),
                        Err(why) => GuestEvent::Parted(Disconnect::Refused(why)),
                    });
                }
            }
        }
    }

    /// Keeps the turns of this raid from now on. The host waits for [`Self::send_ready`].
    pub fn enter_raid(&mut self, invite: &RaidInvite) {
        if !invite.setup.is_suspended() {
            self.desyncs = 0;
        }
        self.results.1 = SPARE_RESULTS;
        self.raid = Some(GuestRaid {
            id: invite.raid,
            pending: VecDeque::new(),
            last_turn: None,
            is_ready: false,
        });
    }

    /// Tells the host, once, that the raid is loaded.
    pub fn send_ready(&mut self) {
        if let Some(raid) = self.raid.as_mut().filter(|it| !it.is_ready) {
            raid.is_ready = true;
            let ready = ToHost::Ready(raid.id);
            self.send(&ready);
        }
    }

    /// Tells the host that the result of `raid` is saved.
    pub fn confirm(&mut self, raid: RaidId) {
        self.send(&ToHost::Banked(raid));
    }

    /// Whether the first turn has been played.
    pub fn has_begun(&self) -> bool {
        self.raid.as_ref().is_some_and(|it| it.last_turn.is_some())
    }

    pub fn send_intent(&mut self, intent: Intent) {
        if let Some(raid) = self
            .raid
            .as_mut()
            .filter(|it| it.pending.len() < MAX_PENDING)
        {
            raid.pending.push_back(intent);
            self.send(&ToHost::Intent(intent));
        }
    }

    /// The intents that were sent and not yet played, oldest first.
    pub fn pending(&self) -> impl Iterator<Item = Intent> + '_ {
        self.raid.iter().flat_map(|it| it.pending.iter().copied())
    }

    /// How many turns to play, when real time has made `due` ticks due. A backlog is caught up gradually.
    pub fn turns_to_play(&self, due: u32) -> u32 {
        let backlog = self
            .inbox
            .len()
            .saturating_sub(due as usize + BUFFERED_TURNS);
        (due + backlog.div_ceil(4) as u32).min(TICKS_PER_SECOND)
    }

    /// The next tick's intents, if they have arrived.
    pub fn take_turn(&mut self) -> Option<SeatIntents> {
        let raid = self.raid.as_mut()?;
        let turn = match self.inbox.pop_front()? {
            Item::Turn(turn) => turn,
            other => {
                self.inbox.push_front(other);
                return None;
            }
        };
        raid.pending.drain(..turn.used.min(raid.pending.len()));
        let intent_of = |seat: Seat| turn.intents.get(seat as usize).copied().unwrap_or_default();
        let intents = Seat::ALL.map(|seat| Some(sanitize_intent(intent_of(seat))));
        raid.last_turn = Some(turn);
        Some(intents)
    }

    /// Call once that tick has run. After a drift, this guest is out of the raid until it returns.
    pub fn check(&mut self, raid: &Raid) -> Result<(), Desync> {
        let differs = |turn: &Turn| {
            turn.pulse != raid.pulse() || turn.digest.is_some_and(|it| it != raid.digest())
        };
        let Some(own) = self
            .raid
            .take_if(|it| it.last_turn.as_ref().is_some_and(differs))
        else {
            return Ok(());
        };
        let tick = raid.ticks();
        self.desyncs += 1;
        self.send(&ToHost::Drifted { raid: own.id, tick });
        Err(Desync(tick))
    }

    /// After a drift: asks for a snapshot, unless this raid has drifted too often. Returns whether it did.
    pub fn recover(&mut self) -> bool {
        let is_worth_it = self.desyncs <= MAX_DESYNCS;
        if is_worth_it {
            self.return_to_raid();
        }
        is_worth_it
    }

    pub fn return_to_raid(&mut self) {
        self.send(&ToHost::Return);
    }

    /// Stops playing the raid under way. If it has not ended, the bot plays on, and the result still comes.
    pub fn step_out(&mut self) {
        if let Some(raid) = self.raid.take() {
            self.send(&ToHost::StepOut(raid.id));
        }
    }
}

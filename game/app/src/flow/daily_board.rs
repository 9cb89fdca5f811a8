//! The game's dealings with the daily board: reading it, watching its raids, and posting scores.

use super::raids::{Origin, Raids};
use super::shared::Shared;
use crate::ui::{Board, BoardView, Browse, ScoreState, ScreenId, BOARD_ROWS};
use assets::{say, text::Phrase};
use base::chance::Digest;
use fyrox::plugin::PluginContext;
use session::board::{
    BoardPage, BoardQuery, Client, EntryId, Failure, Identity, Outbox, Pending, Receipt,
};
use session::replay::{rules_digest, Recording};
use session::{profile::Daily, server_url::ServerUrl};
use std::time::Duration;

#[derive(Default)]
pub(super) struct DailyBoard {
    pub view: BoardView,
    /// The digest of this game's assets, as of when the board was opened.
    own_rules: Option<Digest>,
    offset: u32,
    page: Option<Pending<BoardPage>>,
    recording: Option<Pending<Recording>>,
    /// The last raid that was cleared, while the player has not agreed to post it.
    unposted: Option<(Daily, Recording)>,
    /// Open while the player posts scores to this server, or a score is on its way there.
    sender: Option<Sender>,
    /// Set until no score is on its way, since that would arrive after the removal.
    is_removal_due: bool,
    removal: Option<Pending<()>>,
}

struct Sender {
    server: ServerUrl,
    identity: Identity,
    outbox: Outbox,
}

pub(super) fn execute(command: Board, shared: &mut Shared) -> Result<(), Phrase> {
    match command {
        Board::Open => open(shared),
        Board::TurnPage(by) => {
            let board = &mut shared.board;
            let total = board
                .view
                .page
                .iter()
                .flatten()
                .next()
                .map_or(0, |it| it.total);
            let pages = i64::from(total.div_ceil(BOARD_ROWS).max(1));
            let page = (i64::from(board.offset / BOARD_ROWS) + i64::from(by)).rem_euclid(pages);
            board.offset = page as u32 * BOARD_ROWS;
            request_page(shared);
        }
        Board::TurnDay(by) => show_day(shared.board.view.day.after(by), shared),
        Board::Watch(entry) => watch(entry, shared),
        Board::AgreeToPost => {
            let server = shared.server().ok_or(say!("choice-gone"))?;
            Identity::read_or_create(&shared.saves.folder, &server).map_err(Phrase::verbatim)?;
            shared.saves.settings.post_scores_to = Some(server);
            shared.screens.browse(Browse::Back);
            if let Some((day, recording)) = shared.board.unposted.take() {
                post(day, recording, shared);
            }
        }
        Board::StopPosting => stop_posting(shared),
        Board::RemoveEntries => {
            stop_posting(shared);
            shared.board.is_removal_due = true;
            shared.screens.browse(Browse::Back);
        }
        Board::ChooseServer => {
            let named = shared.server().map(|it| it.to_string()).unwrap_or_default();
            shared.screens.browse(Browse::Open(ScreenId::Server));
            named
                .chars()
                .for_each(|it| shared.screens.browse(Browse::Type(it)));
        }
        Board::SetServer => {
            let typed = shared
                .screens
                .top()
                .typed()
                .map(str::trim)
                .filter(|it| !it.is_empty());
            let server = typed.map(str::parse::<ServerUrl>).transpose();
            shared.saves.settings.server = server.map_err(|it| it.phrase())?;
            shared.forced_server = None;
            shared.screens.browse(Browse::Back);
            if shared.screens.id() == ScreenId::Daily {
                show_day(Daily::today(), shared);
            }
        }
    }
    Ok(())
}

pub(super) fn open(shared: &mut Shared) {
    shared.screens.browse(Browse::Open(ScreenId::Daily));
    shared.board.own_rules = None;
    shared
        .board
        .sender
        .iter_mut()
        .for_each(|it| it.outbox.hurry());
    show_day(Daily::today(), shared);
}

fn show_day(day: Daily, shared: &mut Shared) {
    let board = &mut shared.board;
    (
        board.view.day,
        board.view.page,
        board.view.has_other_rules,
        board.offset,
    ) = (day, None, false, 0);
    request_page(shared);
}

/// The player's key is sent only to a server that they post scores to.
fn request_page(shared: &mut Shared) {
    let player = open_sender(shared).map(|it| it.identity.key());
    let query = BoardQuery {
        offset: shared.board.offset,
        limit: Some(BOARD_ROWS),
        player,
    };
    shared.board.page = shared
        .server()
        .map(|it| Client(it).board(shared.board.view.day, query));
}

/// Downloads an entry's raid. It is shown when it has come.
pub(super) fn watch(entry: EntryId, shared: &mut Shared) {
    shared.board.recording = shared.server().map(|it| Client(it).recording(entry));
    shared.screens.toast(say!("page-loading"));
}

fn stop_posting(shared: &mut Shared) {
    open_sender(shared)
        .into_iter()
        .for_each(|it| it.outbox.clear());
    shared.saves.settings.post_scores_to = None;
}

/// `None` unless the player has agreed to post to the server in use. Only the game that has the profile open posts.
fn open_sender(shared: &mut Shared) -> Option<&mut Sender> {
    let agreed = shared
        .saves
        .settings
        .post_scores_to
        .as_ref()
        .filter(|_| shared.saves.is_open())?;
    let server = shared.server().filter(|it| it == agreed)?;
    if shared
        .board
        .sender
        .as_ref()
        .is_none_or(|it| it.server != server)
    {
        let identity = Identity::read_or_create(&shared.saves.folder, &server).map_err(|problem| {
            shared.saves.settings.post_scores_to = None;
            shared
                .screens
                .alert(say!("daily-not-posted"), vec![Phrase::verbatim(problem)]);
        });
        shared.board.sender = Some(Sender {
            identity: identity.ok()?,
            outbox: Outbox::open(&shared.saves.folder, &server),
            server,
        });
    }
    shared.board.sender.as_mut()
}

/// Puts a raid that was cleared in the outbox or, until the player agrees to that, holds it back.
pub(super) fn post(day: Daily, recording: Recording, shared: &mut Shared) {
    shared.board.view.last_score = Some(
        match open_sender(shared).map(|it| it.outbox.add(day, &recording)) {
            Some(Ok(())) => ScoreState::Sending,
            Some(Err(problem)) => ScoreState::Refused(Phrase::verbatim(problem)),
            None => {
                shared.board.unposted = Some((day, recording));
                ScoreState::Unposted
            }
        },
    );
}

/// Acts on the answers that have come. `seconds` is the real time since the last call.
pub(super) fn poll(seconds: f32, ctx: &mut PluginContext, raids: &mut Raids, shared: &mut Shared) {
    if let Some(page) = Pending::take(&mut shared.board.page) {
        let board = &mut shared.board;
        let own_rules = || rules_digest(&shared.files.assets.to_sources());
        let is_other = |it: &BoardPage| it.rules != *board.own_rules.get_or_insert_with(own_rules);
        board.view.has_other_rules = page.as_ref().is_ok_and(is_other);
        board.view.page = Some(page.map_err(|it| it.phrase()));
    }
    match Pending::take(&mut shared.board.recording) {
        // The player has started something else meanwhile.
        Some(Ok(_)) if raids.active.is_some() => {}
        Some(Ok(recording)) => {
            raids.try_to_start(Origin::Watch(recording.into()), ctx, shared);
        }
        Some(Err(why)) => shared
            .screens
            .alert(say!("raid-cannot-start"), vec![why.phrase()]),
        None => {}
    }
    send_scores(
        Duration::try_from_secs_f32(seconds).unwrap_or_default(),
        raids,
        shared,
    );
    remove_entries(shared);
}

fn send_scores(elapsed: Duration, raids: &Raids, shared: &mut Shared) {
    if open_sender(shared).is_none() {
        shared.board.sender.take_if(|it| !it.outbox.is_sending());
    }
    let name = &shared.saves.settings.name;
    let sender = shared.board.sender.as_mut();
    let answer = sender.and_then(|it| it.outbox.poll(elapsed, &it.identity, name));
    if shared.saves.settings.post_scores_to.is_none() {
        shared
            .board
            .sender
            .iter_mut()
            .for_each(|it| it.outbox.clear());
    }
    shared.board.view.waiting = shared
        .board
        .sender
        .as_ref()
        .map_or(0, |it| it.outbox.waiting());
    if let Some(answer) = answer {
        tell_of(answer, raids, shared);
    }
}

fn tell_of(answer: Result<Receipt, Failure>, raids: &Raids, shared: &mut Shared) {
    let is_on_card =
        shared.screens.id() == ScreenId::Result && matches!(raids.origin, Some(Origin::Daily(_)));
    let state = match answer {
        Err(why) if why.is_temporary() => ScoreState::Waiting(why.phrase()),
        Err(why) => ScoreState::Refused(why.phrase()),
        Ok(receipt) => ScoreState::Posted(receipt),
    };
    match &state {
        _ if is_on_card => {}
        ScoreState::Posted(it) => {
            (shared.screens).toast(say!(
                "daily-posted",
                rank = it.entry.rank,
                score = it.entry.score
            ));
            if shared.screens.id() == ScreenId::Daily {
                request_page(shared);
            }
        }
        // An alert would stop a raid.
        ScoreState::Refused(why) if raids.active.is_some() => shared.screens.toast(why.clone()),
        ScoreState::Refused(why) => shared
            .screens
            .alert(say!("daily-not-posted"), vec![why.clone()]),
        _ => {}
    }
    shared.board.view.last_score = Some(state);
}

fn remove_entries(shared: &mut Shared) {
    if shared.board.sender.is_none() && std::mem::take(&mut shared.board.is_removal_due) {
        let known = |server| Ok(Identity::read(&shared.saves.folder, &server)?.zip(Some(server)));
        match shared.server().map_or(Ok(None), known) {
            Ok(Some((identity, server))) => {
                shared.board.removal = Some(Client(server).remove(&identity))
            }
            Ok(None) => shared.screens.toast(say!("removal-done")),
            Err::<_, base::files::Problem>(problem) => shared
                .screens
                .alert(say!("removal-failed"), vec![Phrase::verbatim(problem)]),
        }
    }
    match Pending::take(&mut shared.board.removal) {
        Some(Ok(())) => {
            shared.screens.toast(say!("removal-done"));
            show_day(shared.board.view.day, shared);
        }
        Some(Err(why)) => shared
            .screens
            .alert(say!("removal-failed"), vec![why.phrase()]),
        None => {}
    }
}

//! The daily raid beside its board, and the dialogs about posting scores.

use crate::ui::board::{ScoreState, BOARD_ROWS};
use crate::ui::command::{Board, Browse, Start, Transfer};
use crate::ui::context::{Context, Platform};
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{BLOOD, BODY, GOLD, LEAD, MIST, SMALL, STRONG, TAG, TEAL};
use crate::ui::{screen_id::ScreenId, stealth::badges};
use assets::{say, text::Phrase};
use session::board::{BoardPage, Entry};
use session::profile::Daily;

const ROW_HEIGHT: f32 = 38.0;
/// Digits of a player's key that are shown, to tell two of one name apart.
const TAG_DIGITS: usize = 4;

pub(super) fn screen(context: &Context) -> Element {
    let today = text(STRONG, Phrase::verbatim(Daily::today())).color(MIST);
    let (raid, board) = (raid(context), board(context));
    let body = match context.viewport.is_portrait {
        true => context.two_panes(raid, board),
        false => row(14.0, [raid.width(330.0).tall(), board.grow().tall()]),
    };
    context.tabbed_card(say!("daily-title"), today, body, say!("back"))
}

fn raid(context: &Context) -> Element {
    let floor = context.floor_title(Daily::floor(context.assets));
    let warning =
        (context.board.has_other_rules).then(|| note(say!("daily-other-rules")).color(BLOOD));
    let waiting = context.board.waiting;
    let waiting = (waiting > 0).then(|| note(say!("daily-waiting", count = waiting)).color(GOLD));
    let advice = warning
        .or(waiting)
        .unwrap_or_else(|| note(say!("daily-advice")));
    let posting = context.server.map(|_| match context.posts_scores() {
        true => button(say!("daily-stop-posting"), Board::StopPosting),
        false => button(say!("daily-post"), Browse::Open(ScreenId::Consent))
            .disable(context.lockout.cloned()),
    });
    let removal = context
        .server
        .map(|_| button(say!("daily-remove"), Browse::Open(ScreenId::ConfirmRemoval)));
    let play = primary(say!("daily-play"), Start::Daily);
    column(
        8.0,
        [
            text(LEAD, floor).wrap(),
            advice,
            spacer(),
            name_button(context),
        ],
    )
    .with(server_button(context))
    .with(posting)
    .with(removal)
    .with([play])
}

pub(super) fn name_button(context: &Context) -> Element {
    let name = (context.settings.name.non_empty()).unwrap_or(say!("network-no-name"));
    button(
        say!("network-name", name = name),
        Browse::Open(ScreenId::Name),
    )
}

/// `None` in a browser, which knows only the site that served it.
pub(super) fn server_button(context: &Context) -> Option<Element> {
    let host = context.server.map_or(say!("network-no-name"), |it| {
        super::mods::shortened(it.host(), 24)
    });
    let button = button(say!("server-button", host = host), Board::ChooseServer);
    (context.platform == Platform::Desktop).then_some(button)
}

fn board(context: &Context) -> Element {
    let view = context.board;
    let turn = |label, by| button(label, Board::TurnDay(by)).size(56.0, 32.0);
    let is_today = (view.day >= Daily::today()).then(|| say!("daily-no-later-day"));
    let title = caption(say!("daily-board", date = Phrase::verbatim(view.day)));
    let days = [turn('«', -1), turn('»', 1).disable(is_today)];
    let head =
        row(8.0, [title, spacer()]).with(days.into_iter().filter(|_| context.server.is_some()));
    let message = |words| vec![spacer(), note(words).centre_lines(), spacer()];
    let lines = match &view.page {
        _ if context.server.is_none() => message(say!("daily-no-server")),
        None => message(say!("page-loading")),
        Some(Err(why)) => vec![
            spacer(),
            note(why).centre_lines(),
            button(say!("page-retry"), Board::TurnPage(0)).centre(),
            spacer(),
        ],
        Some(Ok(page)) if page.entries.is_empty() => message(say!("daily-empty")),
        Some(Ok(page)) => entries(context, page),
    };
    column(4.0, [head])
        .with(lines)
        .padding(12.0, 10.0)
        .skin(Skin::Well)
}

fn entries(context: &Context, page: &BoardPage) -> Vec<Element> {
    let shown = || page.entries.iter().take(BOARD_ROWS as usize);
    let own = page.own.as_ref();
    let line = |it: &Entry| line(context, it, own.is_some_and(|own| own.id == it.id));
    let elsewhere = own.filter(|own| shown().all(|it| it.id != own.id));
    let pages = page.total.div_ceil(BOARD_ROWS);
    let turn = |label, by| button(label, Board::TurnPage(by)).size(56.0, 32.0);
    let place = say!("page", page = page.offset / BOARD_ROWS + 1, pages = pages);
    let pager = row(
        12.0,
        [turn('«', -1), text(SMALL, place).color(MIST), turn('»', 1)],
    )
    .centre();
    let rest = [spacer()]
        .into_iter()
        .chain(elsewhere.map(line))
        .chain((pages > 1).then_some(pager));
    shown().map(line).chain(rest).collect()
}

/// Pressing it shows the raid.
fn line(context: &Context, entry: &Entry, is_own: bool) -> Element {
    let name = entry.name.non_empty().unwrap_or(say!("daily-nameless"));
    let tag = Phrase::verbatim(&entry.player.to_string()[..TAG_DIGITS]);
    let grade = badges(entry.grade, false).map(|it| context.art.icon(it.0, 22.0));
    let right = |words: Element, width| stack([words.align(1.0, 0.5)]).width(width);
    let parts = [
        right(text(SMALL, Phrase::verbatim(entry.rank)).color(GOLD), 50.0),
        row(5.0, [text(STRONG, name), text(TAG, tag).color(MIST)]).grow(),
        stack(grade).width(22.0),
        right(
            text(SMALL, clock(entry.seconds.round() as u32)).color(MIST),
            40.0,
        ),
        right(text(STRONG, Phrase::verbatim(entry.score)), 52.0),
    ];
    let watch = row(6.0, parts)
        .padding(8.0, 0.0)
        .skin(toggle_skin(is_own))
        .on(Board::Watch(entry.id));
    let link = button(say!("daily-link"), Transfer::CopyEntryLink(entry.id))
        .padding(2.0, 0.0)
        .width(64.0);
    row(4.0, [watch.grow(), link].map(|it| it.height(ROW_HEIGHT)))
}

/// What has become of the score, for the result card.
pub(super) fn score_state(context: &Context) -> Option<Element> {
    let (words, color) = match context
        .board
        .last_score
        .as_ref()
        .filter(|_| context.server.is_some())?
    {
        ScoreState::Unposted => {
            let post = button(say!("daily-post"), Browse::Open(ScreenId::Consent));
            return Some(post.height(34.0).disable(context.lockout.cloned()));
        }
        ScoreState::Sending => (say!("daily-sending"), MIST),
        ScoreState::Waiting(why) => (
            Phrase::sentences([why.clone(), say!("daily-sent-later")]),
            MIST,
        ),
        ScoreState::Posted(it) => (
            say!("daily-posted", rank = it.entry.rank, score = it.entry.score),
            TEAL,
        ),
        ScoreState::Refused(why) => (why.clone(), BLOOD),
    };
    Some(note(words).color(color).centre_lines())
}

pub(super) fn consent(context: &Context) -> Element {
    let host = Phrase::verbatim(context.server.map_or("", |it| it.host()));
    let buttons = [
        button(say!("consent-no"), Browse::Back).first(true),
        button(say!("consent-yes"), Board::AgreeToPost),
    ];
    let body = [
        text(BODY, say!("consent-text", host = host)).wrap(),
        name_button(context),
        row(10.0, buttons.map(|it| it.height(50.0).grow())),
    ];
    dialog(heading(say!("consent-title")), 500.0, body)
}

pub(super) fn confirm_removal() -> Element {
    let buttons = [
        button(say!("back"), Browse::Back).first(true),
        button(say!("removal-yes"), Board::RemoveEntries),
    ];
    let body = [
        text(BODY, say!("removal-text")).wrap().centre_lines(),
        row(10.0, buttons.map(|it| it.height(50.0).grow())),
    ];
    dialog(heading(say!("daily-remove")), 460.0, body)
}

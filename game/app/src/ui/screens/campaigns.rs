//! Choosing a difficulty, starting a campaign, and returning to an archived campaign.

use crate::ui::command::{Browse, Campaign, Transfer};
use crate::ui::context::Context;
use crate::ui::folder_listing::Sought;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{GOLD, LEAD, MIST, SMALL, STRONG};
use assets::{say, text::Phrase};
use session::profile::ArchivedCampaign;

const PER_PAGE: usize = 4;

pub(super) fn difficulty(context: &Context, page: Page) -> Element {
    let advice = note(say!("difficulty-advice")).centre_lines();
    let body = [
        choices(context, page, Campaign::SetDifficulty),
        advice,
        button(say!("back"), Browse::Back),
    ];
    dialog(heading(say!("difficulty")), 460.0, body)
}

pub(super) fn new_campaign(context: &Context, page: Page) -> Element {
    let advice = note(say!("campaign-advice"));
    let begin = column(
        10.0,
        [
            caption(say!("campaign-begin")),
            choices(context, page, Campaign::Begin),
            advice,
        ],
    );
    let (shown, pager) = page.paged(context.archived.len(), PER_PAGE);
    let archived = well(8.0, [caption(say!("campaign-go-back"))])
        .with(shown.map(|index| archived(context, index, &context.archived[index])))
        .with(
            context
                .archived
                .is_empty()
                .then(|| note(say!("campaign-none-kept"))),
        )
        .with([spacer()])
        .with(pager);
    let transfers = [
        button(say!("save-export"), Transfer::ExportSave).disable(context.lockout.cloned()),
        button(
            say!("file-open"),
            Transfer::ChooseFile(Sought::SaveOrRecording),
        ),
    ];
    let archived = archived.with([row(8.0, transfers.map(Element::grow))]);
    context.tabbed_card(
        say!("new-campaign"),
        stack([]),
        context.two_panes(begin, archived),
        say!("back"),
    )
}

fn choices(context: &Context, page: Page, choose: fn(usize) -> Campaign) -> Element {
    let ids = context.assets.difficulty_ids();
    let now = ids.iter().position(|it| it == context.profile.difficulty());
    let (shown, pager) = page.paged_from(now.unwrap_or(0), ids.len(), PER_PAGE);
    let choice = |index: usize| {
        let (assets, id, is_now) = (context.assets, &ids[index], now == Some(index));
        column(
            2.0,
            [
                text(LEAD, assets.difficulty_name(id)).color(GOLD),
                note(assets.description(id)),
            ],
        )
        .padding(16.0, 10.0)
        .skin(toggle_skin(is_now))
        .on(choose(index))
        .first(is_now)
    };
    column(8.0, shown.map(choice)).with(pager)
}

fn archived(context: &Context, index: usize, archived: &ArchivedCampaign) -> Element {
    let (title, facts) = match &archived.profile {
        Ok(profile) => (
            Phrase::dotted([
                say!("floor-number", floor = profile.next_floor(context.assets)),
                context.assets.difficulty_name(profile.difficulty()),
            ]),
            say!(
                "campaign-facts",
                raids = profile.figures().raids,
                power = profile.loadout().power(context.assets)
            ),
        ),
        Err(_) => (
            say!("campaign-unreadable"),
            Phrase::verbatim(archived.file.file_name().unwrap_or_default().display()),
        ),
    };
    let story = column(0.0, [text(STRONG, title), text(SMALL, facts).color(MIST)]);
    let refusal = archived.profile.as_ref().err().map(Phrase::verbatim);
    story
        .padding(14.0, 8.0)
        .skin(Skin::Button)
        .on(Campaign::Resume(index))
        .disable(refusal)
}

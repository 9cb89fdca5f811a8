//! The Mods screens: the installed mods, what one of them changes, and choosing a file to install.

use crate::ui::command::{Browse, Modding, Transfer};
use crate::ui::folder_listing::Sought;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{BLOOD, BODY, GOLD, MIST, SMALL, STRONG};
use crate::ui::{context::Context, screen_id::ScreenId};
use assets::{mods::Collision, mods::ModLabel, say, text::Phrase};
use base::files::Problem;
use fyrox::core::color::Color;
use session::mods::InstalledMod;
use std::path::Path;

const MODS_A_PAGE: usize = 5;
const CHANGES_A_PAGE: usize = 9;
const PROBLEMS_A_PAGE: usize = 3;
pub(super) const LONGEST_LINE: usize = 80;
const LONGEST_PROBLEM: usize = 260;

/// A problem in a mod that lies in `folder`, short enough for the screen.
pub(crate) fn brief(problem: &Problem, folder: &Path) -> Phrase {
    let file = problem
        .file
        .strip_prefix(folder)
        .unwrap_or(&problem.file)
        .to_owned();
    shortened(
        Problem {
            file,
            ..problem.clone()
        },
        LONGEST_PROBLEM,
    )
}

/// A stranger's text as one line of at most `most` letters.
pub(super) fn shortened(words: impl ToString, most: usize) -> Phrase {
    let words = words.to_string().replace(char::is_control, " ");
    Phrase::verbatim(match words.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words,
    })
}

pub(super) fn list(context: &Context, first: usize, page: Page) -> Element {
    let mods = &context.mods.mods;
    let (shown, pager) = page.paged_from(first, mods.len(), MODS_A_PAGE);
    let launched = Vec::from_iter(context.launched_mods.iter().map(|it| it.manifest.label()));
    let missing = context.profile.missing_mods();
    let advice = [
        Some(if mods.is_empty() {
            say!("mods-none")
        } else {
            say!("mods-order")
        }),
        (!launched.is_empty()).then(|| say!("mods-launched", mods = ModLabel::list(&launched))),
        (!missing.is_empty()).then(|| say!("refit-mods-missing", mods = ModLabel::list(&missing))),
    ];
    let body = column(6.0, [note(Phrase::sentences(advice.into_iter().flatten()))])
        .with(shown.map(|index| list_row(context, index, &mods[index])))
        .with([spacer()])
        .with(pager);
    let install = button(say!("mods-install"), Transfer::ChooseFile(Sought::Mod))
        .height(34.0)
        .first(mods.is_empty());
    context.tabbed_card(say!("mods"), install, body, say!("back"))
}

fn collisions_of<'a>(context: &Context<'a>, index: usize) -> impl Iterator<Item = &'a Collision> {
    (context.mods.collisions.iter()).filter(move |it| it.earlier == index || it.later == index)
}

fn list_row(context: &Context, index: usize, it: &InstalledMod) -> Element {
    let changes = it.opened().map_or(0, |it| it.changes.len());
    let changes = say!("mods-changes", count = changes);
    let (status, color) = match collisions_of(context, index).count() {
        _ if it.problems().is_some() => (say!("mods-broken"), BLOOD),
        0 => (changes, MIST),
        count => (
            Phrase::dotted([changes, say!("mods-collisions", count = count)]),
            GOLD,
        ),
    };
    let about = column(
        0.0,
        [
            text(STRONG, shortened(it.title(), LONGEST_LINE)),
            text(SMALL, status).color(color),
        ],
    );
    let about = about
        .padding(14.0, 6.0)
        .skin(Skin::Button)
        .on(Browse::Open(ScreenId::Mod(index)));
    let state = if it.is_on {
        say!("mods-on")
    } else {
        say!("mods-off")
    };
    let toggle = button_with(
        toggle_skin(it.is_on),
        text(STRONG, state),
        Modding::Toggle(index),
    );
    let is_last = index + 1 == context.mods.mods.len();
    let buttons = [
        toggle.first(index.is_multiple_of(MODS_A_PAGE)),
        button(say!("mods-raise"), Modding::Raise(index))
            .disable((index == 0).then(|| say!("mods-at-the-end"))),
        button(say!("mods-lower"), Modding::Lower(index))
            .disable(is_last.then(|| say!("mods-at-the-end"))),
    ];
    let [toggle, raise, lower] = buttons.map(|it| it.padding(4.0, 0.0).width(110.0));
    match context.viewport.is_portrait {
        true => column(4.0, [about, row(6.0, [toggle, spacer(), raise, lower])]).padding(0.0, 6.0),
        false => row(6.0, [toggle, about.grow(), raise, lower]),
    }
}

pub(super) fn details(context: &Context, index: usize, page: Page) -> Element {
    let Some(it) = context.mods.mods.get(index) else {
        return list(context, 0, page);
    };
    let manifest = it.opened().ok().map(|it| &it.files.manifest);
    let author = manifest
        .and_then(|it| it.author.as_ref())
        .map(|it| say!("mods-author", name = Phrase::verbatim(it)));
    let description = manifest
        .and_then(|it| it.description.as_ref())
        .map(Phrase::verbatim);
    let (lines, each) = match it.problems() {
        Some(problems) => {
            let folder = context.mods.folder();
            (
                Vec::from_iter(problems.0.iter().map(|it| (brief(it, &folder), BLOOD))),
                PROBLEMS_A_PAGE,
            )
        }
        None => (change_lines(context, index, it), CHANGES_A_PAGE),
    };
    let (shown, pager) = page.paged(lines.len(), each);
    let lines = lines[shown]
        .iter()
        .map(|(words, color)| text(SMALL, words).wrap().color(*color));
    let body = column(6.0, [text(STRONG, shortened(it.title(), LONGEST_LINE))])
        .with(author.map(note))
        .with(description.map(|it| text(BODY, it).wrap()))
        .with([well(4.0, lines).with([spacer()]).with(pager).grow()]);
    let remove = button(say!("mods-remove"), Modding::Remove(index)).height(34.0);
    context.tabbed_card(say!("mods"), remove, body, say!("back"))
}

/// Where the mod collides with others, and then all that it changes.
fn change_lines(context: &Context, index: usize, of: &InstalledMod) -> Vec<(Phrase, Color)> {
    let title = |index: usize| {
        Phrase::verbatim(
            context
                .mods
                .mods
                .get(index)
                .map(InstalledMod::title)
                .unwrap_or_default(),
        )
    };
    let collision = |it: &Collision| {
        let place = shortened(&it.place, LONGEST_LINE);
        let words = match it.later == index {
            true => say!("mods-wins", place = place, name = title(it.earlier)),
            false => say!("mods-loses", place = place, name = title(it.later)),
        };
        (words, GOLD)
    };
    let changes = of.opened().into_iter().flat_map(|it| &it.changes);
    let changes = changes.map(|it| (shortened(it, LONGEST_LINE), MIST));
    collisions_of(context, index)
        .map(collision)
        .chain(changes)
        .collect()
}

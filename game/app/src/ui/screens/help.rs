//! How to play, in pictures.

use super::settings::action_name;
use crate::ui::kit::*;
use crate::ui::parts::*;
use crate::ui::theme::{fade, BODY, GOLD, LEAD, MIST, SMALL};
use crate::{ui::context::Context, ui::screen_id::HelpTab};
use assets::{say, text::Phrase};
use base::grid::Vec2;
use session::input::Action;

/// A sprite sheet's name, a heading and the text.
type Lesson = (&'static str, Phrase, Phrase);

/// The sheet that is drawn beside a creature and its vision cone.
const SNEAKER: &str = "raider";

fn sneak() -> [Lesson; 4] {
    [
        (SNEAKER, say!("help-cones"), say!("help-cones-text")),
        (
            "mosswood_bush",
            say!("help-bushes"),
            say!("help-bushes-text"),
        ),
        ("icon_search", say!("help-chase"), say!("help-chase-text")),
        ("nest", say!("help-nests"), say!("help-nests-text")),
    ]
}

fn shadow() -> [Lesson; 4] {
    [
        ("lamp_torch", say!("help-light"), say!("help-light-text")),
        ("icon_lurk", say!("help-lurk"), say!("help-lurk-text")),
        ("tell_alarm", say!("help-alarm"), say!("help-alarm-text")),
        ("grade_ghost", say!("help-grades"), say!("help-grades-text")),
    ]
}

fn fight() -> [Lesson; 4] {
    [
        ("short_bow", say!("help-draw"), say!("help-draw-text")),
        ("icon_dagger", say!("help-stab"), say!("help-stab-text")),
        ("icon_dash", say!("help-dash"), say!("help-dash-text")),
        ("salve", say!("help-salve"), say!("help-salve-text")),
    ]
}

fn loot() -> [Lesson; 4] {
    [
        ("chest", say!("help-crack"), say!("help-crack-text")),
        ("timber", say!("help-timber"), say!("help-timber-text")),
        (
            "icon_skull",
            say!("help-corruption"),
            say!("help-corruption-text"),
        ),
        ("coin", say!("help-haul"), say!("help-haul-text")),
    ]
}

fn extract() -> [Lesson; 4] {
    [
        ("base", say!("help-build"), say!("help-build-text")),
        ("icon_pad", say!("help-call"), say!("help-call-text")),
        ("tower", say!("help-hold-out"), say!("help-hold-out-text")),
        ("icon_spikes", say!("help-leave"), say!("help-leave-text")),
    ]
}

pub(super) fn screen(context: &Context, tab: HelpTab) -> Element {
    let body = match tab {
        HelpTab::Sneak => lessons(context, sneak()),
        HelpTab::Shadow => lessons(context, shadow()),
        HelpTab::Fight => lessons(context, fight()),
        HelpTab::Loot => lessons(context, loot()),
        HelpTab::Extract => lessons(context, extract()),
        HelpTab::Controls => controls(context),
    };
    context.tabbed_card(say!("how-to-play"), stack([]), body, say!("back"))
}

fn lessons(context: &Context, lessons: [Lesson; 4]) -> Element {
    let [a, b, c, d] = lessons.map(|(sheet, title, lesson)| {
        let side = if context.art.sheets.size_of(sheet).max_element() > 40.0 {
            104.0
        } else {
            84.0
        };
        let picture = match sheet {
            SNEAKER => cone_picture(context),
            _ => stack([context.art.icon(sheet, side)]).width(104.0),
        };
        let words = column(
            6.0,
            [text(LEAD, title).color(GOLD), text(BODY, lesson).wrap()],
        );
        (row(14.0, [picture, words.grow()]).padding(16.0, 12.0))
            .skin(Skin::Well)
            .grow()
            .tall()
    });
    if context.viewport.is_portrait {
        column(12.0, [a, b, c, d])
    } else {
        column(12.0, [row(12.0, [a, b]).grow(), row(12.0, [c, d]).grow()])
    }
}

/// An illustration of a creature with its vision cone, and a raider just outside the cone.
fn cone_picture(context: &Context) -> Element {
    let eye = Vec2::new(22.0, 44.0);
    let rim = (0..=12u8).map(|step| eye + Vec2::from_angle(0.1 + 0.1 * f32::from(step)) * 84.0);
    let guards = context
        .assets
        .enemies
        .values()
        .filter(|it| it.rank_and_file);
    let first_guard = guards
        .min_by_key(|it| it.intro_step)
        .map(|it| context.art.sprite(it.sprite.as_str()));
    let mut shapes = vec![Shape::Polygon(
        [eye].into_iter().chain(rim).collect(),
        fade(GOLD, 0.45),
    )];
    shapes.extend(first_guard.map(|it| Shape::icon(it, eye - Vec2::Y * 14.0, 62.0)));
    shapes.push(Shape::icon(
        context.art.sprite(SNEAKER),
        Vec2::new(84.0, 18.0),
        54.0,
    ));
    canvas(shapes).size(104.0, 128.0)
}

fn controls(context: &Context) -> Element {
    let line = |action: Action| {
        let caps = context
            .caps(action)
            .map(|cap| stack(cap.map(keycap)).width(88.0));
        row(0.0, [text(BODY, action_name(action)), spacer()]).with(caps)
    };
    let head = [say!("keyboard"), say!("mouse"), say!("pad")]
        .map(|name| stack([caption(name).centre()]).width(88.0));
    let table = well(6.0, [row(0.0, [spacer()]).with(head)]).with(Action::all().map(line));
    let advice = [
        (say!("help-touch"), say!("help-touch-text")),
        (say!("action-ability"), say!("help-ability-text")),
        (say!("help-taps"), say!("help-taps-text")),
        (say!("pad"), say!("help-pad-text")),
    ];
    let advice =
        advice.map(|(title, advice)| column(4.0, [caption(title), text(BODY, advice).wrap()]));
    let rebind = text(SMALL, say!("help-rebind")).color(MIST);
    context.two_panes(table, well(10.0, advice).with([spacer(), rebind]))
}

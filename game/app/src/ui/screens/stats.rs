//! Shows how a change of gear would affect each stat, in units that players understand.

use crate::ui::kit::*;
use crate::ui::theme::{TextStyle, BLOOD, MIST, SMALL, STRONG, TAG};
use crate::{ui::context::Context, ui::parts::caption};
use assets::{say, text::Phrase, Assets};
use shadow_raiders::Loadout;

const MAX_EXPLAINED: usize = 3;

struct Stat {
    name: Phrase,
    value: f32,
    /// The value with its unit.
    shown: Phrase,
    meaning: Phrase,
}

fn stats(loadout: &Loadout, assets: &Assets) -> [Stat; 6] {
    let config = &assets.config;
    let stats = loadout.stats(assets);
    let weapon = loadout.weapon(assets);
    let speed = (1.0 + config.movement.speed_gain * stats.speed) * weapon.pace;
    let seen_from = 1.0 / (1.0 + config.stealth.stealth_gain * stats.stealth);
    type Unit = fn(f32) -> Phrase;
    let a_second: Unit = |it| say!("gauge-damage-value", number = it);
    let percent: Unit = |it| say!("percent", number = it);
    [
        (
            say!("gauge-damage"),
            stats.damage * weapon.dps(),
            a_second,
            say!("gauge-damage-meaning"),
        ),
        (
            say!("gauge-health"),
            config.player.base_hp + stats.health,
            |it| say!("health-points", number = it),
            say!("gauge-health-meaning"),
        ),
        (
            say!("gauge-crit"),
            100.0 * config.combat.crit_base + stats.crit,
            percent,
            say!("gauge-crit-meaning"),
        ),
        (
            say!("gauge-speed"),
            100.0 * speed,
            percent,
            say!("gauge-speed-meaning"),
        ),
        (
            say!("gauge-stealth"),
            100.0 * (1.0 - seen_from),
            percent,
            say!("gauge-stealth-meaning"),
        ),
        (
            say!("gauge-power"),
            loadout.power(assets) as f32,
            Phrase::from,
            say!("gauge-power-meaning"),
        ),
    ]
    .map(|(name, value, unit, meaning)| {
        let value = (value * 10.0).round() / 10.0;
        Stat {
            name,
            value,
            shown: unit(value),
            meaning,
        }
    })
}

/// Compares the worn gear with `other`, whose column has the title `heading`. Stats that change are explained.
pub(super) fn table(context: &Context, heading: Phrase, other: &Loadout) -> Element {
    let cell = |content: Element| stack([content.align(1.0, 0.5)]).width(88.0);
    let head = [say!("piece-now"), heading, say!("piece-change")].map(|label| cell(caption(label)));
    let [now, then] = [context.profile.loadout(), other].map(|it| stats(it, context.assets));
    let bold = TextStyle {
        size: SMALL.size,
        ..STRONG
    };
    let mut explained = 0;
    let lines = now.into_iter().zip(then).map(|(now, then)| {
        let change = ((then.value - now.value) * 10.0).round() / 10.0;
        let shown = match change {
            _ if change > 0.0 => {
                text(bold, Phrase::signed("+", change)).color(context.good_color())
            }
            _ if change < 0.0 => text(bold, Phrase::signed("−", -change)).color(BLOOD),
            _ => text(bold, '–').color(MIST),
        };
        let cells = [text(SMALL, now.shown), text(bold, then.shown), shown];
        explained += usize::from(change != 0.0);
        let meaning = (change != 0.0 && explained <= MAX_EXPLAINED).then(|| {
            text(
                TextStyle {
                    size: TAG.size,
                    ..SMALL
                },
                now.meaning,
            )
            .color(MIST)
        });
        column(
            0.0,
            [row(0.0, [text(SMALL, now.name).grow()]).with(cells.map(cell))],
        )
        .with(meaning)
    });
    column(3.0, [row(0.0, [spacer()]).with(head)]).with(lines)
}

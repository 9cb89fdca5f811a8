//! A timeline of a boss's attacks: one lane per phase, showing one full cycle of that phase's attacks.

use crate::widgets::{palette::*, *};
use assets::{AssetKind, Assets, AttackDef, BossPhase, BossSettings};
use base::grid::Vec2;
use fyrox::core::color::Color;

const STAGES: [(&str, Color); 4] = [
    ("follows", GOLD),
    ("tell", ORANGE),
    ("lunge", RED),
    ("open", GREEN),
];

/// The duration in seconds of each of [`STAGES`], assuming a full-length lunge.
fn stages(attack: &AttackDef) -> [f32; 4] {
    let run = attack
        .lunge
        .as_ref()
        .map_or(0.0, |it| it.distance / it.speed);
    [attack.track, attack.tell, run, attack.recover]
}

pub fn draw(sketch: &mut Sketch, area: Area, assets: &Assets, boss: &BossSettings, atk: f32) {
    let room = sketch.card(area, "Its attacks, in seconds");
    let known = |phase: &BossPhase| {
        Vec::from_iter(
            phase
                .attacks
                .iter()
                .filter_map(|id| assets.attacks.get_key_value(id)),
        )
    };
    let round = |phase: &BossPhase| {
        known(phase)
            .iter()
            .map(|it| phase.pause + stages(it.1).iter().sum::<f32>())
            .sum()
    };
    let longest = boss.phase.iter().map(round).fold(1.0, f32::max);
    for (index, (name, colour)) in STAGES.into_iter().enumerate() {
        let at = room.min + Vec2::new(48.0 + 80.0 * index as f32, 8.0);
        sketch.fill(Area::around(at, 5.0), colour);
        sketch.caption(at + Vec2::X * 10.0, Anchor::Left, name);
    }
    let plot = Plot::bare(
        Area::new(room.min + Vec2::new(8.0, 14.0), room.max),
        0.0..longest,
        boss.phase.len() as f32,
    );
    plot.label_x_axis(sketch);
    for (lane, phase) in boss.phase.iter().rev().enumerate() {
        let (level, mut now) = (lane as f32, 0.0);
        sketch.caption(
            plot.at(0.0, level + 0.35) - Vec2::X * 6.0,
            Anchor::Right,
            format!("{:.0}%", 100.0 * phase.from),
        );
        sketch.fill(
            plot.bar(0.0..round(phase), level + 0.33..level + 0.37),
            GRID_LINE,
        );
        for (id, attack) in known(phase) {
            let start = now + phase.pause;
            now = start;
            for (seconds, (_, colour)) in stages(attack).into_iter().zip(STAGES) {
                sketch.fill(
                    plot.bar(now..now + seconds, level + 0.15..level + 0.55),
                    colour,
                );
                now += seconds;
            }
            sketch.words(
                plot.at(start, level + 0.55) - Vec2::Y * 9.0,
                Anchor::Left,
                &attack.name,
                12.0,
                INK,
            );
            let hint = format!(
                "{}: from {} to {} px, a tell of {} s, {} damage at most.\nClick to open it.",
                attack.name,
                attack.range.min,
                attack.range.max,
                attack.tell,
                format_number(atk * attack.power())
            );
            if let Some(path) = assets
                .path_of(AssetKind::Attack, id.as_str())
                .map(ToOwned::to_owned)
            {
                sketch.link(
                    plot.bar(start..now, level..level + 1.0),
                    hint,
                    move |state| state.select(&path),
                );
            }
        }
    }
}

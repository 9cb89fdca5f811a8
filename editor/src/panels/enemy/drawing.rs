//! Draws an enemy's sight cone and ranges to scale, and the floors where it appears.

use super::{chosen, parts::EnemyRole};
use crate::state::{EditorState, NO_ASSETS};
use crate::widgets::{palette::*, *};
use assets::{Assets, EnemyDef, EnemyId};
use base::grid::{Vec2, TILE};
use lab::SweepTarget;
use shadow_raiders::commit_arc;
use std::f32::consts::PI;
use strum::IntoEnumIterator;

const KEY_WIDTH: f32 = 180.0;

pub fn sketch(state: &EditorState, size: Vec2) -> Sketch {
    let Some((assets, id, def)) = chosen(state) else {
        return Sketch::with_message(NO_ASSETS, size);
    };
    let (mut sketch, page) = (Sketch::default(), Area::sized(size).inset(4.0));
    let top = page.part([0.0, 0.0], [1.0, 0.7]);
    match &def.boss {
        Some(boss) => {
            let danger = state.preview.rung(assets).map_or(1.0, |it| it.danger);
            super::timeline::draw(
                &mut sketch,
                top,
                assets,
                boss,
                assets.config.enemy_scale.attack(def, danger),
            )
        }
        None => draw_ranges(&mut sketch, top, state, assets, def),
    }
    floors(
        &mut sketch,
        page.part([0.0, 0.7], [1.0, 1.0]),
        assets,
        id,
        def,
    );
    sketch
}

/// Draws the enemy's ranges, with the enemy at the centre and facing right.
fn draw_ranges(
    sketch: &mut Sketch,
    area: Area,
    state: &EditorState,
    assets: &Assets,
    def: &EnemyDef,
) {
    let (config, combat) = (&assets.config, &assets.config.combat);
    let touch = def.radius + config.player.radius;
    let sight = if config.fog.sight_fairness {
        def.vis_r.min(config.fog.radius)
    } else {
        def.vis_r
    };
    let capped = if sight < def.vis_r {
        ", capped at yours"
    } else {
        ""
    };
    // Reach, facing, half-angle, colour, name and value.
    let mut wedges = vec![(
        sight,
        0.0,
        def.vis_a.to_radians() / 2.0,
        RED,
        "Its sight",
        format!("{sight} px, {}°{capped}", def.vis_a),
    )];
    if let Some(ranged) = &def.ranged {
        let arc = commit_arc(ranged, combat);
        wedges.push((
            ranged.range,
            0.0,
            arc,
            GOLD,
            "Commit arc",
            format!("{} px, {:.1}° each way", ranged.range, arc.to_degrees()),
        ));
    }
    if let Some(ears) = &def.hearing {
        wedges.push((
            ears.radius,
            0.0,
            PI,
            GOLD,
            "Its ears",
            format!("{} px", ears.radius),
        ));
    }
    if def.melee {
        let reach = touch + combat.mob_melee_gap;
        wedges.push((
            reach,
            0.0,
            combat.mob_melee_arc,
            ORANGE,
            "Its swat",
            format!("{reach} px"),
        ));
    }
    let stab = touch + combat.melee_reach;
    wedges.push((
        stab,
        PI,
        combat.auto_backstab_arc,
        GREEN,
        "Your backstab",
        format!("{stab} px"),
    ));
    let rings = [
        (config.fog.radius, BLUE, "Your sight"),
        (combat.engage_range, TEAL, "You open fire"),
    ];

    let room = sketch.card(area, "Reach, to scale");
    sketch.title_note(room, format!("A square is a tile, {TILE} px."));
    let plot = Area::new(room.min + Vec2::X * KEY_WIDTH, room.max);
    let furthest = wedges
        .iter()
        .map(|it| it.0)
        .chain(rings.map(|it| it.0))
        .fold(TILE, f32::max);
    let tiles = (furthest / TILE + 0.1).ceil();
    let centre = plot.centre().round();
    let half = (plot.size().min_element() / 2.0).max(1.0);
    let scale = half / (tiles * TILE);
    for line in -tiles as i32..=tiles as i32 {
        let offset = (line as f32 * TILE * scale).round() + 0.5;
        for axis in [Vec2::X, Vec2::Y] {
            let middle = centre + axis * offset;
            sketch.path(
                &[middle - axis.perp() * half, middle + axis.perp() * half],
                1.0,
                with_alpha(GRID_LINE, 0.7),
            );
        }
    }

    let mut key = Vec::new();
    for (reach, facing, half_angle, colour, name, value) in wedges {
        let rim = Sketch::arc(centre, reach * scale, facing, half_angle.min(PI));
        sketch.fan(centre, &rim, with_alpha(colour, 0.28));
        sketch.path(&rim, 2.0, colour);
        if half_angle < PI {
            sketch.path(
                &[rim[0], centre, rim[rim.len() - 1]],
                1.0,
                with_alpha(colour, 0.6),
            );
        }
        key.push((colour, name, value));
    }
    for (radius, colour, name) in rings {
        sketch.ring(centre, radius * scale, 1.5, colour);
        key.push((colour, name, format!("{radius} px")));
    }
    for (sheet, at) in [
        (def.sprite.as_str(), centre),
        ("raider", centre + Vec2::X * config.fog.radius * scale),
    ] {
        if let Some(sprite) = state.art.sprite(sheet) {
            let reach = sprite.size.max_element() / 2.0 * scale;
            sketch.picture(at - Vec2::Y * reach * 0.3, reach, sprite);
        }
    }
    for (index, (colour, name, value)) in key.into_iter().enumerate() {
        let at = room.min + Vec2::new(6.0, 16.0 + index as f32 * 42.0);
        sketch.fill(Area::around(at, 5.0), colour);
        sketch.words(at + Vec2::X * 13.0, Anchor::Left, name, 14.0, INK);
        sketch.caption(at + Vec2::new(13.0, 17.0), Anchor::Left, value);
    }
}

fn floors(sketch: &mut Sketch, area: Area, assets: &Assets, id: &EnemyId, def: &EnemyDef) {
    let room = sketch.card(area, "Floors where it appears");
    let rungs: Vec<_> = assets.ladder().collect();
    let room = Area::new(room.min + Vec2::X * 8.0, room.max);
    let plot = Plot::bare(
        room,
        0.0..rungs.len() as f32,
        EnemyRole::iter().len() as f32,
    );
    let level = |lane: usize| (EnemyRole::iter().len() - 1 - lane) as f32;
    for (lane, role) in EnemyRole::iter().enumerate() {
        sketch.caption(
            plot.at(0.0, level(lane) + 0.5) - Vec2::X * 6.0,
            Anchor::Right,
            role.name(),
        );
    }
    for (index, rung) in rungs.iter().enumerate() {
        let (x, number) = (index as f32, rung.number);
        let mut roles = Vec::new();
        for (lane, role) in EnemyRole::iter().enumerate() {
            let is_played = role.applies(assets, id, rung);
            sketch.fill(
                plot.bar(x..x + 1.0, level(lane)..level(lane) + 1.0)
                    .inset(1.5),
                if is_played { RED } else { BACKGROUND },
            );
            roles.extend(is_played.then(|| role.name().to_lowercase()));
        }
        plot.label(sketch, x + 0.5, number);
        let scale = &assets.config.enemy_scale;
        let roles = if roles.is_empty() {
            "not met".to_owned()
        } else {
            roles.join(", ")
        };
        let hint = format!(
            "{number} {}: {roles}\nAs a creature here: {} health, {} attack",
            rung.floor.name,
            format_number(def.health_at(rung.danger) * scale.mob_hp_mult),
            format_number(scale.attack(def, rung.danger))
        );
        sketch.link(plot.strip(x..x + 1.0), hint, move |state| {
            state.preview.look_at(SweepTarget::Floor(number))
        });
    }
}

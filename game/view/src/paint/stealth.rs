//! Lamps, the patrol routes that a lurking raider sees, and what a creature has noticed.

use super::{actors::HEIGHT_IN_RADII, reactions::BADGE, tells::TOP, Painter};
use crate::atlas::Clip;
use crate::canvas::{rgb_of, Ink, Layer, Pose};
use crate::palette::{CALM, PORTAL, WARY};
use assets::Notice;
use base::grid::{Vec2, TILE};
use shadow_raiders::{Enemy, EnemyState, Presence};
use std::f32::consts::TAU;

/// The height of a lamp's flame, in pixels.
const FLAME_HEIGHT: f32 = 30.0;

impl Painter<'_> {
    pub(super) fn lamp_posts(&mut self) {
        let reach = self.config.light.snuff_reach;
        for lamp in self.raid.lamps() {
            let (at, known) = (lamp.body.at, self.known(lamp.body.at));
            let Some(def) = self
                .raid
                .assets()
                .lamps
                .get(&lamp.kind)
                .filter(|_| known > 0.0)
            else {
                continue;
            };
            let (sheet, offset) = (
                self.atlas.named(def.sprite.as_str()),
                lamp.body.id.0 as f32 % 16.0,
            );
            if lamp.is_out {
                let ink = Ink::SCENERY.lit(0.5);
                self.canvas
                    .sprite(Layer::Upright(at.y), sheet.frame(Clip::Die, 0), at, ink);
                continue;
            }
            let sprite = sheet.looped(Clip::Idle, self.clock + 0.37 * offset);
            self.canvas
                .sprite(Layer::Upright(at.y), sprite, at, Ink::PLAIN.faded(known));
            let halo = Ink::glow(rgb_of(&def.colour))
                .faded(known * (0.3 + 0.08 * self.pulse(1.9, offset)));
            self.glow(Layer::Air, at - Vec2::Y * FLAME_HEIGHT, 36.0, halo);
            if self
                .raid
                .raiders()
                .any(|it| it.body.at.distance(at) < reach + TILE)
            {
                self.canvas
                    .dashed_ring((at, reach), 10.0, 0.0, 1.4, Ink::of(PORTAL).faded(0.8));
                self.canvas.arc(
                    Layer::Marks,
                    (at, reach),
                    TOP..TOP + TAU * lamp.snuffed,
                    4.0,
                    Ink::of(PORTAL),
                );
            }
        }
    }

    /// While the raider lurks: the way that each calm creature in sight is walking, and the rest of its round.
    pub(super) fn patrol_routes(&mut self) {
        let raid = self.raid;
        let is_shown =
            |it: &&Enemy| it.state() == EnemyState::Patrol && raid.presence(it) == Presence::Seen;
        for enemy in raid
            .enemies()
            .filter(|_| raid.viewer().is_lurking)
            .filter(is_shown)
        {
            let (ink, mut from) = (Ink::of(CALM).fogged(), self.position_of(enemy.body.id));
            // A creature that rests has no path, so its next leg is the first of its round.
            let next_legs = enemy.path().count().max(1);
            for (leg, to) in enemy.path().chain(enemy.round()).enumerate() {
                let (width, opacity, march) = if leg < next_legs {
                    (2.2, 0.9, 2.0 * self.clock)
                } else {
                    (1.3, 0.4, 0.0)
                };
                self.canvas
                    .dashes(Layer::Marks, [from, to], march, width, ink.faded(opacity));
                from = to;
            }
            for stop in enemy.path().last().into_iter().chain(enemy.round()) {
                self.canvas
                    .ring(Layer::Marks, (stop, 5.0), 1.6, ink.faded(0.7));
            }
        }
    }

    /// An eye beside a wary creature, a badge for what it has found, and a bell that fills as it reports.
    pub(super) fn suspicion(&mut self, enemy: &Enemy) {
        let (body, at, rules) = (
            &enemy.body,
            self.position_of(enemy.body.id),
            &self.config.evidence,
        );
        let head = at - Vec2::Y * (HEIGHT_IN_RADII * body.radius + 18.0);
        if enemy.is_wary() && self.raid.presence(enemy) != Presence::Echo {
            let eye = self.atlas.named(rules.wary_tell.as_str()).still();
            let pose = Pose::at(at + Vec2::new(body.radius + 9.0, -body.radius)).scaled(0.55);
            self.canvas.sprite(Layer::Air, eye, pose, Ink::PLAIN);
        }
        let Some(suspicion) = self.raid.suspicion(enemy) else {
            return;
        };
        if suspicion.reported.is_some() {
            self.badge(
                head + Vec2::X * 2.0 * BADGE,
                &self.config.alarm.sprite,
                suspicion.reported,
            );
        }
        let tell = match suspicion.what {
            _ if enemy.reaction().is_some() => return,
            Notice::Raider => return,
            Notice::Lamp => &rules.lamp_tell,
            _ => &rules.body_tell,
        };
        self.badge(head - Vec2::X * 2.0 * BADGE, tell, None);
        let ink = Ink::of(WARY).fogged().faded(0.7);
        self.canvas
            .dashes(Layer::Marks, [at, suspicion.at], 2.0 * self.clock, 1.6, ink);
    }
}

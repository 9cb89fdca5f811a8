//! Raiders, creatures, nests, wave mobs and infantry.

use super::Painter;
use crate::atlas::{Builtin, Clip, Sheet, Sprite};
use crate::canvas::{rgb, Ink, Layer, Pose};
use crate::palette::{seat_colour, BROOD, DANGER, FIRE, HEALTH, NIGHT, PEACE, PORTAL, ROT, WHITE};
use base::grid::{Tile, Vec2};
use glam::Vec3;
use shadow_raiders::{Body, Enemy, Engagement, Nest, Raider};

/// Below this speed, in pixels a second, a body is only being pushed and does not play its walk animation.
const WALKING: f32 = 12.0;
/// The wind-up animation starts this many seconds before a melee attack.
const SWAT_WINDUP: f32 = 0.25;
const CORPSE_FADE: f32 = 0.35;
const HIT_FLASH: f32 = 0.1;
/// The tint of a raider in shadow, and the scale of one who lurks.
const SHADOWED: Vec3 = Vec3::new(0.42, 0.5, 0.8);
const CROUCH: Vec2 = Vec2::new(1.08, 0.78);
/// A character's sprite is about this many body radii tall.
pub(super) const HEIGHT_IN_RADII: f32 = 3.0;
/// A stronger wave mob is drawn larger, up to this scale.
const LARGEST_VETERAN: f32 = 1.4;

impl Painter<'_> {
    /// Picks the frame for the states that all bodies share. `windup` is the wind-up's progress, from 0 to 1.
    fn body_frame(&self, sheet: &Sheet, body: &Body, windup: Option<f32>) -> Sprite {
        let own_clock = self.clock + body.id.0 as f32 % 64.0 * 0.37;
        if !body.is_alive() {
            sheet.once(Clip::Die, body.dead_for)
        } else if body.since_attack < sheet.duration(Clip::Attack) {
            sheet.once(Clip::Attack, body.since_attack)
        } else if let Some(share) = windup {
            sheet.at_progress(Clip::Windup, share)
        } else if self.frame.flashes && body.since_hit < sheet.duration(Clip::Flinch) {
            sheet.once(Clip::Flinch, body.since_hit)
        } else if body.since_hit < sheet.duration(Clip::Flinch) {
            sheet.frame(Clip::Flinch, u32::MAX)
        } else if body.velocity.length_squared() > WALKING * WALKING {
            sheet.looped(Clip::Move, own_clock)
        } else {
            sheet.looped(Clip::Idle, own_clock)
        }
    }

    fn corpse_opacity(&self, body: &Body) -> f32 {
        self.opacity_lasting(body, 0.0)
    }

    /// The opacity of a body that lies for at least this many seconds once it is dead.
    fn opacity_lasting(&self, body: &Body, seconds: f32) -> f32 {
        match body.is_alive() {
            true => 1.0,
            false => ((self.config.mob.corpse_time.max(seconds) - body.dead_for) / CORPSE_FADE)
                .clamp(0.0, 1.0),
        }
    }

    /// Draws a body with its shadow, and returns its pose.
    fn draw_body(&mut self, body: &Body, sprite: Sprite, ink: Ink, opacity: f32) -> Pose {
        self.draw_sized_body(body, sprite, ink, opacity, 1.0)
    }

    fn draw_sized_body(
        &mut self,
        body: &Body,
        sprite: Sprite,
        ink: Ink,
        opacity: f32,
        size: f32,
    ) -> Pose {
        let track = self.motion.of(body.id);
        let at = track.at(self.frame.alpha);
        let pose = Pose::at(at).scaled(size).mirrored(track.faces_left);
        let flash = (1.0 - body.since_hit / HIT_FLASH).max(0.0) * f32::from(self.frame.flashes);
        let layer = match body.is_alive() {
            true => Layer::Upright(at.y),
            false => Layer::Upright(at.y - body.radius),
        };
        self.shadow(at, body.radius, opacity);
        (self.canvas).sprite(
            layer,
            sprite,
            pose,
            ink.faded(opacity).whitened(0.45 * flash),
        );
        pose
    }

    fn health_bar(&mut self, body: &Body, ink: Ink) {
        if body.is_alive() && body.hp < body.max_hp {
            let above = Vec2::Y * (HEIGHT_IN_RADII * body.radius + 7.0);
            let size = Vec2::new(2.2 * body.radius, 3.0);
            (self.canvas).bar(self.position_of(body.id) - above, size, body.health(), ink);
        }
    }

    pub(super) fn raider(&mut self, raider: &Raider) {
        let sheet = self.atlas.builtin(Builtin::Raider);
        let (body, at) = (&raider.body, self.position_of(raider.body.id));
        let is_striking = body.since_attack < sheet.duration(Clip::Attack);
        let is_stabbing = raider.is_in_melee() || raider.target.is_none();
        let sprite = match raider.engagement {
            _ if !body.is_alive() => sheet.once(Clip::Die, body.dead_for),
            _ if raider.is_dashing() => sheet.looped(Clip::Dash, self.clock),
            _ if is_striking && is_stabbing => sheet.once(Clip::Stab, body.since_attack),
            _ if raider.is_drinking() => sheet.looped(Clip::Swig, self.clock),
            _ if is_striking || body.velocity != Vec2::ZERO => self.body_frame(sheet, body, None),
            _ if raider.cracking.is_some() => sheet.looped(Clip::Crack, self.clock),
            Engagement::Drawing(share) => sheet.at_progress(Clip::Draw, share),
            _ if raider.target.is_some() => sheet.frame(Clip::Draw, u32::MAX),
            _ => self.body_frame(sheet, body, None),
        };
        let is_hidden = self.raid.is_in_a_bush(body.at);
        self.ailments(body, &raider.ailments, 1.0);
        let colour = (!self.raid.setup().allies.is_empty()).then(|| rgb(seat_colour(raider.seat)));
        if let Some(colour) = colour {
            self.glow(Layer::Marks, at, 34.0, Ink::glow(colour).faded(0.45));
            self.canvas
                .ring(Layer::Marks, (at, 17.0), 2.6, Ink::of(colour));
            self.lamp(at, 150.0, WHITE.lerp(colour, 0.5) * 0.2);
        }
        let tint = colour.map_or(WHITE, |it| it.lerp(WHITE, 0.45));
        let ink = match self.raid.is_in_shadow(body.at) {
            true => Ink::of(tint * SHADOWED),
            false if is_hidden => Ink::of(tint * 0.7),
            false => Ink::LIT.lit(0.5).tinted(tint),
        };
        let sprite = match raider.is_lurking {
            true => Sprite {
                min: sprite.min * CROUCH,
                max: sprite.max * CROUCH,
                ..sprite
            },
            false => sprite,
        };
        let pose = self.draw_body(body, sprite, ink, 1.0);
        // A faint copy on top keeps the raider in view behind a bush, a tower or a crowd.
        if self.raid.phase().is_fight_on() && body.is_alive() {
            self.highlight(at, sprite, pose, colour.unwrap_or(PORTAL));
        }
        self.canvas.sprite(Layer::Air, sprite, pose, ink.faded(0.5));
        if raider.is_dashing() {
            for (behind, opacity) in [(0.04, 0.4), (0.08, 0.2)] {
                let echo = Pose::at(at - body.velocity * behind).mirrored(body.velocity.x < 0.0);
                (self.canvas).sprite(Layer::Marks, sprite, echo, Ink::glow(PEACE).faded(opacity));
            }
        }
        if raider.is_webbed() {
            let web = self.atlas.builtin(Builtin::WebSplat).still();
            let pose = Pose::at(at - Vec2::Y * 8.0).scaled(0.7);
            self.canvas
                .sprite(Layer::Air, web, pose, Ink::PLAIN.faded(0.85));
        }
    }

    /// Keeps the raider visible in a crowd: draws the sprite on top, with a white outline and a ring.
    fn highlight(&mut self, at: Vec2, sprite: Sprite, pose: Pose, colour: Vec3) {
        const RIM: f32 = 1.4;
        self.glow(
            Layer::Air,
            at - Vec2::Y * 16.0,
            52.0,
            Ink::of(NIGHT).faded(0.6),
        );
        self.canvas
            .ring(Layer::Air, (at, 19.0), 2.2, Ink::of(colour));
        for offset in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            self.canvas.sprite(
                Layer::Air,
                sprite,
                pose.moved(offset * RIM),
                Ink::PLAIN.whitened(1.0),
            );
        }
        self.canvas.sprite(Layer::Air, sprite, pose, Ink::PLAIN);
    }

    pub(super) fn enemies(&mut self) {
        for enemy in self.raid.enemies() {
            let body = &enemy.body;
            let opacity = self.motion.of(body.id).opacity
                * self.opacity_lasting(body, self.raid.body_time(enemy));
            if opacity == 0.0 || !self.is_on_screen(body.at) {
                continue;
            }
            let sheet = self.atlas.named(enemy.def.sprite.as_str());
            let sprite = match body.is_alive() && enemy.wakefulness() == 0.0 {
                true => sheet.looped(Clip::Sleep, self.clock),
                false => self.body_frame(sheet, &without_boss_flinch(enemy), self.windup_of(enemy)),
            };
            let ink = Ink::LIT.lit(0.5);
            let pose = self.draw_body(body, sprite, ink, opacity);
            if self.raid.grid().tile_at(body.at) == Tile::Bush {
                self.canvas
                    .sprite(Layer::Air, sprite, pose, ink.faded(0.5 * opacity));
            }
            if enemy.def.fire.is_some() && body.is_alive() {
                self.lamp(body.at, 70.0, FIRE * 0.5 * opacity);
            }
            if body.is_alive() {
                self.behaviour_marks(enemy, opacity);
            }
            if !enemy.is_in_a_boss_fight() {
                self.health_bar(body, Ink::of(DANGER).faded(opacity));
            }
            self.ailments(body, &enemy.ailments, opacity);
            self.affixes(enemy, opacity);
        }
    }

    fn windup_of(&self, enemy: &Enemy) -> Option<f32> {
        let charge = enemy
            .charge
            .map(|charge| charge.progress)
            .or(self.raid.wind_up(enemy))
            .or_else(|| enemy.reaction()?.wind_up);
        charge.or(swat_windup(enemy.next_swat()).filter(|_| enemy.has_eyes()))
    }

    pub(super) fn mobs_and_infantry(&mut self) {
        for mob in self.raid.wave_mobs() {
            if self.is_on_screen(mob.body.at) {
                let sheet = self.atlas.named(mob.def.sprite.as_str());
                let windup = mob
                    .charge
                    .map(|it| it.progress)
                    .or(swat_windup(mob.next_swat()));
                let sprite = self.body_frame(sheet, &mob.body, windup);
                let opacity = self.corpse_opacity(&mob.body);
                let size = mob.strength.health.powf(0.2).min(LARGEST_VETERAN);
                self.draw_sized_body(&mob.body, sprite, Ink::SCENERY.lit(0.7), opacity, size);
                if mob.is_hunter && mob.body.is_alive() {
                    let mark = self
                        .atlas
                        .named(self.config.defense.hunt.sprite.as_str())
                        .still();
                    let head = self.position_of(mob.body.id)
                        - Vec2::Y * (HEIGHT_IN_RADII * mob.body.radius * size + 16.0);
                    self.canvas
                        .sprite(Layer::Air, mark, Pose::at(head).scaled(0.7), Ink::PLAIN);
                }
                self.health_bar(&mob.body, Ink::of(DANGER));
                self.ailments(&mob.body, &mob.ailments, opacity);
            }
        }
        for body in self.raid.infantry().map(|soldier| &soldier.body) {
            let sprite = self.body_frame(self.atlas.builtin(Builtin::Infantry), body, None);
            self.draw_body(body, sprite, Ink::LIT.lit(0.7), self.corpse_opacity(body));
            self.health_bar(body, Ink::of(HEALTH));
        }
    }

    pub(super) fn nests(&mut self) {
        for nest in self.raid.nests() {
            let known = self.known(nest.body.at);
            if known > 0.0 {
                self.nest(nest, known);
                self.ailments(&nest.body, &nest.ailments, known);
            }
            let tell = nest.def.nest.as_ref().map_or(0.0, |settings| settings.tell);
            for birth in &nest.births {
                let done = 1.0 - birth.seconds_left() / tell.max(f32::EPSILON);
                let egg = self
                    .atlas
                    .builtin(Builtin::BirthTell)
                    .at_progress(Clip::Idle, done);
                let ink = Ink::of(BROOD).fogged();
                self.canvas
                    .sprite(Layer::Marks, egg, birth.at, Ink::PLAIN.fogged());
                let closing = (birth.at, 20.0 + 22.0 * (1.0 - done));
                self.canvas.dashed_ring(closing, 14.0, 2.0 * done, 1.8, ink);
                self.lamp(birth.at, 60.0, BROOD * 0.5 * done);
            }
        }
    }

    fn nest(&mut self, nest: &Nest, known: f32) {
        let (body, sheet) = (&nest.body, self.atlas.named(nest.def.sprite.as_str()));
        let sprite = match nest.is_woken {
            _ if !body.is_alive() => sheet.once(Clip::Die, body.dead_for),
            _ if body.since_hit < sheet.duration(Clip::Flinch) => {
                self.body_frame(sheet, body, None)
            }
            true if !nest.births.is_empty() => sheet.looped(Clip::Windup, self.clock),
            true => sheet.looped(Clip::Awake, self.clock),
            false => sheet.looped(Clip::Idle, self.clock),
        };
        let opacity = self.corpse_opacity(body);
        self.glow(
            Layer::Marks,
            body.at,
            4.5 * body.radius,
            Ink::of(ROT).fogged().faded(0.8 * opacity),
        );
        self.shadow(body.at, 1.4 * body.radius, opacity);
        let ink = Ink::SCENERY.lit(0.7).faded(opacity);
        self.canvas
            .sprite(Layer::Upright(body.at.y), sprite, body.at, ink);
        if body.is_alive() && nest.is_woken {
            self.lamp(body.at, 120.0, BROOD * (0.25 + 0.25 * self.pulse(1.5, 0.0)));
            let above = body.at - Vec2::Y * (HEIGHT_IN_RADII * body.radius);
            let ink = Ink::of(DANGER).faded(known);
            self.canvas
                .bar(above, Vec2::new(64.0, 5.0), body.health(), ink);
        }
    }
}

fn swat_windup(seconds_left: f32) -> Option<f32> {
    (seconds_left > 0.0 && seconds_left < SWAT_WINDUP).then(|| 1.0 - seconds_left / SWAT_WINDUP)
}

/// A copy of the body that hides a boss's flinches. A boss under fire would otherwise show no other animation.
fn without_boss_flinch(enemy: &Enemy) -> Body {
    let mut body = enemy.body;
    if enemy.is_in_a_boss_fight() {
        body.since_hit = f32::INFINITY;
    }
    body
}

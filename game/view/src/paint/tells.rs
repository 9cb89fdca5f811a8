//! Threat indicators. Each shape is drawn from the same value that the game rule uses.

use super::{actors::HEIGHT_IN_RADII, Painter};
use crate::atlas::Builtin;
use crate::canvas::{Ink, Layer, Pose};
use crate::palette::{CALM, DANGER, GOLD, HEALTH, PEACE, PORTAL, ROT, WARY, WHITE};
use base::grid::{heading, Vec2};
use shadow_raiders::{Enemy, EnemyState, Engagement, NoiseKind, Presence, Shooter};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Twelve o'clock, where gauges start.
pub(super) const TOP: f32 = -FRAC_PI_2;

impl Painter<'_> {
    pub(super) fn is_roused(&self, enemy: &Enemy) -> bool {
        enemy.alert() >= self.config.stealth.searching_from.max(f32::MIN_POSITIVE)
    }

    /// The raider's range ring: dashed at peace, filling while the bow is drawn, and toothed at war.
    /// There is none while the bow waits to be asked.
    pub(super) fn engage_ring(&mut self) {
        let raider = self.raid.viewer();
        if !raider.body.is_alive() {
            return;
        }
        let at = self.position_of(raider.body.id);
        if self.raid.phase().is_fight_on() {
            let ring = (at, self.config.defense.player_engage);
            self.canvas
                .halo(Layer::Marks, at, ring.1, 12.0, Ink::glow(PEACE).faded(0.12));
            return self
                .canvas
                .ring(Layer::Marks, ring, 1.3, Ink::of(PEACE).faded(0.5));
        }
        let is_idle = self.raid.bow_waits() && raider.engagement == Engagement::Peace;
        if is_idle
            || !self.config.ui.engage_ring
            || raider.target.is_some_and(|it| it.is_woken_nest)
        {
            return;
        }
        let ring = (at, self.config.combat.engage_range);
        match raider.engagement {
            Engagement::Peace => {
                let ink = Ink::of(PEACE).faded(0.5);
                self.canvas
                    .dashed_ring(ring, 16.0, 0.04 * self.clock, 1.3, ink);
            }
            Engagement::Drawing(share) => {
                self.canvas.dashed_ring(
                    ring,
                    16.0,
                    0.04 * self.clock,
                    1.3,
                    Ink::of(GOLD).faded(0.45),
                );
                self.canvas.arc(
                    Layer::Marks,
                    ring,
                    TOP..TOP + TAU * share,
                    3.2,
                    Ink::of(GOLD),
                );
            }
            Engagement::War => {
                let ink = Ink::of(DANGER).faded(0.5);
                self.canvas
                    .halo(Layer::Marks, at, ring.1, 14.0, ink.faded(0.25));
                self.canvas.ring(Layer::Marks, ring, 1.6, ink);
                for out in (0..24).map(|tooth| heading(TAU * tooth as f32 / 24.0)) {
                    let root = at + out * ring.1;
                    self.canvas
                        .line(Layer::Marks, root, root - out * 7.0, 1.6, ink);
                }
            }
        }
    }

    /// Draws the tells that go on top of the actors.
    pub(super) fn warnings(&mut self) {
        self.noise_rings();
        self.for_each_player(Self::target_mark);
        self.raid.shooters().for_each(|it| self.charge_lines(it));
        for enemy in self.raid.enemies().filter(|enemy| enemy.body.is_alive()) {
            match self.raid.presence(enemy) {
                Presence::Seen | Presence::Concealed => {
                    self.alert_icon(enemy);
                    self.reaction(enemy);
                    self.suspicion(enemy);
                }
                Presence::Echo => {
                    self.echo(enemy);
                    self.suspicion(enemy);
                }
                Presence::Unknown => {}
            }
        }
    }

    fn noise_rings(&mut self) {
        for ring in self.raid.noise_rings() {
            let left = 1.0 - ring.front / ring.radius.max(1.0);
            let (circle, opacity) = ((ring.at, ring.front), 0.15 + 0.6 * left);
            if ring.kind == NoiseKind::HunterStep {
                self.canvas
                    .dashed_ring(circle, 12.0, 0.0, 2.0, Ink::of(DANGER).faded(opacity));
            } else {
                let ink = Ink::PLAIN.faded(opacity);
                self.canvas
                    .halo(Layer::Marks, ring.at, ring.front, 16.0, ink.faded(0.22));
                self.canvas.ring(Layer::Marks, circle, 1.3, ink);
            }
        }
    }

    fn target_mark(&mut self) {
        let raider = self.raid.viewer();
        let Some(target) = raider.target.map(|it| it.id).or(raider.mark()) else {
            return;
        };
        let (colour, radius) = match raider.engagement {
            Engagement::Drawing(share) => (GOLD, 34.0 - 12.0 * share),
            _ => (WHITE, 22.0),
        };
        let at = self.position_of(target);
        for quarter in 0..4 {
            let start = 1.5 * self.clock + FRAC_PI_2 * quarter as f32;
            let ink = Ink::of(colour).faded(0.85);
            self.canvas
                .arc(Layer::Marks, (at, radius), start..start + 0.8, 1.8, ink);
        }
    }

    /// A shot's aim lines: dashed while the aim tracks, then solid and wide with a white core once it is locked.
    fn charge_lines(&mut self, enemy: Shooter) {
        let Shooter { charge, ranged, .. } = enemy;
        let at = self.position_of(enemy.body.id);
        let reach = ranged.reach(&self.config.combat);
        let red = Ink::of(DANGER);
        for along in enemy.lines().map(heading) {
            let end = at + along * self.raid.grid().cast(at, along, reach);
            if charge.is_frozen {
                let lane = (2.0 * ranged.shot_radius).max(6.0);
                self.canvas
                    .line(Layer::Marks, at, end, lane, red.faded(0.6));
                self.canvas.line(Layer::Marks, at, end, 2.0, Ink::PLAIN);
                // The cue to dodge must show through a crowd.
                self.canvas
                    .line(Layer::Air, at, end, 1.5, Ink::PLAIN.faded(0.5));
            } else {
                let march = 6.0 * self.clock;
                let ink = red.whitened(0.15 + 0.25 * charge.progress);
                self.canvas
                    .line(Layer::Marks, at, end, 5.0, Ink::of(ROT).faded(0.5));
                self.canvas.dashes(Layer::Marks, [at, end], march, 2.6, ink);
            }
        }
        let muzzle =
            at + heading(enemy.body.facing) * enemy.body.radius - Vec2::Y * enemy.body.radius;
        self.glow(
            Layer::Air,
            muzzle,
            8.0 + 16.0 * charge.progress,
            Ink::glow(WARY),
        );
    }

    /// The icon above a creature: a dagger if it can be backstabbed, `!` when locked on, `?` while it searches.
    fn alert_icon(&mut self, enemy: &Enemy) {
        let (body, at) = (&enemy.body, self.position_of(enemy.body.id));
        let mut people = self
            .raid
            .raiders()
            .filter(|it| it.seat == self.raid.viewer().seat || self.co_players.contains(&it.seat));
        let is_exposed = people.any(|it| it.stab_tells.contains(&body.id));
        let sign = match enemy.state() {
            _ if enemy.is_in_a_boss_fight() => return,
            _ if is_exposed => Builtin::Dagger,
            _ if enemy.alert() >= 1.0 => Builtin::Alert,
            _ if self.is_roused(enemy) => Builtin::Search,
            EnemyState::Investigate | EnemyState::Search => Builtin::Search,
            _ => return,
        };
        if is_exposed {
            let (combat, behind) = (&self.config.combat, body.facing + PI);
            let reach = combat.melee_reach + body.radius + self.raid.viewer().body.radius;
            let arc = behind - combat.auto_backstab_arc..behind + combat.auto_backstab_arc;
            let point = |step: u8| {
                at + heading(arc.start + (arc.end - arc.start) * f32::from(step) / 8.0) * reach
            };
            let rim: Vec<_> = (0..=8).map(point).collect();
            let ink = Ink::of(HEALTH);
            self.canvas.fan(
                Layer::Marks,
                at,
                &rim,
                reach,
                [ink.faded(0.0), ink.faded(0.45)],
            );
            self.canvas.arc(Layer::Marks, (at, reach), arc, 2.0, ink);
        }
        let bob = 3.0 * self.pulse(2.0, body.id.0 as f32 % 7.0);
        let above = at - Vec2::Y * (HEIGHT_IN_RADII * body.radius + 21.0 + bob);
        let icon = self.atlas.builtin(sign).still();
        self.canvas
            .sprite(Layer::Air, icon, Pose::at(above).scaled(0.8), Ink::PLAIN);
    }

    /// Marks a sensed but unseen creature: a dot with an expanding ring, fast and red if the creature is roused.
    fn echo(&mut self, enemy: &Enemy) {
        let at = self.position_of(enemy.body.id);
        let (colour, rate) = if self.is_roused(enemy) {
            (DANGER, 2.2)
        } else {
            (CALM, 0.7)
        };
        let age = (rate * self.clock + enemy.body.id.0 as f32 % 16.0 * 0.31).fract();
        self.glow(Layer::Air, at, 13.0, Ink::glow(colour).faded(0.35));
        self.canvas
            .disc(Layer::Air, at, 2.6, [Ink::of(colour).faded(0.85); 2]);
        if self.aids.shaped_tells && self.is_roused(enemy) {
            for arm in [Vec2::new(9.0, 9.0), Vec2::new(9.0, -9.0)] {
                self.canvas
                    .line(Layer::Air, at - arm, at + arm, 3.0, Ink::of(colour));
            }
        }
        let ink = Ink::of(colour).faded(0.7 * (1.0 - age));
        self.canvas
            .ring(Layer::Air, (at, 4.0 + 13.0 * age), 1.3, ink);
    }

    /// Every creature's body, facing and path, in the dark too.
    pub(super) fn debug_overlay(&mut self) {
        for enemy in self.raid.enemies().filter(|enemy| enemy.body.is_alive()) {
            let (body, at) = (&enemy.body, self.position_of(enemy.body.id));
            let ink = Ink::of(if self.is_roused(enemy) { WARY } else { PORTAL });
            let path: Vec<_> = [at].into_iter().chain(enemy.path()).collect();
            self.canvas.path(Layer::Air, &path, 1.5, ink);
            for &corner in &path[1..] {
                self.canvas.disc(Layer::Air, corner, 3.0, [ink; 2]);
            }
            self.canvas.ring(Layer::Air, (at, body.radius), 1.2, ink);
            let nose = at + heading(body.facing) * 1.6 * body.radius;
            self.canvas.line(Layer::Air, at, nose, 1.2, Ink::PLAIN);
        }
    }
}

//! The tell of a creature's reaction: its icon, what it is after, and where its deeds will land.

use super::{actors::HEIGHT_IN_RADII, tells::TOP, Painter};
use crate::canvas::{Ink, Layer, Pose};
use crate::palette::{GOLD, NIGHT, WARY};
use assets::{Deed, Go, Recipient, SpriteId};
use base::grid::{bearing, Cone, Vec2};
use shadow_raiders::{Enemy, ReactionView};
use std::f32::consts::TAU;

/// The radius of the disc behind the icon.
pub(super) const BADGE: f32 = 13.0;

impl Painter<'_> {
    pub(super) fn reaction(&mut self, enemy: &Enemy) {
        let (body, at) = (&enemy.body, self.position_of(enemy.body.id));
        if !enemy.loot().is_empty() {
            let pose = Pose::at(at + Vec2::new(-body.radius - 4.0, -body.radius)).scaled(0.6);
            self.canvas.sprite(
                Layer::Air,
                self.atlas.named("coin").still(),
                pose,
                Ink::PLAIN,
            );
        }
        let Some(view) = enemy.reaction() else { return };
        // The alert icon is straight above the head, so this one goes beside it.
        let badge = at + Vec2::new(-2.0 * BADGE, -HEIGHT_IN_RADII * body.radius - 18.0);
        self.badge(badge, view.reaction.tell, view.wind_up);
        if let Some(target) = view.target.filter(|_| view.reaction.go != Go::Away) {
            let ink = Ink::of(GOLD).fogged().faded(0.5);
            self.canvas
                .dashes(Layer::Marks, [at, target], 2.0 * self.clock, 1.4, ink);
        }
        if let Some(share) = view.wind_up {
            self.deed_areas(&view, at, share);
        }
    }

    /// An icon on a dark disc, with a ring that fills up to `share`.
    pub(super) fn badge(&mut self, at: Vec2, sheet: &SpriteId, share: Option<f32>) {
        self.canvas
            .disc(Layer::Air, at, BADGE, [Ink::of(NIGHT).faded(0.75); 2]);
        let icon = self.atlas.named(sheet.as_str()).still();
        let pose = Pose::at(at).scaled(1.7 * BADGE / icon.size().max_element().max(1.0));
        self.canvas.sprite(Layer::Air, icon, pose, Ink::PLAIN);
        if let Some(share) = share {
            self.canvas.arc(
                Layer::Air,
                (at, BADGE),
                TOP..TOP + TAU * share,
                3.0,
                Ink::of(WARY),
            );
        }
    }

    /// Marks the areas in which the deeds would hurt a raider.
    fn deed_areas(&mut self, view: &ReactionView, from: Vec2, share: f32) {
        let place = view.target.unwrap_or(from);
        let hostile = view
            .reaction
            .then
            .iter()
            .filter(|it| it.recipient() == Some(Recipient::Target));
        for area in hostile.filter_map(Deed::area) {
            let centre = if area.arc.is_some() { from } else { place };
            let cone = Cone::of_degrees(
                centre,
                bearing(place - from),
                area.arc.unwrap_or(360.0),
                area.radius,
            );
            crate::figure::draw_tell(self.canvas, cone, share, Some(self.raid.grid()));
        }
    }
}

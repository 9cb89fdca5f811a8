//! The animation that plays when a boon or an ability fires: a coloured shape and a rising icon.

use crate::canvas::{rgb_of, Canvas, Ink, Layer, Pose};
use crate::{atlas::Atlas, light::Lamp};
use assets::{Assets, Look, Origin, SpriteId};
use base::grid::{heading, Cone, Vec2};
use glam::Vec3;
use shadow_raiders::{EventKind, RaidEvent};

const SECONDS: f32 = 0.7;
const MAX_COUNT: usize = 24;
/// The radius for an effect that has no area, and the largest radius that is drawn.
const DEFAULT_RADIUS: f32 = 34.0;
const MAX_RADIUS: f32 = 260.0;

struct Flourish {
    origin: Origin,
    cone: Cone,
    look: Look,
    colour: Vec3,
    /// The icon and its slot in the row of visible icons. Of several from one source, only the first has an icon.
    icon: Option<(SpriteId, u8)>,
    age: f32,
}

#[derive(Default)]
pub(crate) struct Flourishes(Vec<Flourish>);

impl Flourishes {
    pub fn observe(&mut self, event: &RaidEvent, assets: &Assets) -> Option<()> {
        let (radius, arc, aim) = match event.what {
            EventKind::Invoked { radius, arc, aim } => (radius, arc, aim),
            EventKind::Chose { .. } | EventKind::Cursed { .. } => {
                (Some(2.0 * DEFAULT_RADIUS), None, 0.0)
            }
            _ => return None,
        };
        let origin = event.source.clone().filter(|_| self.0.len() < MAX_COUNT)?;
        let style = assets.style(&origin)?;
        let is_free = |place: &u8| {
            self.0
                .iter()
                .flat_map(|it| &it.icon)
                .all(|it| it.1 != *place)
        };
        let place = (0..u8::MAX).find(is_free)?;
        let is_first = self
            .0
            .iter()
            .all(|it| it.origin != origin || it.icon.is_none());
        // No icon for a hazard or a zone, whose sprite is the thing itself, or for an affix, whose icon is always shown.
        let icon = style
            .sprite
            .filter(|_| {
                is_first
                    && !matches!(
                        origin,
                        Origin::Hazard(_) | Origin::Zone(_) | Origin::Affix(_)
                    )
            })
            .map(|it| (it.clone(), place));
        let cone = Cone::of_degrees(
            event.at,
            aim,
            arc.unwrap_or(360.0),
            radius.unwrap_or(DEFAULT_RADIUS).min(MAX_RADIUS),
        );
        self.0.push(Flourish {
            cone,
            look: style.look,
            colour: rgb_of(style.colour),
            icon,
            age: 0.0,
            origin,
        });
        Some(())
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|it| it.age += seconds);
        self.0.retain(|it| it.age < SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas, atlas: &Atlas, lamps: &mut Vec<Lamp>) {
        for it in &self.0 {
            let (done, at) = (it.age / SECONDS, it.cone.at);
            it.draw_shape(canvas, done);
            lamps.push(Lamp {
                at,
                reach: it.cone.range + 40.0,
                colour: it.colour * 0.5 * (1.0 - done),
            });
            if let Some((icon, place)) = &it.icon {
                let pose =
                    Pose::at(at + Vec2::new(30.0 + 26.0 * f32::from(*place), -26.0 - 26.0 * done))
                        .scaled(0.8);
                canvas.sprite(
                    Layer::Air,
                    atlas.named(icon.as_str()).still(),
                    pose,
                    Ink::PLAIN.faded((3.0 * (1.0 - done)).min(1.0)),
                );
            }
        }
    }
}

impl Flourish {
    fn draw_shape(&self, canvas: &mut Canvas, done: f32) {
        const SPOKES: u8 = 12;
        let Cone {
            at,
            facing,
            half_angle,
            range,
        } = self.cone;
        let ink = Ink::of(self.colour).faded(1.0 - done * done);
        let grown = 1.0 - (1.0 - done).powi(3);
        let span = facing - half_angle..facing + half_angle;
        let point = |angle: f32, share: f32| at + heading(angle) * range * share;
        let angles = (0..SPOKES).map(|it| {
            (
                it,
                span.start + 2.0 * half_angle * (f32::from(it) + 0.5) / f32::from(SPOKES),
            )
        });
        match self.look {
            Look::Ring | Look::Closing => {
                let share = if self.look == Look::Ring {
                    grown
                } else {
                    1.0 - 0.8 * done
                };
                for (inner, width) in [(1.0, 3.5), (0.75, 1.5)] {
                    canvas.arc(
                        Layer::Air,
                        (at, range * share * inner),
                        span.clone(),
                        width,
                        ink,
                    );
                }
            }
            Look::Rays => angles.for_each(|(_, it)| {
                canvas.line(
                    Layer::Air,
                    point(it, 0.9 * done),
                    point(it, grown),
                    3.0,
                    ink,
                )
            }),
            Look::Bolts => angles.step_by(2).for_each(|(_, it)| {
                let knots = [
                    (0.0, 0.1),
                    (0.3, 0.4),
                    (-0.15, 0.55),
                    (0.14, 0.8),
                    (0.0, 1.0),
                ];
                canvas.path(
                    Layer::Air,
                    &knots.map(|(turn, share)| point(it + turn, share * grown)),
                    2.4,
                    ink,
                );
            }),
            Look::Swirl => angles.step_by(3).for_each(|(_, it)| {
                let arm = Vec::from_iter(
                    (2..=10u8)
                        .map(|step| f32::from(step) / 10.0)
                        .map(|share| point(it + 1.8 * share + 3.0 * done, share * grown)),
                );
                canvas.path(Layer::Air, &arm, 2.6, ink);
            }),
            Look::Motes => angles.for_each(|(index, it)| {
                let mote = point(it, grown * [1.0, 0.55, 0.8][usize::from(index % 3)])
                    - Vec2::Y * 22.0 * done;
                canvas.disc(Layer::Air, mote, 3.6, [ink; 2]);
            }),
        }
    }
}

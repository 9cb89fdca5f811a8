//! The warning marks of a boss's attack. They are computed from the attack's rules, so they always match what it hits.

use super::{strike::BossAttack, Stage};
use crate::scripts::shots::{fan, spiral};
use crate::{scripts::enemy::Enemy, world::World};
use assets::{AttackDef, Deed, Place, Tint};
use base::grid::{heading, Cone, Vec2, TILE};

#[derive(Clone, Copy, Debug)]
pub struct Mark<'a> {
    pub shape: MarkShape,
    pub colour: &'a Tint,
    /// Seconds until the area is hit or, for a lane, until the shot or the lunge starts.
    pub lands_in: f32,
    /// How much of the wait is over, from 0 to 1.
    pub share: f32,
    /// It still follows its target.
    pub is_tracking: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum MarkShape {
    Area(Cone),
    /// The path of a body or a shot of this radius.
    Lane {
        from: Vec2,
        to: Vec2,
        radius: f32,
        speed: f32,
    },
    /// A creature will appear.
    Arrival(Cone),
}

impl Enemy {
    /// The share of a boss's wind-up that is done.
    pub fn wind_up(&self, world: &World) -> Option<f32> {
        let Stage::Telling(strike) = &self.boss.as_ref()?.stage else {
            return None;
        };
        let def = world.assets.attacks.get(&strike.attack)?;
        Some(strike.age / (def.track + def.tell))
    }

    pub fn marks<'a>(&self, world: &'a World) -> Vec<Mark<'a>> {
        let strike = self
            .boss
            .as_ref()
            .and_then(|it| it.stage.strike())
            .filter(|it| it.age > 0.0 && self.body.is_alive());
        let Some((strike, def)) =
            strike.and_then(|it| Some((it, world.assets.attacks.get(&it.attack)?)))
        else {
            return Vec::new();
        };
        let left = (def.track + def.tell - strike.age).max(0.0);
        let mark = |(shape, later): (MarkShape, f32)| Mark {
            shape,
            colour: &def.colour,
            lands_in: left + later,
            share: strike.age / (strike.age + left + later),
            is_tracking: left > def.tell,
        };
        self.shapes(strike, def, world)
            .into_iter()
            .map(mark)
            .collect()
    }

    /// The attack's shapes, each with its delay in seconds after the tell ends.
    fn shapes(&self, strike: &BossAttack, def: &AttackDef, world: &World) -> Vec<(MarkShape, f32)> {
        let (from, aim) = (self.body.at, strike.aim);
        let end = from + heading(aim) * strike.run;
        let mut shapes = Vec::from_iter(
            strike
                .arrivals
                .iter()
                .map(|&at| (MarkShape::Arrival(Cone::all_round(at, TILE / 2.0)), 0.0)),
        );
        let lunge = def.lunge.as_ref();
        shapes.extend(lunge.filter(|it| it.power > 0.0).map(|it| {
            (
                MarkShape::Lane {
                    from,
                    to: end,
                    radius: self.body.radius,
                    speed: it.speed,
                },
                0.0,
            )
        }));
        let run_time = lunge.map_or(0.0, |it| strike.run / it.speed);
        let circle = |at, radius, later: f32| {
            (
                MarkShape::Area(Cone::all_round(at, radius)),
                run_time + later,
            )
        };
        for (rule, deed) in def
            .use_rules()
            .flat_map(|rule| rule.then.iter().map(move |deed| (rule, deed)))
        {
            let place = if rule.at == Place::Holder {
                end
            } else {
                strike.target
            };
            match *deed {
                Deed::Launch {
                    count,
                    spread,
                    speed,
                    range,
                    size,
                    ..
                } => shapes.extend(fan(aim, count, spread).map(|angle| {
                    let to = world.short_of_walls(place, heading(angle), range);
                    (
                        MarkShape::Lane {
                            from: place,
                            to,
                            radius: size,
                            speed,
                        },
                        run_time,
                    )
                })),
                Deed::Lob {
                    count,
                    spread,
                    speed,
                    fuse,
                    mark,
                    ..
                } => shapes.extend(fan(aim, count, spread).map(|angle| {
                    let lands = world.short_of_walls(end, heading(angle), end.distance(place));
                    circle(lands, mark, end.distance(lands) / speed + fuse)
                })),
                Deed::Barrage {
                    count,
                    scatter,
                    fuse,
                    gap,
                    mark,
                    ..
                } => shapes.extend(
                    spiral(place, aim, count, scatter, &world.grid)
                        .map(|(index, at)| circle(at, mark, fuse + gap * index)),
                ),
                Deed::Muffle { .. } => {}
                _ => shapes.extend(deed.area().map(|area| {
                    let at = if area.arc.is_some() { end } else { place };
                    (
                        MarkShape::Area(Cone::of_degrees(
                            at,
                            aim,
                            area.arc.unwrap_or(360.0),
                            area.radius,
                        )),
                        run_time,
                    )
                })),
            }
        }
        shapes
    }
}

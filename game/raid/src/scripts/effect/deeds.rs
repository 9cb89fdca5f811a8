//! Carries out a rule's actions, the `Deed`s in its `then` list.

use super::{familiar::Familiar, memory::RuleState};
use crate::actor::{Message, Order, Tick};
use crate::model::{ActorId, Affliction, Blow, Cause, EventKind, Faction, NoiseKind, RuleEvent};
use crate::scripts::shots::{fan, spiral, Flight, GroundEffect, Projectile};
use crate::world::{foes_in, World};
use assets::{Area, Deed, Subject};
use base::grid::{heading, Cone, Vec2};

/// One firing of one rule.
pub(crate) struct Firing<'a> {
    /// The holder's attack, with this rule added to its lineage.
    pub attack: Blow,
    pub place: Vec2,
    pub aim: f32,
    pub occasion: &'a RuleEvent,
    pub memory: &'a mut RuleState,
}

impl Firing<'_> {
    pub fn centre_of(&self, area: Area) -> Vec2 {
        if area.arc.is_some() {
            self.attack.from
        } else {
            self.place
        }
    }

    /// The point that a deed acts from, and its victims, up to this tick's limit.
    fn victims(&mut self, deed: &Deed, world: &World) -> (Vec2, Vec<(ActorId, Vec2)>) {
        let Some(area) = deed.area() else {
            let target = self.occasion.target.iter().filter(|_| self.memory.spend());
            return (self.attack.from, target.map(|it| (it.id, it.at)).collect());
        };
        let cone = self.cone_of(area);
        let reached = foes_in(cone, self.attack.side, world)
            .filter(|it| !self.occasion.spared.contains(&it.0));
        (
            cone.at,
            reached.take_while(|_| self.memory.spend()).collect(),
        )
    }

    fn hurt(&mut self, deed: &Deed, cause: Cause, power: f32, impact: f32, tick: &mut Tick) {
        let (from, mut victims) = self.victims(deed, tick.world);
        victims.extend(self.breakables(deed, tick.world));
        let blow = Blow {
            from,
            cause,
            damage: self.attack.damage * power,
            impact,
            ..self.attack.clone()
        };
        victims
            .into_iter()
            .for_each(|(id, _)| tick.hurt(id, blow.clone()));
    }

    /// The kegs and breakable cover in a deed's area. Either side can hit them.
    fn breakables(&mut self, deed: &Deed, world: &World) -> Vec<(ActorId, Vec2)> {
        let Some(cone) = deed.area().map(|it| self.cone_of(it)) else {
            return Vec::new();
        };
        let reached = world.board.breakables().filter(|it| {
            it.at.distance(cone.at) <= cone.range + it.radius
                && cone.spans(it.at - cone.at)
                && world.grid.reaches_tile(cone.at, it.at)
        });
        reached
            .map(|it| (it.id, it.at))
            .take_while(|_| self.memory.spend())
            .collect()
    }

    fn cone_of(&self, area: Area) -> Cone {
        Cone::of_degrees(
            self.centre_of(area),
            self.aim,
            area.arc.unwrap_or(360.0),
            area.radius,
        )
    }

    fn afflict(&self, whom: ActorId, affliction: Affliction, tick: &mut Tick) {
        tick.order(Order::Afflict(whom, affliction, self.attack.clone()));
    }

    pub fn perform(&mut self, deed: &Deed, tick: &mut Tick) {
        let (world, place, holder) = (tick.world, self.place, self.attack.by);
        match *deed {
            Deed::Damage {
                power,
                impact,
                harm,
                ..
            } => self.hurt(deed, harm.into(), power, impact, tick),
            Deed::Explode {
                power,
                radius,
                impact,
            } => {
                self.hurt(deed, Cause::Blast, power, impact, tick);
                if self.memory.spend() {
                    tick.report(place, EventKind::Exploded { radius });
                    if self.attack.side != Faction::Waves {
                        tick.noise(NoiseKind::Explosion, place);
                    }
                }
            }
            Deed::Status {
                ref status,
                seconds,
                on,
                ..
            } => {
                let victims = match on {
                    Subject::Holder => {
                        Vec::from_iter(self.memory.spend().then_some((holder, place)))
                    }
                    Subject::Target => self.victims(deed, world).1,
                };
                victims.into_iter().for_each(|(id, _)| {
                    self.afflict(id, Affliction::Status(status.clone(), seconds), tick)
                });
            }
            Deed::Web { seconds } => {
                let cause = self
                    .occasion
                    .hit
                    .and_then(|it| it.harm)
                    .unwrap_or_default()
                    .into();
                self.victims(deed, world)
                    .1
                    .into_iter()
                    .for_each(|(id, _)| self.afflict(id, Affliction::Web(seconds, cause), tick));
            }
            Deed::Push { distance, .. } => {
                let (from, victims) = self.victims(deed, world);
                for (id, at) in victims {
                    let way = (at - from).normalize_or(heading(self.aim))
                        * distance.max(-at.distance(from));
                    self.afflict(id, Affliction::Push(way), tick);
                }
            }
            Deed::Launch {
                power,
                count,
                spread,
                speed,
                ref sprite,
                range,
                size,
            } => {
                let blow = Blow {
                    from: place,
                    cause: Cause::Shot,
                    damage: self.attack.damage * power,
                    ..self.attack.clone()
                };
                for direction in fan(self.aim, count, spread)
                    .map(heading)
                    .take_while(|_| self.memory.spend_spawn())
                {
                    let flight = Flight {
                        direction,
                        speed,
                        reach: range,
                    };
                    tick.spawn(Projectile::from_rule(
                        blow.clone(),
                        flight,
                        sprite.clone(),
                        size,
                        self.occasion
                            .target
                            .as_ref()
                            .map(|it| it.id)
                            .filter(|_| place != self.attack.from),
                    ));
                }
            }
            Deed::Lob {
                count,
                spread,
                speed,
                ref sprite,
                fuse,
                mark,
            } => {
                let from = self.attack.from;
                for direction in fan(self.aim, count, spread)
                    .map(heading)
                    .take_while(|_| self.memory.spend_spawn())
                {
                    let lands = world.short_of_walls(from, direction, from.distance(place));
                    tick.spawn(GroundEffect::lobbed(
                        self.attack.clone(),
                        lands,
                        mark,
                        (speed, fuse),
                        sprite.clone(),
                    ));
                }
            }
            Deed::Barrage {
                count,
                scatter,
                fuse,
                gap,
                mark,
                ref sprite,
            } => {
                for (index, lands) in spiral(place, self.aim, count, scatter, &world.grid)
                    .take_while(|_| self.memory.spend_spawn())
                {
                    tick.spawn(GroundEffect::shell(
                        self.attack.clone(),
                        lands,
                        mark,
                        fuse + gap * index,
                        sprite.clone(),
                    ));
                }
            }
            Deed::Patch {
                acts_as,
                radius,
                seconds,
                every,
                ref sprite,
            } if self.memory.spend_spawn() => {
                let every = every.unwrap_or(world.config().effects.beat);
                tick.spawn(GroundEffect::patch(
                    self.attack.clone(),
                    place,
                    radius,
                    (seconds, every),
                    acts_as,
                    sprite.clone(),
                ));
            }
            Deed::Summon { .. } if self.memory.spend_spawn() => {
                tick.spawn(Familiar::new(deed, self.attack.clone(), place))
            }
            Deed::Noise { radius } if self.memory.spend() => tick.tell(
                ActorId::SOUNDSCAPE,
                Message::Noise(NoiseKind::Lure, place, radius),
            ),
            Deed::Muffle { radius, seconds } if self.memory.spend() => tick.tell(
                ActorId::SOUNDSCAPE,
                Message::Muffle {
                    at: place,
                    radius,
                    seconds,
                },
            ),
            Deed::Heal { share } if self.memory.spend() => {
                self.afflict(holder, Affliction::Heal(share), tick)
            }
            Deed::Refund { what } if self.memory.spend() => {
                tick.tell(holder, Message::Refund(what))
            }
            // A limit has been reached, so the deed is skipped.
            Deed::Patch { .. }
            | Deed::Summon { .. }
            | Deed::Noise { .. }
            | Deed::Muffle { .. }
            | Deed::Heal { .. }
            | Deed::Refund { .. } => {}
        }
    }
}

//! Carries out a rule's actions, the `Deed`s in its `then` list.

use super::{familiar::Familiar, memory::RuleState};
use crate::actor::{Message, Order, Tick};
use crate::model::MAX_STOLEN;
use crate::model::{ActorId, Affliction, Blow, Cause, EventKind, Faction, NoiseKind, RuleEvent};
use crate::scripts::shots::{fan, spiral, Flight, GroundEffect, Projectile};
use crate::scripts::Report;
use crate::world::{foes_in, friends_in, nearest, World};
use assets::{Area, Deed, Notice, Origin, Recipient};
use base::grid::{heading, Cone, Vec2};

/// One firing of one rule.
pub(crate) struct Firing<'a> {
    /// The holder's attack, with this rule added to its lineage.
    pub attack: Blow,
    pub place: Vec2,
    pub aim: f32,
    /// The raider that the holder is roused against, and where it believes them to be.
    pub quarry: Option<(ActorId, Vec2)>,
    pub carried: usize,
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
        let holder = (self.attack.by, self.attack.from);
        if deed.recipient() == Some(Recipient::Holder) {
            return (
                self.place,
                Vec::from_iter(self.memory.spend().then_some(holder)),
            );
        }
        let Some(area) = deed.area() else {
            let target = self.occasion.target.iter().filter(|_| self.memory.spend());
            return (self.attack.from, target.map(|it| (it.id, it.at)).collect());
        };
        let cone = self.cone_of(area);
        if deed.recipient() == Some(Recipient::Friends) {
            let friends = friends_in(cone, self.attack.side, world).filter(|it| it.0 != holder.0);
            return (
                cone.at,
                friends.take_while(|_| self.memory.spend()).collect(),
            );
        }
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
            .for_each(|(id, _)| order_for(id, deed, Order::Hurt(id, blow.clone()), tick));
    }

    /// The kegs and breakable cover in a deed's area. Either side can hit them.
    fn breakables(&mut self, deed: &Deed, world: &World) -> Vec<(ActorId, Vec2)> {
        let area = deed
            .area()
            .filter(|_| deed.recipient() == Some(Recipient::Target));
        let Some(cone) = area.map(|it| self.cone_of(it)) else {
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

    fn afflict(&self, whom: ActorId, deed: &Deed, affliction: Affliction, tick: &mut Tick) {
        order_for(
            whom,
            deed,
            Order::Afflict(whom, affliction, self.attack.clone()),
            tick,
        );
    }

    fn afflict_all(&mut self, deed: &Deed, affliction: Affliction, tick: &mut Tick) {
        for (id, _) in self.victims(deed, tick.world).1 {
            self.afflict(id, deed, affliction.clone(), tick);
        }
    }

    fn steal(&mut self, radius: f32, tick: &mut Tick) {
        let (world, at) = (tick.world, self.attack.from);
        let near = world
            .board
            .pickups
            .iter()
            .filter(|it| world.is_in_view(at, radius, it.1));
        let room = MAX_STOLEN.saturating_sub(self.carried);
        for &(pickup, _) in near.take(room).take_while(|_| self.memory.spend()) {
            self.carried += 1;
            tick.tell(pickup, Message::Snatch);
        }
    }

    /// Those who answer go to the event's raider, else to where the holder last knew of one, else to the place.
    fn alarm(&mut self, deed: &Deed, radius: f32, tick: &mut Tick) {
        let (board, from) = (&tick.world.board, self.attack.from);
        let of_event = self
            .occasion
            .target
            .as_ref()
            .filter(|it| board.raider(it.id).is_some());
        let unknown = || {
            Some((
                nearest(&board.raiders, from, f32::INFINITY, |it| it.body.at)?
                    .body
                    .id,
                self.place,
            ))
        };
        let Some((raider, at)) = of_event
            .map(|it| (it.id, it.at))
            .or(self.quarry)
            .or_else(unknown)
        else {
            return;
        };
        tick.report(from, EventKind::Alarmed);
        match (self.attack.lineage.origin(), board.alarm) {
            (Some(Origin::Zone(_)), Some(alarm)) => tick.tell(
                alarm.id,
                Message::Report(Report {
                    what: Notice::Raider,
                    about: raider,
                    at,
                }),
            ),
            _ => tick.tell(self.attack.by, Message::ReportNow),
        }
        let near = board
            .creatures
            .iter()
            .filter(|it| it.body.at.distance(from) <= radius);
        for id in near
            .map(|it| it.body.id)
            .take_while(|_| self.memory.spend())
        {
            order_for(id, deed, Order::Tell(id, Message::Alarm(raider, at)), tick);
        }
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
                ..
            } => self.afflict_all(deed, Affliction::Status(status.clone(), seconds), tick),
            Deed::Web { seconds } => {
                let cause = self
                    .occasion
                    .hit
                    .and_then(|it| it.harm)
                    .unwrap_or_default()
                    .into();
                self.afflict_all(deed, Affliction::Web(seconds, cause), tick);
            }
            Deed::Push { distance, .. } => {
                let (from, victims) = self.victims(deed, world);
                for (id, at) in victims {
                    let way = (at - from).normalize_or(heading(self.aim))
                        * distance.max(-at.distance(from));
                    self.afflict(id, deed, Affliction::Push(way), tick);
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
            Deed::Heal { share, .. } => self.afflict_all(deed, Affliction::Heal(share), tick),
            Deed::Steal { radius } => self.steal(radius, tick),
            Deed::Drop {} if self.memory.spend() => tick.tell(holder, Message::DropLoot),
            Deed::Alarm { radius, .. } if self.memory.spend() => self.alarm(deed, radius, tick),
            Deed::Switch { to, ref wire } => {
                let doors = world.board.doors.iter().filter(|door| match wire {
                    Some(name) => door.wire.answers_to(name, place),
                    None => self.occasion.doors.contains(&door.id),
                });
                for door in doors.take_while(|_| self.memory.spend()) {
                    tick.tell(door.id, Message::Switch(to));
                }
            }
            Deed::Relight { radius } => {
                let near = world
                    .board
                    .lamps
                    .iter()
                    .filter(|it| !it.is_lit && it.body.at.distance(place) <= radius);
                near.take_while(|_| self.memory.spend())
                    .for_each(|it| tick.tell(it.body.id, Message::Relight));
            }
            Deed::Warn { radius } => {
                let near = world
                    .board
                    .creatures
                    .iter()
                    .filter(|it| it.body.at.distance(place) <= radius);
                near.take_while(|_| self.memory.spend())
                    .for_each(|it| tick.tell(it.body.id, Message::Warn));
            }
            Deed::Reinforce {
                count,
                ref enemy,
                hunts,
            } => {
                for index in 0..count as usize {
                    self.reinforce(index, enemy.as_ref(), hunts, tick);
                }
            }
            Deed::Corrupt { distance, pace } if self.memory.spend() => tick.tell(
                ActorId::CORRUPTION,
                Message::Corrupt {
                    front: place.y + distance,
                    pace,
                },
            ),
            Deed::Say { ref text } if self.memory.spend() => {
                tick.report(self.attack.from, EventKind::Said { text: text.clone() })
            }
            Deed::Refund { what } if self.memory.spend() => {
                tick.tell(holder, Message::Refund(what))
            }
            // A limit has been reached, so the deed is skipped.
            Deed::Patch { .. }
            | Deed::Summon { .. }
            | Deed::Noise { .. }
            | Deed::Muffle { .. }
            | Deed::Drop {}
            | Deed::Alarm { .. }
            | Deed::Corrupt { .. }
            | Deed::Say { .. }
            | Deed::Refund { .. } => {}
        }
    }
}

/// Queues what a deed does to `whom`, unless the deed asks for a tag that `whom` lacks.
fn order_for(whom: ActorId, deed: &Deed, order: Order, tick: &mut Tick) {
    tick.order(match deed.tag() {
        Some(tag) => Order::IfTagged(whom, tag.clone(), Box::new(order)),
        None => order,
    });
}

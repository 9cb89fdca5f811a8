//! Converts a creature's shot tables (`[ranged]`, `[fan]`, `[bomb]` and so on) and `[siege.burst]` to effect rules.

use super::EnemyDef;
use crate::config::Combat;
use crate::effect::{Condition, Deed, Harm, PatchKind, Place, Recipient, Rule, Trigger};

impl EnemyDef {
    /// When a charge completes, the creature fires the `use` rules at its target.
    pub fn shot_rules(&self, combat: &Combat) -> Vec<Rule> {
        let rule = |when, deed| Rule {
            when,
            then: vec![deed],
            ..Default::default()
        };
        let explode = |radius| {
            rule(
                Trigger::Landed,
                Deed::Explode {
                    power: 1.0,
                    radius,
                    impact: 0.0,
                },
            )
        };
        let Some(ranged) = &self.ranged else {
            return Vec::from_iter(
                self.siege
                    .iter()
                    .flat_map(|it| &it.burst)
                    .map(|it| explode(it.radius)),
            );
        };
        let (count, spread) = self
            .fan
            .as_ref()
            .map_or((1, 0.0), |fan| (fan.count, fan.spread));
        let (speed, sprite) = (ranged.shot_speed, ranged.sprite.clone());

        let mut rules = vec![match &self.bomb {
            Some(bomb) => rule(
                Trigger::Use,
                Deed::Lob {
                    count,
                    spread,
                    speed,
                    sprite,
                    fuse: bomb.fuse,
                    mark: bomb.radius,
                },
            ),
            None => {
                let (range, size) = (ranged.reach(combat), ranged.shot_radius);
                let launch = Deed::Launch {
                    power: 1.0,
                    count,
                    spread,
                    speed,
                    sprite,
                    range,
                    size,
                };
                Rule {
                    at: Place::Holder,
                    ..rule(Trigger::Use, launch)
                }
            }
        }];
        let blast = self
            .bomb
            .as_ref()
            .map(|it| it.radius)
            .or(self.rocket.as_ref().map(|it| it.splash));
        rules.extend(blast.map(explode));
        if let Some(fire) = &self.fire {
            let patch = Deed::Patch {
                acts_as: PatchKind::Fire,
                radius: fire.radius,
                seconds: fire.duration,
                every: Some(fire.tick),
                sprite: None,
            };
            let burn = Deed::Damage {
                power: fire.atk_share,
                radius: None,
                arc: None,
                impact: 0.0,
                harm: Harm::Fire,
                on: Recipient::Target,
                tag: None,
            };
            rules.extend([rule(Trigger::Landed, patch), rule(Trigger::Inside, burn)]);
        }
        if let Some(web) = &self.web {
            rules.extend([Harm::Shot, Harm::Blast].map(|harm| Rule {
                only_if: vec![Condition::DealtBy { harm }],
                ..rule(
                    Trigger::HitDealt,
                    Deed::Web {
                        seconds: web.slow_time,
                    },
                )
            }));
        }
        rules
    }
}

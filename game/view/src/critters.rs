//! Decorative animals that flee from anyone nearby, even a hidden creature. They affect no game rule.

use assets::Critter;
use base::chance::{Dice, Stream};
use base::grid::{heading, Footprint, Vec2};
use shadow_raiders::{Viewpoint, DT};

/// A cosmetic random stream, which the rules never use.
const STREAM: Stream = Stream::Looks(7);
/// Seconds that a critter flees for, and the range of seconds that it rests between walks.
const FLEE_SECONDS: f32 = 0.45;
const REST: [f32; 2] = [1.5, 6.0];
const STROLL_SPEED: f32 = 0.2;
/// Critters further than this many pixels from the viewer are not updated.
const ACTIVE_RANGE: f32 = 600.0;

pub(crate) struct LiveCritter {
    pub def: Critter,
    pub at: Vec2,
    pub faces_left: bool,
    /// A time offset that keeps its animation out of step with other critters.
    pub offset: f32,
    velocity: Vec2,
    /// Seconds until it picks a new velocity.
    left: f32,
}

impl LiveCritter {
    pub fn is_moving(&self) -> bool {
        self.velocity != Vec2::ZERO
    }

    fn steer_from(&mut self, threat: Option<Vec2>, dice: &mut Dice) {
        self.left -= DT;
        let is_fleeing = self.velocity.length() > self.def.speed / 2.0;
        (self.velocity, self.left) = match threat {
            Some(threat) if !is_fleeing || self.left <= 0.0 => {
                let away = (self.at - threat).normalize_or(Vec2::X);
                (
                    heading(dice.between(-0.7, 0.7)).rotate(away) * self.def.speed,
                    FLEE_SECONDS,
                )
            }
            _ if self.left > 0.0 => return,
            _ if self.is_moving() && self.def.height == 0.0 => {
                (Vec2::ZERO, dice.between(REST[0], REST[1]))
            }
            _ => (
                heading(dice.angle()) * self.def.speed * STROLL_SPEED,
                FLEE_SECONDS,
            ),
        };
    }
}

/// The critters are spawned on the first update.
#[derive(Default)]
pub(crate) struct Critters(Option<(Vec<LiveCritter>, Dice)>);

impl Critters {
    pub fn all(&self) -> impl Iterator<Item = &LiveCritter> {
        self.0.iter().flat_map(|it| &it.0)
    }

    /// Call it after each tick.
    pub fn update(&mut self, raid: &Viewpoint) {
        let (all, dice) = self.0.get_or_insert_with(|| spawn_all(raid));
        let bodies = raid
            .enemies()
            .map(|it| &it.body)
            .chain(raid.raiders().map(|it| &it.body));
        let walkers = Vec::from_iter(
            bodies
                .filter(|it| it.velocity != Vec2::ZERO)
                .map(|it| it.at),
        );
        for it in all
            .iter_mut()
            .filter(|it| it.at.distance(raid.viewer().body.at) < ACTIVE_RANGE)
        {
            it.steer_from(
                walkers
                    .iter()
                    .copied()
                    .find(|at| at.distance(it.at) < it.def.shy_radius),
                dice,
            );
            it.at = raid.grid().slide(it.at, it.velocity * DT, feet());
            it.faces_left = if it.is_moving() {
                it.velocity.x < 0.0
            } else {
                it.faces_left
            };
        }
    }
}

fn feet() -> Footprint {
    Footprint::friend(6.0)
}

fn spawn_all(raid: &Viewpoint) -> (Vec<LiveCritter>, Dice) {
    let (warren, mut all) = (raid.warren(), Vec::new());
    let mut dice = Dice::new(warren.seed, warren.floor, STREAM);
    let defs = raid
        .assets()
        .rung(warren.floor)
        .ok()
        .map(|it| &it.biome.critter);
    for def in defs.into_iter().flatten() {
        for room in warren
            .rooms
            .iter()
            .map(|it| it.rect)
            .chain([warren.spawn_room])
        {
            for _ in 0..dice.whole(def.count) {
                let at = room.point_at(dice.unit(), dice.unit());
                let offset = dice.between(0.0, REST[1]);
                if raid.grid().fits(at, feet()) {
                    all.push(LiveCritter {
                        def: def.clone(),
                        at,
                        faces_left: false,
                        offset,
                        velocity: Vec2::ZERO,
                        left: offset,
                    });
                }
            }
        }
    }
    (all, dice)
}

#[test]
fn a_critter_bolts_from_a_walker_and_rests_when_left_alone() {
    use shadow_raiders::testing::RaidBuilder;
    let run = |steer: Vec2| {
        let mut play = RaidBuilder::new().play();
        let def = Critter {
            shy_radius: 60.0,
            speed: 200.0,
            ..Default::default()
        };
        let start = play.origin + Vec2::X * 80.0;
        let resting = LiveCritter {
            def,
            at: start,
            faces_left: false,
            offset: 0.0,
            velocity: Vec2::ZERO,
            left: 5.0,
        };
        let mut critters = Critters(Some((vec![resting], Dice::default())));
        (0..40).for_each(|_| critters.update(&play.steer(steer, DT).raid().host()));
        let end = critters.all().next().unwrap().at;
        end - start
    };
    assert!(run(Vec2::X).x > 40.0);
    assert_eq!(run(Vec2::NEG_X), Vec2::ZERO);
}

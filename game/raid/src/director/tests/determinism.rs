//! Seed, assets and intents decide a raid, whatever order the engine runs its scripts in.

use crate::testing::*;
use crate::{lab::Rig, model::RaidEvent};
use base::chance::Digest;
use fyrox::graph::SceneGraph;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder, Scene};
use rand::{seq::SliceRandom, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Frees a thousand pool slots in a shuffled order. New nodes reuse the slots, and scripts run in slot order.
fn shuffle_slots(scene: &mut Scene, seed: u64) {
    let graph = &mut scene.graph;
    let mut nodes: Vec<_> = (0..1000)
        .map(|_| PivotBuilder::new(BaseBuilder::new()).build(graph))
        .collect();
    nodes.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    nodes.into_iter().for_each(|node| graph.remove_node(node));
    assert!(!graph
        .generate_free_handles(20)
        .is_sorted_by_key(|handle| handle.index()));
}

/// A fight in each room of a late floor, then part of a hold-out in a whole fort.
fn brawl(seed: u64, prepare: impl FnOnce(&mut Scene)) -> (Vec<RaidEvent>, Digest) {
    let builder = (0..17).fold(
        RaidBuilder::new().hardy().seed(seed).session(8),
        |builder, slot| builder.built(slot, 1),
    );
    let setup = builder.setup("3-3");
    let rooms = setup.warren.rooms.clone();
    let pad = setup.warren.chamber.unwrap().pad;
    let rig = Rig::with_scene(&project(), builder.assets.into(), setup, prepare).unwrap();
    let mut play = Play::of(rig, pad);
    for room in rooms {
        play.put(room.rect.middle().centre() - pad)
            .run(1.5)
            .dash([1.0, 0.3])
            .steer([-1.0, 0.0], 0.5);
    }
    play.call_extraction();
    let digest = play.run(6.0).raid().digest();
    assert!(play.saw(is!(Charging)) && play.saw(is!(Died)) && play.saw(is!(Mustered)));
    (play.events, digest)
}

#[test]
fn the_order_of_nodes_changes_nothing_and_the_seed_does() {
    let plain = brawl(1, |_| {});
    for order in [1, 2] {
        assert!(
            brawl(1, |scene| shuffle_slots(scene, order)) == plain,
            "order {order}"
        );
    }
    assert_ne!(brawl(2, |_| {}).1, plain.1);
}

#[test]
fn the_digest_notices_one_tick_of_steering() {
    let digest = |steer: f32| {
        RaidBuilder::new()
            .play()
            .steer([steer, 0.0], DT)
            .raid()
            .digest()
    };
    assert_eq!(digest(0.5), digest(0.5));
    assert_ne!(digest(0.5), digest(0.6));
}

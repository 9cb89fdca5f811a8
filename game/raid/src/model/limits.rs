//! Hard limits on what a raid computes from its assets.
//!
//! The validator checks each value alone, but values multiply and accumulate in play. These limits keep every total
//! finite and the work of a tick bounded. They lie far beyond the shipped tuning, and are not for balancing.
//! Multipliers are limited by [`combined_multiplier`](assets::combined_multiplier).
//!
//! Their tests are in `effect/tests/totals.rs`.

/// Walking speed, in pixels a second. Movement is checked in short steps, so its cost grows with speed.
pub(crate) const MAX_SPEED: f32 = 10_000.0;
/// The range of sight or of a noise, in pixels. The largest map is 6,800 from corner to corner.
pub(crate) const MAX_RANGE: f32 = 10_000.0;
/// The damage of one blow.
pub(crate) const MAX_DAMAGE: f32 = 1e9;
/// A creature's full health.
pub(crate) const MAX_HEALTH: f32 = 1e9;
/// The `pierce`, `fork` and `chain` changes on one arrow. Later ones are ignored.
pub(crate) const MAX_ARROW_CHANGES: usize = 16;
/// Shots, bombs, patches and familiars of all sides together. No more are spawned.
pub(crate) const MAX_EFFECT_ACTORS: usize = 4_000;
/// The `inside` triggers of one tick, shared equally among the effects that exist.
pub(crate) const MAX_PATCH_TRIGGERS: usize = 50_000;
/// Spreading noises. Muffled areas have the same limit. At the limit, a new one replaces the oldest.
pub(crate) const MAX_NOISES: usize = 512;
/// The items that one creature carries. It steals no more.
pub(crate) const MAX_STOLEN: usize = 64;
/// The things that one creature overlooks. A new one replaces the oldest.
pub(crate) const MAX_OVERLOOKED: usize = 32;
/// With more actors than this, corpses are removed at once.
pub(crate) const MAX_ACTORS_WITH_CORPSES: usize = 10_000;

/// No reinforcement arrives while a floor has this many living creatures.
pub(crate) const MAX_CREATURES_FOR_REINFORCEMENTS: usize = 200;

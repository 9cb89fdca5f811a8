//! Simulates the enemy card's duels on a background thread.

use crate::job::Job;
use assets::{Assets, EnemyId};
use base::FloorNumber;
use lab::Duel;
use shadow_raiders::Project;
use std::sync::Arc;

/// The duel on the floor, and the duel in a wave if the enemy can be a wave mob.
type Duels = Result<[Option<Duel>; 2], String>;

#[derive(Default)]
pub struct EnemyCard {
    /// The most recently selected enemy.
    pub enemy: Option<EnemyId>,
    /// `None` while the duels are running.
    pub duels: Option<Duels>,
    pub job: Option<Job<Duels>>,
    terms: Option<(Arc<Assets>, EnemyId, FloorNumber)>,
}

impl EnemyCard {
    /// Reruns the duels if any of their inputs has changed.
    pub fn measure(
        &mut self,
        project: Project,
        assets: Arc<Assets>,
        id: EnemyId,
        floor: FloorNumber,
    ) {
        if self
            .terms
            .as_ref()
            .is_some_and(|it| Arc::ptr_eq(&it.0, &assets) && (&it.1, it.2) == (&id, floor))
        {
            return;
        }
        (self.terms, self.duels) = (Some((assets.clone(), id.clone(), floor)), None);
        self.job = Some(Job::start(move |_| {
            let on_floor = Duel::on_floor(&project, &assets, &id, floor);
            let in_wave = Duel::in_wave(&project, &assets, &id, floor).transpose();
            on_floor
                .and_then(|it| Ok([Some(it), in_wave?]))
                .map_err(|error| error.to_string())
        }));
    }

    /// Returns `true` if the duels have just finished.
    pub fn poll(&mut self) -> bool {
        let ended =
            Job::finish(&mut self.job).map(|it| it.unwrap_or_else(|crash| Err(crash.to_owned())));
        ended.map(|duels| self.duels = Some(duels)).is_some()
    }
}

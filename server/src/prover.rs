//! The threads that run proofs, and the queue before them.

use crate::limits::Limits;
use crate::proof::{Claim, Proved};
use session::board::Refusal;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};

type Verdict = Result<Proved, Refusal>;

struct Job {
    claim: Claim,
    started: oneshot::Sender<oneshot::Receiver<Verdict>>,
}

/// Its threads end when it is dropped.
pub struct Prover {
    queue: mpsc::Sender<Job>,
    time: Duration,
}

impl Prover {
    /// `prove` is given the time at which it should give up.
    pub fn start(
        limits: Limits,
        prove: impl Fn(&Claim, Instant) -> Verdict + Send + Sync + 'static,
    ) -> std::io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Job>(limits.proof_queue);
        let (jobs, prove, time) = (
            Arc::new(Mutex::new(jobs)),
            Arc::new(prove),
            limits.proof_time,
        );
        for _ in 0..limits.proof_threads {
            let (jobs, prove) = (jobs.clone(), prove.clone());
            let next = move || {
                jobs.lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .blocking_recv()
            };
            std::thread::Builder::new()
                .name("proof".into())
                .spawn(move || {
                    while let Some(Job { claim, started }) = next() {
                        let (answer, answered) = oneshot::channel();
                        // A client that has gone is not worked for.
                        if started.send(answered).is_ok() {
                            let verdict = catch_unwind(AssertUnwindSafe(|| {
                                prove(&claim, Instant::now() + time)
                            }));
                            let _ = answer.send(verdict.unwrap_or(Err(Refusal::ProofFailed)));
                        }
                    }
                })?;
        }
        Ok(Self { queue, time })
    }

    /// Lets a posting be refused before its recording is read.
    pub fn check_room(&self) -> Result<(), Refusal> {
        (self.queue.capacity() > 0)
            .then_some(())
            .ok_or(Refusal::Busy)
    }

    pub async fn prove(&self, claim: Claim) -> Verdict {
        let (started, has_started) = oneshot::channel();
        self.queue
            .try_send(Job { claim, started })
            .or(Err(Refusal::Busy))?;
        let answered = has_started.await.or(Err(Refusal::ProofFailed))?;
        // A proof looks at the time only between ticks.
        let answer = tokio::time::timeout(self.time, answered).await;
        answer
            .or(Err(Refusal::ProofTooSlow))?
            .or(Err(Refusal::ProofFailed))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::FutureExt;
    use session::profile::Daily;

    fn claim(text: &str) -> Claim {
        let (day, recording) = (Daily::today(), text.into());
        Claim { day, recording }
    }

    fn limits(proof_time: Duration) -> Limits {
        Limits {
            proof_threads: 1,
            proof_queue: 1,
            proof_time,
            ..Default::default()
        }
    }

    #[tokio::test]
    async fn a_proof_that_panics_fails_alone() {
        let prove = |claim: &Claim, _| {
            assert_ne!(claim.recording, b"bad");
            Err(Refusal::NotCleared)
        };
        let prover = Prover::start(limits(Duration::from_secs(600)), prove).unwrap();
        assert_eq!(
            prover.prove(claim("bad")).await.err(),
            Some(Refusal::ProofFailed)
        );
        assert_eq!(
            prover.prove(claim("good")).await.err(),
            Some(Refusal::NotCleared)
        );
    }

    #[tokio::test]
    async fn a_proof_that_hangs_is_given_up_on_and_a_full_queue_refuses_at_once() {
        let (release, released) = std::sync::mpsc::channel::<()>();
        let released = Mutex::new(released);
        let hang = move |_: &Claim, _| {
            let _ = released.lock().unwrap().recv();
            Err(Refusal::NotCleared)
        };
        let prover = Prover::start(limits(Duration::from_millis(1)), hang).unwrap();
        assert_eq!(
            prover.prove(claim("")).await.err(),
            Some(Refusal::ProofTooSlow)
        );
        assert!(prover.prove(claim("queued")).now_or_never().is_none());
        assert_eq!(prover.check_room(), Err(Refusal::Busy));
        assert_eq!(
            prover.prove(claim("")).now_or_never().unwrap().err(),
            Some(Refusal::Busy)
        );
        drop(release);
    }
}

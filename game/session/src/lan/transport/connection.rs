//! One connection: a QUIC stream that carries whole messages in both directions.

use futures_util::{SinkExt, StreamExt};
use iroh::endpoint::{self, RecvStream, SendStream};
use iroh::PublicKey;
use std::future::Future;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio_util::bytes::Bytes;
use tokio_util::codec::{FramedWrite, LengthDelimitedCodec};

/// Messages that are read in one poll. A faster sender is held back by QUIC's flow control.
const MESSAGES_PER_POLL: usize = 256;
/// A peer that leaves so many messages unread is dropped. It is about a minute of a raid.
const MAX_UNSENT: usize = 4096;
/// An end with nothing to say sends an empty message this often.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// A connection that is silent for this long counts as closed.
pub(in crate::lan) const SILENCE_LIMIT: Duration = Duration::from_secs(5);
/// How long a dropped connection goes on repeating its last messages.
const CLOSING_TIME: Duration = Duration::from_secs(2);

/// Dropping it closes the connection, once what was sent has arrived.
pub(in crate::lan) struct Connection {
    incoming: Receiver<Vec<u8>>,
    outgoing: Sender<Vec<u8>>,
    /// Set once both ends have proved their keys.
    quic: Arc<OnceLock<endpoint::Connection>>,
    since_sent: Duration,
    since_heard: Duration,
}

impl Connection {
    /// Returns the connection, and the task that must run for it. `held` is dropped when that has ended.
    pub(super) fn new(
        connecting: impl Future<Output = Option<endpoint::Connection>>,
        max_message: usize,
        held: impl Sized,
    ) -> (Self, impl Future<Output = ()>) {
        let (received, incoming) = mpsc::channel(MESSAGES_PER_POLL);
        let (outgoing, to_send) = mpsc::channel(MAX_UNSENT);
        let quic = Arc::new(OnceLock::<endpoint::Connection>::new());
        let shared = quic.clone();
        let task = async move {
            let open = async {
                let quic = connecting.await?;
                let quic = shared.get_or_init(|| quic);
                match quic.side().is_client() {
                    true => quic.open_bi().await.ok(),
                    false => quic.accept_bi().await.ok(),
                }
            };
            let streams = tokio::select! {
                streams = open => streams,
                () = received.closed() => None,
            };
            if let Some((send, receive)) = streams {
                tokio::select! {
                    () = read(receive, max_message, &received) => {}
                    _ = write(send, to_send) => {}
                }
            }
            shared
                .get()
                .into_iter()
                .for_each(|it| it.close(0u8.into(), &[]));
            drop(held);
        };
        let connection = Self {
            incoming,
            outgoing,
            quic,
            since_sent: Duration::ZERO,
            since_heard: Duration::ZERO,
        };
        (connection, task)
    }

    pub fn send(&mut self, message: Vec<u8>) {
        self.since_sent = Duration::ZERO;
        if let Err(mpsc::error::TrySendError::Full(_)) = self.outgoing.try_send(message) {
            self.incoming.close();
        }
    }

    /// Lets `elapsed` pass, and returns the messages that have arrived, up to a limit.
    pub fn poll(&mut self, elapsed: Duration) -> Vec<Vec<u8>> {
        self.receive(elapsed, MESSAGES_PER_POLL)
    }

    /// The same for one message, so that those after it can go to another reader.
    pub fn poll_one(&mut self, elapsed: Duration) -> Option<Vec<u8>> {
        self.receive(elapsed, 1).pop()
    }

    fn receive(&mut self, elapsed: Duration, most: usize) -> Vec<Vec<u8>> {
        self.since_sent += elapsed;
        if self.since_sent >= HEARTBEAT {
            self.send(Vec::new());
        }
        let arrived = std::iter::from_fn(|| self.incoming.try_recv().ok());
        let mut messages = Vec::from_iter(arrived.take(most));
        self.since_heard = match messages.is_empty() {
            true => self.since_heard + elapsed,
            false => Duration::ZERO,
        };
        messages.retain(|it| !it.is_empty());
        messages
    }

    /// Whether it is silent, or has ended and all that it brought has been received.
    pub fn is_closed(&self) -> bool {
        self.since_heard > SILENCE_LIMIT || self.incoming.is_closed() && self.incoming.is_empty()
    }

    pub fn remote_key(&self) -> Option<PublicKey> {
        Some(self.quic.get()?.remote_id())
    }

    pub fn round_trip(&self) -> Duration {
        self.path_in_use(|it| it.rtt()).unwrap_or_default()
    }

    pub fn is_relayed(&self) -> bool {
        self.path_in_use(|it| it.is_relay()).unwrap_or(false)
    }

    fn path_in_use<T>(&self, read: impl FnOnce(endpoint::Path) -> T) -> Option<T> {
        let paths = self.quic.get()?.paths();
        let selected = paths.iter().find(|it| it.is_selected());
        selected.or_else(|| paths.iter().next()).map(read)
    }
}

/// Ends with the stream, at a message that is too long, or a while after the [`Connection`] is dropped.
async fn read(stream: RecvStream, max_message: usize, received: &Sender<Vec<u8>>) {
    let mut messages =
        (LengthDelimitedCodec::builder().max_frame_length(max_message)).new_read(stream);
    let forward = async {
        while let Some(Ok(message)) = messages.next().await {
            if received.send(message.into()).await.is_err() {
                std::future::pending::<()>().await;
            }
        }
    };
    let close = async {
        received.closed().await;
        n0_future::time::sleep(CLOSING_TIME).await;
    };
    tokio::select! {
        () = forward => {}
        () = close => {}
    }
}

/// Ends when the [`Connection`] is dropped and the other end has all that was sent.
async fn write(stream: SendStream, mut to_send: Receiver<Vec<u8>>) {
    let mut messages = FramedWrite::new(stream, LengthDelimitedCodec::new());
    while let Some(message) = to_send.recv().await {
        if messages.send(Bytes::from(message)).await.is_err() {
            // The reading half notices the same loss, after it has passed on what had arrived.
            std::future::pending::<()>().await;
        }
    }
    let mut stream = messages.into_inner();
    let _ = stream.finish();
    let _ = stream.stopped().await;
}

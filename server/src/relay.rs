//! `iroh`'s relay, on the server's own port. It passes encrypted packets between the keys that are connected to it.

use crate::{api::Refused, clients::ClientId, limits::Limits};
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::{extract::State, response::Response, routing::get, Extension, Router};
use futures_util::{ready, FutureExt, Sink, SinkExt, Stream, StreamExt};
use iroh_relay::http::{ProtocolVersion, CLIENT_AUTH_HEADER, RELAY_PATH, RELAY_PROBE_PATH};
use iroh_relay::protos::{handshake, streams::StreamError};
use iroh_relay::server::streams::{Bucket, RelayedStream};
use iroh_relay::server::{
    client, clients::Clients, AllowAll, ClientRequest, DynAccessControl, Metrics,
};
use iroh_relay::{ExportKeyingMaterial, KeyCache};
use session::board::Refusal;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::task::{Context, Poll};
use std::time::Duration;
use tokio::time::Sleep;

const VERSION: ProtocolVersion = ProtocolVersion::V2;
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
/// The relay's largest frame, with its header.
const MAX_MESSAGE_BYTES: usize = 80 << 10;
const REFILL_PERIOD: Duration = Duration::from_millis(100);

struct Relay {
    clients: Clients,
    keys: KeyCache,
    metrics: Arc<Metrics>,
    /// Each open connection holds one of these.
    seats: Mutex<Vec<Weak<ClientId>>>,
    limits: Limits,
}

pub fn routes(limits: Limits) -> Router {
    let relay = Relay {
        clients: Clients::default(),
        keys: KeyCache::new(limits.relay_connections),
        metrics: Arc::default(),
        seats: Mutex::default(),
        limits,
    };
    Router::new()
        .route(RELAY_PATH, get(connect))
        .route(RELAY_PROBE_PATH, get(async || ()))
        .with_state(Arc::new(relay))
}

impl Relay {
    fn take_seat(&self, client: ClientId) -> Result<Arc<ClientId>, Refusal> {
        let mut seats = self.seats.lock().unwrap_or_else(PoisonError::into_inner);
        seats.retain(|it| it.strong_count() > 0);
        let own = seats
            .iter()
            .filter(|it| it.upgrade().as_deref() == Some(&client));
        if own.count() >= self.limits.relay_connections_a_client {
            return Err(Refusal::TooOften);
        } else if seats.len() >= self.limits.relay_connections {
            return Err(Refusal::Busy);
        }
        let seat = Arc::new(client);
        seats.push(Arc::downgrade(&seat));
        Ok(seat)
    }

    /// Has the client prove its key, and hands the connection to the relay.
    async fn register(&self, socket: WebSocket, seat: Arc<ClientId>, request: Parts) -> Option<()> {
        let (at_once, a_second) = (
            self.limits.relay_bytes_at_once,
            self.limits.relay_bytes_a_second,
        );
        let mut connection = Connection {
            socket,
            allowance: Bucket::new(at_once.into(), a_second.into(), REFILL_PERIOD).ok()?,
            pause: None,
            _seat: seat,
        };
        let header = request.headers.get(CLIENT_AUTH_HEADER).cloned();
        let proof = handshake::serverside(&mut connection, header).await.ok()?;
        let request = ClientRequest::new(proof.client_key, VERSION, request);
        let access: Arc<dyn DynAccessControl> = Arc::new(AllowAll);
        let guard = proof
            .authorize_with(&request, &access, &mut connection)
            .await
            .ok()?;
        let config = client::Config::new(
            guard,
            RelayedStream::new(connection, self.keys.clone()),
            VERSION,
        );
        self.clients.register(config, self.metrics.clone());
        Some(())
    }
}

async fn connect(
    State(relay): State<Arc<Relay>>,
    Extension(client): Extension<ClientId>,
    request: Parts,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    let seat = relay.take_seat(client)?;
    let upgrade = upgrade.protocols([VERSION.to_str()]);
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _ = tokio::time::timeout(HANDSHAKE_TIME, relay.register(socket, seat, request)).await;
    }))
}

/// A WebSocket as the relay wants it. Past its allowance, it is not read for a while.
struct Connection {
    socket: WebSocket,
    allowance: Bucket,
    pause: Option<Pin<Box<Sleep>>>,
    _seat: Arc<ClientId>,
}

impl Stream for Connection {
    type Item = Result<Bytes, StreamError>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        // Even an empty message costs some work.
        const LEAST_COST: usize = 64;
        loop {
            if let Some(pause) = &mut self.pause {
                ready!(pause.poll_unpin(context));
            }
            let (is_binary, bytes) = match ready!(self.socket.poll_next_unpin(context)) {
                None | Some(Ok(Message::Close(_))) => return Poll::Ready(None),
                Some(Err(error)) => return Poll::Ready(Some(Err(StreamError::from_std(error)))),
                Some(Ok(message)) => (matches!(message, Message::Binary(_)), message.into_data()),
            };
            let until = self.allowance.consume(bytes.len().max(LEAST_COST)).err();
            self.pause = until.map(|it| Box::pin(tokio::time::sleep_until(it)));
            if is_binary {
                return Poll::Ready(Some(Ok(bytes)));
            }
        }
    }
}

impl Sink<Bytes> for Connection {
    type Error = StreamError;

    fn poll_ready(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Result<(), StreamError>> {
        self.socket
            .poll_ready_unpin(context)
            .map_err(StreamError::from_std)
    }

    fn start_send(mut self: Pin<&mut Self>, bytes: Bytes) -> Result<(), StreamError> {
        self.socket
            .start_send_unpin(Message::Binary(bytes))
            .map_err(StreamError::from_std)
    }

    fn poll_flush(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Result<(), StreamError>> {
        self.socket
            .poll_flush_unpin(context)
            .map_err(StreamError::from_std)
    }

    fn poll_close(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Result<(), StreamError>> {
        self.socket
            .poll_close_unpin(context)
            .map_err(StreamError::from_std)
    }
}

/// TLS ends at the proxy, so a client proves its key by answering a challenge instead.
impl ExportKeyingMaterial for Connection {
    fn export_keying_material<T: AsMut<[u8]>>(
        &self,
        _: T,
        _: &[u8],
        _: Option<&[u8]>,
    ) -> Option<T> {
        None
    }
}

//! The board's requests.

use crate::clients::{ClientId, Clients};
use crate::proof::Claim;
use crate::store::{Store, StoreError};
use crate::{limits::Limits, prover::Prover};
use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{header, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Extension, Json, Router};
use base::chance::Digest;
use futures_util::StreamExt;
use serde_json::{json, Value};
use session::board::{
    BoardPage, BoardQuery, EntryId, PlayerKey, Posting, Receipt, Refusal, RefusalBody, Removal,
};
use session::profile::{Daily, Name};
use session::replay::Recording;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};
use tokio::sync::Semaphore;

const DEFAULT_PAGE: u32 = 50;
const LONGEST_PAGE: u32 = 100;
/// How far a removal's time may be from the server's.
const CLOCK_SLACK_SECONDS: u64 = 3600;

pub struct Board {
    pub store: Mutex<Store>,
    pub rules: Digest,
    pub prover: Prover,
    pub uploads: Semaphore,
    pub clients: Arc<Clients>,
    pub limits: Limits,
    pub clock: Arc<dyn Fn() -> SystemTime + Send + Sync>,
}

type Shared = State<Arc<Board>>;
type Answer<T> = Result<T, Refused>;

pub fn routes(board: Board) -> Router {
    Router::new()
        .route("/boards/{day}", get(board_page))
        .route("/raids", post(post_raid))
        .route("/raids/{entry}", get(recording))
        .route("/players/{player}", delete(remove_player))
        .fallback(async || Refused(Refusal::NotFound))
        .with_state(Arc::new(board))
}

impl Board {
    /// Runs `work` off the request threads, since a write waits for the disk.
    async fn in_store<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Answer<T> {
        let board = self.clone();
        let work = move || work(&mut board.store.lock().unwrap_or_else(PoisonError::into_inner));
        let done = tokio::task::spawn_blocking(work)
            .await
            .or(Err(Refusal::StoreFailed))?;
        done.map_err(|error| {
            eprintln!("error: {error}");
            Refused(Refusal::StoreFailed)
        })
    }

    /// A board also takes scores on the next day, from raids that crossed midnight or were played offline.
    fn check_day(&self, day: Daily) -> Result<(), Refusal> {
        match Daily::at((self.clock)()).number() - day.number() {
            ..0 => Err(Refusal::DayNotBegun),
            0 | 1 => Ok(()),
            2.. => Err(Refusal::DayClosed),
        }
    }

    async fn receive(&self, body: Body) -> Result<Vec<u8>, Refusal> {
        let mebibytes = self.limits.recording_mebibytes;
        let check = |bytes: usize| match bytes > (mebibytes as usize) << 20 {
            true => Err(Refusal::TooLarge(mebibytes)),
            false => Ok(()),
        };
        let (mut parts, mut bytes) = (body.into_data_stream(), Vec::new());
        let stated = axum::body::HttpBody::size_hint(&parts).lower();
        check(usize::try_from(stated).unwrap_or(usize::MAX))?;
        let read = async {
            while let Some(part) = parts.next().await {
                bytes.extend(part.or(Err(Refusal::Busy))?);
                check(bytes.len())?;
            }
            Ok(bytes)
        };
        // The client may try again after either of these failures.
        tokio::time::timeout(self.limits.upload_time, read)
            .await
            .or(Err(Refusal::Busy))?
    }
}

async fn board_page(
    State(board): Shared,
    Extension(client): Extension<ClientId>,
    day: Result<Path<Daily>, PathRejection>,
    query: Result<Query<BoardQuery>, QueryRejection>,
) -> Answer<Json<BoardPage>> {
    board.clients.reads.count(client)?;
    let (
        Path(day),
        Query(BoardQuery {
            offset,
            limit,
            player,
        }),
        rules,
    ) = (day?, query?, board.rules);
    let limit = limit.unwrap_or(DEFAULT_PAGE).min(LONGEST_PAGE);
    let page = board.in_store(move |store| {
        let (total, entries) = store.page(day, offset, limit)?;
        let own = player
            .map(|it| store.entry_of(day, it))
            .transpose()?
            .flatten();
        Ok(BoardPage {
            day,
            total,
            offset,
            entries,
            own,
            rules,
        })
    });
    page.await.map(Json)
}

async fn post_raid(
    State(board): Shared,
    Extension(client): Extension<ClientId>,
    posting: Result<Query<Posting>, QueryRejection>,
    body: Body,
) -> Answer<Json<Receipt>> {
    board.clients.writes.count(client)?;
    let Query(posting) = posting?;
    let (day, player, name) = (posting.day, posting.player, Name::new(&posting.name));
    board.check_day(day)?;
    board.prover.check_room()?;
    let _upload = board.uploads.try_acquire().or(Err(Refusal::Busy))?;
    let recording = board.receive(body).await?;
    if !posting.is_signed(&recording) {
        return Err(Refusal::BadSignature.into());
    }
    let proved = board.prover.prove(Claim { day, recording }).await?;
    let score = proved.score;
    let entry = board
        .in_store(move |store| store.add(day, player, &name, &proved))
        .await?;
    let entry = entry.ok_or(Refusal::Copy)?;
    Ok(Json(Receipt { day, score, entry }))
}

async fn recording(
    State(board): Shared,
    Extension(client): Extension<ClientId>,
    entry: Result<Path<EntryId>, PathRejection>,
) -> Answer<Response> {
    board.clients.reads.count(client)?;
    let Path(entry) = entry?;
    let parts = board
        .in_store(move |store| store.raid(entry))
        .await?
        .ok_or(Refusal::NotFound)?;
    let file = tokio::task::spawn_blocking(move || Some(Recording::from_parts(&parts)?.to_file()));
    let file = file.await.ok().flatten().ok_or(Refusal::StoreFailed)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], file).into_response())
}

async fn remove_player(
    State(board): Shared,
    Extension(client): Extension<ClientId>,
    player: Result<Path<PlayerKey>, PathRejection>,
    removal: Result<Query<Removal>, QueryRejection>,
) -> Answer<Json<Value>> {
    board.clients.writes.count(client)?;
    let (Path(player), Query(removal)) = (player?, removal?);
    let now = (board.clock)()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_secs();
    if removal.time.abs_diff(now) > CLOCK_SLACK_SECONDS || !removal.is_signed(player) {
        return Err(Refusal::BadSignature.into());
    }
    let removed = board
        .in_store(move |store| store.remove_player(player))
        .await?;
    Ok(Json(json!({ "removed": removed })))
}

pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<PathRejection> for Refused {
    fn from(rejection: PathRejection) -> Self {
        Self(Refusal::BadRequest(rejection.body_text()))
    }
}

impl From<QueryRejection> for Refused {
    fn from(rejection: QueryRejection) -> Self {
        Self(Refusal::BadRequest(rejection.body_text()))
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Refusal::BadRequest(_) | Refusal::NotARecording(_) => StatusCode::BAD_REQUEST,
            Refusal::BadSignature => StatusCode::FORBIDDEN,
            Refusal::NotFound => StatusCode::NOT_FOUND,
            Refusal::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::TooOften => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Busy | Refusal::ProofTooSlow | Refusal::StoreFailed => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            Refusal::ProofFailed => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        let (error, refusal) = (self.0.to_string(), self.0);
        (status, Json(RefusalBody { error, refusal })).into_response()
    }
}

//! Serves the browser build.

use axum::http::{header, HeaderValue};
use axum::{extract::Request, middleware, response::Response, routing::get, Router};
use base::files::Problem;
use std::path::Path;
use tower_http::services::ServeDir;

/// Only a folder with this file is served, so that a slip cannot publish the store or a home folder.
const MARK: &str = "service-worker.js";
const NO_SITE: &str = "This is a Shadow Raiders server. It was started without the browser build, so name it in the desktop game.\n";

pub fn routes(folder: Option<&Path>) -> Result<Router, Problem> {
    let Some(folder) = folder else {
        return Ok(Router::new().route("/", get(async || NO_SITE)));
    };
    if !folder.join(MARK).is_file() {
        return Err(Problem::in_file(
            folder,
            "is not the browser build; `make dist-web` writes that",
        ));
    }
    Ok(Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(middleware::from_fn(set_caching)))
}

async fn set_caching(request: Request, next: middleware::Next) -> Response {
    let path = request.uri().path();
    let is_named_by_contents = path.starts_with("/files/") || path.starts_with("/version-");
    let mut response = next.run(request).await;
    let caching = match is_named_by_contents && response.status().is_success() {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    };
    response
        .headers_mut()
        .insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response
}

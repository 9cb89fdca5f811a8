//! What is refused for its size, its rate or its time.

use super::*;

#[test]
fn a_recording_is_refused_by_its_stated_size_before_any_of_it_is_sent() {
    let site = Site::new();
    let key = player(1, &site.client.0).key();
    let request = format!(
        "POST /api/raids?day={}&name=&player={key}&signature=",
        today()
    );
    let answer = ask(
        site.server.address(),
        &request,
        "Content-Length: 8388609\r\n",
    );
    assert!(
        answer.starts_with("HTTP/1.1 413") && answer.contains("limit of 8 MiB"),
        "{answer}"
    );
}

#[test]
fn a_raid_that_is_too_long_or_too_slow_to_prove_is_refused() {
    let short = Site::with(|it| it.limits.raid_minutes = 0);
    assert_eq!(
        short.post(1, today(), &RAIDS[0].0),
        refused(Refusal::TooLong(0))
    );
    let hasty = Site::with(|it| it.limits.proof_time = Duration::ZERO);
    assert_eq!(
        hasty.post(1, today(), &RAIDS[0].0),
        refused(Refusal::ProofTooSlow)
    );
}

#[test]
fn one_clients_rate_does_not_cost_another() {
    let site = Site::with(|it| (it.limits.reads, it.is_behind_proxy) = (Rate::new(1, 2), true));
    let status = |from: &str| {
        let answer = ask(
            site.server.address(),
            "GET /api/boards/2026-12-31",
            &format!("X-Forwarded-For: {from}\r\n"),
        );
        answer[9..12].to_owned()
    };
    assert_eq!(
        ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"].map(status),
        ["200", "200", "429", "200"]
    );
}

#[test]
fn a_wrong_request_is_answered_in_json_with_its_cause() {
    let site = Site::new();
    for (request, cause) in [
        ("GET /api/boards/2026-02-30", "a date is written as"),
        ("GET /api/boards/2026-12-31?offset=-1", "offset"),
        ("POST /api/raids", "missing field `day`"),
        ("GET /api/nothing", "not_found"),
    ] {
        let answer = ask(site.server.address(), request, "");
        assert!(
            answer.contains(r#"{"error":"#) && answer.contains(cause),
            "{answer}"
        );
    }
}

#[test]
fn only_the_browser_build_is_served_and_nothing_beside_it() {
    let folder = TempDir::new().unwrap();
    let build = folder.path().join("web");
    std::fs::create_dir(&build).unwrap();
    for file in ["web/index.html", "web/service-worker.js", "secret"] {
        std::fs::write(folder.path().join(file), file).unwrap();
    }
    let site = Site::with(|it| it.site = Some(build));
    let page = ask(site.server.address(), "GET /", "");
    assert!(
        page.ends_with("web/index.html") && page.contains("no-cache"),
        "{page}"
    );
    for escape in ["GET /../secret", "GET /%2e%2e/secret"] {
        assert!(ask(site.server.address(), escape, "").starts_with("HTTP/1.1 404"));
    }
    let config = Config {
        site: Some(folder.path().into()),
        ..Config::new(folder.path().join("store.sqlite"), project())
    };
    assert!(Server::start(config)
        .err()
        .unwrap()
        .to_string()
        .contains("is not the browser build"));
}

# Each target first sees to the system libraries that it needs. ARGS goes to the program that it runs,
# as in `make play ARGS="--floor 2-3"` or `make test ARGS=backstab`.

NEEDS := sh tools/scripts/system-packages.sh
# A macro declares these modules, so `cargo fmt` does not find them.
ASSET_TYPES := game/assets/src/defs/*.rs game/assets/src/defs/*/mod.rs

.PHONY: play edit test test-editor test-game lint bench bench-server balance dist dist-windows dist-web play-web serve test-web

play:
	@$(NEEDS) build window
	cargo run --locked -p executor -- $(ARGS)

# The game is built too, so that the editor's Play button does not have to.
edit:
	@$(NEEDS) build window
	cargo build --locked -p editor -p executor
	cargo run --locked -p editor -- $(ARGS)

test:
	@$(NEEDS) build window test
	cargo test --locked --workspace --no-run
	@$(MAKE) --no-print-directory -k -j2 test-editor test-game

# The editor's tests share a working directory and so take turns. The others use the time beside them.
# With the server and the site's packer, both halves have the same features and nothing is compiled twice.
test-editor:
	cargo test --locked -p editor -p server -p site $(ARGS)

test-game:
	cargo test --locked --workspace --exclude editor --exclude server $(ARGS)

lint:
	@$(NEEDS) build web
	cargo fmt --all --check
	rustfmt --edition 2021 --check $(ASSET_TYPES)
	cargo clippy --locked --workspace --all-targets -- -D warnings
	sh tools/scripts/lint-web.sh

bench:
	@$(NEEDS) build
	cargo bench --locked -p tests --bench speed --bench memory --bench mods -- $(ARGS)

bench-server:
	@$(NEEDS) build
	cargo bench --locked -p server --bench server $(ARGS)

balance:
	@$(NEEDS) build
	cargo bench --locked -p tests --bench balance -- $(ARGS)

dist:
	@$(NEEDS) build
	sh tools/scripts/dist.sh

dist-windows:
	@$(NEEDS) build windows
	sh tools/scripts/dist-windows.sh

dist-web:
	@$(NEEDS) build web
	sh tools/scripts/dist-web.sh

# The server has the browser build at http://127.0.0.1:8080.
play-web serve: dist-web
	cargo run --locked -p server -- $(ARGS)

# ARGS goes to Node's test runner, as in `make test-web ARGS=--test-name-pattern=offline`.
test-web: dist-web
	@$(NEEDS) window test browser
	sh tools/scripts/test-web.sh $(ARGS)

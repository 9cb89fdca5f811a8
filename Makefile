# Each target first sees to the system libraries that it needs. ARGS goes to the program that it runs,
# as in `make play ARGS="--floor 2-3"` or `make test ARGS=backstab`.

NEEDS := sh tools/scripts/system-packages.sh
# A macro declares these modules, so `cargo fmt` does not find them.
ASSET_TYPES := game/assets/src/defs/*.rs game/assets/src/defs/*/mod.rs

.PHONY: play edit test test-editor test-game lint bench balance dist dist-windows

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
test-editor:
	cargo test --locked -p editor $(ARGS)

test-game:
	cargo test --locked --workspace --exclude editor $(ARGS)

lint:
	@$(NEEDS) build
	cargo fmt --all --check
	rustfmt --edition 2021 --check $(ASSET_TYPES)
	cargo clippy --locked --workspace --all-targets -- -D warnings

bench:
	@$(NEEDS) build
	cargo bench --locked -p tests --bench speed --bench memory --bench mods -- $(ARGS)

balance:
	@$(NEEDS) build
	cargo bench --locked -p tests --bench balance -- $(ARGS)

dist:
	@$(NEEDS) build
	sh tools/scripts/dist.sh

dist-windows:
	@$(NEEDS) build windows
	sh tools/scripts/dist-windows.sh

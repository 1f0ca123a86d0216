# `make run` and `make test` are all that a fresh Debian or Ubuntu machine with Rust needs.
# Each target first installs the system packages that it lacks.

BUILD_PACKAGES := ca-certificates gcc libc6-dev libclang-dev libspeechd-dev libssl-dev pkg-config
WINDOW_PACKAGES := at-spi2-core libegl1 libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
SPEECH_PACKAGES := speech-dispatcher speech-dispatcher-audio-plugins speech-dispatcher-espeak-ng
RUN_PACKAGES := $(BUILD_PACKAGES) $(WINDOW_PACKAGES) $(SPEECH_PACKAGES)
TEST_PACKAGES := $(RUN_PACKAGES) curl dbus jq libvulkan1 mesa-vulkan-drivers openbox orca procps \
	pulseaudio pulseaudio-utils xdotool xvfb

NEED := packaging/need-packages
SCRIPTS = $(shell git grep -lE '^.!/.*\b(ba)?sh$$' -- ':!*.md' ':!*.rs')

.PHONY: run build test lint

run: build
	cargo run --release --locked --quiet -- $(ARGS)

build:
	@$(NEED) $(RUN_PACKAGES)
	cargo build --release --locked

test:
	@$(NEED) $(TEST_PACKAGES)
	cargo test --locked

lint:
	@$(NEED) $(BUILD_PACKAGES) shellcheck
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	shellcheck $(SCRIPTS)

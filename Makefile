# `make run` and `make test` are all that a fresh Debian or Ubuntu machine with Rust needs.
# Each target first installs the system packages that it lacks.

BUILD_PACKAGES := ca-certificates gcc libc6-dev libclang-dev libspeechd-dev libssl-dev pkg-config
WINDOW_PACKAGES := at-spi2-core libegl1 libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
SPEECH_PACKAGES := speech-dispatcher speech-dispatcher-audio-plugins speech-dispatcher-espeak-ng
RUN_PACKAGES := $(BUILD_PACKAGES) $(WINDOW_PACKAGES) $(SPEECH_PACKAGES)
TEST_PACKAGES := $(RUN_PACKAGES) curl dbus jq libvulkan1 mesa-vulkan-drivers openbox orca procps \
	pulseaudio pulseaudio-utils speech-dispatcher-flite xdotool xsettingsd xvfb

NEED := packaging/need-packages
# Debian does not have these. Any that is not on the PATH comes from conda-forge.
AUDIT_TOOLS := actionlint cargo-deny cargo-machete
SCRIPTS = $(shell git grep -lE '^.!/.*\b(ba)?sh$$' -- ':!*.md' ':!*.rs')

.PHONY: run build test lint audit bench package check-package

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

audit: export PATH := $(PATH):$(CURDIR)/target/tools/bin
audit:
	@which $(AUDIT_TOOLS) >/dev/null || micromamba create --yes --quiet --prefix $(CURDIR)/target/tools \
		--override-channels --channel conda-forge $(AUDIT_TOOLS)
	cargo deny check licenses bans
	cargo machete
	env actionlint

# SIZES="100 4000" leaves out the largest library, which takes minutes.
bench:
	@$(NEED) $(TEST_PACKAGES) time
	cargo bench --locked --bench speed -- $(SIZES)
	cargo bench --locked --bench speech
	cargo bench --locked --bench gpu

package: build
	@$(NEED) build-essential debhelper jq
	packaging/linux/package

check-package: package
	@$(NEED) appstream debian-archive-keyring desktop-file-utils lintian mmdebstrap python3 xdotool xvfb
	packaging/linux/check

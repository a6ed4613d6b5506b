# make demo                      list queens and validate a Sudoku
# make lib [TARGET=triple]       target/c/<host or triple>/libgridlet.a (gridlet.lib for MSVC)
# make shared [TARGET, CC]       libgridlet.so, libgridlet.dylib or gridlet.dll beside it
# make wasm [WASM_SIMD=0]        target/c/wasm32-unknown-unknown/gridlet.wasm
# make install [PREFIX, DESTDIR] headers, both libraries, and pkg-config and CMake files
# make dist                      target/c/gridlet-<version>.tar.gz and .zip, which need no Rust
# make header                    regenerate include/gridlet.h
# make game                      play Sudoku on an emulated micro:bit
# make playground                target/playground, a static site (needs Node and the wasm32 target)
# make serve-playground          build that, and serve it on loopback
# make test                      every test that needs only Rust, make and a C/C++ compiler

CARGO ?= cargo
RUSTC ?= rustc
TARGET ?=
BUILD ?= target/c
PREFIX ?= /usr/local
WASM_SIMD ?= 1

include recipe.mk

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
HOST := $(shell $(RUSTC) --print host-tuple)
SYSTEM := $(or $(TARGET),$(HOST))
OUT := $(BUILD)/$(or $(TARGET),host)
PROFILE := $(if $(findstring -none,$(TARGET)),$(CHIP_PROFILE),$(HOST_PROFILE))
OBJECT := $(abspath $(OUT))/cargo/gridlet.o
ARCHIVE := $(if $(findstring -msvc,$(SYSTEM)),gridlet.lib,libgridlet.a)
WASM := $(BUILD)/wasm32-unknown-unknown

ifneq ($(filter avr%-none,$(filter-out avr-none,$(TARGET))),)
COMPILE := $(AVR_ENVIRONMENT) RUSTFLAGS="-Ctarget-cpu=$(TARGET:-none=) $$RUSTFLAGS" $(CARGO) rustc $(AVR_FLAGS)
else ifneq ($(filter xtensa-%,$(TARGET)),)
COMPILE := $(CARGO) $(XTENSA_TOOLCHAIN) rustc $(XTENSA_FLAGS) --target $(TARGET)
else
COMPILE := $(CARGO) rustc $(if $(TARGET),--target $(TARGET))
endif

# Programs link with SHARED, and load LOADED. They keep working with every later release, so the
# number in that name never changes.
ifneq ($(findstring -apple-,$(SYSTEM)),)
SHARED := libgridlet.dylib
LOADED := libgridlet.1.dylib
SHARED_FLAGS := -dynamiclib -Wl,-install_name,@rpath/$(LOADED) -Wl,-headerpad_max_install_names
else ifneq ($(findstring -windows-,$(SYSTEM)),)
SHARED := libgridlet.dll.a
LOADED := gridlet.dll
SHARED_FLAGS := -shared -Wl,--out-implib,$(OUT)/$(SHARED)
else
SHARED := libgridlet.so
LOADED := libgridlet.so.1
SHARED_FLAGS := -shared -Wl,-soname,$(LOADED)
endif

# Apple's `ar` indexes only Apple's objects, and GNU's only the others. LLVM's knows them all.
ifeq ($(origin AR),default)
ifneq ($(findstring -apple-,$(HOST)),$(findstring -apple-,$(SYSTEM)))
AR = $(or $(wildcard $(shell $(RUSTC) --print sysroot)/lib/rustlib/$(HOST)/bin/llvm-ar), \
	$(error This system's ar cannot index objects for $(TARGET). Run `rustup component add llvm-tools`, or set AR))
endif
endif

.PHONY: lib shared wasm install header demo game playground serve-playground FORCE
.PHONY: test test-build test-programs test-units test-docs

lib: $(OUT)/$(ARCHIVE)

shared: $(OUT)/$(SHARED)

# Cargo knows what is stale, and touches the object only when it rebuilds it.
$(OBJECT): FORCE
	$(COMPILE) $(CARGO_FLAGS) --crate-type staticlib --profile $(PROFILE) --target-dir $(OUT)/cargo \
		-- $(RUSTC_FLAGS) --emit 'obj=$@'

# The archive appears whole, because another build may be reading it.
$(OUT)/$(ARCHIVE): $(OBJECT)
	$(AR) rcs $@.$$$$ $< && mv $@.$$$$ $@

$(OUT)/$(SHARED): $(OBJECT)
	$(if $(findstring -msvc,$(SYSTEM)),$(error MSVC gets only the static library: run `make lib`))
	$(CC) $(SHARED_FLAGS) $(LDFLAGS) $< -o $(OUT)/$(LOADED)
	$(if $(filter %.dll,$(LOADED)),,ln -sf $(LOADED) $@)

wasm:
	RUSTFLAGS="$(if $(filter-out 0,$(WASM_SIMD)),-Ctarget-feature=+simd128) $$RUSTFLAGS" \
	$(CARGO) rustc $(CARGO_FLAGS) --crate-type cdylib --profile $(HOST_PROFILE) --target-dir $(WASM)/cargo \
		--target wasm32-unknown-unknown -- $(RUSTC_FLAGS) -C strip=symbols
	cp $(WASM)/cargo/wasm32-unknown-unknown/$(HOST_PROFILE)/gridlet.wasm $(WASM)/gridlet.wasm

header:
	cp "$$($(CARGO) check --lib --features header --message-format json \
		| sed -n 's/.*"out_dir":"\([^"]*\/gridlet-[^"]*\)".*/\1/p')/gridlet.h" include/gridlet.h

# `cargo run --example` would first build all that the tests depend on.
demo:
	@$(CARGO) build --lib --locked --quiet --profile quick --target-dir target
	@for example in queens valid_sudoku; do $(RUSTC) --edition 2024 examples/$$example.rs --out-dir target/quick \
		--extern gridlet=target/quick/libgridlet.rlib -L target/quick/deps || exit; done
	@target/quick/queens 4
	@target/quick/valid_sudoku

game:
	$(MAKE) --silent -C examples/firmware run 'PROGRAM=game.c game/*.c'

playground: bindings/js/node_modules examples/playground/node_modules
	npm run --silent --prefix bindings/js build
	npm run --silent --prefix examples/playground build

serve-playground: playground
	npm run --silent --prefix examples/playground serve

%/node_modules: %/package-lock.json
	npm ci --silent --prefix $*

TEST := $(CARGO) test --locked --all-features --profile suite --no-fail-fast
TEST_FLAGS ?=

test: test-programs test-units test-docs

# The C tests' archive is built on the core that is idle while Cargo compiles the library.
test-build:
	nice $(MAKE) lib & $(TEST) --bins --test '*' --no-run && wait $$!

test-programs: test-build
	$(TEST) --bins --test '*' -- $(TEST_FLAGS)

# These compile every kernel again and do little with it, so they are not optimised.
test-units:
	$(TEST) --lib --config profile.suite.opt-level=0 -- $(TEST_FLAGS)

test-docs:
	$(TEST) --doc -- $(TEST_FLAGS)

include packaging/install.mk packaging/bundle.mk

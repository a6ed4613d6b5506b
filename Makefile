# make lib [TARGET=triple]   target/c/<host or triple>/libgridlet.a
# make shared                target/c/host/libgridlet.so
# make wasm                  target/c/wasm32-unknown-unknown/gridlet.wasm
# make header                regenerate include/gridlet.h
# make game                  play Sudoku on an emulated micro:bit
# make test                  every test that needs only Rust, make and a C/C++ compiler

CARGO ?= cargo
TARGET ?=
BUILD ?= target/c

include recipe.mk

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
OUT := $(BUILD)/$(or $(TARGET),host)
PROFILE := $(if $(findstring -none,$(TARGET)),$(CHIP_PROFILE),$(HOST_PROFILE))
OBJECT := $(abspath $(OUT))/cargo/gridlet.o

.PHONY: lib shared wasm header game test FORCE

lib: $(OUT)/libgridlet.a

# Cargo knows what is stale, and touches the object only when it rebuilds it.
$(OBJECT): FORCE
	$(CARGO) rustc $(CARGO_FLAGS) --crate-type staticlib --profile $(PROFILE) --target-dir $(OUT)/cargo \
		$(if $(TARGET),--target $(TARGET)) -- $(RUSTC_FLAGS) --emit obj=$@

$(OUT)/libgridlet.a: $(OBJECT)
	rm -f $@
	$(AR) rcs $@ $<

header:
	mkdir -p include
	cp "$$($(CARGO) check --lib --features header --message-format json \
		| sed -n 's/.*"out_dir":"\([^"]*\/gridlet-[^"]*\)".*/\1/p')/gridlet.h" include/gridlet.h

game:
	$(MAKE) --silent -C examples/firmware run PROGRAM=game.c

test:
	$(CARGO) test --all-features

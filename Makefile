# make lib [TARGET=triple]       target/c/<host or triple>/libgridlet.a
# make shared                    target/c/host/libgridlet.so
# make wasm                      target/c/wasm32-unknown-unknown/gridlet.wasm
# make install [PREFIX, DESTDIR] headers, both libraries, and pkg-config and CMake files
# make dist                      target/c/gridlet-<version>.tar.gz and .zip, which need no Rust
# make header                    regenerate include/gridlet.h
# make game                      play Sudoku on an emulated micro:bit
# make test                      every test that needs only Rust, make and a C/C++ compiler

CARGO ?= cargo
TARGET ?=
BUILD ?= target/c
PREFIX ?= /usr/local

include recipe.mk

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Programs keep working with every later release, so this number never changes.
SONAME := libgridlet.so.1
OUT := $(BUILD)/$(or $(TARGET),host)
PROFILE := $(if $(findstring -none,$(TARGET)),$(CHIP_PROFILE),$(HOST_PROFILE))
OBJECT := $(abspath $(OUT))/cargo/gridlet.o
WASM := $(BUILD)/wasm32-unknown-unknown

.PHONY: lib shared wasm install dist header game test FORCE

lib: $(OUT)/libgridlet.a

shared: $(OUT)/libgridlet.so

# Cargo knows what is stale, and touches the object only when it rebuilds it.
$(OBJECT): FORCE
	$(CARGO) rustc $(CARGO_FLAGS) --crate-type staticlib --profile $(PROFILE) --target-dir $(OUT)/cargo \
		$(if $(TARGET),--target $(TARGET)) -- $(RUSTC_FLAGS) --emit 'obj=$@'

$(OUT)/libgridlet.a: $(OBJECT)
	rm -f $@
	$(AR) rcs $@ $<

$(OUT)/libgridlet.so: $(OBJECT)
	$(CC) -shared -Wl,-soname,$(SONAME) $(LDFLAGS) $< -o $(OUT)/$(SONAME)
	ln -sf $(SONAME) $@

wasm:
	$(CARGO) rustc $(CARGO_FLAGS) --crate-type cdylib --profile $(HOST_PROFILE) --target-dir $(WASM)/cargo \
		--target wasm32-unknown-unknown -- $(RUSTC_FLAGS) -C strip=symbols
	cp $(WASM)/cargo/wasm32-unknown-unknown/$(HOST_PROFILE)/gridlet.wasm $(WASM)/gridlet.wasm

fill_in = sed -e 's|@PROJECT_VERSION@|$(VERSION)|' -e 's|@CMAKE_INSTALL_PREFIX@|$(PREFIX)|' packaging/$(1).in > "$(2)/$(notdir $(1))"

# The headers and the CMake package, under the folder $(1).
define install_common
	mkdir -p "$(1)/include" "$(1)/lib/cmake/gridlet"
	install -m 644 include/gridlet.h include/gridlet.hpp "$(1)/include"
	install -m 644 packaging/gridletConfig.cmake packaging/gridletRustTarget.cmake "$(1)/lib/cmake/gridlet"
	$(call fill_in,gridletConfigVersion.cmake,$(1)/lib/cmake/gridlet)
endef

ROOT := $(DESTDIR)$(PREFIX)

install: lib $(if $(TARGET),,shared)
	$(call install_common,$(ROOT))
	mkdir -p "$(ROOT)/lib/pkgconfig"
	$(call fill_in,gridlet.pc,$(ROOT)/lib/pkgconfig)
	install -m 644 $(OUT)/libgridlet.a "$(ROOT)/lib"
ifeq ($(TARGET),)
	install -m 755 $(OUT)/$(SONAME) "$(ROOT)/lib"
	ln -sf $(SONAME) "$(ROOT)/lib/libgridlet.so"
endif

# Each chip's Rust target, and the folders in which Arduino looks for its archive.
CHIPS := thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabi thumbv7em-none-eabihf \
	thumbv8m.main-none-eabi riscv32imc-unknown-none-elf
thumbv6m-none-eabi := cortex-m0 cortex-m0plus
thumbv7m-none-eabi := cortex-m3
thumbv7em-none-eabi := cortex-m4 cortex-m4/fpv4-sp-d16-softfp cortex-m7 cortex-m7/fpv5-d16-softfp
thumbv7em-none-eabihf := cortex-m4/fpv4-sp-d16-hard cortex-m7/fpv4-sp-d16-hard cortex-m7/fpv5-d16-hard
thumbv8m.main-none-eabi := cortex-m33 cortex-m33/fpv5-sp-d16-softfp
riscv32imc-unknown-none-elf := esp32c2 esp32c3 esp32c6 esp32h2
BUNDLE := $(BUILD)/gridlet-$(VERSION)

# The archive for the target $(1) goes into the folders $(2) of the bundle.
define bundle_archive
	$(MAKE) lib TARGET=$(filter-out host,$(1))
	for folder in $(2); do mkdir -p $(BUNDLE)/$$folder && cp $(BUILD)/$(1)/libgridlet.a $(BUNDLE)/$$folder || exit; done

endef

dist:
	rm -rf $(BUNDLE) $(BUNDLE).zip
	$(call install_common,$(BUNDLE))
	$(foreach target,host $(CHIPS),$(call bundle_archive,$(target),lib/$(target) $(addprefix src/,$($(target)))))
	cp include/gridlet.h include/gridlet.hpp $(BUNDLE)/src
	cp -R LICENSE-APACHE LICENSE-MIT README.md docs packaging/bundle/CMakeLists.txt $(BUNDLE)
	$(call fill_in,bundle/library.properties,$(BUNDLE))
	$(call fill_in,bundle/idf_component.yml,$(BUNDLE))
	tar -czf $(BUNDLE).tar.gz -C $(BUILD) $(notdir $(BUNDLE))
	cd $(BUILD) && zip -qr $(notdir $(BUNDLE)).zip $(notdir $(BUNDLE))

header:
	cp "$$($(CARGO) check --lib --features header --message-format json \
		| sed -n 's/.*"out_dir":"\([^"]*\/gridlet-[^"]*\)".*/\1/p')/gridlet.h" include/gridlet.h

game:
	$(MAKE) --silent -C examples/firmware run PROGRAM=game.c

test:
	$(CARGO) test --all-features

# How the C library is built. The Makefile includes this file and CMakeLists.txt reads it, so keep
# to one `NAME = words` a line. docs/firmware.md gives the reasons.
CARGO_FLAGS = --lib --features ffi --locked --quiet
RUSTC_FLAGS = --cfg gridlet_standalone
HOST_PROFILE = release
CHIP_PROFILE = chip

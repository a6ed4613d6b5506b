ENTRY(board_reset)
SECTIONS {
  .text : { KEEP(*(.boot)) *(.text*) *(.rodata*) *(.srodata*) . = ALIGN(4); } > FLASH
  .data : { data_start = .; *(.data*) *(.sdata*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
  .bss (NOLOAD) : { bss_start = .; *(.bss*) *(.sbss*) *(COMMON) . = ALIGN(4); bss_end = .; } > RAM
  data_image = LOADADDR(.data);
  stack_top = ORIGIN(RAM) + LENGTH(RAM);
  ASSERT(stack_top - bss_end >= 2K, "less than 2 KiB is left for the stack")
  /DISCARD/ : { *(.ARM.exidx*) *(.eh_frame*) }
}

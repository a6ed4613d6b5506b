# A user's project, with the bundle in subprojects/gridlet.
project('app', 'c')

gridlet = dependency('gridlet')
if meson.is_cross_build()
  boards = meson.current_source_dir() / 'firmware/boards'
  executable('app', 'firmware/demo.c', boards / 'common.c', boards / 'cortex_m.c', boards / 'mps2.c',
    include_directories: 'firmware', dependencies: gridlet,
    link_args: ['-nostartfiles', '-Wl,--gc-sections,-z,noexecstack', '-L' + boards,
                '-T' + meson.get_external_property('board') + '.ld'])
else
  executable('app', 'main_job.c', dependencies: gridlet)
endif

project(
  'sapper',
  # Cargo.toml alone holds the version.
  version: run_command('sed', '-n', 's/^version = "\\(.*\\)"$/\\1/p', 'Cargo.toml', check: true).stdout().strip(),
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release'],
)

app_id = 'io.github.sapper_game.Sapper'
datadir = get_option('datadir')
i18n = import('i18n')

dependency('gtk4', version: '>= 4.14')
foreach part, name : {'gtk4-x11': 'X11', 'gtk4-wayland': 'Wayland'}
  if not dependency(part, method: 'pkg-config', required: false).found()
    error(
      f'This GTK was built without @name@ (@part@ is missing). Sapper links both X11 and Wayland, to lock the pointer on the lawn.',
      'Install a GTK with both, or put scripts/with-gtk before this command.',
    )
  endif
endforeach
dependency('libadwaita-1', version: '>= 1.5')
cargo = find_program('cargo', version: '>= 1.92')

target_dir = get_option('cargo_target_dir')
if target_dir == ''
  target_dir = meson.project_build_root() / 'target'
endif
cargo_env = {'CARGO_TARGET_DIR': target_dir, 'SAPPER_LOCALE_DIR': get_option('prefix') / get_option('localedir')}
cargo_options = ['--locked', '--manifest-path', meson.project_source_root() / 'Cargo.toml']

profile = 'debug'
if get_option('buildtype') != 'debug'
  profile = 'release'
  cargo_options += '--release'
endif

vendor = meson.project_source_root() / get_option('vendor_dir')
if import('fs').is_dir(vendor)
  cargo_options += ['--offline', '--config', 'source.crates-io.replace-with="vendored"']
  cargo_options += ['--config', f'source.vendored.directory="@vendor@"']
elif get_option('vendor_dir') != 'vendor'
  error(f'There is no folder of vendored crates at @vendor@. "cargo vendor" makes one.')
endif

sapper = custom_target(
  'sapper',
  output: 'sapper',
  command: [find_program('build-aux/cargo-build'), target_dir / profile / 'sapper', '@OUTPUT@', cargo, 'build', cargo_options],
  env: cargo_env,
  build_always_stale: true,
  console: true,
  install: true,
  install_dir: get_option('bindir'),
)

printed = {
  'sapper.1': [['man'], get_option('mandir') / 'man1'],
  'sapper.bash': [['completions', 'bash'], datadir / 'bash-completion/completions'],
  '_sapper': [['completions', 'zsh'], datadir / 'zsh/site-functions'],
  'sapper.fish': [['completions', 'fish'], datadir / 'fish/vendor_completions.d'],
}
foreach name, how : printed
  custom_target(
    output: name,
    command: [sapper, how[0]],
    env: {'LC_ALL': 'C', 'LANGUAGE': 'en'},
    capture: true,
    install: true,
    install_dir: how[1],
  )
endforeach

# The window's tests need a display and its tools, which scripts/test brings.
test(
  'cargo',
  cargo,
  args: ['test', cargo_options, '--lib', '--test', 'game', '--test', 'cli'],
  env: cargo_env,
  suite: 'cargo',
  timeout: 0,
)

subdir('data')
subdir('po')

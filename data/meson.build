# A desktop shows no launcher whose program it cannot find, and its PATH may lack this prefix.
program = get_option('prefix') / get_option('bindir') / 'sapper'

# The desktop entry's rules for Exec. A backslash is doubled once for the quotes, and once for the file.
needs_quotes = false
foreach sign : [' ', '"', '\'', '\\', '>', '<', '~', '|', '&', ';', '$', '*', '?', '#', '(', ')', '`']
  needs_quotes = needs_quotes or program.contains(sign)
endforeach
if needs_quotes
  foreach sign : ['\\', '"', '`', '$']
    program = program.replace(sign, '\\' + sign)
  endforeach
  program = '"' + program.replace('\\', '\\\\') + '"'
endif
if program.contains('%')
  # GLib looks for the first word as it stands, with its doubled signs, and would not find it.
  program = 'env ' + program.replace('%', '%%')
endif

desktop_entry = i18n.merge_file(
  input: configure_file(
    input: f'@app_id@.desktop.in',
    output: f'@app_id@.desktop.in',
    configuration: {'PROGRAM': program},
  ),
  output: f'@app_id@.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: f'@app_id@.metainfo.xml.in',
    output: f'@app_id@.metainfo.xml.in',
    configuration: {'VERSION': meson.project_version()},
  ),
  output: f'@app_id@.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(f'icons/@app_id@.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(f'icons/@app_id@-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

file_types = i18n.merge_file(
  input: f'@app_id@.mime.xml.in',
  output: f'@app_id@.mime.xml',
  po_dir: '../po',
  data_dirs: '../po',
)

# Newer gettext spells zh_CN in a way that file managers do not look for.
custom_target(
  input: file_types,
  output: f'@app_id@.xml',
  command: ['sed', '-E', 's/xml:lang="zh-(Hans-)?CN"/xml:lang="zh_CN"/', '@INPUT@'],
  capture: true,
  install: true,
  install_dir: datadir / 'mime/packages',
)

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('desktop entry', desktop_file_validate, args: desktop_entry, suite: 'data')
endif

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  # Sapper has no web address, so the one finding that asks for it is excused.
  excuse = '--override=url-homepage-missing=pedantic'
  test('metainfo', appstreamcli, args: ['validate', '--no-net', '--strict', excuse, metainfo], suite: 'data')
endif

import('gnome').post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

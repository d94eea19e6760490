desktop_entry = i18n.merge_file(
  input: f'@app_id@.desktop.in',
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

install_data(f'@app_id@.mime.xml', rename: f'@app_id@.xml', install_dir: datadir / 'mime/packages')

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

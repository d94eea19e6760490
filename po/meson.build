# scripts/translations refreshes the template and the catalogues.
i18n.gettext('sapper', preset: 'glib')

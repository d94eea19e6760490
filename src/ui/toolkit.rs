//! Starts GTK and libadwaita, in the order that does the least work twice.

use anyhow::{Context, Result};
use gtk::gdk;

use super::{RESOURCES, private_gtk};
use crate::i18n::gettext;

/// libadwaita adds this path before the icon theme has been read. Any later path has it read again.
pub(super) const ICONS: &str = "/org/gnome/Adwaita/icons";

/// Call it before any thread starts.
pub(super) fn start() -> Result<()> {
    private_gtk::make_findable();
    gtk::init().ok().with_context(no_display)?;
    let display = gdk::Display::default().with_context(no_display)?;
    gio::resources_register_include!("sapper.gresource")?;
    // With this variable libadwaita leaves GTK's theme in force.
    if std::env::var_os("GTK_THEME").is_none() {
        skip_default_theme()?;
    }
    adw::init()?;

    let icons = gtk::IconTheme::for_display(&display);
    if !icons.resource_path().iter().any(|path| path.trim_end_matches('/') == ICONS) {
        icons.add_resource_path(ICONS);
    }
    let style = gtk::CssProvider::new();
    style.load_from_resource(&format!("{RESOURCES}/style.css"));
    gtk::style_context_add_provider_for_display(
        &display,
        &style,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    Ok(())
}

/// GTK parses its own theme when its settings are first asked for, and libadwaita then throws that
/// theme away. For that moment a blank one stands in front of it.
fn skip_default_theme() -> Result<()> {
    // GTK's resources take their place at the first look-up, and the latest come first.
    let _ = gio::resources_get_info(RESOURCES, gio::ResourceLookupFlags::NONE);
    let bundle = include_bytes!(concat!(env!("OUT_DIR"), "/blank-theme.gresource"));
    let blank = gio::Resource::from_data(&glib::Bytes::from_static(bundle))?;
    gio::resources_register(&blank);
    gtk::Settings::default();
    gio::resources_unregister(&blank);
    Ok(())
}

fn no_display() -> String {
    gettext("there is no display to open the window on; “sapper play” plays in the terminal")
}

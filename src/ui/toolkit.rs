//! Starts GTK and libadwaita, and gives them Sapper's icons and style.

use anyhow::{Context, Result};
use gtk::gdk;

use super::{RESOURCES, private_gtk};
use crate::i18n::gettext;

/// Where `data/sapper.gresource.xml` puts the icons.
pub(super) const ICONS: &str = "/io/github/sapper_game/Sapper/icons";

/// Call it before any thread starts.
pub(super) fn start() -> Result<()> {
    private_gtk::make_findable();
    gtk::init().ok().with_context(no_display)?;
    let display = gdk::Display::default().with_context(no_display)?;
    gio::resources_register_include!("sapper.gresource")?;
    adw::init()?;

    gtk::IconTheme::for_display(&display).add_resource_path(ICONS);
    let style = gtk::CssProvider::new();
    style.load_from_resource(&format!("{RESOURCES}/style.css"));
    gtk::style_context_add_provider_for_display(
        &display,
        &style,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    Ok(())
}

fn no_display() -> String {
    gettext("there is no display to open the window on; “sapper play” plays in the terminal")
}

//! Starts GTK and libadwaita, and gives them Sapper's icons and style.

use gtk::prelude::*;
use std::path::{Path, PathBuf};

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

    // GTK reads the system's icon themes at once, and again after libadwaita and Sapper have added
    // their icons. With no folders to search until then, the first reading costs nothing.
    let icons = gtk::IconTheme::for_display(&display);
    let folders = icons.search_path();
    icons.set_search_path(&[]);
    adw::init()?;
    icons.add_resource_path(ICONS);
    let folders: Vec<&Path> = folders.iter().map(PathBuf::as_path).collect();
    icons.set_search_path(&folders);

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

/// Gives a widget a style class, or takes it away.
pub(super) fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, is_set: bool) {
    if is_set {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

/// How many of the screen's own pixels one of the widget's is.
pub(super) fn scale_of(widget: &impl IsA<gtk::Widget>) -> f32 {
    let surface = widget.native().and_then(|native| native.surface());
    surface.map_or(1.0, |surface| surface.scale() as f32)
}

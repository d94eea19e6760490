//! The style of the Learn page and of a lesson's panel. It is loaded late, which spares the start.

use std::sync::Once;

use gtk::gdk;

use super::RESOURCES;

pub(super) fn load() {
    static LOADED: Once = Once::new();
    LOADED.call_once(|| {
        let Some(display) = gdk::Display::default() else { return };
        let style = gtk::CssProvider::new();
        style.load_from_resource(&format!("{RESOURCES}/learning.css"));
        let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
        gtk::style_context_add_provider_for_display(&display, &style, priority);
    });
}

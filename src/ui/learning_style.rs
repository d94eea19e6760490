//! The style of the Learn page and of a lesson's panel. It is loaded late, which spares the start.

use std::sync::Once;

use gtk::gdk;

use super::RESOURCES;
use super::split::Pixels;

/// A screen of this size gets text of the usual size, and one twice as large gets twice that.
const ROOM_FOR_USUAL_TEXT: Pixels = (630, 400);

thread_local! {
    static PROJECTOR_STYLE: gtk::CssProvider = added(gtk::CssProvider::new());
}

pub(super) fn load() {
    static LOADED: Once = Once::new();
    LOADED.call_once(|| {
        added(gtk::CssProvider::new()).load_from_resource(&format!("{RESOURCES}/learning.css"));
    });
}

/// In full screen, a card's text grows with the screen, to be read from the back of a room.
pub(super) fn fit_full_screen((width, height): Pixels) {
    let (usual_width, usual_height) = ROOM_FOR_USUAL_TEXT;
    let percent = (100 * width / usual_width).min(100 * height / usual_height).max(100);
    let rule = format!("window.fullscreen .panel.coach {{ font-size: {percent}%; }}");
    PROJECTOR_STYLE.with(|style| style.load_from_string(&rule));
}

fn added(style: gtk::CssProvider) -> gtk::CssProvider {
    if let Some(display) = gdk::Display::default() {
        // Above the main style sheet, whose rules for a panel these refine.
        let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION + 1;
        gtk::style_context_add_provider_for_display(&display, &style, priority);
    }
    style
}

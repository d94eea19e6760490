//! A toast for any text.

/// A plain title would be cut short in a narrow window, and would take a path for markup.
pub(super) fn wrapping(text: &str) -> adw::Toast {
    let title = gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .natural_wrap_mode(gtk::NaturalWrapMode::None)
        .hexpand(true)
        .xalign(0.0)
        .css_classes(["heading"])
        .build();
    adw::Toast::builder().custom_title(&title).build()
}

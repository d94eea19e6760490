//! Builds the fixed layout of a dialog from its file in `data/ui`.

use glib::object::IsA;

pub(super) struct Template(gtk::Builder);

impl Template {
    pub(super) fn load(name: &str) -> Self {
        Self(gtk::Builder::from_resource(&format!("/io/github/sapper_game/Sapper/ui/{name}.ui")))
    }

    /// The widget with this `id`.
    pub(super) fn get<T: IsA<glib::Object>>(&self, id: &str) -> T {
        self.0.object(id).expect("the template has a widget of this id and type")
    }
}

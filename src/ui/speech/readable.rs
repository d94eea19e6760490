//! A box of plain labels or pictures that Tab stops at, since a screen reader follows the focus.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Readable;

    #[glib::object_subclass]
    impl ObjectSubclass for Readable {
        const NAME: &str = "SapperReadable";
        type Type = super::Readable;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Label);
        }
    }

    impl ObjectImpl for Readable {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_focusable(true);
            self.obj().add_css_class("readable");
        }
    }

    impl WidgetImpl for Readable {
        /// A plain box would only pass the focus on to its children.
        fn focus(&self, _: gtk::DirectionType) -> bool {
            !self.obj().is_focus() && self.obj().grab_focus()
        }
    }

    impl BoxImpl for Readable {}
}

glib::wrapper! {
    pub(crate) struct Readable(ObjectSubclass<imp::Readable>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Readable {
    pub(in crate::ui) fn new(orientation: gtk::Orientation, words: &str) -> Self {
        let readable: Self = glib::Object::builder().property("orientation", orientation).build();
        readable.set_words(words);
        readable
    }

    /// What a screen reader says of it.
    pub(in crate::ui) fn set_words(&self, words: &str) {
        self.update_property(&[Property::Label(words)]);
    }
}

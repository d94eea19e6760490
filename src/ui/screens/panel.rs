//! The panel of the game and of a replay: a heading, words, a hint's legend and steps, and figures.

use std::cell::OnceCell;
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::figures::FigurePages;
use super::legend::Legend;
use super::step_bar::StepBar;
use crate::solver::Hint;
use crate::ui::speech::Readable;
use crate::ui::timer::Timer;
use crate::ui::toolkit::set_class;
use crate::ui::{Action, SettingsObject};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/panel.ui")]
    pub(crate) struct Panel {
        #[template_child]
        pub(super) top: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) close_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) place: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) reading: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) words: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) readable: TemplateChild<Readable>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,

        pub(super) settings: OnceCell<SettingsObject>,
        /// These three are made when they are first needed, which spares the start.
        pub(super) legend: OnceCell<Legend>,
        pub(super) step_bar: OnceCell<StepBar>,
        pub(super) figures: OnceCell<FigurePages>,
        pub(super) figures_timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Panel {
        const NAME: &str = "SapperPanel";
        type Type = super::Panel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(panel: &glib::subclass::InitializingObject<Self>) {
            panel.init_template();
        }
    }

    impl ObjectImpl for Panel {}
    impl WidgetImpl for Panel {}
    impl BoxImpl for Panel {}
}

glib::wrapper! {
    pub(crate) struct Panel(ObjectSubclass<imp::Panel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Panel {
    pub(super) fn new(settings: &SettingsObject) -> Self {
        let panel: Self = glib::Object::new();
        panel.imp().settings.get_or_init(|| settings.clone());
        panel
    }

    pub(super) fn set_close_button(&self, action: Action, name: &str) {
        self.imp().close_button.set_action_name(Some(&action.detailed_name()));
        self.imp().close_button.set_tooltip_text(Some(name));
    }

    pub(super) fn show_heading(&self, heading: &str, place: &str) {
        self.imp().heading.set_label(heading);
        self.imp().place.set_label(place);
        self.imp().place.set_visible(!place.is_empty());
    }

    /// `spoken` is the text as a screen reader gets it.
    pub(super) fn show_text(&self, text: &str, spoken: &str, is_dim: bool) {
        let imp = self.imp();
        if imp.text.label() != text {
            imp.text.set_label(text);
            imp.scroller.vadjustment().set_value(0.0);
        }
        imp.readable.set_words(spoken);
        imp.readable.set_visible(!text.is_empty());
        set_class(&*imp.text, "dim-label", is_dim);
    }

    pub(super) fn show_legend(&self, hint: Option<&Hint>, lowest_risk: Option<u8>) {
        let legend = self.imp().legend.get_or_init(|| {
            let legend = Legend::default();
            self.imp().words.append(&legend.widget);
            legend
        });
        legend.show(hint, lowest_risk);
    }

    pub(super) fn step_bar(&self) -> &StepBar {
        self.imp().step_bar.get_or_init(|| {
            let bar = StepBar::new(self.settings().presenter());
            self.append(&bar.widget);
            bar
        })
    }

    /// Working the figures out can take long, so it waits for `delay`, and is done once for all
    /// changes until then.
    pub(super) fn show_figures(&self, is_wanted: bool, delay: Duration) {
        let imp = self.imp();
        if !is_wanted && imp.figures.get().is_none() {
            return;
        }
        let is_new = !imp.figures.get().is_some_and(|figures| figures.pages.get_visible());
        let figures = imp.figures.get_or_init(|| {
            let figures = FigurePages::new(self.settings());
            imp.words.insert_child_after(&figures.pages, Some(&*imp.readable));
            imp.top.insert_child_after(&figures.picker, Some(&*imp.heading));
            // Above the words, whose length changes, the tabs stay where they are.
            imp.reading.prepend(&figures.switcher);
            figures.pages.connect_visible_child_notify(glib::clone!(
                #[weak(rename_to = panel)]
                self,
                move |_| panel.scroll_to_figures()
            ));
            figures
        });
        figures.set_visible(is_wanted);
        if is_wanted && is_new {
            figures.show();
        } else if is_wanted && !imp.figures_timer.is_running() {
            imp.figures_timer.start(delay, self, |panel| {
                if let Some(figures) = panel.imp().figures.get() {
                    figures.show();
                }
            });
        }
    }

    /// In a low panel, the words could hide the page that was chosen.
    fn scroll_to_figures(&self) {
        let imp = self.imp();
        let page = imp.figures.get().and_then(|figures| figures.pages.compute_bounds(&*imp.words));
        let scroll = imp.scroller.vadjustment();
        let top = page.map_or(0.0, |page| f64::from(page.y()));
        scroll.set_value(if top > scroll.page_size() / 2.0 { top } else { 0.0 });
    }

    fn settings(&self) -> &SettingsObject {
        self.imp().settings.get().expect("set by `new`")
    }
}

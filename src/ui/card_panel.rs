//! The panel of a lesson, a puzzle, a position or the editor: it shows the presenter's card, and
//! speaks what is new on it.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Action, PresenterObject, learning_style, legend, speech};
use crate::i18n::gettext;
use crate::presenter::{Card, Choice, Command, Tone};
use crate::text::coaching;

const BUTTONS_IN_A_ROW: usize = 3;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/card-panel.ui")]
    pub(crate) struct CardPanel {
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) place: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) verdict: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) verdict_icon: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) verdict_text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) note: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) choices: TemplateChild<gtk::FlowBox>,
        #[template_child]
        pub(super) learn_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) words: TemplateChild<speech::Readable>,

        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) legend: OnceCell<gtk::FlowBox>,
        pub(super) card: RefCell<Arc<Card>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardPanel {
        const NAME: &str = "SapperCardPanel";
        type Type = super::CardPanel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(panel: &glib::subclass::InitializingObject<Self>) {
            panel.init_template();
        }
    }

    impl ObjectImpl for CardPanel {}
    impl WidgetImpl for CardPanel {}
    impl BoxImpl for CardPanel {}
}

glib::wrapper! {
    pub(crate) struct CardPanel(ObjectSubclass<imp::CardPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl CardPanel {
    pub(super) fn new(presenter: &PresenterObject) -> Self {
        learning_style::load();
        let panel: Self = glib::Object::new();
        panel.imp().presenter.get_or_init(|| presenter.clone());
        panel.imp().words.append(panel.imp().legend.get_or_init(legend::new));
        panel
    }

    pub(super) fn show_card(&self, card: &Arc<Card>) {
        let imp = self.imp();
        let before = imp.card.replace(Arc::clone(card));
        imp.heading.set_label(&card.heading);
        imp.place.set_label(&card.place);
        for (label, text) in [(&imp.text, &card.text), (&imp.note, &card.note)] {
            label.set_label(text);
            label.set_visible(!text.is_empty());
        }
        self.show_verdict(card.verdict.as_ref());
        legend::show(imp.legend.get_or_init(legend::new), card.hint.as_deref());
        imp.learn_button.set_visible(self.presenter().scene().state().shows_exercise());
        if card.text != before.text {
            imp.scroller.vadjustment().set_value(0.0);
        }
        if card.choices != before.choices || card.main_choice != before.main_choice {
            self.show_choices(card);
        }
        let whole = coaching::spoken_news(card, &Card::default(), &self.presenter().scene());
        imp.words.set_words(&whole);
        let news = coaching::spoken_news(card, &before, &self.presenter().scene());
        if !news.is_empty() {
            speech::say(self, &news);
        }
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `new`")
    }

    fn show_verdict(&self, verdict: Option<&(Tone, String)>) {
        let imp = self.imp();
        imp.verdict.set_visible(verdict.is_some());
        let Some((tone, text)) = verdict else { return };
        let (icon, class) = match tone {
            Tone::Right => ("sapper-check-symbolic", "success"),
            Tone::Wrong => ("sapper-cross-symbolic", "warning"),
            Tone::Help => ("sapper-hint-symbolic", "accent"),
        };
        imp.verdict_icon.set_icon_name(Some(icon));
        imp.verdict_icon.set_css_classes(&[class]);
        imp.verdict_text.set_label(text);
    }

    fn show_choices(&self, card: &Card) {
        let choices = &self.imp().choices;
        choices.remove_all();
        choices.set_max_children_per_line(card.choices.len().clamp(1, BUTTONS_IN_A_ROW) as u32);
        for &choice in &card.choices {
            let button = gtk::Button::builder()
                .label(label(choice))
                .use_underline(true)
                .hexpand(true)
                .focus_on_click(false)
                .build();
            if card.main_choice == Some(choice) {
                button.add_css_class("suggested-action");
            }
            if let Some(action) = action(choice) {
                button.set_action_name(Some(&action.detailed_name()));
            } else {
                let presenter = self.presenter().clone();
                button.connect_clicked(move |_| presenter.send(Command::Choose(choice)));
            }
            let place = gtk::FlowBoxChild::builder()
                .child(&button)
                .focusable(false)
                .accessible_role(gtk::AccessibleRole::Generic)
                .build();
            choices.append(&place);
        }
    }
}

/// For a choice that needs a dialog or the clipboard.
fn action(choice: Choice) -> Option<Action> {
    match choice {
        Choice::Resize => Some(Action::ResizeBoard),
        Choice::Copy => Some(Action::CopyCode),
        Choice::Save => Some(Action::SaveAs),
        _ => None,
    }
}

fn label(choice: Choice) -> String {
    match choice {
        // Translators: these are the buttons of a lesson, a puzzle or the editor. Keep them short.
        Choice::Back => gettext("_Back"),
        Choice::Next => gettext("_Next"),
        Choice::Skip => gettext("_Skip"),
        Choice::TryAgain => gettext("_Try Again"),
        Choice::Answer => gettext("_Answer"),
        Choice::NextStep => gettext("_Go On"),
        Choice::PlayGame | Choice::Play => gettext("_Play"),
        Choice::NextLesson => gettext("_Next Lesson"),
        Choice::Close => gettext("_Close"),
        Choice::Hint => gettext("_Hint"),
        Choice::Done => gettext("_Done"),
        Choice::Edit => gettext("_Edit"),
        Choice::Study => gettext("S_tudy"),
        Choice::Clear => gettext("C_lear"),
        Choice::Resize => gettext("Si_ze…"),
        Choice::Copy => gettext("C_opy"),
        Choice::Save => gettext("_Save…"),
    }
}

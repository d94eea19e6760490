//! The panel of a lesson, a puzzle or a position: it shows the card, and
//! speaks what is new on it.

use std::cell::{OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::legend::Legend;
use crate::i18n::gettext;
use crate::presenter::{Card, CardButton, Command};
use crate::text::cards::{CardText, Tone};
use crate::ui::{Action, Parts, learning_style, speech};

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
        pub(super) scrolled: TemplateChild<gtk::Box>,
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

        pub(super) parts: OnceCell<Parts>,
        pub(super) legend: Legend,
        /// What it shows now.
        pub(super) card: RefCell<Card>,
        pub(super) card_text: RefCell<CardText>,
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
    pub(super) fn new(parts: &Parts) -> Self {
        learning_style::load();
        let panel: Self = glib::Object::new();
        let imp = panel.imp();
        imp.parts.get_or_init(|| parts.clone());
        imp.words.append(&imp.legend.widget);
        parts.presenter.connect_changed(&panel, Self::show_card);
        panel.show_card();
        panel
    }

    pub(super) fn show_learn_button(&self) {
        self.imp().learn_button.set_visible(true);
    }

    pub(super) fn add_above_words(&self, widget: &impl IsA<gtk::Widget>) {
        self.insert_child_after(widget, Some(&*self.imp().place));
    }

    /// It scrolls with them.
    pub(super) fn add_below_words(&self, widget: &impl IsA<gtk::Widget>) {
        self.imp().scrolled.append(widget);
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("set by `new`")
    }

    fn show_card(&self) {
        let imp = self.imp();
        let scene = self.parts().presenter.scene();
        let Some((card, words)) = scene.card().zip(CardText::of(&scene)) else { return };
        let before = imp.card_text.replace(words.clone());
        let has_other_buttons = imp.card.replace(card.clone()) != card;
        if words == before && !has_other_buttons {
            return;
        }
        // A field or a switch among the words keeps the focus.
        let had_focus = self.focus_child().is_some()
            && imp.scrolled.focus_child().is_none_or(|child| child == *imp.words);
        imp.heading.set_label(&words.heading);
        imp.place.set_label(&words.place);
        imp.place.set_visible(!words.place.is_empty() || scene.position().is_none());
        for (label, text) in [(&imp.text, &words.text), (&imp.note, &words.note)] {
            label.set_label(text);
            label.set_visible(!text.is_empty());
        }
        self.show_verdict(words.verdict.as_ref());
        imp.legend.show(scene.hint(), None);
        if words.text != before.text {
            imp.scroller.vadjustment().set_value(0.0);
        }
        if has_other_buttons {
            self.show_buttons(&card);
        }
        imp.words.set_words(&words.spoken_news(&CardText::default(), &scene));
        speech::say(&self.parts().stage, &words.spoken_news(&before, &scene));
        // A button has done its work, and may be gone. The next key is for the board.
        if had_focus {
            self.parts().stage.focus_view();
        }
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

    fn show_buttons(&self, card: &Card) {
        let choices = &self.imp().choices;
        choices.remove_all();
        // The rows are filled alike, so that no button stands alone under a full one.
        let rows = card.buttons.len().div_ceil(BUTTONS_IN_A_ROW).max(1);
        choices.set_max_children_per_line(card.buttons.len().div_ceil(rows).max(1) as u32);
        for &choice in &card.buttons {
            let button = gtk::Button::builder()
                .label(label(choice, card))
                .use_underline(true)
                .hexpand(true)
                .focus_on_click(false)
                .build();
            if card.main_button == Some(choice) {
                button.add_css_class("suggested-action");
            }
            if let Some(action) = action(choice) {
                button.set_action_name(Some(&action.detailed_name()));
            } else {
                let presenter = self.parts().presenter.clone();
                button.connect_clicked(move |_| presenter.send(Command::Card(choice)));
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
fn action(choice: CardButton) -> Option<Action> {
    match choice {
        CardButton::Resize => Some(Action::ResizeBoard),
        CardButton::Lawn => Some(Action::Lawn),
        _ => None,
    }
}

fn label(choice: CardButton, card: &Card) -> String {
    match choice {
        // Translators: these are the buttons of a lesson, a puzzle or a position. Keep them short.
        CardButton::Back => gettext("_Back"),
        CardButton::Next if card.buttons.contains(&CardButton::NextStep) => gettext("_Skip"),
        CardButton::Next | CardButton::NextStep => gettext("_Next"),
        CardButton::Skip => gettext("_Skip"),
        CardButton::TryAgain => gettext("_Try Again"),
        CardButton::Answer => gettext("_Answer"),
        CardButton::Play => gettext("_Play"),
        CardButton::Continue => gettext("C_ontinue"),
        CardButton::Lesson => gettext("_Lesson"),
        CardButton::TestOut => gettext("I _Know This"),
        CardButton::Review => gettext("_Review"),
        CardButton::Lawn => gettext("_Mow"),
        CardButton::Close => gettext("_Close"),
        CardButton::Hint => gettext("_Hint"),
        CardButton::Done => gettext("_Done"),
        CardButton::Confirm => gettext("_Looks Right"),
        CardButton::ShowMines => gettext("_Edit Mines"),
        CardButton::HideMines => gettext("H_ide Mines"),
        CardButton::Clear => gettext("C_lear"),
        CardButton::Resize => gettext("Si_ze…"),
    }
}

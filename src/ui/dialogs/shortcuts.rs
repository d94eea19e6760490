//! The list of keys. An action's row reads its keys from the action; the board's are written here.

use adw::prelude::*;
use gtk::gdk::Key;

use crate::i18n::gettext;
use crate::storage::Settings;
use crate::ui::Action;

pub(in crate::ui) fn shortcuts(settings: Settings) -> adw::Dialog {
    let page = adw::PreferencesPage::new();
    for (title, rows) in sections() {
        let group = adw::PreferencesGroup::builder().title(title).build();
        for (title, keys) in rows {
            let row = adw::ActionRow::builder().title(title).build();
            add_keys(&row, keys);
            group.add(&row);
        }
        page.add(&group);
    }
    page.add(&hand_keys(settings));
    adw::Dialog::builder()
        .title(gettext("Keyboard Shortcuts"))
        .content_width(480)
        .content_height(640)
        .child(&super::under_header(&adw::HeaderBar::new(), &page))
        .build()
}

/// The keys that the player has chosen in Preferences.
fn hand_keys(settings: Settings) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(gettext("Keys for Your Other Hand")).build();
    group.set_visible(false);
    for (title, key) in [
        (gettext("Open Key"), settings.open_key),
        (gettext("Flag Key"), settings.flag_key),
        (gettext("Chord Key"), settings.chord_key),
        (gettext("New Game Key"), settings.new_game_key),
    ] {
        if key.0.is_some() {
            let row = adw::ActionRow::builder().title(title).build();
            add_keys(&row, &[&key.to_string()]);
            group.add(&row);
            group.set_visible(true);
        }
    }
    group
}

pub(super) fn key_name(accelerator: &str) -> Option<String> {
    let (key, modifiers) = gtk::accelerator_parse(accelerator)?;
    Some(match key {
        Key::Left => "←".into(),
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        Key::Right => "→".into(),
        // Translators: the key that is also called Return.
        Key::Return => gettext("Enter"),
        // Translators: the key.
        Key::Shift_L => gettext("Shift"),
        _ => gtk::accelerator_get_label(key, modifiers).replace('_', " "),
    })
}

fn add_keys(row: &adw::ActionRow, accelerators: &[&str]) {
    let names: Vec<String> = accelerators.iter().filter_map(|key| key_name(key)).collect();
    for name in &names {
        let cap = gtk::Label::builder().label(name).css_classes(["key-cap"]);
        row.add_suffix(&cap.valign(gtk::Align::Center).build());
    }
    let row = row.upcast_ref::<gtk::Widget>();
    row.reset_relation(gtk::AccessibleRelation::DescribedBy);
    row.update_property(&[gtk::accessible::Property::Description(&names.join(", "))]);
}

type ShortcutRow = (String, &'static [&'static str]);

/// These keys are bound by position, not by letter. The letters are those of a QWERTY keyboard.
fn lawn_keys() -> Vec<ShortcutRow> {
    vec![
        (gettext("Walk"), &["w", "a", "s", "d"]),
        (gettext("Run, While Held"), &["Shift_L"]),
        (gettext("Turn"), &["Left", "Right"]),
        (gettext("Look Up or Down"), &["Page_Up", "Page_Down"]),
        (gettext("Use the Tool"), &["space", "Return"]),
        (gettext("Mow as You Walk, While Held"), &["space", "Return"]),
        (gettext("Place or Remove a Flag"), &["f"]),
        (gettext("Swap Mower and Flag"), &["e", "Up", "Down"]),
        (gettext("Look From Above, While Held"), &["q"]),
        (gettext("Free the Mouse"), &["Escape"]),
        (gettext("The Lawn’s Story and Controls"), Action::Story.keys()),
    ]
}

fn sections() -> Vec<(String, Vec<ShortcutRow>)> {
    let board: Vec<ShortcutRow> = vec![
        (gettext("Move the Cursor"), &["Left", "Up", "Down", "Right"]),
        (gettext("Start or End of the Row"), &["Home", "End"]),
        (gettext("A Page Up or Down"), &["Page_Up", "Page_Down"]),
        // Translators: to chord is to open all around a number that has all its flags.
        (gettext("Open, or Chord on a Number"), &["space", "Return"]),
        (gettext("Place or Remove a Flag"), &["f"]),
        (gettext("Switch a Click Between Opening and Flagging"), Action::Flagging.keys()),
        (gettext("Zoom In"), &Action::ZoomIn.keys()[..1]),
        (gettext("Zoom Out"), &Action::ZoomOut.keys()[..1]),
        (gettext("Zoom to Fit"), &Action::ZoomToFit.keys()[..1]),
    ];
    let game = vec![
        (gettext("New Game"), Action::NewGame.keys()),
        (gettext("Choose a Game"), Action::ChooseGame.keys()),
        (gettext("New Fair Game"), Action::PlayFair.keys()),
        (gettext("Today’s Board"), Action::Daily.keys()),
        (gettext("Daily Boards"), Action::Calendar.keys()),
        (gettext("Restart"), Action::Restart.keys()),
        (gettext("Undo"), Action::Undo.keys()),
        (gettext("Review Game"), Action::Review.keys()),
        (gettext("Figures"), Action::Figures.keys()),
        (gettext("Statistics"), Action::Statistics.keys()),
        (gettext("Learn"), Action::Learn.keys()),
        (gettext("Go Back to the Game Set Aside"), Action::GoBack.keys()),
        (gettext("Pause"), Action::Pause.keys()),
        (gettext("Show Mines"), Action::ShowMines.keys()),
        (gettext("Switch Between Grid and Lawn"), Action::Lawn.keys()),
        (gettext("Beginner"), Action::Beginner.keys()),
        (gettext("Intermediate"), Action::Intermediate.keys()),
        (gettext("Expert"), Action::Expert.keys()),
        (gettext("Custom Board"), Action::CustomBoard.keys()),
        (gettext("Small Board"), Action::SmallBoard.keys()),
        (gettext("Large Board"), Action::LargeBoard.keys()),
    ];
    let solver = vec![
        (gettext("Hint"), Action::Hint.keys()),
        (gettext("Previous Step of a Hint"), Action::HintBack.keys()),
        (gettext("Why? Explain This Cell"), Action::Why.keys()),
        (gettext("Board Editor"), Action::Edit.keys()),
        (gettext("Size of the Edited Board"), Action::ResizeBoard.keys()),
        (gettext("Show Odds"), Action::ShowOdds.keys()),
        (gettext("Play Safe Moves"), Action::SafeMoves.keys()),
        (gettext("Finish Game"), Action::Finish.keys()),
        (gettext("Change Speed"), Action::Faster.keys()),
        (gettext("Stop"), Action::Stop.keys()),
    ];
    let replay: Vec<ShortcutRow> = vec![
        (gettext("Play or Pause"), &["space"]),
        (gettext("Previous or Next Move"), &["Left", "Right"]),
        (gettext("Previous or Next Guess or Pause"), &["Up", "Down"]),
        (gettext("Move the Cursor, With Shift Held"), &["Left", "Up", "Down", "Right"]),
        (gettext("Next Step of the Explanation"), Action::Hint.keys()),
        (gettext("Change Speed"), Action::Faster.keys()),
        (gettext("Show the Path and the Clicks"), Action::ShowPath.keys()),
        (gettext("Play From Here"), &["Return"]),
        (gettext("Close the Replay"), Action::Stop.keys()),
    ];
    let learning: Vec<ShortcutRow> = vec![
        (gettext("Go On From an Example or an Answer"), &["Return"]),
        (gettext("Hint"), Action::Hint.keys()),
        (gettext("Back to the Game"), Action::Stop.keys()),
    ];
    let general: Vec<ShortcutRow> = vec![
        (gettext("Open a Board"), Action::Open.keys()),
        (gettext("Save the Board or Replay"), Action::SaveAs.keys()),
        (gettext("Copy What Is on Show"), Action::Copy.keys()),
        (gettext("Copy Board Code"), Action::CopyCode.keys()),
        (gettext("Paste a Board"), Action::Paste.keys()),
        (gettext("Details of a Warning"), Action::Details.keys()),
        (gettext("Close the Panel"), Action::Stop.keys()),
        (gettext("How to Play"), Action::Help.keys()),
        (gettext("Main Menu"), &["F10"]),
        (gettext("Preferences"), Action::Preferences.keys()),
        (gettext("Keyboard Shortcuts"), Action::Shortcuts.keys()),
        (gettext("Mute or Unmute"), Action::Mute.keys()),
        (gettext("Fullscreen"), Action::Fullscreen.keys()),
        (gettext("Quit"), Action::Close.keys()),
    ];
    vec![
        (gettext("Board"), board),
        (gettext("Game"), game),
        (gettext("Lawn"), lawn_keys()),
        (gettext("Solver"), solver),
        (gettext("Replay"), replay),
        (gettext("Lessons and Puzzles"), learning),
        (
            gettext("Screen Reader"),
            vec![
                (gettext("Read the Neighbours"), Action::SayNeighbours.keys()),
                (gettext("Read the Mines Left and the Time"), Action::SayStatus.keys()),
                (gettext("Go to the Last Message, and Back"), Action::LastMessage.keys()),
            ],
        ),
        (gettext("General"), general),
    ]
}

//! The list of keys. An action's row reads its keys from the action; the board's are written here.

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::gdk::Key;

use crate::i18n::gettext;
use crate::storage::Settings;
use crate::ui::Action;

pub(in crate::ui) fn shortcuts(settings: Settings) -> adw::Dialog {
    let name = gettext("Search the Shortcuts");
    let search = gtk::SearchEntry::builder().placeholder_text(&name).hexpand(true).build();
    search.update_property(&[Property::Label(&name)]);
    let page = adw::PreferencesPage::new();
    let mut to_add = sections(settings).into_iter();
    if let Some(first) = to_add.next() {
        add_section(&page, &search, first);
    }
    // All rows at once would take a tenth of a second, so the others come in idle moments.
    glib::idle_add_local(glib::clone!(
        #[weak]
        page,
        #[weak]
        search,
        #[upgrade_or]
        glib::ControlFlow::Break,
        move || {
            let Some(section) = to_add.next() else { return glib::ControlFlow::Break };
            add_section(&page, &search, section);
            glib::ControlFlow::Continue
        }
    ));
    let nothing = adw::PreferencesGroup::builder().title(gettext("No Shortcut Found")).build();
    nothing.set_visible(false);
    page.add(&nothing);
    search.connect_changed(move |search| {
        let has_match =
            |(title, rows): &ShortcutSection| rows.iter().any(|row| is_found(search, title, row));
        nothing.set_visible(!sections(settings).iter().any(has_match));
    });

    let header = adw::HeaderBar::builder().title_widget(&search).build();
    let dialog = adw::Dialog::builder()
        .title(gettext("Keyboard Shortcuts"))
        .content_width(480)
        .content_height(640)
        .child(&super::under_header(&header, &page))
        .focus_widget(&search)
        .build();
    // The entry takes Escape for itself.
    search.connect_stop_search(glib::clone!(
        #[weak]
        dialog,
        move |_| {
            dialog.close();
        }
    ));
    dialog
}

fn add_section(
    page: &adw::PreferencesPage,
    search: &gtk::SearchEntry,
    (title, shortcuts): ShortcutSection,
) {
    let group = adw::PreferencesGroup::builder().title(&title).build();
    let rows: Vec<_> = shortcuts.iter().map(|(effect, keys)| key_row(effect, keys)).collect();
    for row in &rows {
        group.add(row);
    }
    page.add(&group);
    let filter = move |search: &gtk::SearchEntry| {
        for (row, shortcut) in rows.iter().zip(&shortcuts) {
            row.set_visible(is_found(search, &title, shortcut));
        }
        group.set_visible(rows.iter().any(WidgetExt::get_visible));
    };
    filter(search);
    search.connect_changed(filter);
}

fn is_found(search: &gtk::SearchEntry, title: &str, (effect, keys): &NamedKeys) -> bool {
    let text = format!("{title} {effect} {}", keys.join(" ")).to_lowercase();
    search.text().to_lowercase().split_whitespace().all(|word| text.contains(word))
}

pub(in crate::ui) fn key_name(accelerator: &str) -> Option<String> {
    let (key, modifiers) = gtk::accelerator_parse(accelerator)?;
    // GTK names modifiers only together with a key.
    let arrow = |arrow| {
        gtk::accelerator_get_label(Key::A, modifiers).trim_end_matches('A').to_owned() + arrow
    };
    Some(match key {
        Key::Left => arrow("←"),
        Key::Up => arrow("↑"),
        Key::Down => arrow("↓"),
        Key::Right => arrow("→"),
        // Translators: the key that is also called Return.
        Key::Return => gettext("Enter"),
        // Translators: the key.
        Key::Shift_L => gettext("Shift"),
        _ => gtk::accelerator_get_label(key, modifiers).replace('_', " "),
    })
}

fn key_row(effect: &str, keys: &[String]) -> adw::ActionRow {
    let row = adw::ActionRow::builder().title(effect).build();
    for key in keys {
        let cap = gtk::Label::builder().label(key).css_classes(["key-cap"]);
        row.add_suffix(&cap.valign(gtk::Align::Center).build());
    }
    let widget = row.upcast_ref::<gtk::Widget>();
    widget.reset_relation(gtk::AccessibleRelation::DescribedBy);
    widget.update_property(&[Property::Description(&keys.join(", "))]);
    row
}

/// What keys do, and their accelerators.
type ShortcutRow = (String, &'static [&'static str]);
/// What keys do, and their names.
type NamedKeys = (String, Vec<String>);
/// A title, and its rows.
type ShortcutSection = (String, Vec<NamedKeys>);

fn sections(settings: Settings) -> Vec<ShortcutSection> {
    let named = |(effect, keys): ShortcutRow| {
        (effect, keys.iter().filter_map(|key| key_name(key)).collect())
    };
    let fixed = fixed_keys().into_iter();
    let mut sections: Vec<ShortcutSection> =
        fixed.map(|(title, rows)| (title, rows.into_iter().map(named).collect())).collect();
    let mut chosen = Vec::new();
    for (effect, key) in [
        (gettext("Open Key"), settings.open_key),
        (gettext("Flag Key"), settings.flag_key),
        (gettext("Chord Key"), settings.chord_key),
        (gettext("New Game Key"), settings.new_game_key),
    ] {
        chosen
            .extend(key.0.and_then(|_| key_name(&key.to_string())).map(|key| (effect, vec![key])));
    }
    if !chosen.is_empty() {
        sections.push((gettext("Keys for Your Other Hand"), chosen));
    }
    sections
}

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

fn fixed_keys() -> Vec<(String, Vec<ShortcutRow>)> {
    let board: Vec<ShortcutRow> = vec![
        (gettext("Move the Cursor"), &["Left", "Up", "Down", "Right"]),
        (gettext("Start or End of the Row"), &["Home", "End"]),
        (gettext("A Page Up or Down"), &["Page_Up", "Page_Down"]),
        // Translators: to chord is to open all around a number that has all its flags.
        (gettext("Open, or Chord on a Number"), &["space", "Return"]),
        (gettext("Place or Remove a Flag"), &["f"]),
        (gettext("Switch a Click Between Opening and Flagging"), Action::Flagging.keys()),
        (gettext("Shift a Wrapped Board"), &["Shift_L", "Left", "Up", "Down", "Right"]),
        (gettext("Zoom In"), &Action::ZoomIn.keys()[..1]),
        (gettext("Zoom Out"), &Action::ZoomOut.keys()[..1]),
        (gettext("Zoom to Fit"), &Action::ZoomToFit.keys()[..1]),
    ];
    let game = vec![
        (gettext("New Game"), Action::NewGame.keys()),
        (gettext("Choose a Game"), Action::ChooseGame.keys()),
        (gettext("Restart a Game or a Puzzle"), Action::Restart.keys()),
        (gettext("Undo"), Action::Undo.keys()),
        (gettext("Review Game"), Action::Review.keys()),
        (gettext("Figures"), Action::Figures.keys()),
        (gettext("Statistics"), Action::Statistics.keys()),
        (gettext("Learn"), Action::Learn.keys()),
        (gettext("Continue the Path"), Action::ContinuePath.keys()),
        (gettext("Copy the Daily Board’s Result"), Action::CopyResult.keys()),
        (gettext("Go Back to the Game Set Aside"), Action::GoBack.keys()),
        (gettext("Pause"), Action::Pause.keys()),
        (gettext("Show Mines"), Action::ShowMines.keys()),
        (gettext("Switch Between Grid and Lawn"), Action::Lawn.keys()),
    ];
    let solver = vec![
        (gettext("Hint, or Its Next Step"), Action::Hint.keys()),
        (gettext("Previous Step of a Hint"), Action::HintBack.keys()),
        (gettext("Why? Explain This Cell"), Action::Why.keys()),
        (gettext("Is Anything Safe?"), Action::IsAnythingSafe.keys()),
        (gettext("Pencil Mark: Mine, Safe or None"), Action::Pencil.keys()),
        (gettext("Wipe Pencil Marks"), Action::WipePencil.keys()),
        (gettext("Board Editor"), Action::Edit.keys()),
        (gettext("Write a Number on a Position"), &["0...8"]),
        (gettext("Size of the Edited Board"), Action::ResizeBoard.keys()),
        (gettext("Show Odds"), Action::ShowOdds.keys()),
        (gettext("Play Safe Moves"), Action::SafeMoves.keys()),
        (gettext("Finish Game"), Action::Finish.keys()),
        (gettext("Speed of Auto-Play or a Replay"), Action::Faster.keys()),
    ];
    let replay: Vec<ShortcutRow> = vec![
        (gettext("Play or Pause"), &["space"]),
        (gettext("Previous or Next Move"), &["Left", "Right"]),
        (gettext("Previous or Next Guess or Pause"), &["Up", "Down"]),
        (gettext("Move the Cursor, With Shift Held"), &["Left", "Up", "Down", "Right"]),
        (gettext("Show the Path and the Clicks"), Action::ShowPath.keys()),
        (gettext("Play From Here"), &["Return"]),
    ];
    let general: Vec<ShortcutRow> = vec![
        (gettext("Open a Board"), Action::Open.keys()),
        (gettext("Save the Board or Replay"), Action::SaveAs.keys()),
        (gettext("Copy What Is on Show"), Action::Copy.keys()),
        (gettext("Copy Board Code"), Action::CopyCode.keys()),
        (gettext("Paste a Board"), Action::Paste.keys()),
        (gettext("Print the Position"), Action::Print.keys()),
        (gettext("Save as PNG, SVG or PDF"), Action::SavePicture.keys()),
        (gettext("Copy as a Lesson Page"), Action::CopyLessonPage.keys()),
        (gettext("Worksheet"), Action::Worksheet.keys()),
        (gettext("Details of a Warning"), Action::Details.keys()),
        (gettext("Stop, or Close the Panel, a Replay or a Lesson"), Action::Stop.keys()),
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
        (gettext("Lessons and Puzzles"), vec![(gettext("Next Page or Puzzle"), &["Return"])]),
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

//! The controls above the list of games: its order, its filters, and exporting it.

use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::{Property, Relation};

use super::StatisticsPage;
use crate::engine::{Figure, GameResult};
use crate::i18n::gettext;
use crate::storage::game_list::{GameList, Order, Results};
use crate::text::phrases;

/// Picks one field of a list's settings.
type FilterField<T> = fn(&mut GameList) -> &mut T;

pub(super) fn bar(page: &Rc<StatisticsPage>) -> gtk::Box {
    let orders = vec![
        // Translators: keep the orders short. On a phone they share a row with two buttons.
        (Order::Newest, gettext("Newest First")),
        (Order::Oldest, gettext("Oldest First")),
        (Order::Time, Figure::Time.name()),
        (Order::Speed, Figure::Speed.name()),
        (Order::Efficiency, Figure::Efficiency.name()),
        (Order::ThreeBv, Figure::ThreeBv.name()),
    ];
    let order = choice(page, orders, |list| &mut list.order);
    order.set_hexpand(true);
    order.set_factory(Some(&super::super::name_labels(gtk::pango::EllipsizeMode::End, 0.0)));
    order.update_property(&[Property::Description(&gettext("Order of the Games"))]);
    let filter = gtk::MenuButton::builder()
        .label(gettext("_Filter"))
        .use_underline(true)
        .popover(&gtk::Popover::builder().child(&filters(page)).build())
        .build();
    let export = gtk::Button::builder()
        .label(gettext("_Export…"))
        .use_underline(true)
        .can_shrink(true)
        .tooltip_text(gettext("Save Each Listed Game as a Replay"))
        .build();
    let ask = page.weakly(StatisticsPage::ask_where_to_export);
    export.connect_clicked(move |_| ask());

    let bar = gtk::Box::builder().css_classes(["statistics-bar"]).build();
    bar.append(&order);
    bar.append(&filter);
    bar.append(&export);
    bar
}

fn filters(page: &Rc<StatisticsPage>) -> gtk::Grid {
    let results = vec![
        (Results::WonOrLost, gettext("Won or Lost")),
        (Results::Only(GameResult::Won), gettext("Won")),
        (Results::Only(GameResult::Lost), gettext("Lost")),
        (Results::Only(GameResult::Left), gettext("Not Finished")),
        (Results::All, gettext("All Games")),
    ];
    let mark = |field: FilterField<Option<bool>>| {
        // Translators: whether a list shows games of some kind: among the others, alone, or not at all.
        let names = [gettext("Shown"), gettext("Only These"), gettext("Hidden")];
        choice(page, [None, Some(true), Some(false)].into_iter().zip(names).collect(), field)
    };
    let rows = [
        (gettext("Result"), choice(page, results, |list| &mut list.results)),
        (gettext("No flags"), mark(|list| &mut list.no_flag)),
        (phrases::was_paused(), mark(|list| &mut list.paused)),
        (gettext("Assisted"), mark(|list| &mut list.assisted)),
        (gettext("Imported"), mark(|list| &mut list.imported)),
    ];
    let grid = gtk::Grid::builder().row_spacing(6).column_spacing(12).build();
    for ((name, choice), row) in rows.into_iter().zip(0..) {
        let label = gtk::Label::builder().label(name).xalign(0.0).build();
        choice.update_relation(&[Relation::DescribedBy(&[label.upcast_ref()])]);
        grid.attach(&label, 0, row, 1, 1);
        grid.attach(&choice, 1, row, 1, 1);
    }
    grid
}

fn choice<T: Copy + PartialEq + 'static>(
    page: &Rc<StatisticsPage>,
    choices: Vec<(T, String)>,
    field: FilterField<T>,
) -> gtk::DropDown {
    let (values, names): (Vec<T>, Vec<String>) = choices.into_iter().unzip();
    let now = *field(&mut page.list.get());
    let choice = gtk::DropDown::builder()
        .model(&names.into_iter().collect::<gtk::StringList>())
        .selected(values.iter().position(|&value| value == now).unwrap_or(0) as u32)
        .build();
    let page = Rc::downgrade(page);
    choice.connect_selected_notify(move |choice| {
        if let Some((page, &value)) = page.upgrade().zip(values.get(choice.selected() as usize)) {
            let mut list = page.list.get();
            *field(&mut list) = value;
            page.list.set(list);
            page.show_games();
        }
    });
    choice
}

//! The window: a GTK view of the presenter.
//!
//! A gesture on the [`board`] becomes a command, and [`presenter_object`] carries it to the
//! presenter. The events come back as a glib signal, to which each part of the [`window`] listens.

mod action;
mod art;
mod background;
mod board;
mod card_panel;
mod dialogs;
mod figures;
mod header;
mod lawn;
mod learning_style;
mod legend;
mod listen;
mod minimap;
mod new_game_kinds;
mod new_game_popover;
mod panel;
mod presenter_object;
mod private_gtk;
mod replay_bar;
mod settings_object;
mod sounds;
mod speech;
mod split;
mod status_line;
mod step_bar;
mod timer;
mod toolkit;
mod touch_switch;
mod window;

use std::cell::Cell;

use adw::prelude::*;
use anyhow::{Result, bail};

use crate::host::Launch;
use crate::i18n::gettext;
use action::Action;
use presenter_object::PresenterObject;
use settings_object::SettingsObject;
use window::Window;

const APP_ID: &str = "io.github.sapper_game.Sapper";
const RESOURCES: &str = "/io/github/sapper_game/Sapper";

/// Opens the window, and returns when it is closed. Call it before any thread starts.
pub(crate) fn run(launch: Launch) -> Result<()> {
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Sapper");
    toolkit::start()?;
    gtk::Window::set_default_icon_name(APP_ID);

    let application = adw::Application::new(Some(APP_ID), gio::ApplicationFlags::NON_UNIQUE);
    // The style and the icons are in place already.
    application.set_resource_base_path(None);
    let launch = Cell::new(Some(launch));
    application.connect_activate(move |application| {
        if let Some(Launch { session, view, failure, position, .. }) = launch.take() {
            let presenter = PresenterObject::new(session);
            let window = Window::new(application, &presenter, view);
            window.present();
            if let Some(cause) = failure {
                window.show_cannot_open(&cause);
            }
            if let Some(position) = position {
                window.ask_for_total(position);
            }
            application.connect_shutdown(move |_| presenter.close());
        }
    });
    // The arguments have been read already.
    let status = application.run_with_args::<&str>(&[]);
    if status != glib::ExitCode::SUCCESS {
        bail!(gettext("the window could not be opened"));
    }
    Ok(())
}

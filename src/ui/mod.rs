//! The window: a GTK view of the presenter.
//!
//! A gesture on the [`board`] becomes a command, and [`presenter_object`] carries it to the
//! presenter. The news comes back as glib signals, and each part of the [`window`] then draws the
//! scene again. [`screens`] has a panel and actions for each thing that can be on show.

mod action;
mod actions;
mod activity;
mod art;
mod background;
mod board;

mod dialogs;

mod header;
mod help_cost;
mod lawn;
mod learning_style;

mod listen;
mod minimap;
mod new_game_kinds;
mod new_game_popover;
mod new_game_shapes;
mod parts;
mod presenter_object;
mod private_gtk;
mod race_line;
mod screens;
mod settings_object;
mod sounds;
mod speech;
mod split;
mod stage;
mod status_line;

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
use parts::Parts;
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
        if let Some(Launch { session, view, failure, .. }) = launch.take() {
            let presenter = PresenterObject::new(session);
            let window = Window::new(application, &presenter, view);
            window.present();
            window.follow_launch(failure);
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

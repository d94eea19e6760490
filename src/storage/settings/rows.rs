//! The plain rows of Preferences, as data. The dialog makes a widget of each.
//!
//! The table of settings calls these functions, and fills in their first two arguments.

use std::ops::RangeInclusive;

use super::{Setting, Settings};

/// The group of Preferences in which a row stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowGroup {
    Rules,
    AutomaticMoves,
    Display,
    Sound,
    Lawn,
}

pub(crate) struct SettingRow {
    pub(crate) group: RowGroup,
    pub(crate) title: String,
    pub(crate) control: Control,
}

type Read<T> = fn(Settings) -> T;
type Write<T> = fn(T) -> Setting;

#[allow(clippy::large_enum_variant, reason = "a few are made, and only while a dialog is built")]
pub(crate) enum Control {
    Switch {
        subtitle: String,
        off: Setting,
        on: Setting,
    },
    /// Each value, with its name and what it means.
    List(Vec<(Setting, String, String)>),
    Slider {
        unit: String,
        range: RangeInclusive<u32>,
        read: Read<u32>,
        write: Write<u32>,
    },
}

pub(super) fn switch(
    read: Read<bool>,
    write: Write<bool>,
    group: RowGroup,
    title: String,
    subtitle: String,
) -> SettingRow {
    switch_between(read, write, group, title, subtitle, [false, true])
}

/// A switch whose two positions stand for these values.
pub(super) fn switch_between<T>(
    _: Read<T>,
    write: Write<T>,
    group: RowGroup,
    title: String,
    subtitle: String,
    [off, on]: [T; 2],
) -> SettingRow {
    SettingRow {
        group,
        title,
        control: Control::Switch { subtitle, off: write(off), on: write(on) },
    }
}

pub(super) fn list<T, const N: usize>(
    _: Read<T>,
    write: Write<T>,
    group: RowGroup,
    title: String,
    values: [(T, String, String); N],
) -> SettingRow {
    let values = values.map(|(value, name, meaning)| (write(value), name, meaning));
    SettingRow { group, title, control: Control::List(values.into()) }
}

pub(super) fn slider(
    read: Read<u32>,
    write: Write<u32>,
    group: RowGroup,
    title: String,
    unit: String,
    range: RangeInclusive<u32>,
) -> SettingRow {
    SettingRow { group, title, control: Control::Slider { unit, range, read, write } }
}

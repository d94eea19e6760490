//! The macro that turns the table of settings into types and functions.

/// From one entry for each setting, it writes:
///
/// - the struct `Settings`, with a field and a default for each;
/// - the enum `Setting`, with a variant for each, and `Settings::with` to apply those;
/// - `KEYS` and `Setting::to_toml`, with which the file is read and written;
/// - `rows`, which lists the plain rows of Preferences.
///
/// The board has no entry. Its four keys are valid only together, so they are one setting.
macro_rules! settings {
    ($(
        $(#[$doc:meta])*
        $key:literal => $variant:ident($field:ident: $type:ty = $default:expr) {
            read: $read:expr,
            comment: $comment:expr,
            $(row: $row:ident($($argument:expr),+ $(,)?),)?
        }
    )+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) struct Settings {
            pub(crate) spec: Spec,
            $($(#[$doc])* pub(crate) $field: $type,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { spec: Level::Beginner.spec(), $($field: $default,)+ }
            }
        }

        impl Settings {
            /// These settings, with some of them changed.
            pub(crate) fn with(mut self, changes: impl IntoIterator<Item = Setting>) -> Self {
                for setting in changes {
                    match setting {
                        Setting::Spec(spec) => self.spec = spec,
                        $(Setting::$variant(value) => self.$field = value,)+
                    }
                }
                self
            }
        }

        /// One setting and its value.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Setting {
            Spec(Spec),
            $($variant($type),)+
        }

        impl Setting {
            /// The keys and values that it is written as.
            fn to_toml(self) -> Vec<(&'static str, toml_edit::Value)> {
                match self {
                    Self::Spec(spec) => values::spec_to_toml(spec),
                    $(Self::$variant(value) => vec![($key, value.to_toml())],)+
                }
            }
        }

        const KEYS: &[SettingKey] = &[$(SettingKey {
            name: $key,
            value_in: |settings| Setting::$variant(settings.$field),
            read: |text| $read(text).map(Setting::$variant),
            comment: || $comment,
        },)+];

        /// The plain rows of Preferences, in the order of the table.
        pub(crate) fn rows() -> Vec<rows::SettingRow> {
            vec![$($(rows::$row(|now| now.$field, Setting::$variant, $($argument),+),)?)+]
        }
    };
}

pub(super) use settings;

//! Reads a window through AT-SPI.

use std::sync::mpsc;

use glib::Variant;
use glib::prelude::*;
use glib::variant::{FromVariant, ObjectPath};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const ROOT: &str = "/org/a11y/atspi/accessible/root";

/// A kind of relation, and the objects that it leads to.
type Relation = (u32, Vec<(String, ObjectPath)>);

/// One accessible object. Each question gives `None` once the object is gone.
#[derive(Clone)]
pub(crate) struct Node {
    bus: gio::DBusConnection,
    owner: String,
    path: String,
}

impl Node {
    /// The parent of all applications on a session bus.
    pub(crate) fn desktop(session_bus: &str) -> Self {
        let launcher = Self::connect(session_bus, "org.a11y.Bus", "/org/a11y/bus");
        let (address,): (String,) =
            launcher.call("org.a11y.Bus", "GetAddress", None).expect("at-spi2-core is installed");
        Self::connect(&address, "org.a11y.atspi.Registry", ROOT)
    }

    fn connect(address: &str, owner: &str, path: &str) -> Self {
        let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
            | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        let bus =
            gio::DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE)
                .expect("a bus");
        Self { bus, owner: owner.into(), path: path.into() }
    }

    fn call<T: FromVariant>(
        &self,
        interface: &str,
        method: &str,
        arguments: Option<&Variant>,
    ) -> Option<T> {
        let (flags, cancel) = (gio::DBusCallFlags::NONE, gio::Cancellable::NONE);
        self.bus
            .call_sync(
                Some(&self.owner),
                &self.path,
                interface,
                method,
                arguments,
                None,
                flags,
                20_000,
                cancel,
            )
            .ok()?
            .get()
    }

    /// This node and all below it, in reading order.
    pub(crate) fn tree(&self) -> Vec<Self> {
        let (children,): (Vec<(String, ObjectPath)>,) =
            self.call(ACCESSIBLE, "GetChildren", None).unwrap_or_default();
        let child = |(owner, path): (String, ObjectPath)| Self {
            bus: self.bus.clone(),
            owner,
            path: path.to_string(),
        };
        [self.clone()]
            .into_iter()
            .chain(children.into_iter().flat_map(|found| child(found).tree()))
            .collect()
    }

    /// Asks all that a client asks when it connects: each program's cache, then the whole tree
    /// with its relations. Returns how many nodes answered.
    pub(crate) fn explore(&self) -> usize {
        let tree = self.tree();
        for program in tree.iter().filter(|node| node.path == ROOT && node.owner != self.owner) {
            let cache = Self { path: "/org/a11y/atspi/cache".into(), ..program.clone() };
            cache.call::<()>("org.a11y.atspi.Cache", "GetItems", None);
        }
        let relations =
            |node: &Self| node.call::<(Vec<Relation>,)>(ACCESSIBLE, "GetRelationSet", None);
        tree.iter().filter_map(relations).count()
    }

    pub(crate) fn name(&self) -> Option<String> {
        let name = self.property("Name")?;
        // That GTK leaves the sign of a mnemonic in a name.
        Some(if name.contains('_') && self.is_on_oldest_gtk() {
            name.replace('_', "")
        } else {
            name
        })
    }

    /// Whether its program runs on GTK 4.14, which goes with libadwaita 1.5.
    pub(crate) fn is_on_oldest_gtk(&self) -> bool {
        let program = Self { path: ROOT.into(), ..self.clone() };
        let version = program.property_of("org.a11y.atspi.Application", "Version");
        version.is_some_and(|version| version.starts_with("4.14."))
    }

    pub(crate) fn description(&self) -> Option<String> {
        self.property("Description")
    }

    fn property(&self, name: &str) -> Option<String> {
        self.property_of(ACCESSIBLE, name)
    }

    fn property_of(&self, interface: &str, name: &str) -> Option<String> {
        let property = (interface, name).to_variant();
        self.call::<(Variant,)>("org.freedesktop.DBus.Properties", "Get", Some(&property))?.0.get()
    }

    pub(crate) fn role(&self) -> Option<String> {
        let (role,): (String,) = self.call(ACCESSIBLE, "GetRoleName", None)?;
        // libadwaita 1.5.0 does not tell an alert from any other dialog.
        Some(if role == "dialog" && self.is_on_oldest_gtk() {
            "alert or dialog".into()
        } else {
            role
        })
    }

    pub(crate) fn is_focused(&self) -> bool {
        const FOCUSED: u32 = 1 << 12;
        self.has_state(FOCUSED)
    }

    pub(crate) fn is_busy(&self) -> bool {
        const BUSY: u32 = 1 << 3;
        self.has_state(BUSY)
    }

    pub(crate) fn is_sensitive(&self) -> bool {
        const SENSITIVE: u32 = 1 << 24;
        self.has_state(SENSITIVE)
    }

    fn has_state(&self, state: u32) -> bool {
        self.call::<(Vec<u32>,)>(ACCESSIBLE, "GetState", None)
            .is_some_and(|(states,)| states[0] & state != 0)
    }

    /// Left, top, width and height, within the window.
    pub(crate) fn extents(&self) -> Option<(i32, i32, i32, i32)> {
        const IN_WINDOW: u32 = 1;
        Some(
            self.call::<(_,)>(
                "org.a11y.atspi.Component",
                "GetExtents",
                Some(&(IN_WINDOW,).to_variant()),
            )?
            .0,
        )
    }

    pub(crate) fn text(&self) -> Option<String> {
        Some(
            self.call::<(String,)>(
                "org.a11y.atspi.Text",
                "GetText",
                Some(&(0, 1000).to_variant()),
            )?
            .0,
        )
    }

    /// Fills an entry as an assistive tool does.
    pub(crate) fn set_text(&self, text: &str) -> bool {
        let text = (text,).to_variant();
        self.call("org.a11y.atspi.EditableText", "SetTextContents", Some(&text)) == Some((true,))
    }

    /// Collects all that is announced on this node's bus from now on.
    pub(crate) fn listen(&self) -> mpsc::Receiver<String> {
        let (sender, heard) = mpsc::channel();
        let rule = ("type='signal',member='Announcement'",).to_variant();
        let daemon = Self {
            owner: "org.freedesktop.DBus".into(),
            path: "/org/freedesktop/DBus".into(),
            ..self.clone()
        };
        daemon.call::<()>("org.freedesktop.DBus", "AddMatch", Some(&rule)).expect("a rule");
        self.bus.add_filter(move |_, message, _| {
            let body =
                message.body().filter(|_| message.member().as_deref() == Some("Announcement"));
            if let Some(words) = body.and_then(|body| body.child_value(3).as_variant()?.get()) {
                let _ = sender.send(words);
            }
            Some(message.clone())
        });
        heard
    }

    /// Presses a button as an assistive tool does.
    pub(crate) fn activate(&self) -> bool {
        self.call("org.a11y.atspi.Action", "DoAction", Some(&(0,).to_variant())) == Some((true,))
    }
}

//! What the page asks for. A view is no part of the contract; its type is generated for the page.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Audience, Call, Command, ParamSpec, Result};

/// What a page shows.
pub trait View: Serialize + TS + Sized + 'static {
    /// Does the work.
    fn of(call: &Call) -> Result<Self>;
}

/// The view of a command that only shows its document.
#[derive(Serialize, TS)]
pub(super) struct HtmlView {
    pub html: String,
}

/// A request with no format, and the view that answers it. It may share a [`Command`]'s path.
pub struct ViewRoute {
    /// Its path and parameters.
    pub command: Command,
    /// Declares the view's type and gives its name. WebAssembly is spared that code.
    pub declare: Option<fn(&mut Declarations) -> String>,
}

impl ViewRoute {
    const fn new<V: TS + 'static>(command: Command) -> Self {
        let declare = if cfg!(target_family = "wasm") { None } else { Some(declare::<V> as _) };
        Self { command: Command { audience: Audience::Page, ..command }, declare }
    }

    /// The route to the view `V`.
    pub const fn to<V: View>(path: &'static str, params: &'static [&'static [ParamSpec]]) -> Self {
        Self::new::<V>(Command::new(path, |call, out| out.json(&V::of(call)?)).taking(params))
    }

    /// The same, with a command's path and parameters.
    pub const fn of<V: View>(command: Command) -> Self {
        Self::to::<V>(command.path, command.params)
    }

    /// The route to the HTML of a command whose text is one document.
    pub const fn html(command: Command) -> Self {
        Self::new::<HtmlView>(command)
    }
}

/// The commands of one subject, and what its pages get from the engine.
pub struct Topic {
    /// Its folder of `web/`.
    pub folder: &'static str,
    /// In the order that help lists them.
    pub commands: &'static [Command],
    /// They are typed in the folder's `views.d.ts`.
    pub views: &'static [ViewRoute],
    /// The lists and limits of the folder's `constants.js`.
    pub constants: fn() -> Vec<Constant>,
}

/// A name and a value, for the page to import.
pub struct Constant(pub &'static str, pub Value);

impl Constant {
    /// Any value that JSON can hold.
    pub fn new(name: &'static str, value: impl Serialize) -> Self {
        Self(name, serde_json::to_value(value).unwrap_or_default())
    }
}

/// TypeScript declarations, each with the name of its Rust type.
#[derive(Default)]
pub struct Declarations(pub BTreeMap<String, String>);

fn config() -> Config {
    Config::new().with_large_int("number")
}

fn declare<V: TS + 'static>(declarations: &mut Declarations) -> String {
    declarations.visit::<V>();
    V::name(&config())
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of ours has a path.
        if T::output_path().is_some()
            && self.0.insert(T::decl(&config()), T::ident(&config())).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

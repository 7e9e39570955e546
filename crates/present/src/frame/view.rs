//! What the page asks for. A view is no part of the contract; its type is generated for the page.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Answered, Audience, Call, Command, ParamSpec, Problem};

/// What a page shows.
pub trait View: Serialize + TS + Sized + 'static {
    /// Does the work.
    fn of(call: &Call) -> Result<Self, Problem>;
}

/// A request with no format, and the view that answers it. It may share a [`Command`]'s path.
pub struct ViewRoute {
    /// Its path and parameters.
    pub command: Command,
    /// Declares the view's type and gives its name. WebAssembly is spared that code.
    pub declare: Option<fn(&mut Declarations) -> String>,
}

impl ViewRoute {
    /// The route to the view `V`.
    pub const fn to<V: View>(path: &'static str, params: &'static [&'static [ParamSpec]]) -> Self {
        fn run<'a, V: View>(call: &'a Call<'a>) -> Answered<'a> {
            Ok(Box::new(serde_json::to_value(V::of(call)?).map_err(std::io::Error::from)?))
        }
        let (audience, run) = (Audience::Everyone, run::<V>);
        let command = Command { path, audience, params, formats: &[], examples: &[], run };
        let declare = if cfg!(target_family = "wasm") { None } else { Some(declare::<V> as _) };
        Self { command, declare }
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

fn declare<V: View>(declarations: &mut Declarations) -> String {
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

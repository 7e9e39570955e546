//! The methods to choose from at an order.

use recrea::magic::Method;
use recrea_document::render::html;
use serde::Serialize;
use ts_rs::TS;

use crate::magic::construction::methods::reason;
use crate::magic::construction::params::ORDER;
use crate::magic::construction::title;
use crate::{Call, Problem, View, ViewRoute};

pub(crate) const ROUTE: ViewRoute = ViewRoute::to::<MethodsView>("magic methods", &[&[ORDER.spec]]);

#[derive(Serialize, TS)]
struct MethodsView {
    methods: Vec<MethodView>,
    usual: Option<&'static str>,
}

#[derive(Serialize, TS)]
struct MethodView {
    name: &'static str,
    title: String,
    applies: bool,
    reason: String,
}

impl View for MethodsView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let (order, lang) = (ORDER.get(call)?, call.lang());
        let entry = |&method: &Method| MethodView {
            name: method.name(),
            title: lang.say(&title(method.name())).to_string(),
            applies: method.fits(order).is_ok(),
            reason: html::text(&lang.say(&reason(method, Some(order)))),
        };
        let usual = Method::default_for(order).map(Method::name);
        Ok(Self { methods: Method::ALL.iter().map(entry).collect(), usual })
    }
}

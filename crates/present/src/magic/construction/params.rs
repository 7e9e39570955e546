//! The parameters that choose a square to build.

use recrea::magic::{BuildOptions, Construction, Method, NumberedSquare, Property};
use recrea_formats::cell::Style;

use super::refusal;
use crate::shared::grid_input::{TypedNumber, number};
use crate::{Call, Param, Problem};

pub(super) const ORDER: Param<usize> = Param::required("order", "help-magic-build-order", |it| {
    it.integer(1..=Construction::MAX_ORDER as u64)
});
pub(super) const METHOD: Param<Method> =
    Param::option("method", "help-magic-build-method", |it| it.variant());
pub(super) const REQUIRE: Param<Vec<Property>> =
    Param::option("require", "help-magic-build-require", |it| it.list(|it| it.variant()))
        .repeated();
pub(super) const SEED: Param<u64> =
    Param::option("seed", "help-magic-build-seed", |it| it.integer(0..=u64::MAX));
pub(super) const SUM: Param<TypedNumber> = Param::option("sum", "help-magic-build-sum", number);
pub(super) const FIRST: Param<TypedNumber> =
    Param::option("first", "help-magic-build-first", number);
pub(super) const STEP: Param<TypedNumber> = Param::option("step", "help-magic-build-step", number);

/// The square that a call of `magic build` asks for, and the style of the numbers typed in it.
pub fn requested_square(call: &Call) -> Result<(NumberedSquare, Style), Problem> {
    let (order, options, style) = read(call)?;
    match options.build(order) {
        Ok(square) => Ok((square, style)),
        Err(error) => Err(refusal::problem(error, order, &options, &style, call)),
    }
}

pub(super) fn read(call: &Call) -> Result<(usize, BuildOptions, Style), Problem> {
    let mut require = REQUIRE.all(call)?.concat();
    require.sort_unstable();
    require.dedup();
    let (order, mut style) = (ORDER.get(call)?, Style::default());
    let options = BuildOptions {
        method: METHOD.given(call)?,
        require,
        seed: SEED.given(call)?,
        sum: SUM.given(call)?.map(|it| it.styling(&mut style)),
        first: FIRST.given(call)?.map(|it| it.styling(&mut style)),
        step: STEP.given(call)?.map(|it| it.styling(&mut style)),
    };
    Ok((order, options, style))
}

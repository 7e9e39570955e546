//! Magic squares.

pub(crate) mod completion;
pub(crate) mod construction;
pub(crate) mod inspection;
pub(crate) mod search;

// Former names of `crate::shared`, while their callers move.
#[allow(unused)]
pub(crate) use crate::shared::lines as line;

#[allow(unused)]
pub(crate) mod value {
    use recrea::magic::{Square, Value};
    use recrea_formats::cell::Style;

    use crate::shared::JsonCell;
    pub(crate) use crate::shared::{NumberStyle as Pen, bracketed};

    pub(crate) fn json(value: &Value, style: &Style) -> serde_json::Value {
        serde_json::json!(JsonCell::new(value, style))
    }

    pub(crate) fn json_rows(grid: &Square<Option<Value>>, style: &Style) -> serde_json::Value {
        serde_json::json!(JsonCell::rows(grid, style))
    }
}

#[allow(unused)]
pub(crate) mod output {
    pub(crate) use crate::shared::{
        GRID_FORMATS as FORMATS, GridOutput as Grid, square_picture as picture,
    };
}

#[allow(unused)]
pub(crate) mod input {
    use recrea::magic::{Operation, Value};
    use recrea_formats::cell::Style;

    use crate::shared::grid_input;
    pub(crate) use crate::shared::grid_input::{
        GridSource as Source, PARAMS, cell_error, read_exact,
    };
    use crate::{Call, Param, ParamSpec, Problem};

    pub(crate) const OPERATION: &[ParamSpec] = &[grid_input::OPERATION.spec];

    pub(crate) fn operation(call: &Call) -> Result<Operation, Problem> {
        grid_input::OPERATION.get(call)
    }

    pub(crate) fn number(
        call: &Call,
        name: &'static str,
        style: &mut Style,
    ) -> Result<Option<Value>, Problem> {
        let given = Param::option(name, "", grid_input::number).given(call)?;
        Ok(given.map(|it| it.styling(style)))
    }
}

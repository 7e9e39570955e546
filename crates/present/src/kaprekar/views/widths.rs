//! The pages on all the numbers of a width: their table and their census.

use recrea_document::render::{html, svg};
use recrea_document::{Block, Document};
use serde::Serialize;
use ts_rs::TS;

use crate::kaprekar::args;
use crate::kaprekar::census::{CensusReport, MOST_ROWS, chart};
use crate::kaprekar::table::{CellLayout, Chart};
use crate::{Call, Result, View};

const MOST_CELLS: usize = super::MOST_TABLE_BASE.pow(4);

#[derive(Serialize, TS)]
pub(super) struct TableView {
    svg: String,
    layout: CellLayout,
    /// Each number, its first difference and its depth.
    cells: Vec<(String, String, u32)>,
    html: String,
}

impl View for TableView {
    fn of(call: &Call) -> Result<Self> {
        let (chart, lang) = (Chart::of(call)?, call.lang());
        if chart.entries().len() > MOST_CELLS {
            return Err(msg!("kaprekar-limit-page-cells", most = MOST_CELLS).into());
        }
        let (picture, layout) = chart.picture(lang, false);
        let entries = chart.entries().skip(layout.first);
        Ok(Self {
            svg: svg::element(&picture),
            layout,
            cells: entries
                .map(|it| (it.number.to_string(), it.difference.to_string(), it.depth))
                .collect(),
            html: html::fragment(&chart.legend(lang)),
        })
    }
}

#[derive(Serialize, TS)]
pub(super) struct CensusView {
    html: String,
    figures: String,
}

impl View for CensusView {
    fn of(call: &Call) -> Result<Self> {
        let (routine, lang) = (args::routine(call)?, call.lang());
        let report = CensusReport::new(routine, routine.census(call.watch())?, false);
        let panels = [chart::basins(&report, lang), chart::depths(&report, lang)];
        let panel = |picture| Block::figure(picture, Document::default()).into();
        let mut charts = Document::from(report.overview(lang));
        charts.push(Block::Beside(panels.map(panel).into())).append(report.remarks(lang));
        let mut figures = Document::from(report.basins(lang, report.largest(MOST_ROWS)));
        figures.push(report.depths(lang, MOST_ROWS));
        if report.census.attractors().len().max(report.census.depths().len()) > MOST_ROWS {
            figures.paragraph(say!(lang, "kaprekar-census-cut", shown = MOST_ROWS));
        }
        Ok(Self { html: html::fragment(&charts), figures: html::fragment(&figures) })
    }
}

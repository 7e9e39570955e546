//! The sheets of an OpenDocument file. `calamine` would fill the whole rectangle up to a far note
//! before anything could bound it, and does not read borders.

use std::collections::{HashMap, HashSet};
use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use recrea::Watch;

use super::{MOST_UNPACKED, Sheet, Sides, broken};
use crate::grid_reader::{GridError, MOST_EXACT_ORDER};

/// An element's attributes, by their names without a prefix.
struct Attributes(HashMap<String, String>);

impl Attributes {
    fn of(element: &BytesStart) -> Self {
        let pairs = element.attributes().flatten();
        let text = |raw: &str| quick_xml::escape::unescape(raw).unwrap_or_default().into_owned();
        Self(pairs.map(|it| (it.key.local_name().as_ref().to_owned(), text(&it.value))).collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn count(&self, name: &str) -> usize {
        self.get(name).and_then(|count| count.parse::<u32>().ok()).unwrap_or(1) as usize
    }
}

/// A cell, and how often it repeats along its row.
#[derive(Default)]
struct Cell {
    column: usize,
    repeats: usize,
    /// Its stored value, else its text, else its formula.
    texts: [String; 3],
    sides: Sides,
    is_merged: bool,
}

#[derive(Default)]
struct Parser {
    sheets: Vec<Sheet>,
    /// The style being defined, the borders of each, and those that hide a sheet.
    style: String,
    borders: HashMap<String, Sides>,
    hiding: HashSet<String>,
    /// The borders of the first columns, for cells that have no style.
    columns: Vec<Sides>,
    row: usize,
    row_repeats: usize,
    row_sides: Option<Sides>,
    cells: Vec<Cell>,
}

pub(super) fn sheets(content: impl Read, watch: &Watch) -> Result<Vec<Sheet>, GridError> {
    let mut xml =
        quick_xml::Reader::from_reader(BufReader::new(content.take(MOST_UNPACKED as u64)));
    xml.config_mut().expand_empty_elements = true;
    let (mut parser, mut buffer, mut in_text) = (Parser::default(), Vec::new(), false);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(broken)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "annotation" | "shapes" | "frame" => {
                    xml.read_to_end_into(element.name(), &mut Vec::new()).map_err(broken)?;
                }
                "p" | "s" | "tab" | "line-break" => {
                    in_text = true;
                    parser.write(" ");
                }
                name => parser.open(name, &Attributes::of(&element)),
            },
            Event::Text(text) if in_text => parser.write(&text),
            Event::GeneralRef(name) if in_text => {
                parser
                    .write(&quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(broken)?);
            }
            Event::End(element) => match element.local_name().as_ref() {
                "p" => in_text = false,
                "table-row" => parser.close_row(watch)?,
                "document-content" => return Ok(parser.sheets),
                _ => {}
            },
            Event::Eof => return Err(broken("content.xml is cut short")),
            _ => {}
        }
    }
}

impl Parser {
    fn open(&mut self, name: &str, it: &Attributes) {
        let sides =
            |key| it.get(key).map(|style| self.borders.get(style).copied().unwrap_or_default());
        match name {
            "style" => self.style = it.get("name").unwrap_or_default().to_owned(),
            "table-cell-properties" => {
                let side =
                    |side| it.get(side).or(it.get("border")).is_some_and(|line| line != "none");
                let sides =
                    ["border-top", "border-bottom", "border-left", "border-right"].map(side);
                self.borders.insert(self.style.clone(), sides);
            }
            "table-properties" if it.get("display") == Some("false") => {
                self.hiding.insert(self.style.clone());
            }
            "table" => {
                let is_hidden =
                    it.get("style-name").is_some_and(|style| self.hiding.contains(style));
                self.sheets
                    .push(Sheet::new(it.get("name").unwrap_or_default().to_owned(), is_hidden));
                (self.row, self.columns) = (0, Vec::new());
            }
            "table-column" => {
                let length =
                    (self.columns.len() + it.count("number-columns-repeated")).min(1 << 14);
                self.columns.resize(length, sides("default-cell-style-name").unwrap_or_default());
            }
            "table-row" => {
                (self.row_repeats, self.row_sides) =
                    (it.count("number-rows-repeated"), sides("default-cell-style-name"));
            }
            "table-cell" | "covered-table-cell" => {
                let column = self.cells.last().map_or(0, |last| last.column + last.repeats);
                let values =
                    ["value", "date-value", "time-value", "string-value"].map(|key| it.get(key));
                let value = values
                    .into_iter()
                    .flatten()
                    .next()
                    .filter(|_| it.get("value-type") != Some("error"));
                let formula = it.get("formula").map(|it| it.find('=').map_or(it, |at| &it[at..]));
                // A formula whose value is the empty text is a blank.
                let formula = formula.filter(|_| it.get("value-type").is_none());
                let of_column = self.columns.get(column).copied();
                self.cells.push(Cell {
                    column,
                    repeats: it.count("number-columns-repeated"),
                    texts: [value, None, formula].map(|text| text.unwrap_or_default().to_owned()),
                    sides: sides("style-name").or(self.row_sides).or(of_column).unwrap_or_default(),
                    is_merged: it
                        .count("number-columns-spanned")
                        .max(it.count("number-rows-spanned"))
                        > 1,
                });
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        self.cells.last_mut().into_iter().for_each(|cell| cell.texts[1] += text);
    }

    fn close_row(&mut self, watch: &Watch) -> Result<(), GridError> {
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        let rows = self.row..self.row + self.row_repeats;
        for cell in self.cells.drain(..) {
            let text = cell.texts.iter().find(|text| !text.trim().is_empty());
            // The style of a whole row or column frames no grid.
            let is_frame =
                cell.sides.contains(&true) && cell.repeats.max(rows.len()) < MOST_EXACT_ORDER / 10;
            if text.is_some() || is_frame {
                for place in rows
                    .clone()
                    .flat_map(|row| (0..cell.repeats).map(move |at| (row, cell.column + at)))
                {
                    sheet.put(place, text.map_or("", |text| text), cell.sides, watch)?;
                }
            }
            sheet.merged.extend(cell.is_merged.then_some((self.row, cell.column)));
        }
        self.row = rows.end;
        Ok(())
    }
}

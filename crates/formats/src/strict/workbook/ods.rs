//! The sheets of an OpenDocument file. `calamine` would fill the whole rectangle up to a far note
//! before anything could bound it, and does not read borders.

use std::collections::{HashMap, HashSet};
use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use recrea::Watch;

use super::{MOST_UNPACKED, Sheet, Sides, broken};
use crate::grid_reader::{MOST_EXACT_ORDER, Result};

/// An element's attributes, by their names without a prefix.
struct Attributes(HashMap<String, String>);

impl Attributes {
    fn of(element: &BytesStart) -> Self {
        let pairs = element.attributes().flatten();
        let text = |raw: &str| unescape(raw).unwrap_or_default().into_owned();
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

pub(super) fn sheets(content: impl Read, watch: &Watch) -> Result<Vec<Sheet>> {
    let mut xml = Reader::from_reader(BufReader::new(content.take(MOST_UNPACKED as u64)));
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
                parser.write(&unescape(&format!("&{};", &*name)).map_err(broken)?)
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
        let sides = |key| Some(self.borders.get(it.get(key)?).copied().unwrap_or_default());
        let owned = |text: Option<&str>| text.unwrap_or_default().to_owned();
        let default_sides = sides("default-cell-style-name");
        let repeats = it.count("number-columns-repeated");
        match name {
            "style" => self.style = owned(it.get("name")),
            "table-cell-properties" => {
                let is_drawn =
                    |side| it.get(side).or(it.get("border")).is_some_and(|it| it != "none");
                let sides = ["border-top", "border-bottom", "border-left", "border-right"];
                self.borders.insert(self.style.clone(), sides.map(is_drawn));
            }
            "table-properties" if it.get("display") == Some("false") => {
                self.hiding.insert(self.style.clone());
            }
            "table" => {
                let is_hidden = it.get("style-name").is_some_and(|it| self.hiding.contains(it));
                self.sheets.push(Sheet::new(owned(it.get("name")), is_hidden));
                (self.row, self.columns) = (0, Vec::new());
            }
            "table-column" => {
                let length = (self.columns.len() + repeats).min(1 << 14);
                self.columns.resize(length, default_sides.unwrap_or_default());
            }
            "table-row" => {
                (self.row_repeats, self.row_sides) =
                    (it.count("number-rows-repeated"), default_sides)
            }
            "table-cell" | "covered-table-cell" => {
                let column = self.cells.last().map_or(0, |last| last.column + last.repeats);
                let keys = ["value", "date-value", "time-value", "string-value"];
                let (value, kind) = (keys.iter().find_map(|key| it.get(key)), it.get("value-type"));
                // A formula whose value is the empty text is a blank.
                let formula = it.get("formula").filter(|_| kind.is_none());
                let formula = formula.map(|it| &it[it.find('=').unwrap_or(0)..]);
                let texts = [value.filter(|_| kind != Some("error")), None, formula].map(owned);
                let sides = sides("style-name").or(self.row_sides);
                let sides = sides.or(self.columns.get(column).copied()).unwrap_or_default();
                let spans = ["number-columns-spanned", "number-rows-spanned"];
                let is_merged = spans.iter().any(|span| it.count(span) > 1);
                self.cells.push(Cell { column, repeats, texts, sides, is_merged });
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        self.cells.last_mut().into_iter().for_each(|cell| cell.texts[1] += text);
    }

    fn close_row(&mut self, watch: &Watch) -> Result<()> {
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        let rows = self.row..self.row + self.row_repeats;
        for cell in self.cells.drain(..) {
            let text = cell.texts.iter().find(|text| !text.trim().is_empty());
            // The style of a whole row or column frames no grid.
            let is_frame = cell.repeats.max(rows.len()) < MOST_EXACT_ORDER / 10;
            let is_kept = text.is_some() || is_frame && cell.sides.contains(&true);
            for row in rows.clone().take_while(|_| is_kept) {
                for column in cell.column..cell.column + cell.repeats {
                    sheet.put((row, column), text.map_or("", |text| text), cell.sides, watch)?;
                }
            }
            sheet.merged.extend(cell.is_merged.then_some((self.row, cell.column)));
        }
        self.row = rows.end;
        Ok(())
    }
}

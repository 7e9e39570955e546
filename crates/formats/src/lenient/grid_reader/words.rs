//! What the words beside a grid say about it. A new spelling is one more word in a list.

/// They name a row's or a column's total.
const TOTALS: &str = "sum sums total totals somme sommes totaux σ ∑ suma summe somma soma";
/// They name a row.
const ROWS: &str = "row line ligne rangée fila zeile riga linha top middle bottom haut milieu bas";
/// They stand in titles and notes, and never for a cell.
const NOTES: &str = "magic magique square carré carre grid grille order ordre size taille constant \
    constante product produit exercise exercice homework devoir puzzle problem problème solution \
    answer réponse example exemple name nom title titre date class classe note sheet feuille fiche \
    page step étape level niveau column columns col colonne diagonal diagonale rows lignes";
/// They are meant for a cell.
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen twenty zéro un deux trois quatre cinq sept huit neuf dix onze douze \
    treize quatorze quinze seize vingt";
const MONTHS: &str = "jan feb fév mar apr avr may mai jun jui jul aug aoû sep oct nov dec déc";

/// The runs of letters in a text.
pub(super) fn of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic() && sign != '∑').filter(|word| !word.is_empty())
}

fn is_in(list: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    list.split(' ').any(|known| known == word)
}

/// Whether three letters follow one another, as they do in prose.
pub(super) fn has_word(text: &str) -> bool {
    of(text).any(|word| word.chars().nth(2).is_some())
}

pub(super) fn names_total(text: &str) -> bool {
    of(text).any(|word| is_in(TOTALS, word))
}

pub(super) fn names_row(text: &str) -> bool {
    of(text).any(|word| is_in(ROWS, word)) && !names_total(text)
}

/// Whether a field is plainly a title or a note.
pub(super) fn is_note(text: &str) -> bool {
    text.ends_with([':', '='])
        || of(text).nth(1).is_some()
        || of(text).any(|word| is_in(NOTES, word) || is_in(TOTALS, word))
}

/// Whether a field that cannot be read was plainly meant for a cell: `dix`, `8 cm`, `€8`.
pub(super) fn is_meant_for_cell(text: &str) -> bool {
    let in_number = |sign: char| sign.is_ascii_digit() || "-−.,€$£ ".contains(sign);
    let unit = text.trim_start_matches(in_number);
    let is_unit = unit.chars().count() <= 3 && !unit.contains([' ', ')', ':', 'è', '×', 'x']);
    is_in(NUMBERS, text)
        || (is_unit && text[..text.len() - unit.len()].contains(char::is_numeric) && !is_date(text))
}

/// `01/02/2026`, `2026-02-01`, `2-Jan` or `01-févr`: what a spreadsheet makes of `1/2`.
pub(super) fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or_default();
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month =
        |part: &str| MONTHS.split(' ').any(|month| part.to_lowercase().starts_with(month));
    match day.splitn(4, ['/', '-']).collect::<Vec<_>>()[..] {
        [a, b, c] if [a, b, c].into_iter().all(digits) => {
            b.len() <= 2 && (a.len() == 4 || c.len() == 4 || day.matches('/').count() == 2)
        }
        [a, b, ..] => (digits(a) && is_month(b)) || (is_month(a) && digits(b)),
        _ => false,
    }
}

/// `#DIV/0!`, `#N/A`, `Err:502`, or the `###` of a narrow column.
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    let is_code = |code: &str| code.bytes().all(|byte| byte.is_ascii_digit());
    (text.starts_with('#') && text.ends_with(['!', '?', 'A', 'D']) && !text.contains(' '))
        || (text.len() > 2 && text.bytes().all(|byte| byte == b'#'))
        || text.strip_prefix("Err:").is_some_and(is_code)
}

/// `=15-A1-B1`.
pub(super) fn is_formula(text: &str) -> bool {
    text.strip_prefix('=').is_some_and(|rest| rest.starts_with(|sign| !" =>".contains(sign)))
}

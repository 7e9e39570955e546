//! A cell in LaTeX, as the plain text that it prints.

/// Commands, how many of their arguments are not printed, and what they print.
const COMMANDS: [(&str, usize, &str); 9] = [
    ("hline hdashline toprule midrule bottomrule left right displaystyle ( ) [ ]", 0, ""),
    ("boldsymbol bm bf it rm tt bfseries itshape emph underline boxed fbox mbox hbox", 0, ""),
    ("large Large huge small num numprint np strut centering matrix pmatrix ensuremath", 0, ""),
    ("phantom hphantom vphantom cline hspace vspace", 1, ""),
    ("color textcolor colorbox cellcolor rowcolor", 1, ""),
    ("rule", 2, ""),
    ("times cdot", 0, "×"),
    ("dots ldots cdots square box Box _", 0, "?"),
    ("sqrt", 0, "√"),
];
const SPACES: [&str; 10] = [",", ";", ":", "!", " ", "quad", "qquad", "space", "enspace", "hfill"];
const MOST_DEPTH: usize = 20;

/// An unknown command stays, so that its cell is refused rather than misread.
pub fn plain(cell: &str) -> String {
    plain_within(cell, 0)
}

fn plain_within(mut rest: &str, depth: usize) -> String {
    // For each open brace, whether it stays: it does round an exponent, an index or a radicand.
    let (mut text, mut braces) = (String::new(), Vec::new());
    while let Some(sign) = rest.chars().next() {
        rest = &rest[sign.len_utf8()..];
        match sign {
            '{' => {
                braces.push(text.trim_end().ends_with(['^', '_', '√']));
                text.extend((braces.last() == Some(&true)).then_some(sign));
            }
            '}' => text.extend((braces.pop() == Some(true)).then_some(sign)),
            '$' | '~' => {}
            '\n' | '\t' => text.push(' '),
            '\\' => rest = write_command(rest, depth, &mut text),
            _ => text.push(sign),
        }
    }
    text.trim().to_owned()
}

/// Writes what the command after a backslash prints, and returns the text after its arguments.
fn write_command<'a>(rest: &'a str, depth: usize, text: &mut String) -> &'a str {
    let length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (command, after) = rest.split_at(length.max(rest.ceil_char_boundary(1)));
    let skip = |count| (0..count).fold(after, |it, _| argument(skip_group(it, ['[', ']'])).1);
    let is_digit = |sign: char| sign.is_ascii_digit();
    let follows_digit = text.trim_end().ends_with(is_digit);
    match command {
        "frac" | "dfrac" | "tfrac" | "nicefrac" | "sfrac" if depth < MOST_DEPTH => {
            let [above, below] = [after, skip(1)].map(|rest| {
                let part = plain_within(argument(rest).0, depth + 1);
                if part.chars().all(is_digit) { part } else { format!("({part})") }
            });
            // `1\frac{1}{2}` is a mixed number, and not a product.
            let [open, close] = if follows_digit { [" ", " "] } else { ["(", ")"] };
            text.extend([open, &above, "/", &below, close]);
            return skip(2).trim_start();
        }
        "multicolumn" if argument(after).0 == "1" => return skip(2),
        "%" => text.push('%'),
        "div" => text.push('/'),
        _ if SPACES.contains(&command) => {
            text.extend((follows_digit && after.trim_start().starts_with(is_digit)).then_some(' '))
        }
        _ if let Some(&(_, unprinted, printed)) =
            COMMANDS.iter().find(|row| row.0.split(' ').any(|name| name == command)) =>
        {
            text.push_str(printed);
            return skip(unprinted);
        }
        _ if command.starts_with("text") || command.starts_with("math") => {}
        _ => text.extend(["\\", command]),
    }
    after
}

/// The group that opens the text, and what follows it.
fn group(text: &str, [open, close]: [char; 2]) -> Option<(&str, &str)> {
    let text = text.strip_prefix(open)?;
    let mut depth = 1;
    let end = text.find(|sign| {
        depth += i32::from(sign == open) - i32::from(sign == close);
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

pub fn skip_group(text: &str, pair: [char; 2]) -> &str {
    group(text, pair).map_or(text, |(_, rest)| rest)
}

/// A command's argument, in braces or of one character, and what follows it.
pub fn argument(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    group(text, ['{', '}']).unwrap_or(text.split_at(text.ceil_char_boundary(1)))
}

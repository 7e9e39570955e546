//! The bullet, heading sign or number in front of a line.

/// Words that may come before the number.
const WORDS: [&str; 11] = [
    "step",
    "move",
    "etape",
    "étape",
    "Étape",
    "coup",
    "deplacement",
    "déplacement",
    "mouvement",
    "paso",
    "schritt",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Label {
    pub style: LabelStyle,
    /// The line's rank in its list: `3.`, `(3)`, `Step 3:`.
    pub rank: Option<u64>,
}

/// The lines of one list share their style; its headings have another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LabelStyle {
    is_heading: bool,
    has_bullet: bool,
    has_word: bool,
    has_number: bool,
}

#[inline]
fn skip(bytes: &[u8], skipped: impl Fn(u8) -> bool) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| skipped(byte)).count()..]
}

/// Parts a line's label from the rest.
#[inline]
pub(super) fn split(line: &[u8]) -> (Label, &[u8]) {
    let blanks = |bytes| skip(bytes, |byte| matches!(byte, b' ' | b'\t' | b'*'));
    let mut label = Label::default();
    let mut line = blanks(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line));
    if line.starts_with(b"##") {
        (label.style.is_heading, line) = (true, blanks(skip(line, |byte| byte == b'#')));
    }
    if let [b'-' | b'+' | b'>', b' ' | b'\t', rest @ ..]
    | [0xe2, 0x80, 0xa2 | 0x93 | 0x94, rest @ ..] = line
    {
        (label.style.has_bullet, line) = (true, blanks(rest));
    }
    let word = WORDS.iter().find(|word| {
        line.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word.as_bytes()))
    });
    let after_word = &line[word.map_or(0, |word| word.len())..];
    let digits = skip(after_word, |byte| matches!(byte, b' ' | b'#' | b'(' | b'['));
    let after = skip(digits, |byte| byte.is_ascii_digit());
    let digits = &digits[..digits.len() - after.len()];
    let (is_rank, rest) = match skip(after, |byte| matches!(byte, b' ' | b'*' | 0xc2 | 0xa0)) {
        _ if digits.is_empty() || digits.len() > 19 => return (label, line),
        [b'.', b'0'..=b'9', ..] if !after[1..].contains(&b' ') => return (label, line),
        [b']' | b')', rest @ ..] if rest.ends_with(b"[]") || rest.ends_with(b"()") => {
            return (label, line);
        }
        [b'.' | b')' | b']', rest @ ..] if !rest.is_empty() => (true, rest),
        // The number in `3: A -> C` may as well be a disc.
        [b':', rest @ ..] => (word.is_some(), rest),
        [b'-', b' ', rest @ ..] | [0xe2, 0x80, 0x93 | 0x94, rest @ ..]
            if word.is_some() && rest.len() > 2 =>
        {
            (true, rest)
        }
        _ => return (label, line),
    };
    let number = digits.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
    (label.style.has_word, label.style.has_number) = (word.is_some(), true);
    (Label { rank: is_rank.then_some(number), ..label }, rest)
}

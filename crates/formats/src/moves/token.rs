//! The words and signs of a move list, in French and English.

/// A peg named by its place or by its part in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Left,
    Middle,
    Right,
    Source,
    Bridge,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u32),
    Letter(u8),
    /// A lone `a`: a peg, an English article, or `à` without its accent.
    SmallA,
    /// Two pegs run together: `AC`.
    Pair(u8, u8),
    Name(Role),
    Verb,
    Disc,
    /// A line about several discs is a plan, not a move.
    Discs,
    Peg,
    From,
    To,
    Step,
    /// Announces a list: `moves`, `answer`.
    List,
    /// Announces a position: `state`.
    State,
    /// Means nothing here: `then`, `the`.
    Filler,
    /// Any other word.
    Word,
    Arrow,
    Dash,
    Comma,
    Semicolon,
    Pipe,
    Colon,
    Dot,
    Open(Bracket),
    Close,
    Comment,
    Symbol,
}

impl Token {
    pub fn is_value(self) -> bool {
        matches!(
            self,
            Self::Number(_) | Self::Letter(_) | Self::SmallA | Self::Pair(..) | Self::Name(_)
        )
    }

    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon | Self::Pipe)
    }
}

/// Replaces `tokens` with those of a line. Quotes, emphasis and markup tags leave none.
pub(super) fn tokenize(line: &str, pegs: u8, tokens: &mut Vec<Token>) {
    tokens.clear();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            '0'..='9' => {
                let length = rest.bytes().take_while(u8::is_ascii_digit).count();
                let number = Token::Number(rest[..length].parse().unwrap_or(u32::MAX));
                // A data frame writes its integers as `1.0`.
                let is_whole = match rest.as_bytes()[length..] {
                    [b'.', b'0', next, ..] => !next.is_ascii_digit(),
                    ref end => end == b".0",
                };
                (Some(number), length + if is_whole { 2 } else { 0 })
            }
            _ if first.is_alphabetic() => word(rest, pegs),
            _ => sign(first, rest),
        };
        // A French elision or an English contraction leaves a stray letter.
        let is_apostrophe = |c| c == '\'' || c == '’';
        let (before, after) = (&line[..line.len() - rest.len()], &rest[length..]);
        let is_stray = matches!(token, Some(Token::Letter(_)))
            && first.is_ascii_lowercase()
            && before
                .strip_suffix(is_apostrophe)
                .is_some_and(|word| word.ends_with(char::is_alphabetic))
            || matches!(token, Some(Token::Letter(_)))
                && after
                    .strip_prefix(is_apostrophe)
                    .is_some_and(|word| word.starts_with(char::is_alphabetic));
        match token {
            Some(_) if is_stray && first.eq_ignore_ascii_case(&'d') => tokens.push(Token::From),
            Some(token) if !is_stray => tokens.push(token),
            _ => {}
        }
        rest = after;
    }
    // The pronoun of "I move", not the ninth peg.
    for index in 1..tokens.len() {
        if tokens[index - 1] == Token::Letter(8)
            && matches!(tokens[index], Token::Verb | Token::Filler | Token::Word)
        {
            tokens[index - 1] = Token::Filler;
        }
    }
}

fn sign(first: char, rest: &str) -> (Option<Token>, usize) {
    let token = match first {
        '-' | '=' | '–' | '—' | '−' => {
            let after = rest.trim_start_matches(first);
            let length = rest.len() - after.len();
            return match after.starts_with('>') {
                true => (Some(Token::Arrow), length + 1),
                false => (Some(if first == '=' { Token::Colon } else { Token::Dash }), length),
            };
        }
        '<' if rest[1..].starts_with(|c: char| c == '/' || c.is_ascii_lowercase()) => {
            return rest
                .bytes()
                .take(80)
                .position(|byte| byte == b'>')
                .map_or((Some(Token::Symbol), 1), |end| (None, end + 1));
        }
        // An escaped line break, as in a string pasted from a program.
        '\\' if rest.starts_with("\\n") => return (Some(Token::Semicolon), 2),
        '/' if rest.starts_with("//") => Token::Comment,
        '#' if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => return (None, 1),
        '#' | '%' => Token::Comment,
        '>' | '→' | '⟶' | '➔' | '➜' | '➝' | '➞' | '➡' | '⇒' | '⟹' | '↦' | '⇨' | '⭢' => {
            Token::Arrow
        }
        ',' | '，' => Token::Comma,
        ';' => Token::Semicolon,
        '|' => Token::Pipe,
        ':' | '：' => Token::Colon,
        '.' | '!' | '…' => Token::Dot,
        '(' => Token::Open(Bracket::Round),
        '[' => Token::Open(Bracket::Square),
        '{' => Token::Open(Bracket::Curly),
        ')' | ']' | '}' => Token::Close,
        '\'' | '"' | '`' | '*' | '_' | '$' | '\\' | '°' | '‘' | '’' | '“' | '”' | '«' | '»'
        | '│' | '\u{1a}' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => {
            return (None, first.len_utf8());
        }
        _ if first.is_whitespace() => return (None, first.len_utf8()),
        _ => Token::Symbol,
    };
    (Some(token), first.len_utf8())
}

fn word(rest: &str, pegs: u8) -> (Option<Token>, usize) {
    let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    let length = rest.find(|c: char| !c.is_alphabetic() && !is_accent(c)).unwrap_or(rest.len());
    let (text, mut folded, mut size) = (&rest[..length], [0; 16], 0);
    for (slot, letter) in folded.iter_mut().zip(text.chars().filter(|&c| !is_accent(c))) {
        *slot = match letter {
            'é' | 'è' | 'ê' | 'É' | 'È' => b'e',
            'ï' | 'Ï' => b'i',
            'à' | 'À' | 'â' => b'a',
            _ if letter.is_ascii() => letter.to_ascii_lowercase() as u8,
            _ => b'?',
        };
        size += 1;
    }
    let peg = |index: usize| folded[index].wrapping_sub(b'a');
    let token = match (text, size) {
        ("à" | "À" | "a\u{300}", _) => Token::To,
        ("a", _) => Token::SmallA,
        ("n" | "N", _) if rest[1..].starts_with('°') => Token::Filler,
        (_, 1) if text.is_ascii() => Token::Letter(peg(0)),
        _ => {
            let (known, is_upper) =
                (keyword(&folded[..size]), text.bytes().all(|byte| byte.is_ascii_uppercase()));
            let is_pair = length == 2 && size == 2;
            let on_board = u8::from(peg(0) < pegs) + u8::from(peg(1) < pegs);
            // `DE` and `TO` are pegs only where they stand alone, not inside a sentence in capitals.
            let alone =
                || !rest[length..].trim_start_matches(' ').starts_with(char::is_alphanumeric);
            match known {
                Some(_) if is_pair && is_upper && on_board == 2 && alone() => {
                    Token::Pair(peg(0), peg(1))
                }
                Some(token) => token,
                None if is_pair && on_board + u8::from(is_upper) >= 2 => {
                    Token::Pair(peg(0), peg(1))
                }
                None => Token::Word,
            }
        }
    };
    (Some(token), length)
}

fn keyword(folded: &[u8]) -> Option<Token> {
    Some(match std::str::from_utf8(folded).ok()? {
        "move" | "moving" | "moved" | "goes" | "transfer" | "shift" | "take" | "put" | "place"
        | "deplacer" | "deplace" | "deplacez" | "deplacons" | "deplacement" | "bouger"
        | "bouge" | "mettre" | "mets" | "met" | "placer" | "va" | "passe" | "transferer"
        | "mouvement" | "coup" => Token::Verb,
        "disc" | "disk" | "ring" | "disque" | "anneau" | "palet" => Token::Disc,
        "discs" | "disks" | "rings" | "disques" | "anneaux" | "palets" | "hanoi" => Token::Discs,
        "peg" | "rod" | "pole" | "tower" | "post" | "stack" | "pillar" | "column" | "tige"
        | "tour" | "piquet" | "pilier" | "pile" | "colonne" | "poteau" | "plot" => Token::Peg,
        "from" | "de" | "du" | "depuis" => Token::From,
        "to" | "onto" | "vers" | "sur" | "au" => Token::To,
        "rightarrow" | "longrightarrow" | "mapsto" => Token::Arrow,
        "step" | "etape" => Token::Step,
        "moves" | "steps" | "answer" | "solution" | "sequence" | "output" | "result"
        | "reponse" | "resultat" | "deplacements" | "coups" | "mouvements" | "etapes" => {
            Token::List
        }
        "state" | "position" | "configuration" | "pegs" | "towers" | "rods" | "etat" | "tiges" => {
            Token::State
        }
        "left" | "gauche" => Token::Name(Role::Left),
        "middle" | "center" | "centre" | "mid" | "milieu" => Token::Name(Role::Middle),
        "right" | "droite" => Token::Name(Role::Right),
        "source" | "src" | "start" | "origin" | "depart" | "origine" | "debut" => {
            Token::Name(Role::Source)
        }
        "auxiliary" | "aux" | "spare" | "helper" | "temp" | "tmp" | "temporary" | "buffer"
        | "bridge" | "intermediate" | "auxiliaire" | "intermediaire" | "inter" | "pont"
        | "pivot" => Token::Name(Role::Bridge),
        "target" | "destination" | "dest" | "dst" | "goal" | "end" | "arrivee" | "cible"
        | "but" | "fin" => Token::Name(Role::Target),
        "the" | "then" | "and" | "first" | "second" | "third" | "next" | "now" | "finally"
        | "lastly" | "we" | "you" | "let" | "will" | "top" | "topmost" | "small" | "smallest"
        | "smaller" | "medium" | "large" | "largest" | "larger" | "number" | "id" | "back"
        | "again" | "le" | "la" | "un" | "puis" | "et" | "ensuite" | "enfin" | "on" | "je"
        | "nous" | "petit" | "moyen" | "grand" | "numero" => Token::Filler,
        _ => return None,
    })
}

//! The words and markers that the reader knows. A new spelling is a word in a row.
//!
//! No word is needed to read a move: unknown ones are passed over. Known ones settle the order of
//! the pegs, name a peg, or tell a remark from a move.

use std::collections::HashMap;
use std::iter::zip;
use std::sync::LazyLock;

use super::token::{Bracket::*, Cue, Marker, Role, Size, Token, Token::*};

/// In lower case, and Latin letters without their accents.
const WORDS: &[(Token, &str)] = &[
    (
        Verb,
        "move moving moved goes transfer shift take put place action deplacer deplace deplacez \
         deplacons deplacement bouger bouge mettre mets met placer va passe transferer mouvement \
         coup mover mueve mueva mova movimiento movimento sposta spostare muovi mossa bewege \
         verschiebe lege zug verplaats переместить переместите перенести ход 移 移动 移動",
    ),
    (
        DiscWord,
        "disc disk ring plate piece disque anneau palet disco scheibe schijf krazek диск 盘 盤 원판",
    ),
    (
        Discs,
        "discs disks rings plates pieces disques anneaux palets discos dischi scheiben диски \
         дисков hanoi subtower substack recursively",
    ),
    (
        PegWord,
        "peg rod pole tower post stack pillar column pin stick spindle needle tige tour piquet \
         pilier pile colonne poteau plot torre varilla poste pino haste piolo stab turm стержня \
         стержень 柱",
    ),
    (From, "from off de du depuis desde del da dal dalla do von vom van с со из 从 從"),
    (To, "to onto into vers sur au hasta hacia al para alla nach auf zu zum naar na на 到 至"),
    (Step, "step etape paso passo schritt шаг"),
    (
        List,
        "moves steps solution sequence output result actions resultat deplacements coups \
         mouvements etapes movimientos movimentos mosse zuge",
    ),
    (State, "state states position configuration pegs towers rods stacks board etat tiges estado"),
    (Name(Role::Left), "left leftmost gauche izquierda esquerda sinistra links"),
    (Name(Role::Middle), "middle center centre mid milieu centro medio meio mitte"),
    (Name(Role::Right), "right rightmost droite derecha direita destra rechts"),
    (
        Name(Role::Source),
        "source src start starting origin initial depart origine debut origen origem quelle",
    ),
    (
        Name(Role::Bridge),
        "auxiliary aux spare helper temp tmp temporary buffer bridge intermediate auxiliaire \
         intermediaire inter pont pivot auxiliar ausiliario hilfe",
    ),
    (
        Name(Role::Target),
        "target destination dest dst goal end arrivee cible fin destino destinazione ziel",
    ),
    (Ordinal(0), "first premier premiere alpha α"),
    (Ordinal(1), "second deuxieme seconde beta β"),
    (Ordinal(2), "third troisieme gamma γ"),
    (Ordinal(3), "fourth quatrieme delta δ"),
    (Number(1), "one"),
    (Number(2), "two ii"),
    (Number(3), "three iii"),
    (Number(4), "four iv"),
    (Top, "top topmost upper"),
    (On, "on"),
    (Next, "next"),
    (Size(Size::Smallest), "smallest"),
    (Size(Size::Small), "small petit"),
    (Size(Size::Medium), "medium moyen"),
    (Size(Size::Large), "large big grand"),
    (Size(Size::Largest), "largest biggest"),
    (And, "and then et puis luego dann und poi"),
    (
        Filler,
        "the it now finally lastly last we you let will ll can just directly \
         smaller larger number id back again over le la \
         un ensuite enfin je nous numero el il die den",
    ),
    (
        Talk,
        "is are was were be has have had holds contains this that these there which where \
         when while if because since so but need needs must should would could want try between \
         both each every all only always or for with est sont il faut doit car mais si \
         qui que entre chaque pour avec reste phase part stage partie fase",
    ),
    (Not, "not no never cannot illegal invalid impossible ne pas jamais interdit"),
    (Code, "def return yield print printf println append extend push elif import assert"),
    (Ellipsis, "etc"),
    (
        Cue(Cue::Abridged),
        "continue continues continuing continued omitted truncated brevity remaining suite",
    ),
    (
        Cue(Cue::Comment),
        "explanation explain explained why how note notes means meaning legend strategy recap \
         summary verify verification verifying check checking example breakdown \
         walkthrough interpretation represents explication remarque legende strategie exemple \
         pourquoi",
    ),
    (
        Cue(Cue::Revision),
        "wait actually rather instead corrected correction revised mistake wrong oops sorry retry \
         restart redo plutot erreur",
    ),
    (Final, "final correct complete full"),
    (Cue(Cue::Answer), "answer reponse respuesta resposta risposta antwort ответ 答"),
];

/// The tags, in lower case, that open and close a thought, and those of an answer.
const THOUGHT_TAGS: [[&str; 2]; 10] = [
    ["<think>", "</think>"],
    ["<thinking>", "</thinking>"],
    ["<thought>", "</thought>"],
    ["<reasoning>", "</reasoning>"],
    ["<scratchpad>", "</scratchpad>"],
    ["[think]", "[/think]"],
    ["◁think▷", "◁/think▷"],
    ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ["<|channel|>analysis", "<|channel|>final"],
    ["---start_reasoning---", "---end_reasoning---"],
];
const ANSWER_TAGS: [[&str; 2]; 7] = [
    ["<answer>", "</answer>"],
    ["<final_answer>", "</final_answer>"],
    ["<solution>", "</solution>"],
    ["<moves>", "</moves>"],
    ["[answer]", "[/answer]"],
    ["<|begin_of_box|>", "<|end_of_box|>"],
    ["---start_answer---", "---end_answer---"],
];

pub(super) fn tags() -> impl Iterator<Item = (Marker, &'static str)> {
    let thoughts =
        THOUGHT_TAGS.iter().flat_map(|&it| zip([Marker::ThoughtBegins, Marker::ThoughtEnds], it));
    thoughts.chain(
        ANSWER_TAGS.iter().flat_map(|&it| zip([Marker::AnswerBegins, Marker::AnswerEnds], it)),
    )
}

/// The token of a word that is folded as the table is. The first row that has it wins.
pub(super) fn word(folded: &str) -> Option<Token> {
    static INDEX: LazyLock<HashMap<&str, Token>> = LazyLock::new(|| {
        let rows = WORDS.iter().rev();
        rows.flat_map(|&(token, words)| words.split(' ').map(move |word| (word, token))).collect()
    });
    INDEX.get(folded).copied()
}

/// What a sign stands for by itself. Quotes, emphasis and spaces leave no token.
pub(super) fn sign(sign: char) -> Option<Token> {
    Some(match sign {
        '…' | '⋮' | '⋯' => Ellipsis,
        '#' | '%' => Comment,
        '，' | '、' => Comma,
        '；' => Semicolon,
        '|' | '\t' => Pipe,
        ':' | '：' => Colon,
        '.' | '!' | '。' => Dot,
        '(' | '（' => Open(Round),
        ')' | '）' => Close(Round),
        '[' => Open(Square),
        _ if ">→⟶➔➜➝➞➡⇒⟹↦⇨⭢".contains(sign) => Arrow,
        _ if "'\"`*_$&°‘’“”«»│\u{1a}\u{200b}\u{fe0f}\u{feff}".contains(sign) => {
            return None;
        }
        _ if sign.is_whitespace() => return None,
        _ => Symbol,
    })
}

/// What a LaTeX command stands for. Others, such as `\text`, leave no token.
pub(super) fn command(name: &str) -> Option<Token> {
    match name {
        "to" | "rightarrow" | "longrightarrow" | "Rightarrow" | "mapsto" => Some(Arrow),
        "dots" | "ldots" | "cdots" | "vdots" => Some(Ellipsis),
        _ => None,
    }
}

/// The peg that a letter stands for in a list whose letters do not run from A: `X Y Z`, `P Q R`,
/// or initials such as `L M R` and `S A D`.
pub(super) fn initial(letter: u8) -> Option<Role> {
    match b'A' + letter {
        b'X' | b'P' | b'L' | b'G' => Some(Role::Left),
        b'Y' | b'Q' | b'M' | b'C' => Some(Role::Middle),
        b'Z' | b'R' => Some(Role::Right),
        b'S' => Some(Role::Source),
        b'A' | b'H' | b'I' | b'B' => Some(Role::Bridge),
        b'D' | b'T' => Some(Role::Target),
        _ => None,
    }
}

/// What a model has said after its last thought, and before one that never closes.
pub fn after_thought(reply: &str) -> &str {
    let lower = reply.to_ascii_lowercase();
    let ends = THOUGHT_TAGS.iter().filter_map(|[_, tag]| Some(lower.rfind(tag)? + tag.len()));
    let start = ends.max().unwrap_or(0);
    let length = THOUGHT_TAGS.iter().filter_map(|[tag, _]| lower[start..].find(tag)).min();
    &reply[start..length.map_or(reply.len(), |length| start + length)]
}

/// Drops the fillers, and gives the tokens of two meanings the one that their neighbours call for.
pub(super) fn settle(tokens: &mut Vec<Token>, pegs: u8) {
    const I: Token = Letter(8);
    tokens.retain(|&token| token != Filler);
    let is_roman = pegs < 9 && tokens.iter().any(|token| matches!(token, Number(_)));
    // `the second largest`, `the next smallest`
    let is_relative =
        tokens.windows(2).any(|it| matches!(it, [Ordinal(_) | Next, Size(_)] | [Ordinal(_), Dash]));
    for index in 0..tokens.len() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        tokens[index] = match (before, tokens[index], after) {
            (_, Ordinal(_) | Size(_), [DiscWord, Number(_), ..]) => Filler,
            (_, Size(_), _) if is_relative => Filler,
            (_, Size(size), [DiscWord, ..]) => Size(size),
            (_, Ordinal(nth @ 1..), [DiscWord, ..]) => Size(Size::Nth(nth)),
            (_, Ordinal(_), [Verb | DiscWord, ..]) | (_, Next | Size(_), _) => Filler,
            (_, Ordinal(nth), [PegWord | Arrow, ..])
            | ([.., From | To | Arrow | PegWord], Ordinal(nth), _) => Name(Role::Nth(nth)),
            (_, Top, [Number(_), next, ..]) if *next != DiscWord => Discs,
            (_, On, [PegWord | Letter(_) | Number(_) | Name(_), ..]) => To,
            (_, Ordinal(_) | Top | On, _) => Filler,
            (_, Final, [List, ..]) => Cue(Cue::Revision),
            (_, Final, [Verb, ..]) | (_, SmallA, [DiscWord, ..]) => Filler,
            (_, Final, _) => Word,
            // The pronoun of "I move", and the Roman numeral.
            (_, I, [next, ..]) if next.is_prose() || *next == Verb => Filler,
            (_, I, _) if is_roman => Number(1),
            // The Portuguese article.
            (_, Letter(14), [DiscWord | PegWord, ..]) => Filler,
            (_, token, _) => token,
        };
    }
    tokens.retain(|&token| token != Filler);
}

//! The words and markers that the reader knows. A new spelling is a word in a row.
//!
//! No word is needed to read a move: unknown ones are passed over. Known ones settle the order of
//! the pegs, name a peg, or tell a remark from a move.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::token::{Cue, Marker, Role, Size, Token};

/// In lower case, and Latin letters without their accents.
const WORDS: &[(Token, &str)] = &[
    (
        Token::Verb,
        "move moving moved goes transfer shift take put place action deplacer deplace deplacez \
         deplacons deplacement bouger bouge mettre mets met placer va passe transferer mouvement \
         coup mover mueve mueva mova movimiento movimento sposta spostare muovi mossa bewege \
         verschiebe lege zug verplaats переместить переместите перенести ход 移 移动 移動",
    ),
    (
        Token::Disc,
        "disc disk ring plate piece disque anneau palet disco scheibe schijf krazek диск 盘 盤 원판",
    ),
    (
        Token::Discs,
        "discs disks rings plates pieces disques anneaux palets discos dischi scheiben диски \
         дисков hanoi subtower substack recursively",
    ),
    (
        Token::Peg,
        "peg rod pole tower post stack pillar column pin stick spindle needle tige tour piquet \
         pilier pile colonne poteau plot torre varilla poste pino haste piolo stab turm стержня \
         стержень 柱",
    ),
    (Token::From, "from off de du depuis desde del da dal dalla do von vom van с со из 从 從"),
    (
        Token::To,
        "to onto into vers sur au hasta hacia al para alla nach auf zu zum naar na на 到 至",
    ),
    (Token::Step, "step etape paso passo schritt шаг"),
    (
        Token::List,
        "moves steps solution sequence output result actions resultat deplacements coups \
         mouvements etapes movimientos movimentos mosse zuge",
    ),
    (
        Token::State,
        "state states position configuration pegs towers rods stacks board etat tiges estado",
    ),
    (Token::Name(Role::Left), "left leftmost gauche izquierda esquerda sinistra links"),
    (Token::Name(Role::Middle), "middle center centre mid milieu centro medio meio mitte"),
    (Token::Name(Role::Right), "right rightmost droite derecha direita destra rechts"),
    (
        Token::Name(Role::Source),
        "source src start starting origin initial depart origine debut origen origem quelle",
    ),
    (
        Token::Name(Role::Bridge),
        "auxiliary aux spare helper temp tmp temporary buffer bridge intermediate auxiliaire \
         intermediaire inter pont pivot auxiliar ausiliario hilfe",
    ),
    (
        Token::Name(Role::Target),
        "target destination dest dst goal end arrivee cible fin destino destinazione ziel",
    ),
    (Token::Ordinal(0), "first premier premiere alpha α"),
    (Token::Ordinal(1), "second deuxieme seconde beta β"),
    (Token::Ordinal(2), "third troisieme gamma γ"),
    (Token::Ordinal(3), "fourth quatrieme delta δ"),
    (Token::Number(1), "one"),
    (Token::Number(2), "two ii"),
    (Token::Number(3), "three iii"),
    (Token::Number(4), "four iv"),
    (Token::Top, "top topmost upper"),
    (Token::On, "on"),
    (Token::Next, "next"),
    (Token::Size(Size::Smallest), "smallest"),
    (Token::Size(Size::Small), "small petit"),
    (Token::Size(Size::Medium), "medium moyen"),
    (Token::Size(Size::Large), "large big grand"),
    (Token::Size(Size::Largest), "largest biggest"),
    (Token::And, "and then et puis luego dann und poi"),
    (
        Token::Filler,
        "the it now finally lastly last we you let will ll can just directly \
         smaller larger number id back again over le la \
         un ensuite enfin je nous numero el il die den",
    ),
    (
        Token::Talk,
        "is are was were be has have had holds contains this that these there which where \
         when while if because since so but need needs must should would could want try between \
         both each every all only always or for with est sont il faut doit car mais si \
         qui que entre chaque pour avec reste phase part stage partie fase",
    ),
    (Token::Not, "not no never cannot illegal invalid impossible ne pas jamais interdit"),
    (Token::Code, "def return yield print printf println append extend push elif import assert"),
    (Token::Ellipsis, "etc"),
    (
        Token::Cue(Cue::Abridged),
        "continue continues continuing continued omitted truncated brevity remaining suite",
    ),
    (
        Token::Cue(Cue::Comment),
        "explanation explain explained why how note notes means meaning legend strategy recap \
         summary verify verification verifying check checking example breakdown \
         walkthrough interpretation represents explication remarque legende strategie exemple \
         pourquoi",
    ),
    (
        Token::Cue(Cue::Revision),
        "wait actually rather instead corrected correction revised mistake wrong oops sorry retry \
         restart redo plutot erreur",
    ),
    (Token::Final, "final correct complete full"),
    (Token::Cue(Cue::Answer), "answer reponse respuesta resposta risposta antwort ответ 答"),
];

/// The tags, in lower case, that open and close a thought or an answer.
pub(super) const MARKERS: &[(Marker, &[&str])] = &[
    (
        Marker::ThoughtBegins,
        &[
            "<think>",
            "<thinking>",
            "<thought>",
            "<reasoning>",
            "<scratchpad>",
            "[think]",
            "◁think▷",
            "<|begin_of_thought|>",
            "<|channel|>analysis",
            "---start_reasoning---",
        ],
    ),
    (
        Marker::ThoughtEnds,
        &[
            "</think>",
            "</thinking>",
            "</thought>",
            "</reasoning>",
            "</scratchpad>",
            "[/think]",
            "◁/think▷",
            "<|end_of_thought|>",
            "<|channel|>final",
            "---end_reasoning---",
        ],
    ),
    (
        Marker::AnswerBegins,
        &[
            "<answer>",
            "<final_answer>",
            "<solution>",
            "<moves>",
            "[answer]",
            "<|begin_of_box|>",
            "---start_answer---",
        ],
    ),
    (
        Marker::AnswerEnds,
        &[
            "</answer>",
            "</final_answer>",
            "</solution>",
            "</moves>",
            "[/answer]",
            "<|end_of_box|>",
            "---end_answer---",
        ],
    ),
];

/// The token of a word that is folded as the table is. The first row that has it wins.
pub(super) fn word(folded: &str) -> Option<Token> {
    static INDEX: LazyLock<HashMap<&str, Token>> = LazyLock::new(|| {
        let rows = WORDS.iter().rev();
        rows.flat_map(|&(token, words)| words.split(' ').map(move |word| (word, token))).collect()
    });
    INDEX.get(folded).copied()
}

/// What a LaTeX command stands for. Others, such as `\text`, leave no token.
pub(super) fn command(name: &str) -> Option<Token> {
    match name {
        "to" | "rightarrow" | "longrightarrow" | "Rightarrow" | "mapsto" => Some(Token::Arrow),
        "dots" | "ldots" | "cdots" | "vdots" => Some(Token::Ellipsis),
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
    let tags = |marker| MARKERS.iter().filter(move |row| row.0 == marker).flat_map(|row| row.1);
    let ends = tags(Marker::ThoughtEnds).filter_map(|tag| Some(lower.rfind(tag)? + tag.len()));
    let start = ends.max().unwrap_or(0);
    let length = tags(Marker::ThoughtBegins).filter_map(|tag| lower[start..].find(tag)).min();
    &reply[start..length.map_or(reply.len(), |length| start + length)]
}

//! What `recrea` alone prints.

use recrea_document::{Block, Document, Text};
use recrea_present::{Lang, say};

pub fn text(lang: Lang) -> String {
    let ideas = [
        ("serve", say!(lang, "welcome-serve")),
        ("hanoi play 3", say!(lang, "welcome-hanoi")),
        ("kaprekar steps 2026", say!(lang, "welcome-kaprekar")),
        ("magic build 5 --steps", say!(lang, "welcome-magic")),
        ("worksheet magic-complete -o a.pdf", say!(lang, "welcome-worksheet")),
    ];
    let ideas = ideas.map(|(command, idea)| Text::code(format!("recrea {command:35}")) + idea);
    let mut document = Document::titled(say!(lang, "welcome-title"));
    document.paragraph(say!(lang, "welcome-intro")).push(Block::Lines(ideas.into()));
    document.paragraph(say!(lang, "welcome-more"));
    crate::report::STYLED.document(&document)
}

//! Solutions written as fast as a pipe takes them: each recurring run of moves is formatted once.

use std::collections::HashMap;
use std::io::{self, Write};

use recrea::hanoi::{Board, Move, Solution};

/// The bytes in one run, which stay in the processor's cache, and in all the runs that are kept.
const RUN_BYTES: usize = 1 << 18;
const KEPT_BYTES: usize = 1 << 23;

/// The bytes left free in front of a run.
const ROOM: usize = 64;

/// `A C`, a move a line.
pub fn write_plain(solution: &Solution, output: &mut dyn Write) -> io::Result<()> {
    write_moves(solution, output, 0, |Move { from, to, .. }, text| {
        text.extend([letter(from), b' ', letter(to), b'\n'])
    })
}

/// `[[1,0,2],...]`: the disc, then both pegs from 0.
pub fn write_triples(solution: &Solution, output: &mut dyn Write) -> io::Result<()> {
    output.write_all(b"[")?;
    write_moves(solution, output, 1, |Move { disc, from, to }, text| {
        for (before, number) in [(",[", disc), (",", from.into()), (",", to.into())] {
            text.extend(before.as_bytes());
            text.extend(itoa::Buffer::new().format(number).as_bytes());
        }
        text.push(b']');
    })?;
    output.write_all(b"]\n")
}

/// `disc,from,to`, under that header.
pub fn write_csv(solution: &Solution, output: &mut dyn Write) -> io::Result<()> {
    output.write_all(b"disc,from,to\n")?;
    write_moves(solution, output, 0, |Move { disc, from, to }, text| {
        text.extend(itoa::Buffer::new().format(disc).as_bytes());
        text.extend([b',', letter(from), b',', letter(to), b'\n']);
    })
}

/// Writes every move as `format` spells it, less the first `separator` bytes of the first move.
pub fn write_moves(
    solution: &Solution,
    output: &mut dyn Write,
    mut separator: usize,
    format: impl Fn(Move, &mut Vec<u8>),
) -> io::Result<()> {
    let mut pending = Vec::new();
    format(Move { disc: 1, from: 0, to: 1 }, &mut pending);
    let longest = RUN_BYTES / pending.len().max(1);
    pending.clear();
    let (mut runs, mut kept) = (HashMap::new(), 0);
    let mut send =
        |bytes: &[u8]| output.write_all(&bytes[std::mem::take(&mut separator).min(bytes.len())..]);
    for part in solution.parts(longest as u32) {
        if kept > KEPT_BYTES {
            (runs, kept) = (HashMap::new(), 0);
        }
        let run: &mut Vec<u8> = runs.entry(part).or_insert_with(|| {
            // A long run has room in front for the lone move before it, so that one write takes both.
            let mut run = vec![0; ROOM];
            part.moves().for_each(|next| format(next, &mut run));
            kept += run.capacity() + ROOM;
            run
        });
        if run.len() > RUN_BYTES / 4 && pending.len() <= ROOM {
            let start = ROOM - pending.len();
            run[start..ROOM].copy_from_slice(&pending);
            send(&run[start..])?;
            pending.clear();
        } else {
            pending.extend_from_slice(&run[ROOM..]);
            if pending.len() > RUN_BYTES / 4 {
                send(&pending)?;
                pending.clear();
            }
        }
    }
    send(&pending)
}

fn letter(peg: u8) -> u8 {
    Board::letter(peg) as u8
}

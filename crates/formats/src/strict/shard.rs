//! Shard files: the parts of a job that is spread over several machines.
//!
//! These types are the file format, and change only with [`VERSION`].

use std::collections::BTreeMap;
use std::io::{self, Read};

use recrea::{Natural, Shard};
use serde::{Deserialize, Serialize};

/// What the `format` key says.
const FORMAT: &str = "recrea-part";

/// It also changes when tasks are dealt otherwise, since such parts could not be mixed.
pub const VERSION: u64 = 1;

/// No job has a longer count, and reading one would take long.
const MOST_DIGITS: usize = 10_000_000;

/// What is computed. Parts join only if their jobs are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case", deny_unknown_fields)]
#[allow(missing_docs, reason = "the fields are the command's parameters")]
pub enum Job {
    /// `kaprekar census`; its figures are `basins` and `depths`.
    KaprekarCensus { base: u32, width: u32, summary: bool },
    /// `kaprekar cycles`; its figures are `by_length` and, unless it is a summary, `cycles`.
    KaprekarCycles { base: u32, width: u32, drop_zeros: bool, length: Option<u64>, summary: bool },
    /// `magic count`; its figure is `count`.
    MagicCount { order: u32, kind: String },
}

/// A part's share of the answer. What its job does not use stays empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Figures {
    /// The squares counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Natural>,
    /// The strings counted in each basin.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub basins: Vec<Natural>,
    /// The strings counted at each depth.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub depths: Vec<Natural>,
    /// The cycles found, by length.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub by_length: BTreeMap<u64, Natural>,
    /// The least member of each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cycles: Vec<String>,
}

/// A shard file. Serialise it to write it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShardFile {
    format: String,
    version: u64,
    job: Job,
    part: u32,
    parts: u32,
    figures: Figures,
    checksum: String,
}

/// Why a file is not a sound part.
#[derive(Debug)]
pub enum ReadError {
    /// It could not be read.
    Io(io::Error),
    /// It is empty, or ends too soon.
    Truncated,
    /// It is something else.
    NotAPart,
    /// It has this other version.
    Version(u64),
    /// It has changed since it was written.
    Damaged,
}

/// Why parts do not make a whole. Files are counted from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum JoinError {
    /// There is no part at all.
    Empty,
    /// This `file` is not of the first one's job, or that job was cut otherwise.
    Foreign { file: usize },
    /// Both `files` hold this `part`.
    Repeated { part: u32, files: [usize; 2] },
    /// Of the job's `parts`, `count` are missing; here are the `first` few.
    Missing { first: Vec<u32>, count: u32, parts: u32 },
}

impl ShardFile {
    /// The file for one shard's figures.
    pub fn new(job: Job, shard: Shard, figures: Figures) -> Self {
        let (format, checksum) = (FORMAT.to_owned(), String::new());
        let (part, parts) = (shard.index(), shard.count());
        let unsigned = Self { format, version: VERSION, job, part, parts, figures, checksum };
        Self { checksum: unsigned.digest(), ..unsigned }
    }

    /// The part of a `magic count`; `kind` is the kind's English name.
    pub fn magic_count(order: u32, kind: &str, shard: Shard, count: Natural) -> Self {
        let figures = Figures { count: Some(count), ..Figures::default() };
        Self::new(Job::MagicCount { order, kind: kind.to_owned() }, shard, figures)
    }

    /// Reads a file and checks that it is whole. It may have been saved as UTF-16, as PowerShell does.
    pub fn read(input: impl Read) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        let mut input = crate::encoding::Utf8Reader::new(input);
        // Look at the first bytes alone before taking in what may be any file.
        let mut text = Vec::new();
        input.by_ref().take(4096).read_to_end(&mut text).map_err(ReadError::Io)?;
        if text.trim_ascii_start().first().is_some_and(|&first| first != b'{') {
            return Err(ReadError::NotAPart);
        }
        input.read_to_end(&mut text).map_err(ReadError::Io)?;
        let header: Header = serde_json::from_slice(&text).map_err(|error| {
            if error.is_eof() { ReadError::Truncated } else { ReadError::NotAPart }
        })?;
        if header.format != FORMAT {
            return Err(ReadError::NotAPart);
        }
        if header.version != VERSION {
            return Err(ReadError::Version(header.version));
        }
        if text.split(|&byte| byte == b'"').any(|string| string.len() > MOST_DIGITS) {
            return Err(ReadError::Damaged);
        }
        let sound = |part: &Self| {
            Shard::new(part.part, part.parts).is_some() && part.checksum == part.digest()
        };
        serde_json::from_slice(&text).ok().filter(sound).ok_or(ReadError::Damaged)
    }

    /// FNV-1a of the contents, whatever their layout. It catches accidents, not forgeries.
    fn digest(&self) -> String {
        let contents = (&self.job, self.part, self.parts, &self.figures);
        let json = serde_json::to_vec(&contents).expect("these types never fail");
        let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", json.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

/// The job and its parts' figures, if every part is there, once.
pub fn join(files: Vec<ShardFile>) -> Result<(Job, Vec<Figures>), JoinError> {
    let first = files.first().ok_or(JoinError::Empty)?;
    let (job, parts) = (first.job.clone(), first.parts);
    let mut seen = BTreeMap::new();
    for (file, part) in files.iter().enumerate() {
        if (&part.job, part.parts) != (&job, parts) {
            return Err(JoinError::Foreign { file });
        }
        if let Some(earlier) = seen.insert(part.part, file) {
            return Err(JoinError::Repeated { part: part.part, files: [earlier, file] });
        }
    }
    let count = parts - seen.len() as u32;
    if count > 0 {
        let first = (1..=parts).filter(|part| !seen.contains_key(part)).take(20).collect();
        return Err(JoinError::Missing { first, count, parts });
    }
    Ok((job, files.into_iter().map(|part| part.figures).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn part(order: u32, index: u32, count: u32) -> ShardFile {
        ShardFile::magic_count(order, "magic", Shard::new(index, count).unwrap(), 440u32.into())
    }

    #[test]
    fn only_the_whole_file_is_read() {
        let text = serde_json::to_string(&part(4, 1, 2)).unwrap();
        let read = |text: &str| ShardFile::read(text.as_bytes());
        assert_eq!(read(&text).unwrap(), part(4, 1, 2));
        for end in 0..text.len() {
            assert!(matches!(read(&text[..end]), Err(ReadError::Truncated)), "{end}");
        }
        assert!(matches!(read(&text.replace("440", "441")), Err(ReadError::Damaged)));
        assert!(matches!(read(&text.replace("ion\":1", "ion\":2")), Err(ReadError::Version(2))));
        assert!(matches!(read(r#"{"count": "880"}"#), Err(ReadError::NotAPart)));
        assert!(matches!(read(&"[".repeat(100_000)), Err(ReadError::NotAPart)));
        assert!(read(&r#"{"job":"#.repeat(100_000)).is_err());
    }

    #[test]
    fn a_join_needs_each_part_of_one_job_once() {
        assert_eq!(join(vec![part(4, 2, 2), part(4, 1, 2)]).unwrap().1.len(), 2);
        let refusal = |parts| join(parts).unwrap_err();
        assert_eq!(refusal(vec![]), JoinError::Empty);
        assert_eq!(refusal(vec![part(4, 1, 2), part(5, 2, 2)]), JoinError::Foreign { file: 1 });
        assert_eq!(refusal(vec![part(4, 1, 2), part(4, 2, 3)]), JoinError::Foreign { file: 1 });
        let repeated = JoinError::Repeated { part: 1, files: [0, 1] };
        assert_eq!(refusal(vec![part(4, 1, 2), part(4, 1, 2)]), repeated);
        let missing = JoinError::Missing { first: vec![1, 3], count: 2, parts: 3 };
        assert_eq!(refusal(vec![part(4, 2, 3)]), missing);
    }
}

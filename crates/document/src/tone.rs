//! Colours, named by their role so that each medium and theme can choose its own.

/// Red, green and blue.
pub type Colour = [u8; 3];

/// Why something stands out. A tone never carries a meaning alone: words or a shape say it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Ordinary ink, on paper.
    #[default]
    Plain,
    /// Background detail: grey.
    Muted,
    /// What is being talked about: amber.
    Accent,
    /// Right, done, proved: green.
    Good,
    /// Wrong or refused: red.
    Bad,
    /// Wood and other furniture: brown.
    Earth,
    /// One of a family, repeating after [`Tone::HUES`]: blue, orange, green, violet, yellow,
    /// teal, rose, olive, indigo.
    Hue(u8),
}

/// Name, strong colour (readable on paper), soft colour (under ink) and terminal colour.
type Swatch = (&'static str, Colour, Colour, u8);

const HUES: [Swatch; Tone::HUES as usize] = [
    ("hue0", [0x1f, 0x62, 0xa6], [0xc9, 0xe0, 0xf5], 33),
    ("hue1", [0xb0, 0x48, 0x12], [0xfb, 0xd3, 0xb6], 166),
    ("hue2", [0x2b, 0x72, 0x3e], [0xcb, 0xe8, 0xc8], 35),
    ("hue3", [0x77, 0x45, 0xa8], [0xe2, 0xd3, 0xf3], 135),
    ("hue4", [0x80, 0x63, 0x00], [0xf9, 0xe8, 0x8f], 178),
    ("hue5", [0x0c, 0x70, 0x73], [0xbd, 0xe7, 0xe3], 37),
    ("hue6", [0xb0, 0x30, 0x68], [0xf8, 0xd0, 0xe0], 168),
    ("hue7", [0x5c, 0x6b, 0x14], [0xe1, 0xe8, 0xb0], 106),
    ("hue8", [0x47, 0x4c, 0xb5], [0xd5, 0xd8, 0xf9], 69),
];

impl Tone {
    /// How many different hues there are.
    pub const HUES: u8 = 9;

    fn swatch(self) -> Swatch {
        match self {
            Self::Plain => ("plain", [0x2b, 0x26, 0x21], [0xff, 0xff, 0xff], 7),
            Self::Muted => ("muted", [0x67, 0x5f, 0x55], [0xec, 0xe8, 0xe1], 244),
            Self::Accent => ("accent", [0x9a, 0x4f, 0x00], [0xff, 0xdf, 0x9e], 172),
            Self::Good => ("good", [0x1e, 0x6e, 0x42], [0xd3, 0xee, 0xd9], 35),
            Self::Bad => ("bad", [0xb3, 0x26, 0x1e], [0xfb, 0xd9, 0xd4], 160),
            Self::Earth => ("earth", [0x7a, 0x55, 0x33], [0xe6, 0xd0, 0xb0], 137),
            Self::Hue(index) => HUES[usize::from(index % Self::HUES)],
        }
    }

    /// The name that style sheets know it by.
    pub fn name(self) -> &'static str {
        self.swatch().0
    }

    /// For letters and lines on paper.
    pub fn strong(self) -> Colour {
        self.swatch().1
    }

    /// For a background under ink.
    pub fn soft(self) -> Colour {
        self.swatch().2
    }

    /// One of the terminal's 256 colours that shows on both light and dark backgrounds.
    pub fn terminal(self) -> u8 {
        self.swatch().3
    }
}

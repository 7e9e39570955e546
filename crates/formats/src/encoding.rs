//! Text in the encodings that people save.

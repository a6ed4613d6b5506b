//! Opens files and standard input as UTF-8.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;

pub type Text = Box<dyn BufRead + Send>;

const BUFFER_LEN: usize = 1 << 17;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// Opens a file, or standard input for `-`. UTF-16 is converted; anything else passes as it is.
pub fn open(path: &Path, progress: &ProgressBar) -> io::Result<Text> {
    let raw: Box<dyn Read + Send> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut raw = progress.wrap_read(raw);
    let mut start = Vec::new();
    raw.by_ref().take(4).read_to_end(&mut start)?;
    // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
    let missing_mark: Option<&[u8]> = match start[..] {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some(&[]),
        [1..0x80, 0, 1..0x80, 0] => Some(&[0xFF, 0xFE]),
        [0, 1..0x80, 0, 1..0x80] => Some(&[0xFE, 0xFF]),
        _ => None,
    };
    let Some(mark) = missing_mark else {
        let first = BufReader::with_capacity(BUFFER_LEN, raw);
        return Ok(Box::new(io::Cursor::new(start).chain(first)));
    };
    let decoded =
        DecodeReaderBytesBuilder::new().build(mark.chain(io::Cursor::new(start)).chain(raw));
    Ok(Box::new(BufReader::with_capacity(BUFFER_LEN, decoded)))
}

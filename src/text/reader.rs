//! Cuts a stream of bytes into lines.

use super::decode::Utf16;
use super::document::Document;
use super::{Entry, Error, list};

/// In bytes. Lists with a solving log in each line reach tens of KiB.
pub(super) const LONGEST_LINE: usize = 256 * 1024;

/// Reads the puzzles of a text that arrives in pieces, in bounded memory and linear time.
///
/// The entries don't depend on where the pieces are cut. A puzzle on one line comes out with its line
/// end, and a grid of several lines with the blank line or title after it.
///
/// ```
/// use sudoku_service::{board::Grid, text::Reader};
/// let (mut reader, mut entries) = (Reader::new(), Vec::new());
/// reader.push(&[b'0'; 40], &mut entries);
/// reader.push(&[b'0'; 41], &mut entries);
/// reader.finish(&mut entries)?;
/// assert_eq!(entries[0].grid, Ok(Grid::EMPTY));
/// # Ok::<(), sudoku_service::text::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    encoding: Encoding,
    lines: Lines,
}

#[derive(Debug, Default)]
enum Encoding {
    #[default]
    Unknown,
    /// It takes two bytes to tell.
    AfterOneByte(u8),
    Bytes,
    Utf16(Utf16),
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and appends the puzzles that it completes.
    pub fn push(&mut self, piece: &[u8], entries: &mut Vec<Entry>) {
        match (&mut self.encoding, piece) {
            (_, []) => {}
            (Encoding::Unknown, [first, rest @ ..]) => {
                self.encoding = Encoding::AfterOneByte(*first);
                self.push(rest, entries);
            }
            (&mut Encoding::AfterOneByte(first), [second, ..]) => {
                self.encoding = Utf16::detect([first, *second]).map_or(Encoding::Bytes, Encoding::Utf16);
                self.push(&[first], entries);
                self.push(piece, entries);
            }
            (Encoding::Bytes, _) => self.lines.push(piece, entries),
            (Encoding::Utf16(decoder), _) => self.lines.push(decoder.decode(piece).as_bytes(), entries),
        }
    }

    /// Appends the last puzzles. It fails if the text had words but gave no entry at all.
    pub fn finish(mut self, entries: &mut Vec<Entry>) -> Result<(), Error> {
        match &self.encoding {
            Encoding::AfterOneByte(only) => self.lines.push(&[*only], entries),
            Encoding::Utf16(decoder) => {
                self.lines.push(String::from_iter(decoder.finish()).as_bytes(), entries)
            }
            Encoding::Unknown | Encoding::Bytes => {}
        }
        self.lines.end_line(&[], entries);
        self.lines.document.finish(entries)
    }

    /// The bytes since the last line end, by which a caller can give up on an endless line.
    #[cfg(feature = "server")]
    pub(crate) fn open_line_len(&self) -> usize {
        self.lines.open_len
    }
}

#[derive(Debug, Default)]
struct Lines {
    document: Document,
    ended: u64,
    /// The start of a line whose end has not come, unless it has been refused for its length.
    open: Vec<u8>,
    open_len: usize,
    is_after_return: bool,
}

impl Lines {
    fn push(&mut self, mut rest: &[u8], entries: &mut Vec<Entry>) {
        while let Some(&first) = rest.first() {
            if std::mem::take(&mut self.is_after_return) && first == b'\n' {
                rest = &rest[1..];
                continue;
            }
            if self.open_len == 0
                && let Some((cells, [end @ (b'\n' | b'\r'), after @ ..])) = rest.split_first_chunk()
                && let Some(grid) = list::plain_grid(cells)
            {
                self.ended += 1;
                self.document.add_puzzle(Entry { line: self.ended, grid: Ok(grid) }, entries);
                (self.is_after_return, rest) = (*end == b'\r', after);
            } else if let Some(end) = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
                self.end_line(&rest[..end], entries);
                (self.is_after_return, rest) = (rest[end] == b'\r', &rest[end + 1..]);
            } else {
                return self.extend_line(rest, entries);
            }
        }
    }

    fn extend_line(&mut self, part: &[u8], entries: &mut Vec<Entry>) {
        let was_short = self.open_len <= LONGEST_LINE;
        self.open_len = self.open_len.saturating_add(part.len());
        if self.open_len <= LONGEST_LINE {
            self.open.extend_from_slice(part);
        } else if was_short {
            self.document.add_puzzle(Entry::refused(self.ended + 1, super::Cause::LongLine), entries);
        }
    }

    fn end_line(&mut self, last_part: &[u8], entries: &mut Vec<Entry>) {
        self.extend_line(last_part, entries);
        self.ended += 1;
        if self.open_len <= LONGEST_LINE {
            self.document.add_line(self.ended, &self.open, entries);
        }
        self.open.clear();
        self.open_len = 0;
    }
}

//! Follows a text from line to line: its titles, sections, lists and grids.

use super::error::{Cause, Flaw};
use super::line::Line;
use super::list::Columns;
use super::stack::Stack;
use super::{Entry, Error, symbols, titles};

#[derive(Debug, Default)]
pub(super) struct Document {
    stack: Stack,
    columns: Columns,
    section: Section,
    /// The line and the wording of the first title.
    first_title: Option<(u64, String)>,
    /// A line that is a bad puzzle, unless rows follow and make it their title.
    stray: Option<Entry>,
    /// The line and the value of the last bare number that may head a puzzle.
    numbering: Option<(u64, u64)>,
    /// Whether a header or a puzzle on one line came last, so that the next line should be a puzzle.
    is_in_list: bool,
    is_after_blank: bool,
    /// Whether a quoted field of a list goes on in the next line.
    is_quote_open: bool,
    has_entries: bool,
}

/// An `.sdk` file has the state of play and more in sections after `[Puzzle]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Section {
    #[default]
    None,
    Puzzle,
    Other,
}

impl Document {
    /// Adds a line that is, or was meant to be, a whole puzzle.
    #[inline]
    pub(super) fn add_puzzle(&mut self, entry: Entry, entries: &mut Vec<Entry>) {
        if self.section == Section::Other {
            return;
        }
        if self.stray.is_some() || !self.stack.is_empty() {
            self.stray.take_if(|stray| self.numbering.is_some_and(|(line, _)| line == stray.line));
            self.close(entries);
        }
        entries.push(entry);
        (self.is_in_list, self.has_entries) = (true, true);
        (self.is_after_blank, self.is_quote_open) = (false, false);
    }

    pub(super) fn add_line(&mut self, number: u64, bytes: &[u8], entries: &mut Vec<Entry>) {
        let text = symbols::simplify(bytes);
        let line = Line::classify(&text, &mut self.columns);
        let is_blank = matches!(line, Line::Blank);
        let entries_before = entries.len();
        let was_quote_open = self.is_quote_open;
        let opens_quote = !was_quote_open && titles::opens_quote(&text);
        match line {
            Line::Section { is_puzzle } => {
                self.close(entries);
                self.is_in_list = false;
                if is_puzzle || self.section != Section::None {
                    self.section = if is_puzzle { Section::Puzzle } else { Section::Other };
                }
            }
            // The header of the next file, where several have been joined.
            Line::Comment if self.section == Section::Other => self.section = Section::None,
            _ if self.section == Section::Other => {}
            Line::Blank | Line::Comment => self.stack.add_gap(entries),
            Line::Frame => self.stack.add_frame(entries),
            Line::Words if was_quote_open || (opens_quote && self.is_in_list) => {
                self.is_quote_open ^= titles::has_odd_quotes(&text);
            }
            Line::Words => self.add_words(number, &text, entries),
            Line::Scrap(cells) => {
                self.stack.interrupt(number, entries);
                if self.stack.is_empty() {
                    self.hold(Entry::refused(number, Cause::Line(Flaw::Cells(cells))), entries);
                    self.follow_numbering(number, &text);
                }
            }
            Line::Row(row) => {
                if row.is_well_formed() {
                    (self.stray, self.is_in_list) = (None, false);
                }
                entries.extend(self.stray.take_if(|_| row.is_certain()));
                self.stack.add_row(number, row, entries);
            }
            Line::Puzzle(grid) => {
                let grid = grid.map_err(|cause| Error::new(number, cause));
                self.add_puzzle(Entry { line: number, grid }, entries);
                self.is_quote_open = opens_quote;
            }
        }
        self.is_after_blank = is_blank;
        self.has_entries |= entries.len() > entries_before;
    }

    pub(super) fn finish(mut self, entries: &mut Vec<Entry>) -> Result<(), Error> {
        let entries_before = entries.len();
        self.close(entries);
        match self.first_title {
            Some((line, _)) if !self.has_entries && entries.len() == entries_before => {
                Err(Error::new(line, Cause::NoGrid))
            }
            _ => Ok(()),
        }
    }

    fn add_words(&mut self, number: u64, text: &str, entries: &mut Vec<Entry>) {
        let is_common_title = titles::is_common(text);
        if is_common_title || self.is_in_list {
            self.stack.close(entries);
        } else {
            self.stack.interrupt(number, entries);
        }
        self.columns.read_header(text);
        let is_header = titles::is_header(text);
        if !self.is_in_list || (is_header && !self.has_entries) {
            self.first_title.get_or_insert_with(|| (number, titles::wording(text)));
            self.is_in_list = is_header;
            return;
        }
        // Where the first puzzles had a title or a header, later ones may have one too.
        let first_title = self.first_title.as_ref().map(|(_, wording)| wording);
        let is_heading =
            is_common_title || titles::is_note(text) || (self.is_after_blank && first_title.is_some());
        if (titles::has_fields(text) || !is_heading) && first_title != Some(&titles::wording(text)) {
            self.hold(Entry::refused(number, Cause::NotAPuzzle), entries);
        }
    }

    /// A list may begin with its length, or have its puzzles numbered in turn. Any other number is a bad puzzle.
    fn follow_numbering(&mut self, line: u64, text: &str) {
        let is_in_turn = |&value: &u64| match self.numbering {
            Some((_, last)) => value.checked_sub(1) == Some(last),
            None => !self.has_entries && (self.first_title.is_none() || value == 1),
        };
        if let Some(value) = titles::number(text).filter(is_in_turn) {
            self.numbering = Some((line, value));
        }
    }

    fn hold(&mut self, stray: Entry, entries: &mut Vec<Entry>) {
        entries.extend(self.stray.replace(stray));
    }

    #[cold]
    fn close(&mut self, entries: &mut Vec<Entry>) {
        entries.extend(self.stray.take());
        self.stack.close(entries);
    }
}

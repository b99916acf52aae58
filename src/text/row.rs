//! The lines that a grid of several lines is made of.

use std::ops::Range;

use super::error::Flaw;

/// A line that is, or may be, a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Cells(Cells),
    Flawed(Flaw),
    /// Nine dashes or the like: a frame, or a row of empty cells.
    Dashes,
    /// Separators with nothing between them: spacing, or a row of empty cells.
    Vacant,
}

impl Row {
    /// Whether the line can be nothing but a row.
    pub(super) fn is_certain(&self) -> bool {
        matches!(self, Self::Cells(_) | Self::Flawed(_))
    }

    pub(super) fn is_well_formed(&self) -> bool {
        matches!(self, Self::Cells(_))
    }

    /// The row of exactly these values.
    pub(super) fn of(values: &[u8]) -> Self {
        match values.try_into() {
            Ok(values) => Self::Cells(Cells { values, written: 0..9, fields: 9 }),
            Err(_) => Self::Flawed(Flaw::Cells(values.len())),
        }
    }
}

/// A row in its place in the text.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub(super) row: Row,
    pub(super) line: u64,
    /// The blank lines between it and the row before.
    pub(super) gap: u32,
    pub(super) is_after_frame: bool,
    /// A line of words between it and the row before.
    pub(super) interruption: Option<u64>,
}

/// The cells of a row. A spreadsheet may have empty columns beside them, and only the whole grid shows which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cells {
    /// From the first written field on.
    pub(super) values: [u8; 9],
    /// From the first to the last field that is not empty; nine at most.
    pub(super) written: Range<usize>,
    pub(super) fields: usize,
}

impl Cells {
    /// The nine values from field `start` on, which must take in all that is written.
    pub(super) fn starting_at(&self, start: usize) -> [u8; 9] {
        let mut values = self.values;
        values.rotate_right(self.written.start - start);
        values
    }

    /// Whether the row could as well be the numbers of the columns.
    pub(super) fn counts_up(&self) -> bool {
        self.values.windows(2).all(|pair| pair[1] == pair[0] + 1)
    }
}

use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// A digit in a cell: a pencil mark, a placement or an elimination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// A set of candidates: for each digit, its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub(crate) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of `digits` in each of `cells`.
    pub(crate) fn product(cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.0[digit.index()] = cells);
        set
    }

    #[inline]
    pub(crate) fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit.index()].contains(cell)
    }

    /// The members, digit by digit.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(|digit| self.0[digit.index()].iter().map(move |cell| Candidate { cell, digit }))
    }
}

impl std::ops::BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }
}

impl std::ops::Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] - other.0[digit]))
    }
}

/// A grid with the digits still possible in each empty cell, readable by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    grid: Grid,
    empty: CellSet,
    digits: [DigitSet; 81],
    places: [CellSet; 9],
}

impl Candidates {
    /// Every digit that no filled peer rules out, in each empty cell of `grid`.
    pub fn of(grid: &Grid) -> Self {
        let empty = !grid.filled();
        let mut places = [empty; 9];
        for (cell, digit) in grid.entries() {
            places[digit.index()] -= cell.peers();
        }
        let mut digits = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            for cell in places[digit.index()] {
                digits[cell.index()].insert(digit);
            }
        }
        Self { grid: *grid, empty, digits, places }
    }

    /// The digits placed so far.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells without a placed digit.
    #[inline]
    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The digits possible in `cell`; none if it is filled.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The empty cells in which `digit` is possible.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// Every candidate that is still possible.
    pub(crate) fn all(&self) -> CandidateSet {
        CandidateSet(self.places)
    }

    /// Rules a candidate out.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    /// Fills a cell, and rules its digit out in the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for digit in self.digits(cell) {
            self.eliminate(Candidate { cell, digit });
        }
        for cell in self.places(digit) & cell.peers() {
            self.eliminate(Candidate { cell, digit });
        }
        self.grid.set(cell, digit);
        self.empty.remove(cell);
    }
}

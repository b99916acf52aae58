//! The rules of Sudoku, written out plainly.

use sudoku_service::board::{Candidate, Cell, Digit, Grid, House, HouseKind};

use super::{Verdict, require};

/// What a player knows.
#[derive(Clone, Debug)]
pub struct Board {
    givens: Grid,
    entries: Grid,
    /// By cell and digit. A filled cell keeps its own digit, so that arguments may run through it.
    possible: [[bool; 9]; 81],
}

impl Board {
    /// The board `grid` of the puzzle `givens`, with every candidate that the rules allow.
    pub fn new(givens: &Grid, grid: &Grid) -> Self {
        let mut board = Self { givens: *givens, entries: Grid::EMPTY, possible: [[true; 9]; 81] };
        grid.entries().for_each(|(cell, digit)| board.place(Candidate { cell, digit }));
        board
    }

    pub fn grid(&self) -> &Grid {
        &self.entries
    }

    /// The digits that `cell` may hold.
    pub fn options(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |digit| self.possible[cell.index()][digit.index()])
    }

    pub fn cross_out(&mut self, Candidate { cell, digit }: Candidate) {
        self.possible[cell.index()][digit.index()] = false;
    }

    pub(super) fn place(&mut self, placed: Candidate) {
        self.entries.set(placed.cell, placed.digit);
        self.possible[placed.cell.index()] = std::array::from_fn(|digit| digit == placed.digit.index());
        for cell in Cell::all().filter(|&cell| sees(cell, placed.cell)) {
            self.cross_out(Candidate { cell, ..placed });
        }
    }

    pub(super) fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some()
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.entries.get(cell).is_none()
    }

    pub(super) fn is_open(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.is_empty(cell) && self.possible[cell.index()][digit.index()]
    }

    /// That `cell` must be one of `digits`.
    pub(super) fn limits(&self, cell: Cell, digits: &[Digit]) -> Verdict {
        require(self.options(cell).all(|digit| digits.contains(&digit)), "a cell has another candidate")
    }

    /// That the `digit` of `house` must be in one of `cells`.
    pub(super) fn confines(&self, house: House, digit: Digit, cells: &[Cell]) -> Verdict {
        require(cells.iter().all(|&cell| lies_in(cell, house)), "a cell is outside its house")?;
        let mut places = cells_of(house).filter(|cell| self.possible[cell.index()][digit.index()]);
        require(places.all(|cell| cells.contains(&cell)), "a digit has another place")
    }
}

/// The row, column and box.
fn coordinates(cell: Cell) -> [usize; 3] {
    let (row, column) = (cell.index() / 9, cell.index() % 9);
    [row, column, row / 3 * 3 + column / 3]
}

pub(super) fn lies_in(cell: Cell, house: House) -> bool {
    let [row, column, block] = coordinates(cell);
    house.index()
        == match house.kind() {
            HouseKind::Row => row,
            HouseKind::Column => column,
            HouseKind::Box => block,
        }
}

pub(super) fn cells_of(house: House) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| lies_in(cell, house))
}

pub(super) fn sees(cell: Cell, other: Cell) -> bool {
    cell != other && coordinates(cell).into_iter().zip(coordinates(other)).any(|(a, b)| a == b)
}

/// Whether the rules forbid both to be true.
pub(super) fn clash(one: Candidate, other: Candidate) -> bool {
    if one.digit == other.digit { sees(one.cell, other.cell) } else { one.cell == other.cell }
}

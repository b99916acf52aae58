//! What there is to find on a board: the cells that can be filled, and how each shows.

use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, Grid, House};
use crate::techniques::Step;

/// A cell that can be filled without pencil marks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub(super) entry: Candidate,
    /// Whether it is the digit's one place in its box, in its row, and in its column.
    pub(super) hidden: [bool; 3],
    /// Whether it takes pointing to make it the one place in its box.
    pub(super) pointed: bool,
    /// Whether the cell has no other digit left.
    pub(super) naked: bool,
}

/// What going over the grid for one digit can show.
#[derive(Clone, Copy, Debug, Default)]
struct Scan {
    places: CellSet,
    /// The boxes that lack the digit, divided by its places; 0 once all have it.
    promise: f64,
    hidden: [CellSet; 3],
    pointed: CellSet,
}

impl Scan {
    /// A single is always right, so only the `targets`, where the digit belongs, need testing.
    fn new(places: CellSet, targets: CellSet) -> Self {
        let mut scan = Self { places, ..Self::default() };
        let mut after_pointing = places;
        let mut boxes = 0;
        for cell in targets {
            boxes += 1;
            let houses = cell.houses().map(House::cells);
            let rivals = places - CellSet::of(cell);
            for (hidden, house) in scan.hidden.iter_mut().zip(houses) {
                if (rivals & house).is_empty() {
                    hidden.insert(cell);
                }
            }
            let [block, row, column] = houses;
            let in_box = rivals & block;
            for line in [row, column] {
                if !in_box.is_empty() && in_box.is_subset(line) {
                    after_pointing -= line - block;
                }
            }
        }
        let is_alone = |cell: &Cell| after_pointing & cell.houses()[0].cells() == CellSet::of(*cell);
        scan.pointed = (targets - scan.hidden[0]).iter().filter(is_alone).collect();
        scan.promise = f64::from(boxes) / places.len().max(1) as f64;
        scan
    }
}

/// A board on the way to its solution, with its openings kept up to date.
#[derive(Clone, Debug)]
pub(super) struct Position {
    board: Candidates,
    /// The cells of each digit in the solution.
    solution: [CellSet; 9],
    gaps: [u8; 27],
    scans: [Scan; 9],
    openings: Vec<Opening>,
}

impl Position {
    pub(super) fn new(grid: &Grid, solved: &Grid) -> Self {
        let board = Candidates::of(grid);
        let mut solution = [CellSet::EMPTY; 9];
        solved.entries().for_each(|(cell, digit)| solution[digit.index()].insert(cell));
        let gaps = std::array::from_fn(|id| (House::from_id(id).cells() & board.empty()).len() as u8);
        let mut position = Self { board, solution, gaps, scans: [Scan::default(); 9], openings: Vec::new() };
        position.find_openings();
        position
    }

    pub(super) fn openings(&self) -> &[Opening] {
        &self.openings
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.board.empty().len()
    }

    /// The number of empty cells in `house`.
    pub(super) fn gaps(&self, house: House) -> usize {
        usize::from(self.gaps[house.id()])
    }

    /// How many more times `digit` has to be entered.
    pub(super) fn missing(&self, digit: Digit) -> usize {
        (self.solution[digit.index()] & self.board.empty()).len()
    }

    /// The share of `digit`'s places in which it belongs; 0 once it is complete.
    pub(super) fn promise(&self, digit: Digit) -> f64 {
        self.scans[digit.index()].promise
    }

    /// The number of pencil marks that the board would show.
    pub(super) fn marks(&self) -> usize {
        Digit::all().map(|digit| self.board.places(digit).len()).sum()
    }

    /// Whether `step` would change the board.
    pub(super) fn gains_from(&self, step: &Step) -> bool {
        let mut touched = step.placements.iter().chain(&step.eliminations);
        touched.any(|candidate| self.board.digits(candidate.cell).contains(candidate.digit))
    }

    pub(super) fn take(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|&victim| self.board.eliminate(victim));
        step.placements.iter().for_each(|&entry| self.enter(entry));
        self.find_openings();
    }

    pub(super) fn enter(&mut self, entry: Candidate) {
        self.board.place(entry);
        for house in entry.cell.houses() {
            self.gaps[house.id()] -= 1;
        }
        self.find_openings();
    }

    fn find_openings(&mut self) {
        let (mut marked, mut marked_twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in Digit::all().map(|digit| self.board.places(digit)) {
            marked_twice |= marked & places;
            marked |= places;
        }
        self.openings.clear();
        for (digit, scan) in Digit::all().zip(&mut self.scans) {
            let places = self.board.places(digit);
            if scan.places != places {
                *scan = Scan::new(places, places & self.solution[digit.index()]);
            }
            let naked = places - marked_twice;
            let open = scan.hidden.iter().fold(naked | scan.pointed, |open, &hidden| open | hidden);
            self.openings.extend(open.iter().map(|cell| Opening {
                entry: Candidate { cell, digit },
                hidden: scan.hidden.map(|hidden| hidden.contains(cell)),
                pointed: scan.pointed.contains(cell),
                naked: naked.contains(cell),
            }));
        }
    }
}

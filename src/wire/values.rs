//! The values that several answers share.

use serde::Serialize;
use utoipa::ToSchema;

use super::schema::{has_schema, integer, nine, one_of_names};
use crate::{board, rating};

#[derive(Debug, Serialize)]
pub(super) struct Grid([[u8; 9]; 9]);

has_schema!(
    Grid,
    nine(nine(integer(0, 9))).description(Some("Nine rows of nine cells, with 0 for an empty cell."))
);

impl From<&board::Grid> for Grid {
    fn from(grid: &board::Grid) -> Self {
        Self(grid.rows())
    }
}

/// A cell, counted from 0, so that `grid[row][col]` is its value.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Cell {
    /// From the top.
    #[schema(maximum = 8)]
    row: usize,
    /// From the left.
    #[schema(maximum = 8)]
    col: usize,
}

/// The cells of a set, in reading order.
pub(super) fn cells(set: board::CellSet) -> Vec<Cell> {
    set.iter().map(|cell| Cell { row: cell.row(), col: cell.col() }).collect()
}

/// A row, a column or a box.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct House {
    kind: HouseKind,
    /// Counted from 0. Boxes are in reading order.
    #[schema(maximum = 8)]
    index: usize,
}

/// The kind of a house.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum HouseKind {
    Row,
    Column,
    Box,
}

impl From<board::House> for House {
    fn from(house: board::House) -> Self {
        let kind = match house.kind() {
            board::HouseKind::Row => HouseKind::Row,
            board::HouseKind::Column => HouseKind::Column,
            board::HouseKind::Box => HouseKind::Box,
        };
        Self { kind, index: house.index() }
    }
}

/// One digit more than once in one house.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Conflict {
    house: House,
    /// The digit that repeats.
    #[schema(minimum = 1, maximum = 9)]
    digit: u8,
    /// The cells of the house that hold it, in reading order.
    #[schema(min_items = 2, max_items = 9)]
    cells: Vec<Cell>,
}

pub(super) fn conflicts(conflicts: &[board::Conflict]) -> Vec<Conflict> {
    let convert = |conflict: &board::Conflict| Conflict {
        house: conflict.house.into(),
        digit: conflict.digit.get(),
        cells: cells(conflict.cells),
    };
    conflicts.iter().map(convert).collect()
}

#[derive(Debug, Serialize)]
pub(super) struct Difficulty(&'static str);

has_schema!(
    Difficulty,
    one_of_names(rating::Difficulty::ALL.map(rating::Difficulty::name)).description(Some(
        "A band of ratings: `easy` to 1.2, `medium` to 2.3, `hard` to 4.0, `expert` to 6.7, \
         `extreme` beyond."
    ))
);

impl From<rating::Rating> for Difficulty {
    fn from(rating: rating::Rating) -> Self {
        Self(rating.difficulty().name())
    }
}

/// A place on the scale of Sudoku Explainer, such as 4.2. A puzzle rates as its hardest step.
#[derive(Debug, Serialize, ToSchema)]
#[schema(minimum = 0)]
pub(super) struct Rating(f64);

impl From<rating::Rating> for Rating {
    fn from(rating: rating::Rating) -> Self {
        Self(f64::from(rating.tenths()) / 10.0)
    }
}

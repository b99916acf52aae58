use super::EN;
use crate::board::{House, HouseKind};
use crate::language::nudge::{Idea, Nudge, Spot};

const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

const BOXES: [[&str; 3]; 3] = [
    ["top left", "top middle", "top right"],
    ["middle left", "centre", "middle right"],
    ["bottom left", "bottom middle", "bottom right"],
];

pub(super) fn nudge(nudge: &Nudge) -> String {
    let spot = match &nudge.spot {
        Spot::Cell(cell) => {
            format!("the cell in the {} row and {} column", ORDINALS[cell.row()], ORDINALS[cell.col()])
        }
        Spot::Houses(houses) => EN.all_of(houses.iter().copied().map(house)),
    };
    format!("Look at {spot}. {}", idea(nudge.idea))
}

fn house(house: House) -> String {
    let index = house.index();
    match house.kind() {
        HouseKind::Row => format!("the {} row", ORDINALS[index]),
        HouseKind::Column => format!("the {} column", ORDINALS[index]),
        HouseKind::Box => format!("the {} box", BOXES[index / 3][index % 3]),
    }
}

fn idea(idea: Idea) -> &'static str {
    match idea {
        Idea::LastCell => "It has a single empty cell left.",
        Idea::LastPlace => "A missing digit fits in only a single cell there.",
        Idea::LastDigit => "Only a single digit still fits there.",
        Idea::LastPlaceAfterLocking => {
            "Where a digit can go in the former leaves it only a single cell in the latter."
        }
        Idea::LastPlaceAfterSet => {
            "A few digits need certain cells for themselves, which leaves another digit only a single cell."
        }
        Idea::Locked => {
            "In the former, a digit fits only where they overlap. What does that mean for the latter?"
        }
        Idea::NakedSet => "A few cells there have only as many candidates between them as there are cells.",
        Idea::HiddenSet => "A few digits there have only as many cells between them as there are digits.",
        Idea::Fish => "The places left for a digit line up across them.",
        Idea::Wing => "Go through its candidates. What does each do to the cells in its row, column and box?",
        Idea::SecondSolution => "It is a corner of a pattern that could give the puzzle a second solution.",
        Idea::Grave => "Nearly all empty cells are down to a pair of candidates, but this cell has more.",
        Idea::Combinations => "A candidate there fails however you fill the cells that go with it.",
        Idea::Chain => "Suppose that a candidate there is wrong, and follow what that forces.",
        Idea::Cycle => "A chain of consequences starts there and comes back to it.",
        Idea::Contradiction => "An assumption about a candidate there leads to a contradiction.",
        Idea::CasesOfCell => "Follow each possibility there. They all end in the same result.",
        Idea::CasesOfHouse => {
            "Follow each place that is left for a digit there. They all end in the same result."
        }
        Idea::Obscured => "A pattern that your progress has partly hidden decides a candidate there.",
        Idea::Trial => "There is no deduction to show for it: you would have to try its candidates out.",
    }
}

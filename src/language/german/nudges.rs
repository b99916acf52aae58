use super::DE;
use crate::board::{House, HouseKind};
use crate::language::nudge::{Idea, Nudge, Spot};

/// In the accusative after "die"; the dative adds an "n".
const ORDINALS: [&str; 9] =
    ["erste", "zweite", "dritte", "vierte", "fünfte", "sechste", "siebte", "achte", "neunte"];

const BOXES: [[&str; 3]; 3] = [
    ["oben links", "oben in der Mitte", "oben rechts"],
    ["links in der Mitte", "im Zentrum", "rechts in der Mitte"],
    ["unten links", "unten in der Mitte", "unten rechts"],
];

pub(super) fn nudge(nudge: &Nudge) -> String {
    let spot = match &nudge.spot {
        Spot::Cell(cell) => {
            format!("das Feld in der {}n Zeile und {}n Spalte", ORDINALS[cell.row()], ORDINALS[cell.col()])
        }
        Spot::Houses(houses) => DE.all_of(houses.iter().copied().map(house)),
    };
    format!("Sieh dir {spot} an. {}", idea(nudge.idea))
}

/// In the accusative.
fn house(house: House) -> String {
    let index = house.index();
    match house.kind() {
        HouseKind::Row => format!("die {} Zeile", ORDINALS[index]),
        HouseKind::Column => format!("die {} Spalte", ORDINALS[index]),
        HouseKind::Box => format!("den Block {}", BOXES[index / 3][index % 3]),
    }
}

fn idea(idea: Idea) -> &'static str {
    match idea {
        Idea::LastCell => "Dort ist nur noch ein Feld frei.",
        Idea::LastPlace => "Eine fehlende Ziffer passt dort nur noch in ein Feld.",
        Idea::LastDigit => "Dort passt nur noch eine Ziffer.",
        Idea::LastPlaceAfterLocking => {
            "Die möglichen Plätze einer Ziffer im zuerst genannten Bereich lassen ihr im zuletzt genannten \
             nur noch ein Feld."
        }
        Idea::LastPlaceAfterSet => {
            "Einige Ziffern brauchen dort bestimmte Felder für sich, sodass einer anderen nur ein Feld \
             bleibt."
        }
        Idea::Locked => {
            "Im zuerst genannten Bereich passt eine Ziffer nur dorthin, wo sich beide überschneiden. Was \
             folgt für den zuletzt genannten?"
        }
        Idea::NakedSet => "Einige Felder haben dort zusammen nur so viele Kandidaten, wie es Felder sind.",
        Idea::HiddenSet => "Einige Ziffern haben dort zusammen nur so viele Plätze, wie es Ziffern sind.",
        Idea::Fish => "Die übrigen Plätze einer Ziffer liegen dort auf gemeinsamen Linien.",
        Idea::Wing => {
            "Geh seine Kandidaten durch. Was bewirkt jeder in derselben Zeile, Spalte und im selben Block?"
        }
        Idea::SecondSolution => {
            "Es ist eine Ecke eines Musters, das dem Rätsel eine weitere Lösung geben könnte."
        }
        Idea::Grave => {
            "Fast alle freien Felder haben nur noch ein Paar von Kandidaten, dieses aber hat mehr."
        }
        Idea::Combinations => "Ein Kandidat scheitert dort, egal wie du die zugehörigen Felder füllst.",
        Idea::Chain => "Nimm an, ein Kandidat dort sei falsch, und verfolge, was das erzwingt.",
        Idea::Cycle => "Dort beginnt eine Kette von Folgerungen, die an ihren Anfang zurückführt.",
        Idea::Contradiction => "Eine Annahme über einen Kandidaten dort führt zu einem Widerspruch.",
        Idea::CasesOfCell => "Verfolge dort jede Möglichkeit. Alle führen zum selben Ergebnis.",
        Idea::CasesOfHouse => {
            "Verfolge dort jeden möglichen Platz einer Ziffer. Alle führen zum selben Ergebnis."
        }
        Idea::Obscured => {
            "Ein Muster, das dein Fortschritt teils verdeckt, entscheidet dort über einen Kandidaten."
        }
        Idea::Trial => "Dafür gibt es keine Herleitung zu zeigen: Du müsstest seine Kandidaten ausprobieren.",
    }
}

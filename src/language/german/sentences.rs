use super::DE;
use crate::board::{Candidate, CellSet, Digit, DigitSet, HouseKind};
use crate::language::notation::by_number;
use crate::language::sentence::{Cause, Chain, Pattern, Sentence, Single, Uniqueness};
use crate::techniques::{Fact, Subset};

pub(super) fn sentence(sentence: &Sentence) -> String {
    match sentence {
        Sentence::Place(Candidate { cell, digit }) => {
            format!("Also gehört die {digit} in das Feld {} ({}).", DE.cell(*cell), DE.spelled_out(*cell))
        }
        Sentence::Remove(candidates) => format!("Damit kannst du {} streichen.", marks(candidates)),
        Sentence::Entered(cells) => format!(
            "{} hast du schon ausgefüllt. {} trotzdem zu diesem Muster gehören.",
            DE.cells(*cells),
            by_number(
                cells.len(),
                "Weil das Feld keine Vorgabe ist, kann es",
                "Weil die Felder keine Vorgaben sind, können sie"
            )
        ),
        Sentence::Guessed(cell) => format!(
            "Dies ist keine Herleitung: Mit den hier erlaubten Techniken und dem erlaubten Aufwand wurde \
             keine gefunden. Die Ziffer für {} stammt aus der Lösung, die ein Computer durch Ausprobieren \
             ermittelt hat.",
            DE.cell(*cell)
        ),
        Sentence::Shortcut(cell) => format!(
            "Dies ist keine Herleitung: Die Erklärung ist zu lang geworden, um noch eine zu zeigen. Die \
             Ziffer für {} stammt aus der Lösung, die ein Computer durch Ausprobieren ermittelt hat.",
            DE.cell(*cell)
        ),
        Sentence::Single(sentence) => single(sentence),
        Sentence::Pattern(sentence) => pattern(sentence),
        Sentence::Uniqueness(sentence) => uniqueness(sentence),
        Sentence::Chain(sentence) => chain(sentence),
    }
}

fn single(sentence: &Single) -> String {
    match *sentence {
        Single::LastCell(house, Candidate { cell, digit }) => {
            format!(
                "In {} ist nur noch {} frei, und dort fehlt nur noch die {digit}.",
                DE.house(house),
                DE.cell(cell)
            )
        }
        Single::Needs(house, digit) => format!("In {} fehlt noch die {digit}.", DE.house(house)),
        Single::Blocked { house, by, cells } => format!(
            "Sie passt nicht in {}, denn {} hat schon eine {} in {}.",
            DE.any_cell(cells),
            DE.house(house),
            by.digit,
            DE.cell(by.cell)
        ),
        Single::CrossedOut(digits, cells) => format!(
            "In {} {} {} schon vorher gestrichen.",
            DE.cells(cells),
            by_number(digits.len(), "wurde", "wurden"),
            all_digits(digits)
        ),
        Single::EmptyCells(cells) => {
            format!("Frei {} {}.", by_number(cells.len(), "ist dort nur", "sind dort"), DE.cells(cells))
        }
        Single::PlacesLeft(cells) => {
            format!("Es {} nur {}.", by_number(cells.len(), "bleibt", "bleiben"), DE.cells(cells))
        }
        Single::Examine(cell) => format!("Prüfe, welche Ziffern in {} passen.", DE.cell(cell)),
        Single::Has(house, digits) => format!("{} enthält schon {}.", DE.house(house), all_digits(digits)),
        Single::DigitLeft(digit) => format!("Von den neun Ziffern bleibt nur die {digit} übrig."),
    }
}

fn pattern(sentence: &Pattern) -> String {
    match *sentence {
        Pattern::Holds(cell, digits) => format!("{} kann nur {} sein.", DE.cell(cell), any_digit(digits)),
        Pattern::Confined(Subset { house, cells, digits }) => {
            let (verb, cells) =
                by_number(digits.len(), ("passt", DE.any_cell(cells)), ("passen", DE.cells(cells)));
            format!("In {} {verb} {} nur in {cells}.", DE.house(house), all_digits(digits))
        }
        Pattern::Share(Subset { house, cells, digits }) => format!(
            "In {} {} {} nur {} sein.",
            DE.house(house),
            by_number(cells.len(), "kann das Feld", "können die Felder"),
            DE.cells(cells),
            any_digit(digits)
        ),
        Pattern::Locked(house, digit) => format!(
            "Jeder dieser Plätze liegt auch in {house}. Wo immer diese {digit} also steht: Im Rest von \
             {house} kann keine weitere stehen.",
            house = DE.house(house)
        ),
        Pattern::DigitsUsedUp(house, size) => format!(
            "Diese {size} Felder brauchen {size} verschiedene Ziffern. Sie verbrauchen also {all}, egal in \
             welcher Reihenfolge, und für die anderen Felder in {} bleibt keine davon übrig.",
            DE.house(house),
            size = DE.count(size),
            all = all(size)
        ),
        Pattern::CellsUsedUp(size) => format!(
            "Jede dieser Ziffern braucht ein eigenes Feld. Sie belegen also {} Felder und lassen dort keinen \
             Platz für eine andere Ziffer.",
            all(size)
        ),
        Pattern::Fish { digit, ref cover } => {
            let is_across = cover[0].kind() == HouseKind::Row;
            let (bases, covers) = if is_across { ("Spalten", "Zeilen") } else { ("Zeilen", "Spalten") };
            format!(
                "Alle diese Felder liegen in {}. Die {size} {bases} brauchen je eine {digit}, und zwar in \
                 verschiedenen {covers}. So bekommen {} {covers} ihre {digit}, und in ihren anderen Feldern \
                 kann keine mehr stehen.",
                DE.houses(cover),
                all(cover.len()),
                size = DE.count(cover.len())
            )
        }
        Pattern::Pincer { pivot, pincer, house, digit } => format!(
            "Ist {} eine {own}, dann ist {} eine {digit}, denn dieses Feld liegt ebenfalls in {} und kann \
             nur {} sein.",
            DE.cell(pivot.cell),
            DE.cell(pincer),
            DE.house(house),
            any_digit(DigitSet::of(pivot.digit) | DigitSet::of(digit)),
            own = pivot.digit
        ),
        Pattern::PivotItself(Candidate { cell, digit }) => {
            format!("Andernfalls ist {} selbst eine {digit}.", DE.cell(cell))
        }
        Pattern::OneOf(cells, digit) => {
            format!("In jedem Fall ist also {} eine {digit}.", DE.any_cell(cells))
        }
        Pattern::SeesAll(cells, digit) => format!(
            "Ein Feld, das mit {} eine Zeile, eine Spalte oder einen Block teilt, kann deshalb keine {digit} \
             sein.",
            each_of(cells)
        ),
        Pattern::Combine(cells, ref doubted) => format!(
            "Probiere für diese {} Felder jede Kombination, in der {} steht:",
            DE.count(cells.len()),
            DE.one_of(doubted.iter().map(|&it| marks(&[it])))
        ),
        Pattern::Repeats(ref way, house) => {
            format!("Mit {} stünde eine Ziffer doppelt in {}.", combination(way), DE.house(house))
        }
        Pattern::Empties(ref way, cell, digits) => format!(
            "Mit {} bliebe nichts für {} übrig, das mit jedem dieser Felder eine Zeile, eine Spalte oder \
             einen Block teilt und nur {} sein kann.",
            combination(way),
            DE.cell(cell),
            any_digit(digits)
        ),
        Pattern::NoCombination => "Keine dieser Kombinationen geht auf.".into(),
    }
}

fn uniqueness(sentence: &Uniqueness) -> String {
    match *sentence {
        Uniqueness::Loop(ref cells) => format!(
            "Die Felder {} bilden {}: Jede Zeile, jede Spalte und jeder Block enthält entweder zwei von \
             ihnen oder keines, und keines ist eine Vorgabe.",
            DE.cells(cells.iter().copied()),
            if cells.len() == 4 { "ein Rechteck" } else { "eine Schleife" }
        ),
        Uniqueness::Swap(digits) => format!(
            "Stünden dort nur {}, könntest du beide Ziffern darin vertauschen und hättest eine zweite \
             Lösung. Das Rätsel hat aber nur eine, also steht in mindestens einem dieser Felder eine andere \
             Ziffer.",
            all_digits(digits)
        ),
        Uniqueness::Extras(ref extras) => by_number(
            extras.len(),
            format!("Ihr einziger Zusatzkandidat ist {}; er muss also stimmen.", marks(extras)),
            format!("Ihre einzigen Zusatzkandidaten sind {}; einer davon muss also stimmen.", marks(extras)),
        ),
        Uniqueness::ExtraEntered(extra) => {
            format!("Eine solche Ziffer hast du schon eingetragen: {}.", marks(&[extra]))
        }
        Uniqueness::Grave(ref extras) => format!(
            "Denk dir {} weg: {}. Dann hat jedes freie Feld genau zwei Kandidaten, und jeder davon kommt in \
             seiner Zeile, seiner Spalte und seinem Block genau zweimal vor. Zu jeder Lösung gäbe es so \
             eine zweite, in der jedes Feld seinen anderen Kandidaten bekommt. Das Rätsel hat aber nur eine \
             Lösung, also muss {} stimmen.",
            by_number(extras.len(), "diesen Zusatzkandidaten", "diese Zusatzkandidaten"),
            marks(extras),
            by_number(extras.len(), "der Zusatzkandidat", "einer der Zusatzkandidaten")
        ),
        Uniqueness::HiddenGrave(ref pairs) => format!(
            "Nimm diese Felder, ob ausgefüllt oder nicht, mit je zwei Ziffern: {}. Keines ist eine Vorgabe, \
             und unter ihnen kommt jede Ziffer in jeder Zeile, jeder Spalte und jedem Block zweimal oder \
             gar nicht vor. Stünde in jedem eine seiner beiden Ziffern, ergäben die jeweils anderen eine \
             zweite Lösung. Das Rätsel hat aber nur eine, also steht in mindestens einem dieser Felder eine \
             andere Ziffer.",
            DE.choices(pairs)
        ),
        Uniqueness::JoinsSet { house, takers, cells } => format!(
            "In {} enthält auch {} eine dieser Ziffern. Mit {} sind das {size} Felder für {size} Ziffern. \
             Für ein Feld, das mit {} eine Zeile, eine Spalte oder einen Block teilt, bleibt keine davon \
             übrig.",
            DE.house(house),
            at_least_one_of(takers),
            DE.cells(cells),
            each_of(takers | cells),
            size = DE.count(cells.len() + 1)
        ),
        Uniqueness::LeavesSet { takers, cells } => format!(
            "Weil {} einen Zusatzkandidaten bekommt, ist in diesen beiden Feldern für höchstens eine der {} \
             Ziffern Platz. Für den Rest {} {} gebraucht; eine andere Ziffer passt dort nicht mehr.",
            at_least_one_of(takers),
            DE.count(cells.len() + 1),
            by_number(cells.len(), "wird", "werden"),
            DE.cells(cells)
        ),
        Uniqueness::SplitsPair(digit) => format!(
            "Eines dieser beiden Felder ist also eine {digit}, und das andere bekommt einen \
             Zusatzkandidaten. Für etwas anderes ist dort kein Platz."
        ),
    }
}

fn chain(sentence: &Chain) -> String {
    match *sentence {
        Chain::Label(label) => DE.labels(&[label]),
        Chain::Case(number) => format!("Fall {number}:"),
        Chain::TrueOrFalse(Candidate { cell, digit }) => {
            format!("Entweder ist {} eine {digit} oder nicht.", DE.cell(cell))
        }
        Chain::Suppose(fact) => format!("Angenommen, {} ist {}.", DE.cell(fact.candidate.cell), value(fact)),
        Chain::Follows { ref labels, fact, ref cause } => {
            let lead = if labels.is_empty() { "Dann".into() } else { format!("Wegen {}", DE.labels(labels)) };
            let Candidate { cell, digit } = fact.candidate;
            format!("{lead} ist {} {}, denn {}.", DE.cell(cell), value(fact), because(digit, cause))
        }
        Chain::Ends([first, last]) => {
            format!(
                "Entweder ist die Annahme also falsch und {}, oder sie stimmt und {}.",
                is(first),
                is(last)
            )
        }
        Chain::Halves([on, off]) => {
            format!("Sind sie wahr, gilt: {}. Sind sie falsch, gilt: {}.", is(on), is(off))
        }
        Chain::NoThirdDigit(cell) => format!("Für eine andere Ziffer ist in {} kein Platz.", DE.cell(cell)),
        Chain::Squeezed { own, other, house } => format!(
            "In beiden Fällen ist {} keine {}: Das Feld ist selbst eine {}, oder es liegt wie {} in {}.",
            DE.cell(own.cell),
            other.digit,
            own.digit,
            marks(&[other]),
            DE.house(house)
        ),
        Chain::Closed => {
            "Die Kette ist wieder am Anfang, also folgen aus jeder ihrer Aussagen alle anderen: \
                          Entweder sind alle wahr, oder alle sind falsch."
                .into()
        }
        Chain::Contradiction(Candidate { cell, digit }) => format!(
            "Nun wäre {} zugleich eine {digit} und keine {digit}. Das ist unmöglich, die Annahme ist also \
             falsch.",
            DE.cell(cell)
        ),
        Chain::CasesAgree => "Einer dieser Fälle trifft zu, und alle enden gleich.".into(),
    }
}

/// A main clause, to follow "denn".
fn because(digit: Digit, cause: &Cause) -> String {
    match *cause {
        Cause::CellTaken(other) => format!("dort steht die {other}"),
        Cause::DigitTaken(house, cell) => {
            format!("die {digit} von {} steht in {}", DE.house(house), DE.cell(cell))
        }
        Cause::LastDigit(digits) => format!("das Feld kann nur {} sein", any_digit(digits)),
        Cause::LastPlace(house, cells) => {
            format!("in {} passt die {digit} nur in {}", DE.house(house), DE.any_cell(cells))
        }
        Cause::Pattern => "es entsteht das folgende Muster".into(),
    }
}

fn is(Candidate { cell, digit }: Candidate) -> String {
    format!("{} ist eine {digit}", DE.cell(cell))
}

fn value(fact: Fact) -> String {
    format!("{} {}", if fact.holds { "eine" } else { "keine" }, fact.candidate.digit)
}

/// In the nominative or accusative, like the lists below.
fn the(digit: Digit) -> String {
    format!("die {digit}")
}

fn marks(candidates: &[Candidate]) -> String {
    DE.candidates(candidates, the)
}

fn all_digits(digits: DigitSet) -> String {
    format!("{} {}", by_number(digits.len(), "die", "die Ziffern"), DE.all_of(digits))
}

fn any_digit(digits: DigitSet) -> String {
    format!("eine {}", DE.one_of(digits))
}

fn all(count: usize) -> String {
    if count == 2 { "beide".into() } else { format!("alle {}", DE.count(count)) }
}

/// To follow "mit".
fn each_of(cells: CellSet) -> String {
    format!("{}{}", by_number(cells.len(), "", "jedem der Felder "), DE.cells(cells))
}

fn at_least_one_of(cells: CellSet) -> String {
    format!("{}{}", by_number(cells.len(), "", "mindestens eines der Felder "), DE.cells(cells))
}

/// Without articles, to follow "mit".
fn combination(way: &[Candidate]) -> String {
    DE.all_of(way.iter().map(|it| format!("{} in {}", it.digit, DE.cell(it.cell))))
}

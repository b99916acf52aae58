//! Replays steps from their proofs alone.
//!
//! It takes only data types from the library, and has its own geometry and its own candidates. It
//! accepts a deduction because the argument is valid, never because the result is right.

mod board;
mod chains;
mod labels;
mod patterns;
mod uniqueness;

pub use board::Board;
use sudoku_service::board::Candidate;
use sudoku_service::techniques::{Proof, Step};

/// An accepted step, or the first flaw in it.
pub type Verdict = Result<(), &'static str>;

fn require(condition: bool, flaw: &'static str) -> Verdict {
    if condition { Ok(()) } else { Err(flaw) }
}

impl Board {
    /// Checks `step` and makes it. A trial has no argument to check: it only has to say so.
    pub fn replay(&mut self, step: &Step) -> Verdict {
        labels::check(step)?;
        let effects = [&step.placements[..], &step.eliminations].concat();
        require(step.placements.len() + step.eliminations.len().min(1) == 1, "it must place or eliminate")?;
        require(effects.iter().all(|&effect| self.is_open(effect)), "it changes what is settled already")?;
        match step.placements.first() {
            Some(&placed) => {
                self.proves_true(&step.proof, placed)?;
                self.place(placed);
            }
            None => {
                effects.iter().try_for_each(|&victim| self.proves_false(&step.proof, victim))?;
                effects.iter().for_each(|&victim| self.cross_out(victim));
            }
        }
        Ok(())
    }

    fn proves_true(&self, proof: &Proof, placed: Candidate) -> Verdict {
        let Candidate { cell, digit } = placed;
        match proof {
            Proof::FullHouse { house } => {
                let empty: Vec<_> = board::cells_of(*house).filter(|&it| self.is_empty(it)).collect();
                require(empty == [cell], "it is not the last empty cell")
            }
            Proof::HiddenSingle { house } => self.confines(*house, digit, &[cell]),
            Proof::NakedSingle => self.limits(cell, &[digit]),
            Proof::Direct { pattern, house, ruled_out } => {
                ruled_out
                    .iter()
                    .try_for_each(|cell| self.pattern_excludes(pattern, Candidate { cell, digit }))?;
                self.confines(*house, digit, &ruled_out.iter().chain([cell]).collect::<Vec<_>>())
            }
            Proof::Trial => Ok(()),
            _ => self.chains_prove(proof, placed, true),
        }
    }

    fn proves_false(&self, proof: &Proof, victim: Candidate) -> Verdict {
        match proof {
            Proof::Pattern(pattern) => self.pattern_excludes(pattern, victim),
            Proof::Wing { pivot, pincers, digit } => self.wing_excludes(*pivot, pincers, *digit, victim),
            Proof::AlignedExclusion { cells, combinations } => {
                self.combinations_exclude(*cells, combinations, victim)
            }
            Proof::UniqueLoop { cells, digits, extras, escape } => {
                self.loop_needs(cells, *digits, extras)?;
                self.escape_excludes(extras, escape, victim)
            }
            Proof::Bug { grave, extras, escape } => {
                self.swap_needs(grave, extras)?;
                self.escape_excludes(extras, escape, victim)
            }
            _ => self.chains_prove(proof, victim, false),
        }
    }
}

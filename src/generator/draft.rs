//! A puzzle in the making: clues leave and return by groups, and the solution stays unique.

use super::cost;
use super::dice::Dice;
use crate::board::{CellSet, Grid};
use crate::budget::{Budget, Exhausted};
use crate::solver::{self, Puzzle};

#[derive(Clone)]
pub(super) struct Draft {
    grid: Grid,
    solution: Grid,
    given: Vec<CellSet>,
    empty: Vec<CellSet>,
}

impl Draft {
    pub(super) fn full(solution: Grid, groups: &[CellSet]) -> Self {
        Self { grid: solution, solution, given: groups.to_vec(), empty: Vec::with_capacity(groups.len()) }
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle::proven(self.grid, self.solution)
    }

    pub(super) fn clues(&self) -> usize {
        self.grid.clues()
    }

    /// Takes out, in random order, each group that leaves one solution and at least `floor` clues.
    pub(super) fn dig(
        &mut self,
        floor: usize,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        dice.shuffle(&mut self.given);
        self.dig_in_order(floor, budget)
    }

    /// Puts a few groups back and digs elsewhere first, which leads to a neighbouring puzzle.
    pub(super) fn shake(
        &mut self,
        floor: usize,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        dice.shuffle(&mut self.given);
        for _ in 0..self.empty.len().min(3) {
            let group = self.empty.swap_remove(dice.below(self.empty.len()));
            self.write(group);
            self.given.push(group);
        }
        self.dig_in_order(floor, budget)
    }

    /// Puts groups back in random order, up to `ceiling` clues, skipping those that `keeps` refuses.
    pub(super) fn refill(
        &mut self,
        ceiling: usize,
        dice: &mut Dice,
        mut keeps: impl FnMut(&Puzzle) -> Result<bool, Exhausted>,
    ) -> Result<(), Exhausted> {
        dice.shuffle(&mut self.empty);
        for group in std::mem::take(&mut self.empty) {
            if self.clues() + group.len() <= ceiling {
                self.write(group);
                if keeps(&self.puzzle())? {
                    self.given.push(group);
                    continue;
                }
                self.erase(group);
            }
            self.empty.push(group);
        }
        Ok(())
    }

    fn dig_in_order(&mut self, floor: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        let mut spare = self.clues().saturating_sub(floor);
        let mut lone_cells = self.given.iter().filter(|group| group.len() == 1).count();
        for group in std::mem::take(&mut self.given) {
            let is_lone = group.len() == 1;
            // With only pairs left, an odd number of spare clues could never all go.
            let spoils_parity = floor > 0 && is_lone && lone_cells == 1 && spare.is_multiple_of(2);
            lone_cells -= usize::from(is_lone);
            if group.len() <= spare && !spoils_parity {
                budget.spend(cost::REMOVAL)?;
                self.erase(group);
                if solver::stays_unique(&self.grid, &self.solution, group).map_err(|_| Exhausted)? {
                    spare -= group.len();
                    self.empty.push(group);
                    continue;
                }
                self.write(group);
            }
            self.given.push(group);
        }
        Ok(())
    }

    fn erase(&mut self, group: CellSet) {
        group.iter().for_each(|cell| self.grid.clear(cell));
    }

    fn write(&mut self, group: CellSet) {
        for cell in group {
            if let Some(digit) = self.solution.get(cell) {
                self.grid.set(cell, digit);
            }
        }
    }
}

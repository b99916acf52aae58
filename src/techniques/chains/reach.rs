//! Follows the chains from all nodes at once, one strong link at a time, as sets of what they rule out.

use std::ops::{BitAnd, BitOr};

use super::graph::Graph;
use crate::board::{Candidate, CandidateSet, Candidates, CellSet};

/// A set of candidates. Chains on one digit get by with a set of cells, which is nine times smaller.
pub(super) trait Rivals: Copy + PartialEq + BitOr<Output = Self> + BitAnd<Output = Self> {
    const NONE: Self;

    /// Those that are false if `candidate` is true.
    fn of(board: &Candidates, candidate: Candidate) -> Self;

    /// The first in reading order, in a set of rivals of `candidate`.
    fn earliest(self, candidate: Candidate) -> Option<Candidate>;
}

impl Rivals for CellSet {
    const NONE: Self = Self::EMPTY;

    fn of(board: &Candidates, candidate: Candidate) -> Self {
        board.places(candidate.digit) & candidate.cell.peers()
    }

    fn earliest(self, candidate: Candidate) -> Option<Candidate> {
        self.first().map(|cell| Candidate { cell, ..candidate })
    }
}

impl Rivals for CandidateSet {
    const NONE: Self = Self::EMPTY;

    fn of(board: &Candidates, candidate: Candidate) -> Self {
        board.all() & Self::rivals(candidate)
    }

    fn earliest(self, _: Candidate) -> Option<Candidate> {
        if self.is_empty() { None } else { self.iter().min() }
    }
}

pub(super) struct Reach<'a, R> {
    graph: &'a Graph<'a>,
    strong_links: usize,
    /// For each node, what is false if it is true: at once, and through the chains so far.
    rivals: Vec<R>,
    if_true: Vec<R>,
    /// For each node, what is false if it is false.
    if_false: Vec<R>,
}

impl<'a, R: Rivals> Reach<'a, R> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let rivals: Vec<_> = (0..graph.len()).map(|node| R::of(graph.board, graph.candidate(node))).collect();
        Self {
            graph,
            strong_links: 0,
            if_true: rivals.clone(),
            if_false: vec![R::NONE; rivals.len()],
            rivals,
        }
    }

    /// The length of the longest chains followed so far.
    pub(super) fn strong_links(&self) -> usize {
        self.strong_links
    }

    /// Adds a strong link to all chains, and tells whether any got further.
    pub(super) fn lengthen(&mut self) -> bool {
        if self.strong_links > 0 {
            for (node, known) in self.if_true.iter_mut().enumerate() {
                *known = self.graph.weak(node).fold(*known, |all, next| all | self.if_false[next]);
            }
        }
        let mut has_grown = false;
        for (node, known) in self.if_false.iter_mut().enumerate() {
            let grown = self.graph.strong(node).fold(R::NONE, |all, next| all | self.if_true[next]);
            has_grown = has_grown || grown != *known;
            *known = grown;
        }
        self.strong_links += 1;
        has_grown
    }

    /// The first candidate that is false whether `node` is true or not.
    fn victim_of(&self, node: usize) -> Option<Candidate> {
        (self.rivals[node] & self.if_false[node]).earliest(self.graph.candidate(node))
    }

    /// The first candidate in reading order that any chain so far rules out.
    pub(super) fn first_victim(&self) -> Option<Candidate> {
        (0..self.graph.len()).filter_map(|node| self.victim_of(node)).min()
    }

    /// The nodes at which the chains that rule something out end.
    pub(super) fn ends(&self) -> impl Iterator<Item = usize> {
        (0..self.graph.len()).filter(|&node| self.victim_of(node).is_some())
    }
}

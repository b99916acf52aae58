//! Follows the chains from all nodes at once, one strong link at a time, as sets of what they rule out.

use std::ops::{BitAnd, BitOr};

use super::graph::Graph;
use crate::board::{Candidate, CandidateSet, Candidates, CellSet, Digit};

/// A set of candidates. Chains on one digit get by with a set of cells, which is nine times smaller.
pub(super) trait Rivals: Copy + PartialEq + BitOr<Output = Self> + BitAnd<Output = Self> {
    const NONE: Self;

    /// Those that are false if `candidate` is true.
    fn of(board: &Candidates, candidate: Candidate) -> Self;

    /// Adds this set of rivals of a candidate with `digit` to `all`.
    fn add_to(self, digit: Digit, all: &mut CandidateSet);
}

impl Rivals for CellSet {
    const NONE: Self = Self::EMPTY;

    #[inline]
    fn of(board: &Candidates, candidate: Candidate) -> Self {
        board.places(candidate.digit) & candidate.cell.peers()
    }

    #[inline]
    fn add_to(self, digit: Digit, all: &mut CandidateSet) {
        all.insert(self, digit);
    }
}

impl Rivals for CandidateSet {
    const NONE: Self = Self::EMPTY;

    #[inline]
    fn of(board: &Candidates, candidate: Candidate) -> Self {
        board.all() & Self::rivals(candidate)
    }

    #[inline]
    fn add_to(self, _: Digit, all: &mut CandidateSet) {
        *all = *all | self;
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

    /// What is false whether `node` is true or not.
    #[inline]
    fn victims(&self, node: usize) -> R {
        self.rivals[node] & self.if_false[node]
    }

    /// The first candidate in reading order that any chain so far rules out.
    pub(super) fn first_victim(&self) -> Option<Candidate> {
        let mut all = CandidateSet::EMPTY;
        for node in 0..self.graph.len() {
            self.victims(node).add_to(self.graph.candidate(node).digit, &mut all);
        }
        all.iter().min()
    }

    /// The nodes at which the chains that rule something out end.
    pub(super) fn ends(&self) -> Vec<usize> {
        (0..self.graph.len()).filter(|&node| self.victims(node) != R::NONE).collect()
    }

    /// Whether two of `ends` share a victim and a digit, and see each other. A cycle with no more strong
    /// links than the shortest chain has such a pair: it is that chain, closed.
    pub(super) fn may_close(&self, ends: &[usize]) -> bool {
        let digit = |node| self.graph.candidate(node).digit;
        ends.iter().any(|&end| {
            let mut others = self.graph.weak(end).filter(|&other| digit(other) == digit(end));
            others.any(|other| self.victims(end) & self.victims(other) != R::NONE)
        })
    }
}

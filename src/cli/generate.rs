//! The `generate` command.

use std::ops::{Range, RangeInclusive};

use super::arguments::GenerateOptions;
use super::ordered;
use super::output::Output;
use super::progress::Progress;
use super::report::{Report, Status};
use crate::budget::Cancel;
use crate::generator::{Seed, Wish};
use crate::service;
use crate::wire::{Problem, PuzzleAnswer};

const CHUNK_SIZES: RangeInclusive<usize> = 1..=64;

pub(super) fn run(options: &GenerateOptions) -> Status {
    let wish = Wish { level: options.difficulty, symmetry: options.symmetry, clues: options.clues };
    let seed = options.seed.clone().unwrap_or_else(Seed::fresh);
    let mut left = 0..options.count;
    let take = |most: usize| {
        let indices = left.start..left.end.min(left.start.saturating_add(most as u64));
        left.start = indices.end;
        (!indices.is_empty()).then_some(indices)
    };
    let work = |indices| generate(&wish, &seed, indices, options.common.json);
    let output = Output::new(Progress::new(|| Some(options.count)));
    ordered::run(options.common.jobs(), CHUNK_SIZES, take, work, output)
}

/// Like a batch of the API, the command ends at the first puzzle that cannot be found.
fn generate(wish: &Wish, seed: &Seed, indices: Range<u64>, is_json: bool) -> Report {
    let mut report = Report::default();
    let never = Cancel::new();
    for index in indices {
        match service::generate(wish, &seed.nth(index), &never) {
            Ok(generated) if is_json => report.print_json(&PuzzleAnswer::from(&generated)),
            Ok(generated) => report.print(format_args!("{}", generated.puzzle.grid())),
            Err(error) => {
                if is_json {
                    report.print_json(&Problem::from(&error));
                }
                report.complain(Status::BadPuzzle, format_args!("error: {error}"));
                report.is_last = true;
                break;
            }
        }
        report.puzzles += 1;
        report.progress += 1;
    }
    report
}

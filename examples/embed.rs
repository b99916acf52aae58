//! Embeds the engine without the server. In your own Cargo.toml:
//!
//! ```toml
//! sudoku-service = { version = "0.1", default-features = false }
//! ```
//!
//! Run it with `cargo run --no-default-features --example embed`.

use sudoku_service::budget::Cancel;
use sudoku_service::generator::Wish;
use sudoku_service::language::Language;
use sudoku_service::service::{self, Hint, HintRequest};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cancel = Cancel::new();
    let mut wish = Wish::default();
    wish.level = Some("hard".parse()?);

    let daily = service::generate(&wish, &"2026-12-25".parse()?, &cancel)?;
    let grid = *daily.puzzle.grid();
    println!("{grid} is {} ({})", daily.rating.difficulty(), daily.rating);

    if let Hint::Step { steps, .. } = service::hint(&HintRequest::new(grid), &cancel)? {
        for lesson in steps {
            println!("{}", lesson.describe(Language::English).text);
        }
    }

    println!("{} solves it", service::solve(&grid)?.solution);
    Ok(())
}

//! The routes. Each reads its request, calls the service and writes the answer.
//!
//! A handler's doc comment is its summary and description in the OpenAPI document.

pub(super) mod analysis;
pub(super) mod boards;
pub(super) mod operations;
pub(super) mod puzzles;

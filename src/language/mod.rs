//! Sentences made from the proofs of steps, one module a language.

//! Grids from and to the forms that people write.

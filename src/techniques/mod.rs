//! How people deduce: one file a family, each a pure function of the candidates.

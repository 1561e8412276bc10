//! Checks a store, by itself or against an earlier one that is trusted.

mod against;
mod check;
mod fault;

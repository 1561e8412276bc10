//! Help and usage errors, worded from the catalogue. The argument types carry no words of their own.

pub mod codes;
pub mod mistakes;
pub mod pages;

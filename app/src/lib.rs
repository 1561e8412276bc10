//! Each use of canon, written once for all its front ends.

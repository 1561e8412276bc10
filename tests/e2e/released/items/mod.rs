//! The crates' public items, each with its exact type. Nothing here runs: the test is that it compiles.
#![allow(dead_code, clippy::type_complexity, clippy::needless_lifetimes, clippy::extra_unused_lifetimes)]

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        check::<$type>();
    }};
}

mod lint;
mod log;
mod minutes;

//! Format 1, as `docs/format.md` lays it down. Nothing here touches a file or a clock.

pub(crate) mod block;
mod doubt;
mod entry;
pub(crate) mod escape;
pub(crate) mod logs;
pub(crate) mod marks;
pub(crate) mod proposal;
pub(crate) mod scan;
pub(crate) mod seal;
pub(crate) mod signature;
mod split;
pub(crate) mod template;

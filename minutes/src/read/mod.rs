//! Bytes in; what was said or written out, with its lines. Nothing here judges what a meeting settled.

mod bytes;
pub(crate) mod display_name;
mod docx;
pub(crate) mod encoding;
mod grounds;
mod limits;
pub(crate) mod marker;
pub(crate) mod outline;
pub(crate) mod people;
pub(crate) mod roles;
pub(crate) mod said;
pub(crate) mod task_fields;
pub(crate) mod transcript;

//! The review page: a server on loopback, and the JSON that its scripts ask for.
//!
//! A request passes `server`, `guard` and `routes`, and then a function that calls one of the application's uses.
//! The fields of a reply are English. What a person reads stands beside them, under `worded`, in the page's language.

mod acts;
mod assets;
mod bookmark;
mod browse;
mod changes;
mod guard;
mod history;
mod home;
mod markdown;
mod meeting;

mod models;
mod owners;
mod queue;
mod refusal;
mod request;
mod rewording;
mod routes;
mod server;
mod setup;
mod snapshot;
mod unsent;
mod verdicts;
mod visit;
mod words;
mod working;
mod writes;

pub use self::bookmark::Ports;
pub use self::guard::Guard;

pub use self::server::serve;
pub use self::visit::Page;

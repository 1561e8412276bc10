//! When a model is offered unasked.

use serde::de::IgnoredAny;

use super::offers::is_looking;
use crate::models::config::Settings;
use crate::workspace::failure::Result;
use crate::workspace::files::Input;
use crate::workspace::host::Host;
use crate::workspace::settings;

/// Whether one of these is speech, and the user has yet to say what should read it.
///
/// A file or a setting that cannot be read is reported by the reading that follows.
pub fn is_due(host: &Host, inputs: impl IntoIterator<Item = Input>, encoding: Option<&str>) -> bool {
    let is_spoken = |input: Input| {
        input
            .meeting(encoding)
            .is_ok_and(|it| canon_minutes::transcript(&it).is_some() && canon_minutes::extract(&it, None).spoken)
    };
    is_looking(host) && is_undecided(host) && inputs.into_iter().any(is_spoken)
}

/// Keeps a "no" as the choice of the built-in extractor. An earlier choice stays.
pub fn decline(host: &Host) -> Result<()> {
    if is_undecided(host) { Settings::default().save(host) } else { Ok(()) }
}

fn is_undecided(host: &Host) -> bool {
    #[derive(Default, serde::Deserialize)]
    struct File {
        extractor: Option<IgnoredAny>,
    }
    host.settings.is_some() && settings::load(host).is_ok_and(|file: File| file.extractor.is_none())
}

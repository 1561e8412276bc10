//! Virus scanners and sync clients hold a file open for a moment, and Windows will not rename or remove it meanwhile.

use std::io;
use std::time::Duration;

/// The pauses double from a millisecond, to about two seconds in all.
const RETRIES: u32 = 11;

/// Runs a rename or a removal, again and again while another program is in its way.
#[doc(hidden)]
pub fn patiently<T>(mut act: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for retry in 0..RETRIES {
        match act() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(1 << retry)),
            outcome => return outcome,
        }
    }
    act()
}

fn is_held(error: &io::Error) -> bool {
    // Access denied, sharing violation, lock violation, and a folder whose files are not quite gone.
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33 | 145))
        || error.kind() == io::ErrorKind::ResourceBusy
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{NotFound, ResourceBusy};

    #[test]
    fn only_a_file_that_is_held_is_tried_again() {
        let mut outcomes = [Err(ResourceBusy), Err(ResourceBusy), Ok(()), Err(NotFound), Ok(())].into_iter();
        let mut run = || super::patiently(|| Ok(outcomes.next().unwrap_or(Ok(()))?)).map_err(|error| error.kind());
        assert_eq!([run(), run()], [Ok(()), Err(NotFound)]);
    }
}

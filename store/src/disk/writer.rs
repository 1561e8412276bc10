//! Writes that are all or nothing.
//!
//! A writer takes the lock, builds every new file in `.work/staging`, and renames that folder to `.work/committed`.
//! That one rename is the write. The files are then moved into place; if the writer dies first, the next one does it.
//! Readers take no lock: they read `.work/committed` along with the logs.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::thread::ScopedJoinHandle;

use canon_text::msg;

use super::files::{Access, IoContext, file_names, optional};
use super::patience::patiently;
use crate::model::{Error, ErrorKind, Result, Stamp};

pub(crate) const WORK: &str = ".work";
/// Inside the staged folder: the approved records, from which the logs can be brought up to date again.
pub(crate) const JOURNAL: &str = "journal";
/// The folders whose files a write replaces whole.
pub(crate) const FOLDERS: [&str; 4] = ["sources", "minutes", "queue", WORK];

const STRIDE: usize = 8 << 20;

pub(crate) fn committed(root: &Path) -> PathBuf {
    root.join(WORK).join("committed")
}

/// Holds the store's lock. The system releases it when the process ends, so it is never stale.
pub(crate) struct Writer {
    root: PathBuf,
    staging: PathBuf,
    _lock: File,
}

impl Writer {
    pub fn lock(root: &Path) -> Result<Self> {
        Self::lock_with(root, File::lock).to(Access::Lock, root)
    }

    /// For readers, which never wait.
    pub fn try_lock(root: &Path) -> Option<Self> {
        Self::lock_with(root, |file| Ok(file.try_lock()?)).ok()
    }

    fn lock_with(root: &Path, take: impl FnOnce(&File) -> io::Result<()>) -> io::Result<Self> {
        let work = root.join(WORK);
        step(|| fs::create_dir_all(&work))?;
        let lock = step(|| File::options().create(true).append(true).read(true).open(work.join("lock")))?;
        step(|| take(&lock))?;
        let writer = Self { root: root.into(), staging: work.join("staging"), _lock: lock };
        optional(patiently(|| fs::remove_dir_all(&writer.staging)))?;
        Ok(writer)
    }

    /// Writes a file aside, syncs it and reads it back.
    pub fn stage(&self, name: &str, pieces: &[&[u8]]) -> Result<()> {
        let (path, target) = (self.staging.join(name), self.root.join(name));
        let write = || {
            step(|| fs::create_dir_all(path.parent().unwrap_or(&self.staging)))?;
            let mut out = BufWriter::new(step(|| File::create(&path))?);
            write_and_hurry(&mut out, pieces)?;
            let file = step(|| out.into_inner().map_err(io::IntoInnerError::into_error))?;
            if let Ok(existing) = fs::metadata(&target) {
                step(|| file.set_permissions(existing.permissions()))?;
            }
            let (synced, read) = rayon::join(|| file.sync_all(), || read_back(&path, pieces));
            step(|| synced.and(read))
        };
        write().to(Access::Write, &target)
    }

    pub fn staged_stamp(&self, name: &str) -> Stamp {
        Stamp::of(&self.staging.join(name))
    }

    /// The moment at which the write happens.
    pub fn commit(&self) -> Result<()> {
        let commit = || {
            for folder in FOLDERS.map(|name| self.staging.join(name)).iter().chain([&self.staging]) {
                optional(sync_folder(folder))?;
            }
            step(|| patiently(|| fs::rename(&self.staging, committed(&self.root))))
        };
        commit().to(Access::WriteTo, &self.root)
    }

    /// Undoes the commit, while nothing has been moved into place.
    pub fn take_back(&self) -> Result<()> {
        step(|| patiently(|| fs::rename(committed(&self.root), &self.staging))).to(Access::WriteTo, &self.root)
    }

    /// Makes the commit outlast a power cut, before anything else is moved.
    pub fn sync_commit(&self) -> Result<()> {
        sync_folder(&self.root.join(WORK)).to(Access::Sync, &self.root)
    }

    /// Moves a log into place, unless someone has saved it since it was read. Returns whether it was moved.
    pub fn install_log(&self, name: &str, as_read: Stamp) -> Result<bool> {
        let target = self.root.join(name);
        let staged = [self.staging.join(name), committed(&self.root).join(name)].into_iter().find(|path| path.exists());
        let replace = || match &staged {
            Some(staged) if Stamp::of(&target) == as_read => fs::rename(staged, &target).map(|()| true),
            _ => Ok(false),
        };
        step(|| patiently(replace)).to(Access::Replace, &target)
    }

    /// Moves the committed files that are not logs into place.
    pub fn install_files(&self) -> Result<()> {
        let committed = committed(&self.root);
        for folder in FOLDERS {
            let (from, to) = (committed.join(folder), self.root.join(folder));
            let names = file_names(&from)?;
            for name in &names {
                step(|| fs::create_dir_all(&to)).to(Access::Create, &to)?;
                step(|| patiently(|| fs::rename(from.join(name), to.join(name)))).to(Access::Write, &to.join(name))?;
            }
            if !names.is_empty() {
                sync_folder(&to).to(Access::Sync, &to)?;
            }
        }
        Ok(())
    }

    /// Moves what is left into place, removes `spent` files, and ends the write.
    pub fn finish(&self, spent: &[PathBuf]) -> Result<()> {
        let committed = committed(&self.root);
        self.install_files()?;
        sync_folder(&self.root).to(Access::Sync, &self.root)?;
        for path in spent {
            optional(step(|| patiently(|| fs::remove_file(path)))).to(Access::Remove, path)?;
        }
        step(|| patiently(|| fs::remove_dir_all(&committed))).to(Access::Clear, &committed)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // After a full disk, this gives the space back.
        let _ = fs::remove_dir_all(&self.staging);
    }
}

/// Has the disk take the start of a large file while the rest is still being written.
fn write_and_hurry(out: &mut BufWriter<File>, pieces: &[&[u8]]) -> io::Result<()> {
    let file = out.get_ref().try_clone()?;
    std::thread::scope(|scope| {
        let mut syncing: Option<ScopedJoinHandle<io::Result<()>>> = None;
        let finish = |sync: ScopedJoinHandle<_>| sync.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()));
        for piece in pieces.iter().flat_map(|piece| piece.chunks(STRIDE)) {
            step(|| out.write_all(piece))?;
            if piece.len() == STRIDE && syncing.as_ref().is_none_or(ScopedJoinHandle::is_finished) {
                syncing.replace(scope.spawn(|| file.sync_data())).map_or(Ok(()), finish)?;
            }
        }
        syncing.map_or(Ok(()), finish)
    })
}

fn read_back(path: &Path, pieces: &[&[u8]]) -> io::Result<()> {
    let mut file = io::BufReader::new(File::open(path)?);
    let mut buffer = vec![0; 1 << 16];
    for expected in pieces.iter().flat_map(|piece| piece.chunks(1 << 16)) {
        let found = &mut buffer[..expected.len()];
        file.read_exact(found)?;
        if found != expected {
            return Err(io::Error::other(Error::new(ErrorKind::Io, msg!("store-reads-back-wrong"))));
        }
    }
    Ok(())
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder, and orders renames by itself.
    if cfg!(unix) { step(|| File::open(folder)?.sync_all()) } else { Ok(()) }
}

/// One step of a write. Tests make each of them fail in turn.
fn step<T>(action: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(test)]
    faults::before_step()?;
    action()
}

#[cfg(test)]
pub(crate) mod faults {
    use std::cell::RefCell;
    use std::io;

    type Hook = Box<dyn FnMut() -> io::Result<()>>;

    thread_local! {
        pub static BEFORE_STEP: RefCell<Option<Hook>> = const { RefCell::new(None) };
    }

    pub fn before_step() -> io::Result<()> {
        BEFORE_STEP.with_borrow_mut(|hook| hook.as_mut().map_or(Ok(()), |hook| hook()))
    }
}

//! Brings a model's folder into step with the hub. A file gets its real name only when it is whole and checked.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use canon_meaning::{Error, FILES, WEIGHTS};
use canon_text::{Arg, msg};

use super::hub::{self, Hub, Listed, Name};
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::host::Host;
use crate::workspace::{embedder, files};

/// The hub's list, kept so that a folder can be checked without it.
const LISTING: &str = "files.json";

/// The model's folder, with every file in it sound. If it was so already, the hub is not asked.
pub fn complete(host: &Host, name: &Name) -> Result<PathBuf> {
    let nowhere = || Failure::new(msg!("meaning-no-folder"), msg!("meaning-no-folder-hint"));
    let folder = host.data.as_ref().ok_or_else(nowhere)?.join("models").join(name.flat());
    let checking = host.progress.begin(msg!("meaning-checking"));
    if is_whole(&folder) {
        return Ok(folder);
    }
    let hub = Hub::new(host)?;
    let listed = hub.list(name)?;
    let _only_writer = lock(&folder).map_err(|cause| Failure::writing(&folder, &cause))?;
    let download = Download { host, hub, name, folder: &folder };
    let missing: Vec<&Listed> = listed.iter().filter(|file| !download.has(file)).collect();
    drop(checking);
    download.fetch_all(&missing)?;
    files::replace(&folder.join(LISTING), &serde_json::to_vec_pretty(&listed).map_err(Failure::outside)?)?;
    Ok(folder)
}

/// For a model that has not worked yet.
pub fn unfit(error: Error) -> Failure {
    Failure::new(embedder::problem(error), msg!("meaning-kind-hint"))
}

fn is_whole(folder: &Path) -> bool {
    let listed = fs::read(folder.join(LISTING)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    listed.is_some_and(|listed: Vec<Listed>| {
        listed.iter().map(|file| &file.path).eq(FILES) && listed.iter().all(|file| file.is_at(&folder.join(&file.path)))
    })
}

fn lock(folder: &Path) -> io::Result<File> {
    FILES.iter().try_for_each(|file| fs::create_dir_all(folder.join(file).parent().unwrap_or(folder)))?;
    let file = File::create(folder.join(".lock"))?;
    file.lock().map(|()| file)
}

/// Where Hugging Face's own programs keep what they have downloaded.
fn shared_cache(host: &Host) -> Option<PathBuf> {
    let path = |name| (host.variable)(name).map(PathBuf::from);
    let caches = || path("XDG_CACHE_HOME").or_else(|| Some(host.home.as_ref()?.join(".cache")));
    path("HF_HUB_CACHE").or_else(|| Some(path("HF_HOME").or_else(|| Some(caches()?.join("huggingface")))?.join("hub")))
}

fn size_of_file(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

struct Download<'a> {
    host: &'a Host,
    hub: Hub,
    name: &'a Name,
    folder: &'a Path,
}

/// Why a transfer ended early.
enum Break {
    Network(Arg),
    Disk(io::Error),
}

impl Download<'_> {
    /// Named by its hash, so that two versions of a file are never joined.
    fn part(&self, file: &Listed) -> PathBuf {
        self.folder.join(format!("{}.part", file.hash()))
    }

    /// Whether the file is there, or could be copied from this machine.
    fn has(&self, file: &Listed) -> bool {
        let (path, part) = (self.folder.join(&file.path), self.part(file));
        let blobs = shared_cache(self.host).map(|cache| cache.join(format!("models--{}/blobs", self.name.flat())));
        let copy =
            |blob: PathBuf| file.is_at(&blob) && fs::copy(blob, &part).and_then(|_| fs::rename(&part, &path)).is_ok();
        file.is_at(&path) || blobs.is_some_and(|blobs| copy(blobs.join(file.hash())))
    }

    fn fetch_all(&self, missing: &[&Listed]) -> Result<()> {
        if missing.is_empty() {
            return Ok(());
        }
        let total = missing.iter().map(|file| file.size).sum::<u64>();
        let left = missing.iter().map(|file| file.size.saturating_sub(size_of_file(&self.part(file)))).sum::<u64>();
        let (name, megabytes) = (self.name.to_string(), left.div_ceil(1_000_000));
        self.host.progress.remark(msg!("meaning-size", name, megabytes, hub = &self.hub.address, folder = self.folder));
        let (work, mut done) = (self.host.progress.begin(msg!("meaning-downloading")), 0);
        for file in missing {
            if file.path == WEIGHTS {
                canon_meaning::check_architecture(self.folder).map_err(unfit)?;
            }
            self.fetch(file, &|bytes| work.advance(done + bytes, total))?;
            done += file.size;
        }
        Ok(())
    }

    /// Goes on after a break, for as long as each try gets further than the last.
    fn fetch(&self, file: &Listed, tell: &dyn Fn(u64)) -> Result<()> {
        let part = self.part(file);
        while let Some(had) = Some(size_of_file(&part)).filter(|had| *had < file.size) {
            let cause = match self.transfer(file, &part, had, tell) {
                Err(Break::Disk(cause)) => return Err(Failure::writing(&part, &cause)),
                Err(Break::Network(cause)) => cause,
                Ok(()) => Arg::from(&io::Error::from(io::ErrorKind::UnexpectedEof)),
            };
            if size_of_file(&part) <= had {
                let problem = msg!("meaning-broke-off", file = &file.path, percent = had * 100 / file.size, cause);
                return Err(Failure::new(problem, msg!("meaning-resume-hint")).of_kind(FailureKind::Outside));
            }
        }
        if !file.is_at(&part) {
            let _ = fs::remove_file(&part);
            let problem = msg!("meaning-mismatch", file = &file.path);
            return Err(Failure::new(problem, msg!("meaning-again-hint")).of_kind(FailureKind::Outside));
        }
        let path = self.folder.join(&file.path);
        canon_log::patiently(|| fs::rename(&part, &path)).map_err(|cause| Failure::writing(&path, &cause))
    }

    fn transfer(&self, file: &Listed, part: &Path, had: u64, tell: &dyn Fn(u64)) -> Result<(), Break> {
        let (mut done, mut bytes) =
            self.hub.read(self.name, file, had).map_err(|error| Break::Network(hub::cause(error)))?;
        let opened = if done == 0 { File::create(part) } else { File::options().append(true).open(part) };
        let (mut part, mut block) = (opened.map_err(Break::Disk)?, vec![0; 1 << 16]);
        while let length @ 1.. = bytes.read(&mut block).map_err(|cause| Break::Network(Arg::from(&cause)))? {
            part.write_all(&block[..length]).map_err(Break::Disk)?;
            done += length as u64;
            tell(done);
        }
        Ok(())
    }
}

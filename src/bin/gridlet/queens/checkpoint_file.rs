//! Keeps a running count's checkpoint on disk: one process at a time, and always whole.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use gridlet::text::checkpoint::Checkpoint;
use same_file::Handle;

use crate::{files, save, terminal};

/// A checkpoint takes at most 350 bytes for each thread. A wrong file is not read whole.
const MAX_LEN: u64 = 4 << 20;

pub fn load(path: &Path) -> anyhow::Result<Checkpoint> {
    files::read(path, MAX_LEN)?.parse().with_context(|| path.display().to_string())
}

pub fn share_done(progress: &Checkpoint) -> String {
    let (done, rounds) = (progress.rounds_done(), progress.rounds());
    format!("{done} of {rounds} blocks ({}%)", 100 * done / rounds)
}

pub struct CheckpointFile {
    path: PathBuf,
    on_disk: Option<Checkpoint>,
    _lock: Option<Lock>,
}

impl CheckpointFile {
    /// Takes over the work in an existing checkpoint, or shows that a new one can be written.
    pub fn open(path: &Path, progress: &mut Checkpoint) -> anyhow::Result<Self> {
        let mut file = Self { path: path.into(), on_disk: None, _lock: Lock::take(path)? };
        let name = || path.display().to_string();
        if path.try_exists().with_context(name)? {
            let saved = file.on_disk.insert(load(path)?);
            progress.resume(saved).with_context(name)?;
            terminal::note(format_args!(
                "{}: skipped {}, already counted",
                name(),
                share_done(saved)
            ));
        } else {
            // A full disk may have room again by the next save.
            file.save(progress)
                .or_else(|error| if is_full(&error) { Ok(()) } else { Err(error) })?;
        }
        Ok(file)
    }

    /// Writes only what is new, since a thousand shards may share one file server.
    pub fn save(&mut self, progress: &Checkpoint) -> anyhow::Result<()> {
        if self.on_disk.as_ref() != Some(progress) {
            save::replace(&self.path, progress.to_string().as_bytes())
                .with_context(|| format!("{}: cannot save the checkpoint", self.path.display()))?;
            self.on_disk = Some(progress.clone());
        }
        Ok(())
    }
}

fn is_full(error: &anyhow::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    let kind = error.downcast_ref().map(io::Error::kind);
    matches!(kind, Some(StorageFull | QuotaExceeded | FileTooLarge))
}

/// A lock on a hidden sibling of the checkpoint, which itself becomes another file at every save. The
/// system releases it however the process ends, so a lock file that a kill leaves behind stops nobody.
struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Where no lock can be had, as on some cluster file systems, the count goes on without one.
    fn take(checkpoint: &Path) -> anyhow::Result<Option<Self>> {
        let target =
            save::target_of(checkpoint).with_context(|| checkpoint.display().to_string())?;
        let name = [".".as_ref(), target.file_name().unwrap_or_default(), ".gridlet-lock".as_ref()];
        let path = target.with_file_name(OsString::from_iter(name));
        loop {
            let opened = File::options().write(true).create(true).truncate(false).open(&path);
            // Whatever keeps this file from being made will show at the first save.
            let Ok(file) = opened.and_then(Handle::from_file) else { return Ok(None) };
            match file.as_file().try_lock() {
                Err(TryLockError::WouldBlock) => bail!(
                    "{}: another process is counting with this checkpoint; give each its own file",
                    checkpoint.display()
                ),
                Err(TryLockError::Error(error)) => {
                    terminal::note(format_args!("{}: not locked: {error}", checkpoint.display()));
                }
                // The last holder may have removed the file between our opening and our locking it.
                Ok(()) if is_replaced(&file, &path) => continue,
                Ok(()) => {}
            }
            return Ok(Some(Self { path, _file: file }));
        }
    }
}

fn is_replaced(file: &Handle, path: &Path) -> bool {
    Handle::from_path(path)
        .map_or_else(|error| error.kind() == ErrorKind::NotFound, |now| now != *file)
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

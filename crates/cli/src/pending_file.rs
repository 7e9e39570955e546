//! A regular file while it is written: hidden beside its final name, then renamed once whole.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// Its clones are the same file, which is removed when the last is dropped.
#[derive(Clone)]
pub struct PendingFile(Arc<Mutex<Option<Unfinished>>>);

struct Unfinished {
    file: NamedTempFile,
    path: PathBuf,
    written: u64,
    flushed: u64,
}

impl PendingFile {
    /// Begins the file that `path` names, or that it links to, whether or not it exists.
    pub fn begin(path: &Path, permissions: Option<Permissions>) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        // The caller has opened the path, so the system has already refused a loop of links.
        while let Ok(target) = fs::read_link(&path) {
            path.pop();
            path.push(target);
        }
        let mut builder = tempfile::Builder::new();
        // A temporary file is private; a new one must be as the user's umask wants it.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder = path.parent().unwrap_or(&path);
        let file = builder.prefix(".recrea-").suffix(".part").tempfile_in(folder)?;
        if let Some(permissions) = permissions {
            // Some file systems, such as a USB key's, have none to keep.
            let _ = file.as_file().set_permissions(permissions);
        }
        Ok(Self(Arc::new(Mutex::new(Some(Unfinished { file, path, written: 0, flushed: 0 })))))
    }

    pub fn is_empty(&self) -> bool {
        self.lock().as_ref().is_none_or(|pending| pending.written == 0)
    }

    /// Waits until the disk has it all.
    pub fn sync(&self) -> io::Result<()> {
        self.with(|pending| pending.file.as_file().sync_all())
    }

    /// Gives it its name.
    pub fn commit(&self) -> io::Result<()> {
        let pending = self.lock().take().ok_or(ErrorKind::NotFound)?;
        Ok(pending.file.persist(pending.path).map(drop)?)
    }

    /// Removes it now.
    pub fn discard(&self) {
        self.lock().take();
    }

    /// Keeps what was flushed, if anything, under a free name such as `b.partial.txt`.
    pub fn keep_flushed(&self) -> Option<PathBuf> {
        let Unfinished { mut file, path, flushed, .. } =
            self.lock().take().filter(|pending| pending.flushed > 0)?;
        file.as_file().set_len(flushed).ok()?;
        for number in 1.. {
            let kept = partial_name(&path, number);
            match file.persist_noclobber(&kept) {
                Ok(_) => return Some(kept),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(_) => break,
            }
        }
        None
    }

    fn lock(&self) -> MutexGuard<'_, Option<Unfinished>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, act: impl FnOnce(&mut Unfinished) -> io::Result<T>) -> io::Result<T> {
        act(self.lock().as_mut().ok_or(ErrorKind::NotFound)?)
    }
}

fn partial_name(path: &Path, number: u32) -> PathBuf {
    let mut extension = OsString::from("partial");
    if number > 1 {
        extension.push(format!("-{number}"));
    }
    if let Some(own) = path.extension() {
        extension.push(".");
        extension.push(own);
    }
    path.with_extension(extension)
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(|pending| {
            let count = pending.file.as_file_mut().write(bytes)?;
            pending.written += count as u64;
            Ok(count)
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(|pending| {
            pending.flushed = pending.written;
            Ok(())
        })
    }
}

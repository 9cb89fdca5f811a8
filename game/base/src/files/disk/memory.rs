//! Files in memory, for the browser. The page adds the game's files and the player's, and hears of every change.

use super::{Entry, EntryKind, Info};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, UNIX_EPOCH};

/// What the page does for the files. Its methods must not use them.
pub trait Backing {
    /// A file was written or, with `None`, removed.
    fn store(&self, path: &Path, bytes: Option<&[u8]>);

    /// Asks for a file that [`add_packaged`] was given without its contents. It is called once for each.
    fn download(&self, path: &Path);

    /// Whether another tab has the player's files.
    fn is_in_use_elsewhere(&self) -> bool;
}

#[derive(Clone)]
enum Contents {
    Bytes(Rc<[u8]>),
    Remote { is_requested: bool },
}

#[derive(Clone)]
struct File {
    contents: Contents,
    /// Counts up with every write. It stands in for the time.
    serial: u64,
    is_packaged: bool,
}

type Folder = BTreeMap<OsString, Node>;

enum Node {
    File(File),
    Folder(Folder),
}

#[derive(Default)]
struct Disk {
    root: Folder,
    serial: u64,
    backing: Option<Box<dyn Backing>>,
}

thread_local!(static DISK: RefCell<Disk> = RefCell::default());

fn names(path: &Path) -> Vec<&OsStr> {
    path.components().fold(Vec::new(), |mut names, part| {
        match part {
            Component::Normal(name) => names.push(name),
            Component::ParentDir => drop(names.pop()),
            _ => {}
        }
        names
    })
}

impl Disk {
    fn folder(&mut self, names: &[&OsStr], creates: bool) -> io::Result<&mut Folder> {
        names.iter().try_fold(&mut self.root, |folder, &name| {
            if creates && !folder.contains_key(name) {
                folder.insert(name.into(), Node::Folder(Folder::new()));
            }
            match folder.get_mut(name).ok_or(ErrorKind::NotFound)? {
                Node::Folder(inner) => Ok(inner),
                Node::File(_) => Err(ErrorKind::NotADirectory.into()),
            }
        })
    }

    /// The folder that holds `path`, and the name in it.
    fn place(&mut self, path: &Path, creates: bool) -> io::Result<(&mut Folder, OsString)> {
        let names = names(path);
        let (name, above) = names.split_last().ok_or(ErrorKind::IsADirectory)?;
        Ok((self.folder(above, creates)?, name.into()))
    }

    fn file(&mut self, path: &Path) -> io::Result<&mut File> {
        let (folder, name) = self.place(path, false)?;
        match folder.get_mut(&name).ok_or(ErrorKind::NotFound)? {
            Node::File(file) => Ok(file),
            Node::Folder(_) => Err(ErrorKind::IsADirectory.into()),
        }
    }

    fn put(&mut self, path: &Path, contents: Contents, is_packaged: bool) -> io::Result<()> {
        self.serial += 1;
        let file = File {
            contents,
            serial: if is_packaged { 0 } else { self.serial },
            is_packaged,
        };
        let (folder, name) = self.place(path, true)?;
        if let Some(Node::Folder(_)) = folder.get(&name) {
            return Err(ErrorKind::IsADirectory.into());
        }
        folder.insert(name, Node::File(file));
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        let (folder, name) = self.place(path, false)?;
        folder.remove(&name);
        Ok(())
    }

    fn report(&self, path: &Path, bytes: Option<&[u8]>) {
        self.backing.iter().for_each(|it| it.store(path, bytes));
    }
}

/// From now on, `backing` hears of changes.
pub fn set_backing(backing: Box<dyn Backing>) {
    DISK.with_borrow_mut(|it| it.backing = Some(backing));
}

/// Adds one of the game's own files. Without `bytes` it is listed, and downloaded when it is first wanted.
pub fn add_packaged(path: &Path, bytes: Option<&[u8]>) -> io::Result<()> {
    let remote = Contents::Remote {
        is_requested: false,
    };
    let contents = bytes.map_or(remote, |it| Contents::Bytes(it.into()));
    DISK.with_borrow_mut(|it| it.put(path, contents, true))
}

fn kind_of(node: &Node) -> EntryKind {
    match node {
        Node::File(_) => EntryKind::File,
        Node::Folder(_) => EntryKind::Folder,
    }
}

pub fn info(path: &Path) -> io::Result<Info> {
    let folder = Info {
        kind: EntryKind::Folder,
        length: 0,
        modified: None,
        is_read_only: false,
        is_prechecked: false,
    };
    DISK.with_borrow_mut(|disk| match disk.file(path) {
        Ok(file) => Ok(Info {
            kind: EntryKind::File,
            length: match &file.contents {
                Contents::Bytes(bytes) => bytes.len() as u64,
                Contents::Remote { .. } => 0,
            },
            modified: Some(UNIX_EPOCH + Duration::from_secs(file.serial)),
            is_read_only: file.is_packaged,
            is_prechecked: file.is_packaged,
        }),
        Err(error) if error.kind() == ErrorKind::IsADirectory => Ok(folder),
        Err(error) => Err(error),
    })
}

pub fn is_link(_: &Path) -> bool {
    false
}

pub fn list(folder: &Path) -> io::Result<impl Iterator<Item = io::Result<Entry>>> {
    let entry = |(name, node): (&OsString, &Node)| {
        let (path, kind) = (folder.join(name), kind_of(node));
        Ok(Entry { path, kind })
    };
    DISK.with_borrow_mut(|disk| {
        let children = disk.folder(&names(folder), false)?;
        Ok(Vec::from_iter(children.iter().map(entry)).into_iter())
    })
}

fn bytes_of(path: &Path) -> io::Result<Rc<[u8]>> {
    DISK.with_borrow_mut(|disk| match &disk.file(path)?.contents {
        Contents::Bytes(bytes) => Ok(bytes.clone()),
        Contents::Remote { .. } => Err(io::Error::other("it has not been downloaded yet")),
    })
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek> {
    bytes_of(path).map(Cursor::new)
}

/// Whether the file can be read now. If it cannot, its download is begun.
pub fn request(path: &Path) -> bool {
    DISK.with_borrow_mut(|disk| {
        let Ok(Contents::Remote { is_requested }) = disk.file(path).map(|it| &mut it.contents)
        else {
            return true;
        };
        if !std::mem::replace(is_requested, true) {
            disk.backing.iter().for_each(|it| it.download(path));
        }
        false
    })
}

pub fn create_folders(path: &Path) -> io::Result<()> {
    DISK.with_borrow_mut(|it| it.folder(&names(path), true).map(drop))
}

pub fn create_from(path: &Path, mut contents: impl Read) -> io::Result<u64> {
    let mut bytes = Vec::new();
    contents.read_to_end(&mut bytes)?;
    create_private(path, &bytes).map(|()| bytes.len() as u64)
}

pub fn create_like(path: &Path, _model: &Path, bytes: &[u8]) -> io::Result<()> {
    create_private(path, bytes)
}

pub fn create_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match info(path) {
        Ok(_) => Err(ErrorKind::AlreadyExists.into()),
        Err(_) => replace(path, bytes),
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    DISK.with_borrow_mut(|disk| {
        disk.put(path, Contents::Bytes(bytes.into()), false)?;
        disk.report(path, Some(bytes));
        Ok(())
    })
}

/// Only a file can be renamed.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &bytes_of(from)?)?;
    match names(from) == names(to) {
        true => Ok(()),
        false => remove_file(from),
    }
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    DISK.with_borrow_mut(|disk| {
        disk.file(path)?;
        disk.remove(path)?;
        disk.report(path, None);
        Ok(())
    })
}

pub fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub fn sync_folder(_: &Path) {}

#[derive(Debug)]
pub struct Lock;

/// The page holds one lock for all of the player's files. This creates the file, as the desktop does.
pub fn lock(path: &Path) -> io::Result<Option<Lock>> {
    if DISK.with_borrow(|it| {
        it.backing
            .as_ref()
            .is_some_and(|it| it.is_in_use_elsewhere())
    }) {
        return Ok(None);
    }
    replace(path, &[]).map(|()| Some(Lock))
}

#[derive(Debug)]
pub struct TempFolder(PathBuf);

impl TempFolder {
    pub fn new(prefix: &str) -> io::Result<Self> {
        let serial = DISK.with_borrow_mut(|it| {
            it.serial += 1;
            it.serial
        });
        let path = PathBuf::from(format!("/tmp/{prefix}{serial}"));
        create_folders(&path).map(|()| Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let _ = DISK.with_borrow_mut(|it| it.remove(&self.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Default)]
    struct Log(Rc<RefCell<Vec<String>>>);

    impl Backing for Log {
        fn store(&self, path: &Path, bytes: Option<&[u8]>) {
            let length = bytes.map(<[u8]>::len);
            (self.0.borrow_mut()).push(format!("{} {length:?}", path.display()));
        }

        fn download(&self, path: &Path) {
            self.0.borrow_mut().push(format!("get {}", path.display()));
        }

        fn is_in_use_elsewhere(&self) -> bool {
            true
        }
    }

    fn logged() -> Log {
        let log = Log::default();
        set_backing(Box::new(log.clone()));
        log
    }

    #[test]
    fn a_rename_stores_the_new_file_before_it_removes_the_old() {
        let (log, [draft, save]) = (logged(), ["/p/a.tmp", "/p/a"].map(Path::new));
        create_private(draft, b"gold").unwrap();
        assert!(create_private(draft, b"").is_err());
        rename(draft, save).unwrap();
        assert_eq!(
            *log.0.borrow(),
            ["/p/a.tmp Some(4)", "/p/a Some(4)", "/p/a.tmp None"]
        );
        assert_eq!(rename(draft, save).unwrap_err().kind(), ErrorKind::NotFound);
        assert_eq!(*bytes_of(Path::new("/p/x/../a")).unwrap(), *b"gold");
        assert!(lock(Path::new("/p/lock")).unwrap().is_none());
    }

    #[test]
    fn a_remote_file_is_listed_and_is_asked_for_once() {
        let (log, picture) = (logged(), Path::new("/art/imp.png"));
        add_packaged(picture, None).unwrap();
        let listed = list(Path::new("/art")).unwrap().next().unwrap().unwrap();
        assert_eq!((&*listed.path, listed.kind), (picture, EntryKind::File));
        assert!(!request(picture) && !request(picture) && open(picture).is_err());
        add_packaged(picture, Some(b"png")).unwrap();
        assert!(request(picture) && info(picture).unwrap().is_prechecked);
        assert_eq!(*log.0.borrow(), ["get /art/imp.png"]);
    }

    #[test]
    fn a_temporary_folder_goes_with_all_that_it_holds() {
        let folder = TempFolder::new("mod-").unwrap();
        let file = folder.path().join("art/imp.png");
        assert_eq!(create_from(&file, &b"png"[..]).unwrap(), 3);
        assert!(replace(&folder.path().join("art"), b"").is_err());
        drop(folder);
        assert_eq!(info(&file).unwrap_err().kind(), ErrorKind::NotFound);
    }
}

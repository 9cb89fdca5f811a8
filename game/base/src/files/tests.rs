use super::read::{read, FileKind};
use super::*;
use std::fs::{self, File};
use std::io::{self, ErrorKind};

#[test]
fn a_file_that_cannot_be_renamed_onto_is_left_whole_and_no_draft_stays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.toml");
    fs::write(&file, "old").unwrap();
    let held = |_: &_, _: &_| Err(io::Error::from(ErrorKind::ResourceBusy));
    let error = disk::system::replace_by(&file, b"new", held).unwrap_err();
    assert!(is_in_use(&error));
    assert_eq!(fs::read(&file).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_is_read_up_to_its_limit_and_refused_one_byte_past_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("big");
    let file = File::create(&path).unwrap();
    file.set_len(1 << 20).unwrap();
    assert_eq!(read(&path, FileKind::Text).unwrap().len(), 1 << 20);
    file.set_len((1 << 20) + 1).unwrap();
    let error = read(&path, FileKind::Text).unwrap_err();
    assert_eq!(error.to_string(), "is larger than the limit of 1 MiB");
}

#[cfg(unix)]
#[test]
fn a_file_without_an_end_is_refused() {
    let error = read("/dev/zero".as_ref(), FileKind::Text).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::FileTooLarge);
}

#[cfg(unix)]
#[test]
fn listing_follows_links_and_skips_hidden_files_and_broken_links() {
    use std::os::unix::fs::symlink;
    let (folder, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    fs::write(other.path().join("a"), "").unwrap();
    fs::write(path(".env"), "").unwrap();
    symlink(other.path(), path("linked")).unwrap();
    symlink("nowhere", path(".#lock")).unwrap();
    symlink("nowhere", path("broken")).unwrap();
    assert_eq!(files_under(folder.path()).unwrap(), [path("linked/a")]);

    symlink(folder.path(), path("circle")).unwrap();
    let problem = files_under(folder.path()).unwrap_err();
    assert_eq!(problem.message, "is nested more than 8 folders deep");
}

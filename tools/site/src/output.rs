//! Collects the site's files, and writes them in one step.

use crate::Outcome;
use base::files::Problem;
use flate2::{write::GzEncoder, Compression};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

/// A folder with this file in it is an earlier site.
const MARK: &str = "service-worker.js";

/// A gzipped file, named by its contents.
#[derive(Serialize)]
pub struct Download {
    address: String,
    pub bytes: usize,
}

#[derive(Default)]
pub struct Output(BTreeMap<String, Vec<u8>>);

pub fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..20].to_owned()
}

impl Output {
    pub fn add(&mut self, address: &str, bytes: Vec<u8>) {
        self.0.insert(address.to_owned(), bytes);
    }

    /// The name ends in `.bin`, because some hosts would have the browser unpack a `.gz` on its way.
    pub fn add_download(&mut self, bytes: &[u8]) -> Outcome<Download> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::best());
        packer.write_all(bytes)?;
        let packed = packer.finish()?;
        let (address, bytes) = (format!("files/{}.bin", hash(&packed)), packed.len());
        self.add(&address, packed);
        Ok(Download { address, bytes })
    }

    /// Replaces an earlier site, and nothing else.
    pub fn write_to(self, out: &Path) -> Outcome {
        if out.join(MARK).is_file() {
            fs::remove_dir_all(out).map_err(|it| Problem::unwritable(out, it))?;
        } else if out.read_dir().is_ok_and(|mut it| it.next().is_some()) {
            return Err(Problem::in_file(out, "holds other files; name an empty folder").into());
        }
        let mut files = Vec::from_iter(self.0);
        files.sort_by_key(|it| it.0 != MARK);
        for (address, bytes) in files {
            let path = out.join(address);
            let written = fs::create_dir_all(path.parent().unwrap_or(out))
                .and_then(|()| fs::write(&path, bytes));
            written.map_err(|it| Problem::unwritable(&path, it))?;
        }
        Ok(())
    }
}

#[test]
fn a_site_replaces_an_earlier_one_and_leaves_any_other_folder_alone() {
    let folder = tempfile::tempdir().unwrap();
    let write = |contents: &[u8]| {
        let mut output = Output::default();
        output.add(MARK, Vec::new());
        let address = output.add_download(contents).unwrap().address;
        output
            .write_to(folder.path())
            .map(|()| folder.path().join(address))
    };
    let (old, new) = (write(b"old").unwrap(), write(b"new").unwrap());
    assert!(!old.exists() && new.exists());
    fs::remove_file(folder.path().join(MARK)).unwrap();
    assert!(write(b"")
        .unwrap_err()
        .to_string()
        .contains("holds other files"));
    assert!(new.exists());
}

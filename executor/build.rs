//! Lists the files of `data` and `scenes` to embed in the binary, and computes a digest of them.
//!
//! The binary is distributed, so it must not embed a private file that lies among the assets. This
//! script cannot call `shipped_files`, which would compile the engine twice; a test compares the two.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../data");
    println!("cargo::rerun-if-changed=../scenes");
    env::set_current_dir("..")?;
    let mut names = files_under(Path::new("data"))?;
    let rules = Rules::new(&names)?;
    names.retain(|name| rules.is_shipped(name));
    names.extend(["scenes/raid.rgs", "scenes/sandbox.rgs"].map(String::from));

    let (mut hasher, mut code) = (DefaultHasher::new(), String::new());
    for name in names {
        (&name, fs::read(&name)?).hash(&mut hasher);
        // No absolute path is written, since two checkouts may share a target folder.
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../\", {name:?})");
        code += &format!("({name:?}, include_bytes!({path})),\n");
    }
    println!("cargo::rustc-env=EMBEDDED_DIGEST={:016x}", hasher.finish());
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("embedded.rs"), format!("&[{code}]"))
}

/// All files under `folder`, as paths with `/`. Skips hidden files, text editors' backups and mods.
fn files_under(folder: &Path) -> io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.path() {
            _ if entry
                .file_name()
                .to_string_lossy()
                .starts_with(['.', '#', '~']) => {}
            path if path.join("mod.toml").exists() => {}
            path if path.is_dir() => names.extend(files_under(&path)?),
            path => drop(names.insert(path.to_string_lossy().replace('\\', "/"))),
        }
    }
    Ok(names)
}

struct Rules {
    sprite_manifest: String,
    /// The editor writes a `.meta` file for each type of file that it can load.
    resource_extensions: BTreeSet<String>,
}

impl Rules {
    fn new(names: &BTreeSet<String>) -> io::Result<Self> {
        let resources = names.iter().filter_map(|it| it.strip_suffix(".meta"));
        Ok(Self {
            sprite_manifest: fs::read_to_string("data/art/sprites.toml")?,
            resource_extensions: resources.map(extension).collect(),
        })
    }

    fn is_shipped(&self, name: &str) -> bool {
        let lower = name.to_lowercase();
        match extension(name).as_str() {
            // Only the browser build has a home screen.
            "png" if name == "data/art/ui/home_icon.png" => false,
            "png" => name
                .strip_prefix("data/art/")
                .is_some_and(|file| file.starts_with("ui/") || self.sprite_manifest.contains(file)),
            "wav" | "ogg" => name.starts_with("data/sound/"),
            "ttf" | "otf" => name.starts_with("data/fonts/"),
            "ftl" => name.starts_with("data/locales/"),
            "toml" => name == "data/art/sprites.toml",
            "config" => lower.ends_with("/game.config"),
            "" | "txt" | "md" => lower.contains("/licen"),
            "meta" => self.is_shipped(&name[..name.len() - ".meta".len()]),
            other => self.resource_extensions.contains(other),
        }
    }
}

fn extension(name: &str) -> String {
    let extension = Path::new(name).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

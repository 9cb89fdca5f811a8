//! Writes the folder that a web host serves, from the compiled module, the page and the assets.
//!
//! `docs/browser.md` describes the folder.

mod media;
mod module;
mod output;
mod texts;

use base::files::{self, files_under, FileKind, Problem};
use output::{Download, Output};
use serde_json::json;
use shadow_raiders::Project;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const USAGE: &str =
    "usage: site MODULE-FOLDER OUT-FOLDER, from the project's root. `make dist-web` runs it.";
const PAGE: &str = "web/page";
/// Files of the page whose addresses must stay the same.
const FIXED: [&str; 2] = ["service-worker.js", "manifest.webmanifest"];

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let outcome = match &arguments[..] {
        [module, out] => write_site(module.as_ref(), out.as_ref()),
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    files::read(path, FileKind::Sound).map_err(|it| Problem::unreadable(path, it))
}

fn write_site(module_folder: &Path, out: &Path) -> Outcome {
    // The engine logs ten lines for each scene that it loads.
    fyrox::core::log::Log::set_log_info(false);
    let project = Project::at("");
    // The browser build takes these files on trust.
    let problems = shadow_raiders::check_scenes(&project, &project.load_assets()?);
    files::Problems::check_empty([problems, app::check_media(&project.layers())].concat())?;

    let mut output = Output::default();
    let module = module::without_sky(read(&module_folder.join("game_bg.wasm"))?)?;
    let module = output.add_download(&module)?;
    let (mut first, mut later) = (Vec::new(), BTreeMap::<String, Download>::new());
    for file in media::game_files(&project)? {
        match file.comes_later {
            true => drop(later.insert(file.path, output.add_download(&file.bytes)?)),
            false => first.push(file),
        }
    }
    let index = json!(Vec::from_iter(
        first.iter().map(|it| (&it.path, it.bytes.len()))
    ));
    let mut pack = format!("{index}\n").into_bytes();
    first.iter().for_each(|it| pack.extend(&it.bytes));
    let first_files = output.add_download(&pack)?;

    // `wasm-bindgen` writes `game.js` beside the module.
    let mut scripts =
        BTreeMap::from([("game.js".to_owned(), read(&module_folder.join("game.js"))?)]);
    for path in files_under(Path::new(PAGE))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match FIXED.contains(&&*name) {
            true => output.add(&name, read(&path)?),
            false => drop(scripts.insert(name.into_owned(), read(&path)?)),
        }
    }
    let mut shell = vec![FIXED[1].to_owned()];
    for (name, icon) in media::icons(&project)? {
        output.add(&name, icon);
        shell.push(name);
    }
    let mut contents = BTreeMap::from([
        ("module", json!(module)),
        ("firstFiles", json!(first_files)),
        ("laterFiles", json!(later)),
        ("texts", texts::page_texts(&project.layers())?),
    ]);
    let version = format!(
        "version-{}",
        output::hash(&serde_json::to_vec(&(&scripts, &contents))?)
    );
    let template = String::from_utf8(
        scripts
            .remove("index.html")
            .ok_or("web/page/index.html is missing")?,
    )?;
    let page = template.replace("$VERSION", &version).into_bytes();

    let names = scripts.keys().map(String::as_str).chain(["contents.js"]);
    shell.extend(names.map(|it| format!("{version}/{it}")));
    contents.insert("shell", json!(shell));
    let exports = contents
        .iter()
        .map(|(name, value)| format!("export const {name} = {value};\n"));
    scripts.insert("contents.js".into(), String::from_iter(exports).into());
    scripts.insert("index.html".into(), page.clone());
    for (name, bytes) in scripts {
        output.add(&format!("{version}/{name}"), bytes);
    }
    output.add("index.html", page);
    output.write_to(out)?;

    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    println!(
        "{}: the module is {:.2} MB, the first files {:.2} MB, and {} later files {:.2} MB, all gzipped",
        out.display(),
        megabytes(module.bytes),
        megabytes(first_files.bytes),
        later.len(),
        megabytes(later.values().map(|it| it.bytes).sum()),
    );
    Ok(())
}

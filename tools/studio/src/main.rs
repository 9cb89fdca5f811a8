//! Paints the sprites and synthesises the sounds of Shadow Raiders into the project's `data` folder.

mod art;
mod output;
mod paint;
mod sheet;
mod sound;
#[cfg(test)]
mod tests;

use output::Output;
use std::{error::Error, path::Path, process::ExitCode};

type StudioResult<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: cargo run -p studio [art|sound]";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), Path::new(".")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str], project: &Path) -> StudioResult {
    let jobs: &[fn(&mut Output) -> StudioResult] = match arguments {
        [] => &[write_art, write_sound],
        ["sound"] => &[write_sound],
        ["art"] => &[write_art],
        ["-h" | "--help"] => {
            println!("{USAGE}");
            return Ok(());
        }
        _ => return Err(format!("cannot make `{}`\n{USAGE}", arguments.join(" ")).into()),
    };
    if !project.join("tools/studio/Cargo.toml").is_file() {
        return Err("tools/studio/Cargo.toml is not here: run this from the project's root folder".into());
    }
    let mut output = Output::new(project)?;
    jobs.iter().try_for_each(|job| job(&mut output))?;
    output.save()?.iter().for_each(|line| println!("Left alone {line}"));
    Ok(())
}

fn write_art(output: &mut Output) -> StudioResult {
    let (sheets, pictures) = (art::sheets(), art::pictures());
    for sheet in &sheets {
        output.add_sheet(&sheet.name, &sheet.file(), &sheet.manifest_entry(), sheet.image().to_png()?)?;
    }
    for (file, image) in &pictures {
        output.add_file(format!("art/{file}"), image.to_png()?)?;
    }
    println!("Painted {} sheets and {} pictures", sheets.len(), pictures.len());
    Ok(())
}

fn write_sound(output: &mut Output) -> StudioResult {
    let mut count = 0;
    for (name, track) in sound::effects() {
        output.add_sound(name, "wav", sound::to_wav(&track)?)?;
        count += 1;
    }
    for (name, track) in sound::loops() {
        output.add_sound(name, "ogg", sound::to_ogg(&track)?)?;
        count += 1;
    }
    println!("Synthesised {count} sounds");
    Ok(())
}

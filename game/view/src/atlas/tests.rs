use super::*;
use super::{builtin::Builtin, manifest::Clip};
use shadow_raiders::testing::project;
use std::fs;
use std::path::PathBuf;

/// A data folder in which every stock sheet is the same picture of two cells, red then blue.
fn folder_with(extra: &str) -> (tempfile::TempDir, PathBuf) {
    let data = tempfile::tempdir().unwrap();
    let art = data.path().join("art");
    fs::create_dir(&art).unwrap();
    let colour = |x, _| Rgba([[255, 0, 0, 255], [0, 0, 255, 255]][x as usize / 4]);
    (RgbaImage::from_fn(8, 4, colour).save(art.join("two.png"))).unwrap();
    let builtin = Builtin::VARIANTS
        .iter()
        .map(|name| sheet(name, "two.png", 1));
    let manifest = extra.to_owned() + &builtin.collect::<String>();
    fs::write(art.join("sprites.toml"), manifest).unwrap();
    (data, art)
}

fn sheet(name: &str, file: &str, frames: u32) -> String {
    format!(
        "[{name}]\nfile = \"{file}\"\ncell = [4, 4]\nanchor = [2, 4]\n\
         [{name}.clips]\nidle = {{ first = 0, frames = {frames}, fps = 2 }}\n"
    )
}

fn complaint(extra: &str) -> String {
    let (data, art) = folder_with(extra);
    fs::write(art.join("text.png"), "not a picture").unwrap();
    Atlas::load(&data.path().into()).unwrap_err().to_string()
}

#[test]
fn the_shipped_art_fits_one_atlas() {
    let atlas = Atlas::load(&project().layers()).unwrap();
    assert_eq!(atlas.size_of("chamber_floor"), Vec2::splat(40.0));
}

#[test]
fn a_frame_and_its_gutter_hold_only_its_own_cell() {
    let (data, _) = folder_with(&sheet("imp", "two.png", 2));
    let atlas = Atlas::load(&data.path().into()).unwrap();
    let texture = atlas.texture.data_ref();
    let size = texture.kind().rectangle_size().unwrap();
    let corner = atlas.frame_of("imp", Clip::Idle, 1).position;
    let left = (corner.x * size.x as f32).round() as u32;
    let top = (corner.y * size.y as f32).round() as u32;
    for (x, y) in [(left - 1, top - 1), (left + 1, top), (left + 4, top + 4)] {
        let texel = &texture.data()[(y * size.x + x) as usize * 4..][..4];
        assert_eq!(texel, [0, 0, 255, 255]);
    }
}

#[test]
fn a_sheet_without_a_clip_plays_idle() {
    let (data, _) = folder_with(&sheet("imp", "two.png", 2));
    let atlas = Atlas::load(&data.path().into()).unwrap();
    let imp = atlas.named("imp");
    assert_eq!(imp.looped(Clip::Dash, 0.6), imp.frame(Clip::Idle, 1));
    assert_eq!(imp.looped(Clip::Dash, 1.1), imp.still());
    assert_eq!(imp.once(Clip::Die, 9.0), imp.frame(Clip::Idle, 1));
}

#[test]
fn bad_art_names_the_file_and_the_cause() {
    let good = sheet("imp", "two.png", 2);
    for (manifest, expected) in [
        (sheet("imp", "gone.png", 1), "gone.png: cannot be read"),
        (sheet("imp", "text.png", 1), "text.png: is not a usable PNG"),
        (
            sheet("imp", "two.png", 3),
            "imp.clips: `idle` needs 3 cells",
        ),
        (sheet("imp", "two.png", 0), "needs at least 1 frame"),
        (
            good.replace("[4, 4]", "[0, 4]"),
            "imp.cell: a cell of 0 by 4",
        ),
        (good.replace("idle", "move"), "needs an `idle` clip"),
        (
            good.replace("idle", "idel"),
            "toml:6: unknown variant `idel`",
        ),
        (good.replace("cell", "cel"), "toml:3: unknown field `cel`"),
    ] {
        let said = complaint(&manifest);
        assert!(said.contains(expected), "{said}");
    }
}

use super::*;
use super::{builtin::Builtin, manifest::Clip};
use base::grid::Vec2;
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
fn a_raid_needs_three_pages_at_most_and_all_the_shipped_art_fits_one_atlas() {
    let library = Arc::new(SheetLibrary::load(&project().layers()).unwrap());
    let assets = project().load_assets().unwrap();
    assert_eq!(library.size_of("chamber_floor"), Vec2::splat(40.0));
    for rung in assets.ladder().step_by(2) {
        let atlas = Atlas::new(library.clone(), BTreeMap::new());
        atlas.prepare(
            assets
                .sheets_on(&rung, rung.waves.entries.iter().map(|it| &it.enemy))
                .iter()
                .map(String::as_str),
        );
        assert!(atlas.pages().len() <= 3, "{}", rung.number);
    }
    let atlas = Atlas::new(library.clone(), BTreeMap::new());
    for name in library.names() {
        assert_eq!(
            atlas.named(name).still().size(),
            library.size_of(name),
            "{name}"
        );
    }
}

fn texel_at(atlas: &Atlas, uv: Vec2, offset: [i32; 2]) -> Vec<u8> {
    let at = (uv.fract() * pack::PAGE_SIDE as f32).round();
    let (x, y) = (at.x as i32 + offset[0], at.y as i32 + offset[1]);
    let page = &atlas.pages()[uv.x as usize];
    let texel =
        page.data_ref().data()[(y * pack::PAGE_SIDE as i32 + x) as usize * 4..][..4].to_vec();
    texel
}

#[test]
fn a_frame_and_its_gutter_hold_only_its_own_cell() {
    let (data, _) = folder_with(&sheet("imp", "two.png", 2));
    let atlas = Atlas::load(&data.path().into()).unwrap();
    let corner = atlas.named("imp").frame(Clip::Idle, 1).uv_min;
    for offset in [[-1, -1], [1, 0], [4, 4]] {
        assert_eq!(texel_at(&atlas, corner, offset), [0, 0, 255, 255]);
    }
}

#[test]
fn a_frame_is_stored_without_its_margin_and_drawn_in_the_same_place() {
    let (data, art) = folder_with(&sheet("imp", "dot.png", 1).replace("[4, 4]", "[40, 20]"));
    let dot = |x, y| Rgba([9, 9, 9, if (x, y) == (10, 6) { 255 } else { 0 }]);
    RgbaImage::from_fn(40, 20, dot)
        .save(art.join("dot.png"))
        .unwrap();
    let atlas = Atlas::load(&data.path().into()).unwrap();
    let whole = atlas.named("imp").still();
    let drawn = whole.trimmed();
    assert_eq!(whole.size(), Vec2::new(20.0, 10.0));
    assert_eq!(
        [drawn.min, drawn.max],
        [Vec2::new(3.5, 0.5), Vec2::new(5.0, 2.0)]
    );
    assert_eq!(texel_at(&atlas, drawn.uv_min, [1, 1]), [9, 9, 9, 255]);
    let right_half = whole.cropped(Vec2::new(0.5, 0.0), Vec2::ONE);
    assert_eq!(right_half.trimmed().size().x, 0.0);
}

#[test]
fn a_frame_that_is_wider_than_a_page_keeps_its_size_in_the_world() {
    let (data, art) = folder_with(&sheet("wall", "wide.png", 1).replace("[4, 4]", "[3000, 2]"));
    RgbaImage::from_pixel(3000, 2, Rgba([7; 4]))
        .save(art.join("wide.png"))
        .unwrap();
    let atlas = Atlas::load(&data.path().into()).unwrap();
    let drawn = atlas.named("wall").still().trimmed();
    assert_eq!(drawn.size(), Vec2::new(1500.0, 1.0));
    assert_eq!(texel_at(&atlas, drawn.uv_max, [-1, -1]), [7; 4]);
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

#[test]
fn a_picture_that_is_damaged_after_it_was_checked_is_drawn_as_it_was() {
    let (data, art) = folder_with(&sheet("imp", "two.png", 2));
    let atlas = Atlas::load(&data.path().into()).unwrap();
    fs::write(art.join("two.png"), "not a picture").unwrap();
    assert_eq!(atlas.named("imp").cells.len(), 2);
    assert!(atlas.library().frame("imp", Clip::Idle, 1).is_some());
}

//! Rules that every sheet and sound must satisfy, and the command line's errors.

use crate::{
    art,
    output::{self, Output},
    paint::Image,
    run,
    sheet::{Layout, Sheet},
    sound::{self, Track, RATE},
};
use std::{collections::HashSet, fs, path::Path, sync::LazyLock};

static SHEETS: LazyLock<Vec<Sheet>> = LazyLock::new(art::sheets);
static EFFECTS: LazyLock<Vec<(&str, Track)>> = LazyLock::new(|| sound::effects().collect());
static LOOPS: LazyLock<Vec<(&str, Track)>> = LazyLock::new(|| sound::loops().collect());

fn assert_none(what: &str, offenders: impl Iterator<Item = String>) {
    let offenders: Vec<_> = offenders.collect();
    assert!(offenders.is_empty(), "{what}: {}", offenders.join(", "));
}

fn frames_where(broken: fn(&Sheet, &Image) -> bool) -> impl Iterator<Item = String> {
    SHEETS.iter().flat_map(move |sheet| {
        let frames = sheet.frames.iter().enumerate().filter(move |(_, frame)| broken(sheet, frame));
        frames.map(|(index, _)| format!("{} {index}", sheet.name))
    })
}

#[test]
fn the_manifest_leads_to_every_frame_in_the_written_png() {
    let manifest: toml::Value = SHEETS.iter().map(Sheet::manifest_entry).collect::<String>().parse().unwrap();
    for sheet in SHEETS.iter() {
        let png = sheet.image().to_png().unwrap();
        let mut reader = png::Decoder::new(png.as_slice()).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        let number = |value: &toml::Value| value.as_integer().unwrap() as usize;
        let entry = &manifest[&sheet.name];
        let [w, h] = [0, 1].map(|i| number(&entry["cell"][i]));
        assert!(width <= 1024 && entry["clips"].get("idle").is_some(), "{}", sheet.name);
        for clip in entry["clips"].as_table().unwrap().values() {
            for index in number(&clip["first"])..number(&clip["first"]) + number(&clip["frames"]) {
                let (left, top, frame) = (index % (width / w) * w, index / (width / w) * h, &sheet.frames[index]);
                let same = |(x, y)| bytes[((top + y) * width + left + x) * 4..][..4] == frame.at(x, y);
                assert!(frame.painted().all(same), "{} {index}", sheet.name);
            }
        }
    }
}

#[test]
fn no_frame_is_blank() {
    assert_none("blank", frames_where(|_, frame| frame.texels.iter().filter(|texel| texel[3] > 64).count() < 20));
}

#[test]
fn no_sprite_is_cut_by_its_cell() {
    let cut = |sheet: &Sheet, frame: &Image| {
        let on_border = |x, y| x == 0 || y == 0 || x == frame.width - 1 || y == frame.height - 1;
        sheet.layout != Layout::Tiled && frame.painted().any(|(x, y)| on_border(x, y) && frame.at(x, y)[3] > 16)
    };
    assert_none("cut", frames_where(cut));
}

#[test]
fn every_frame_of_a_clip_differs_from_the_one_before() {
    let stalled = SHEETS.iter().flat_map(|sheet| {
        let clips = sheet.clips.iter();
        clips
            .filter(|clip| sheet.frames[clip.first..][..clip.frames].windows(2).any(|pair| pair[0] == pair[1]))
            .map(|clip| format!("{} {}", sheet.name, clip.name))
    });
    assert_none("repeated frame", stalled);
}

#[test]
fn any_two_ground_tiles_meet_without_a_seam() {
    let seam = |sheet: &Sheet, tile: &Image| {
        let last = tile.width - 1;
        let step = |a: [u8; 4], b: [u8; 4]| (0..4).map(|i| usize::from(a[i].abs_diff(b[i]))).max().unwrap();
        // A seam is a step across the border that is clearly larger than the step just before it.
        let meets_badly = |next: &Image| {
            [false, true].into_iter().any(|downward| {
                let at = |image: &Image, a, b| if downward { image.at(b, a) } else { image.at(a, b) };
                let across: usize = (0..=last).map(|i| step(at(tile, last, i), at(next, 0, i))).sum();
                let before: usize = (0..=last).map(|i| step(at(tile, last - 1, i), at(tile, last, i))).sum();
                across > before * 3 / 2 + 3 * tile.width
            })
        };
        match sheet.name.as_str() {
            "corruption" => meets_badly(tile),
            name => {
                ["_floor", "_wall_top", "_chamber", "_deep"].iter().any(|end| name.ends_with(end))
                    && sheet.frames.iter().any(meets_badly)
            }
        }
    };
    assert_none("seam", frames_where(seam));
}

#[test]
fn every_sound_is_audible_centred_and_unclipped() {
    let mut names = HashSet::new();
    for (name, track) in EFFECTS.iter().chain(LOOPS.iter()) {
        let wav = sound::to_wav(track).unwrap();
        let reader = hound::WavReader::new(wav.as_slice()).unwrap();
        let samples: Vec<f32> = reader.into_samples::<i16>().map(|s| f32::from(s.unwrap()) / 32768.0).collect();
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        let written = Track(samples);
        assert!(names.insert(name), "{name} is made twice");
        assert!(written.peak() < 0.9 && offset.abs() < 0.005, "{name}: peak {}, offset {offset}", written.peak());
        assert!((-32.0..-9.0).contains(&written.loudness()), "{name}: {} dB", written.loudness());
    }
}

#[test]
fn effects_start_and_end_without_a_click() {
    let clicks = EFFECTS.iter().filter(|(_, track)| track.0[0].abs().max(track.0.last().unwrap().abs()) > 0.001);
    assert_none("click", clicks.map(|(name, _)| name.to_string()));
}

#[test]
fn music_loops_without_a_click_or_a_gap() {
    for (name, track) in LOOPS.iter() {
        let (samples, tenth) = (&track.0, (RATE / 10.0) as usize);
        let ending = &samples[samples.len() - tenth..];
        let usual_step = ending.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        assert!((20.0..=30.0).contains(&track.seconds()), "{name}");
        assert!((samples[0] - ending[tenth - 1]).abs() <= usual_step, "{name} clicks");
        assert!(Track(ending.to_vec()).loudness() > track.loudness() - 20.0, "{name} falls silent");
    }
}

#[test]
fn nothing_is_written_for_a_wrong_argument_or_outside_the_project() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run(&["music"], folder.path()).unwrap_err().to_string().contains("`music`"));
    assert!(run(&["art"], folder.path()).unwrap_err().to_string().contains("root folder"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

/// Runs a studio that makes two sheets, a picture and two sounds, all from `version`.
fn make(project: &Path, version: u8) -> Vec<String> {
    let mut output = Output::new(project).unwrap();
    for id in ["goblin", "hound"] {
        let entry = format!("\n[{id}]\ncell = [{version}, 8]\n[{id}.clips]\nidle = {{ fps = 6 }}\n");
        output.add_sheet(id, &format!("{id}.png"), &entry, vec![version]).unwrap();
    }
    output.add_file("art/logo.png".into(), vec![version]).unwrap();
    ["coin", "toll"].iter().for_each(|id| output.add_sound(id, "wav", vec![version]).unwrap());
    output.save().unwrap()
}

#[test]
fn the_studio_replaces_its_own_output_and_names_what_it_leaves_alone() {
    let project = tempfile::tempdir().unwrap();
    let path = |name: &str| project.path().join("data").join(name);
    let read = |name: &str| fs::read_to_string(path(name)).unwrap();
    fs::create_dir_all(project.path().join(output::LEDGER).parent().unwrap()).unwrap();
    assert_eq!([make(project.path(), 1), make(project.path(), 2)].concat(), [""; 0]);

    fs::write(path("art/logo.png"), "mine").unwrap();
    fs::write(path("sound/coin.wav"), "mine").unwrap();
    fs::rename(path("sound/toll.wav"), path("sound/Toll.ogg")).unwrap();
    let edited = read("art/sprites.toml").replacen("fps = 6", "fps = 9", 1) + "\n# Mine\n[troll]\ncell = [5, 5]\n";
    fs::write(path("art/sprites.toml"), &edited).unwrap();
    for _ in 0..2 {
        let said = make(project.path(), 3).join("\n");
        assert_eq!(said.lines().count(), 4, "{said}");
        assert!(["goblin.png", "logo.png", "coin.wav", "Toll.ogg"].iter().all(|it| said.contains(it)), "{said}");
        let files = ["art/goblin.png", "art/hound.png", "art/logo.png", "sound/coin.wav"];
        assert_eq!(files.map(read), ["\u{2}", "\u{3}", "mine", "mine"]);
        assert_eq!(read("art/sprites.toml"), edited.replace("[hound]\ncell = [2", "[hound]\ncell = [3"));
        assert!(!path("sound/toll.wav").exists());
    }
}

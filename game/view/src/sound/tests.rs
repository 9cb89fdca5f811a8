use super::*;
use crate::tests::rig_with;
use fyrox::engine::Engine;
use fyrox::scene::sound::Status;
use shadow_raiders::testing::{project, repository};
use shadow_raiders::{new_engine, update_engine, Intent};

fn mixer() -> (Engine, Mixer) {
    let mut engine = new_engine(Default::default());
    let mixer = Mixer::new(
        Sounds::load(&project().layers()).unwrap(),
        &mut engine.scenes,
    );
    (engine, mixer)
}

fn voice<'a>(engine: &'a Engine, mixer: &Mixer, name: &str) -> &'a Sound {
    let voice = mixer.voices.iter().find(|it| it.playing == name).unwrap();
    &engine.scenes[mixer.scene].graph[voice.node]
}

#[test]
fn a_creature_is_heard_from_its_own_side() {
    for (x, facing, is_left) in [(120, 0, true), (320, 180, false)] {
        let (mut engine, mut mixer) = mixer();
        let mut rig = rig_with("goblin", [x, 140], facing);
        let events = rig.run(0.1, Intent::default()).unwrap();
        mixer.observe(&rig.raid().host(), &events);
        mixer.update(&mut engine.scenes, 0.1);
        let leftward = voice(&engine, &mixer, "spotted").panning();
        assert!(leftward.abs() > 0.1 && (leftward > 0.0) == is_left);
    }
}

#[test]
fn each_volume_turns_its_own_sounds_down() {
    let gains = |[master, effects, music]: [f32; 3]| {
        let (mut engine, mut mixer) = mixer();
        mixer.set_volumes(master, effects, music);
        mixer.set_music(Music::Camp);
        mixer.play("coin");
        mixer.update(&mut engine.scenes, CROSSFADE_SECONDS);
        let track = &engine.scenes[mixer.scene].graph[mixer.tracks[0].node];
        assert_eq!(track.status(), Status::Playing);
        [voice(&engine, &mixer, "coin").gain(), track.gain()].map(|gain| gain / HEADROOM)
    };
    assert_eq!(gains([0.5, 1.0, 1.0]), [0.5, 0.5]);
    assert_eq!(gains([1.0, 0.5, 0.0]), [0.5, 0.0]);
}

#[test]
fn music_is_held_only_while_it_is_heard_or_comes_next() {
    let (mut engine, mut mixer) = mixer();
    let mut held_during = |music| {
        mixer.set_music(music);
        mixer.update(&mut engine.scenes, CROSSFADE_SECONDS);
        let graph = &engine.scenes[mixer.scene].graph;
        let held = mixer
            .tracks
            .iter()
            .filter(|it| graph[it.node].buffer().is_some());
        Vec::from_iter(held.map(|it| it.music))
    };
    assert_eq!(held_during(Music::Camp), [Music::Camp]);
    assert_eq!(
        held_during(Music::Stealth),
        [Music::Stealth, Music::HoldOut]
    );
    assert_eq!(held_during(Music::Camp), [Music::Camp]);
}

#[test]
fn a_crowd_of_one_sound_takes_one_voice() {
    let (mut engine, mut mixer) = mixer();
    for _ in 0..3 {
        (0..100).for_each(|_| mixer.play("hit"));
        mixer.update(&mut engine.scenes, REPEAT_GAP / 4.0);
    }
    assert_eq!(
        mixer.voices.iter().filter(|it| it.playing == "hit").count(),
        1
    );
}

/// The code that plays the menus' sounds.
fn read_flow() -> String {
    let files = base::files::files_under(&repository().join("game/app/src/flow")).unwrap();
    (files.iter().map(|it| std::fs::read_to_string(it).unwrap())).collect()
}

#[test]
fn every_sound_that_the_game_names_is_checked_for_and_shipped() {
    let (_, mixer) = mixer();
    let code = [
        include_str!("cues.rs"),
        include_str!("mod.rs"),
        &read_flow(),
    ]
    .concat();
    let named = code
        .split('"')
        .filter(|name| mixer.sounds.contains_key(*name));
    let quoted = include_str!("cues.rs").split('"').skip(1).step_by(2);
    let names: std::collections::BTreeSet<_> = named.chain(quoted).collect();
    assert_eq!(Vec::from_iter(names), library::BUILTIN);
    assert_eq!(Mixer::check(&project().layers()), Ok(()));
}

#[test]
fn a_sound_of_any_length_plays_and_loops_for_as_long_as_it_is() {
    for (frames, channels) in [(1, 1), (882, 1), (1152, 2), (1153, 1), (5000, 2)] {
        let data = tempfile::tempdir().unwrap();
        std::fs::create_dir(data.path().join("sound")).unwrap();
        for name in ["coin", "music_camp"] {
            let spec = hound::WavSpec {
                channels,
                sample_rate: 44_100,
                bits_per_sample: 16,
                sample_format: hound::SampleFormat::Int,
            };
            let mut wav =
                hound::WavWriter::create(data.path().join(format!("sound/{name}.wav")), spec)
                    .unwrap();
            (0..frames * channels).for_each(|_| wav.write_sample(9000i16).unwrap());
        }
        let mut engine = new_engine(Default::default());
        let mut mixer = Mixer::new(
            Sounds::load(&data.path().into()).unwrap(),
            &mut engine.scenes,
        );
        mixer.set_music(Music::Camp);
        for _ in 0..3 {
            mixer.play("coin");
            mixer.update(&mut engine.scenes, 0.1);
            update_engine(&mut engine, 0.1);
        }
        let seconds = mixer.sounds["coin"]
            .decode()
            .unwrap()
            .data_ref()
            .duration()
            .as_secs_f32();
        assert_eq!((seconds * 44_100.0).round(), f32::from(frames.max(64)));
    }
}

#[test]
fn a_damaged_sound_is_named() {
    let whole = std::fs::read(project().data.join("sound/coin.wav")).unwrap();
    for bytes in [&b"not a sound"[..], &[], &whole[..30]] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("sound")).unwrap();
        std::fs::write(folder.path().join("sound/coin.wav"), bytes).unwrap();
        let said = library::load(&folder.path().into())
            .unwrap_err()
            .to_string();
        assert!(said.contains("coin.wav: is not a mono or stereo"), "{said}");
    }
}

#[test]
fn an_ogg_is_exactly_as_long_as_what_was_encoded_so_that_its_loop_has_no_gap() {
    let data = tempfile::tempdir().unwrap();
    std::fs::create_dir(data.path().join("sound")).unwrap();
    // 300 whole waves of 100 frames each, which begin and end at their crest of 0.49.
    std::fs::write(
        data.path().join("sound/music_camp.OGG"),
        include_bytes!("hum.ogg"),
    )
    .unwrap();
    let Sounds(sounds) = Sounds::load(&data.path().into()).unwrap();
    let sound = sounds["music_camp"].decode().unwrap();
    let sound = sound.data_ref();
    assert_eq!(sound.samples().len(), 30_000);
    assert!([0, 29_999].iter().all(|&end| sound.samples()[end] > 0.4));
}

fn decode_alone(bytes: &[u8]) -> Result<(), decode::DecodeError> {
    let mut samples_left = decode::MAX_SAMPLES_A_MOD;
    decode::decode(bytes.to_vec(), &mut samples_left).map(drop)
}

#[test]
fn sounds_share_one_limit_on_their_samples() {
    let mut samples_left = 50_000;
    let mut hum = || decode::decode(include_bytes!("hum.ogg").into(), &mut samples_left).map(drop);
    assert!(hum().is_ok());
    assert!(hum().unwrap_err().to_string().contains("past the limit"));
}

#[test]
fn a_sound_that_is_cut_off_anywhere_is_refused() {
    let wav = std::fs::read(project().data.join("sound/coin.wav")).unwrap();
    for whole in [&wav[..], include_bytes!("hum.ogg")] {
        assert!(decode_alone(whole).is_ok());
        for length in [whole.len() / 2, whole.len() - 100, whole.len() - 2] {
            let error = decode_alone(&whole[..length]).unwrap_err();
            assert!(
                error.to_string().contains("is cut off"),
                "{length}: {error}"
            );
        }
    }
}

#[test]
fn a_wav_that_was_written_to_a_pipe_is_whole_without_a_length() {
    let mut wav = std::fs::read(project().data.join("sound/coin.wav")).unwrap();
    wav[4..8].copy_from_slice(&0x7FFF_F024_u32.to_le_bytes());
    wav[40..44].copy_from_slice(&0x7FFF_F000_u32.to_le_bytes());
    assert!(decode_alone(&wav).is_ok());
}

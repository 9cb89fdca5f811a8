//! Each kind of file has a size limit.

use super::*;

/// Makes the file one byte longer than the limit, without filling it.
fn overfill(path: &Path, mebibytes: u64) {
    let file = fs::File::create(path).unwrap();
    file.set_len((mebibytes << 20) + 1).unwrap();
}

fn refusal(file: &str, mebibytes: u64) -> String {
    format!("{file}: is larger than the limit of {mebibytes} MiB")
}

#[test]
fn check_names_each_file_of_an_assets_folder_that_is_past_its_limit() {
    let files = [
        ("maps/big.rgs", 16),
        ("rooms/big.rgs", 16),
        ("art/ui/logo.png", 32),
        ("sound/coin.wav", 256),
        ("fonts/big.ttf", 32),
        ("locales/es/big.ftl", 1),
    ];
    for files in [&files[..], &[("prefabs/guard.rgs.meta", 1)]] {
        let user = User::new();
        user.make_mod(&[]);
        for &(file, limit) in files {
            overfill(&user.path("mod").join(file), limit);
        }
        let said = user
            .run("check --data ~/mod")
            .ends_with(1)
            .out
            .replace('\\', "/");
        for &(file, limit) in files {
            assert!(said.contains(&refusal(file, limit)), "{file}\n{said}");
        }
    }
}

#[test]
fn a_scenario_or_a_recording_past_its_limit_is_refused() {
    let user = User::new();
    for (command, limit) in [("scenario ~/big", 1), ("replay ~/big --verify", 64)] {
        overfill(&user.path("big"), limit);
        user.run(command).refuses_with(&refusal("big", limit));
    }
}

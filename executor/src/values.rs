//! Parsers for flag values that several commands share.

use base::chance::Seed;

pub fn seed(text: &str) -> Result<Seed, &'static str> {
    if text.trim().is_empty() {
        return Err("a seed is a number, a seed code or any text, but not nothing");
    }
    Ok(Seed::from_text(text))
}

pub fn session() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=1_000_000)
}

pub fn players() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=4)
}

pub fn seconds(least: f32, most: f32) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let seconds = text
            .trim()
            .parse()
            .ok()
            .filter(|it| (least..=most).contains(it));
        seconds.ok_or(format!(
            "allowed: a number from {least} to {most}, with a decimal point and no comma"
        ))
    }
}

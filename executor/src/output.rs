//! Results go to standard output, and everything else to standard error.

use indicatif::{ProgressBar, ProgressStyle};
use lab::Progress;
use serde_json::{json, Value};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

static HAS_PRINTED_JSON: AtomicBool = AtomicBool::new(false);

/// Prints one or more lines. A closed pipe, as with `head`, is not an error.
pub fn print(text: impl Display) -> io::Result<()> {
    match writeln!(io::stdout().lock(), "{}", inert(text)) {
        Err(error) if !is_closed_pipe(&error) => Err(io::Error::new(
            error.kind(),
            format!("standard output cannot be written: {error}"),
        )),
        _ => Ok(()),
    }
}

/// Escapes control characters, with which a text from a mod or a recording could command the terminal.
/// The escapes are JSON's, so JSON keeps its meaning.
fn inert(text: impl Display) -> String {
    let mut shown = String::new();
    for letter in text.to_string().chars() {
        match letter.is_control() && !matches!(letter, '\n' | '\t') {
            true => shown += &format!("\\u{:04x}", u32::from(letter)),
            false => shown.push(letter),
        }
    }
    shown
}

fn is_closed_pipe(error: &io::Error) -> bool {
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

pub fn print_lines(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    print(lines.into_iter().collect::<Vec<_>>().join("\n"))
}

pub fn print_json(mut json: Value) -> io::Result<()> {
    HAS_PRINTED_JSON.store(true, Ordering::Relaxed);
    shorten_floats(&mut json);
    print(json)
}

/// With `--json`, standard output is one JSON value also when the command is refused.
pub fn print_json_error(message: &str) {
    // Search the raw arguments, because after a usage error there are no parsed ones.
    let mut flags = std::env::args_os().take_while(|it| it != "--");
    if flags.any(|it| it == "--json") && !HAS_PRINTED_JSON.load(Ordering::Relaxed) {
        // The same message goes to standard error.
        let _ = print_json(json!({ "error": message.trim_end() }));
    }
}

/// Prints a message for the user to standard error.
pub fn print_note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", inert(text));
}

/// `3 floors`, `1 floor`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Runs `job` under a progress bar, which is drawn only on a terminal.
pub fn with_progress_bar<T>(unit: &str, job: impl FnOnce(&Progress) -> T) -> T {
    const REDRAW: Duration = Duration::from_millis(100);
    let progress = &Progress::default();
    let template = format!("{{bar:40}} {{pos}}/{{len}} {unit}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    let bar = ProgressBar::new(0).with_style(style);
    std::thread::scope(|scope| {
        // Dropping the sender ends the loop at once, also when the job panics.
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                bar.set_length(progress.total());
                bar.set_position(progress.done());
            }
            bar.finish_and_clear();
        });
        job(progress)
    })
}

/// Prints each `f32` in its shortest form. Widened to `f64` for JSON, 0.35 would read 0.3499999940395355.
fn shorten_floats(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(shorten_floats),
        Value::Object(fields) => fields.values_mut().for_each(shorten_floats),
        Value::Number(number) if number.is_f64() => {
            let narrow = number.as_f64().filter(|&it| f64::from(it as f32) == it);
            if let Some(short) = narrow.and_then(|it| (it as f32).to_string().parse::<f64>().ok()) {
                *json = short.into();
            }
        }
        _ => {}
    }
}

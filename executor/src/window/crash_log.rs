//! The engine's log and any panic, kept in memory for a crash report. Errors go to standard error.

use fyrox::core::log::{Log, LogMessage, MessageKind};
use std::backtrace::Backtrace;
use std::collections::VecDeque;
use std::io::Write;
use std::sync::mpsc::{channel, Receiver};

const LINES_KEPT: usize = 200;
/// The start of the engine's error for a missing audio device. The game runs without one, so this is not printed.
const NO_AUDIO: &str = "Unable to initialize audio output device";

pub struct CrashLog {
    messages: Receiver<LogMessage>,
    /// Each panic's message, and its details with a backtrace.
    panics: Receiver<(String, String)>,
    lines: VecDeque<String>,
}

impl CrashLog {
    pub fn start() -> Self {
        let ((log, messages), (report, panics)) = (channel(), channel());
        Log::enable_writing_to_stdout(false);
        Log::add_listener(log);
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let payload = panic.payload();
            let said = (payload.downcast_ref::<&str>().map(|it| it.to_string()))
                .or_else(|| payload.downcast_ref::<String>().cloned());
            let details = format!("{panic}\n{}", Backtrace::force_capture());
            let is_kept = report.send((said.unwrap_or_default(), details)).is_ok();
            // Only the event loop catches its panics and reports them in plain words.
            if !is_kept || !IS_GUARDED.get() {
                usual_hook(panic);
            }
        }));
        Self {
            messages,
            panics,
            lines: VecDeque::new(),
        }
    }

    /// After this call, this thread's panics are recorded but not printed.
    pub fn capture_panics(&self) {
        IS_GUARDED.set(true);
    }

    pub fn drain_log(&mut self) {
        for LogMessage {
            kind,
            content,
            time,
        } in self.messages.try_iter()
        {
            let content = content.trim_end();
            if kind == MessageKind::Error && !content.starts_with(NO_AUDIO) {
                let _ = writeln!(std::io::stderr(), "error: {content}");
            }
            if self.lines.len() == LINES_KEPT {
                self.lines.pop_front();
            }
            (self.lines).push_back(format!("{:9.3} {kind:?}: {content}", time.as_secs_f32()));
        }
    }

    /// Removes the recorded panics, which the caller has handled, and returns the last one's message.
    pub fn take_panic(&self) -> String {
        let last = self.panics.try_iter().last();
        last.map(|(said, _)| said).unwrap_or_default()
    }

    pub fn crash_report(&mut self) -> String {
        self.drain_log();
        let panics = self.panics.try_iter().map(|(_, details)| details);
        let lines: Vec<_> = panics.chain(self.lines.drain(..)).collect();
        lines.join("\n")
    }
}

thread_local! {
    static IS_GUARDED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

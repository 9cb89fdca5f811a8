//! The packaged Windows game has no console of its own, so that a double click opens none.

use std::os::windows::io::AsRawHandle;
use winsafe::{co::MB, prelude::Handle, AttachConsole, PidParent, HWND};

/// Sends output to the terminal that started the game. After a double click there is none, which is fine.
pub fn attach() {
    let _ = AttachConsole(PidParent::Parent);
}

/// Shows the failure in a message box if there is no standard error to print it to.
pub fn show_if_no_console(failure: &str) {
    if std::io::stderr().as_raw_handle().is_null() {
        let _ = HWND::NULL.MessageBox(failure, "Shadow Raiders", MB::ICONERROR);
    }
}

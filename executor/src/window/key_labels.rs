//! Asks the system for each key's label in the current layout. The window library reports only pressed keys.

use session::input::Signal;

/// Empty if the display cannot be queried. The game then learns each label as its key is pressed.
#[cfg(target_os = "linux")]
pub fn read() -> Vec<Signal> {
    use fyrox::keyboard::PhysicalKey;
    use fyrox::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::{
        connection::Connection, protocol::xproto::ConnectionExt, rust_connection::RustConnection,
    };
    /// X numbers keys this much higher than the kernel does.
    const X_OFFSET: u32 = 8;

    let ask = || {
        let (display, _) = RustConnection::connect(None).ok()?;
        let (first, last) = (display.setup().min_keycode, display.setup().max_keycode);
        let mapping = display
            .get_keyboard_mapping(first, last.checked_sub(first)?)
            .ok()?
            .reply()
            .ok()?;
        let keys = mapping
            .keysyms
            .chunks(usize::from(mapping.keysyms_per_keycode).max(1));
        let label = |(code, symbols): (u32, &[u32])| match PhysicalKey::from_scancode(
            code.checked_sub(X_OFFSET)?,
        ) {
            // The symbols up to 255 are Latin-1.
            PhysicalKey::Code(key) => {
                Some(Signal::KeyLabel(key, u8::try_from(symbols[0]).ok()?.into()))
            }
            PhysicalKey::Unidentified(_) => None,
        };
        Some((u32::from(first)..).zip(keys).filter_map(label).collect())
    };
    ask().unwrap_or_default()
}

#[cfg(not(target_os = "linux"))]
pub fn read() -> Vec<Signal> {
    Vec::new()
}

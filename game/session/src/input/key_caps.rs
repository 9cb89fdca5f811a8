//! What is printed on the player's keys, as far as is known.

use fyrox::keyboard::KeyCode;
use std::collections::BTreeMap;

/// The number of characters that fit under a HUD button.
const LONGEST_CAP: usize = 9;
/// Parts of a key's name, and what a US keyboard prints for them.
const PRINTED: [(&str, &str); 28] = [
    ("Key", ""),
    ("Digit", ""),
    ("Arrow", ""),
    ("Escape", "Esc"),
    ("Numpad", "Num "),
    ("ShiftLeft", "L Shift"),
    ("ShiftRight", "R Shift"),
    ("ControlLeft", "L Ctrl"),
    ("ControlRight", "R Ctrl"),
    ("AltLeft", "L Alt"),
    ("AltRight", "R Alt"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Backslash", "\\"),
    ("Backquote", "`"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Minus", "-"),
    ("Equal", "="),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
    ("Intl", ""),
];

#[derive(Debug, Default)]
pub(super) struct KeyCaps(BTreeMap<KeyCode, char>);

impl KeyCaps {
    /// Stores a key's label. Digit keys and non-Latin labels are skipped: such keyboards print Latin letters too.
    pub fn set(&mut self, key: KeyCode, printed: char) {
        let name = format!("{key:?}");
        if matches!(printed, '!'..='~' | '¡'..='þ')
            && !name.starts_with("Digit")
            && !name.starts_with("Numpad")
        {
            let mut capital = printed.to_uppercase();
            self.0.insert(
                key,
                capital
                    .next()
                    .filter(|_| capital.len() == 0)
                    .unwrap_or(printed),
            );
        }
    }

    /// Learns a label from what a key typed. Shift changes symbols, so only a letter replaces a known label.
    pub fn learn_typed(&mut self, key: KeyCode, typed: char) {
        if typed.is_ascii_alphabetic() || !self.0.contains_key(&key) {
            self.set(key, typed);
        }
    }

    pub fn of(&self, key: KeyCode) -> String {
        let usual = default_label(key);
        // Layouts mostly swap letters in pairs: if this key's usual letter is on another key, assume the reverse too.
        let twin = self
            .0
            .iter()
            .find(|(_, it)| it.to_string() == usual)
            .map(|(&twin, _)| default_label(twin));
        let twin = twin.filter(|twin| matches!(twin.as_bytes(), [b'A'..=b'Z']));
        self.0
            .get(&key)
            .map(char::to_string)
            .or(twin)
            .unwrap_or(usual)
    }
}

fn default_label(key: KeyCode) -> String {
    let name = PRINTED
        .iter()
        .fold(format!("{key:?}"), |name, (part, printed)| {
            name.replace(part, printed)
        });
    name.chars().take(LONGEST_CAP).collect()
}

//! A text element: its style, and how it is applied to a text widget.

use fyrox_ui::core::algebra::Vector2;
use fyrox_ui::{font::FontResource, formatted_text::WrapMode, text::Text, HorizontalAlignment};

/// The zero-width break opportunity. The engine breaks lines only at spaces, so `Fonts` gives this space no width.
pub(crate) const MAY_BREAK: char = '\u{200a}';
/// Scripts that put no spaces between words start at this code point.
const FIRST_UNSPACED: char = '\u{2e80}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub size: f32,
    pub is_bold: bool,
    pub has_shadow: bool,
}

impl TextStyle {
    pub const fn new(size: f32, is_bold: bool) -> Self {
        Self {
            size,
            is_bold,
            has_shadow: false,
        }
    }

    /// For text that is drawn directly over a picture.
    pub const fn shadowed(self) -> Self {
        Self {
            has_shadow: true,
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label<Words> {
    pub words: Words,
    pub style: TextStyle,
    pub wraps: bool,
    pub align: HorizontalAlignment,
}

impl<Words> Label<Words> {
    /// `size` is in window pixels. `scale` is window pixels per interface pixel.
    pub fn write(&self, widget: &mut Text, text: &str, font: FontResource, size: f32, scale: f32) {
        let rim = (size / 16.0).clamp(1.0, 1.5 * scale.max(1.0));
        let (wrap, text) = match self.wraps {
            true => (WrapMode::Word, breakable(text)),
            false => (WrapMode::NoWrap, text.to_owned()),
        };
        (widget.formatted_text.borrow_mut())
            .set_text(text)
            .set_font(font)
            .set_font_size(size.into())
            .set_line_space((size * 0.28).round())
            .set_wrap(wrap)
            .set_horizontal_alignment(self.align)
            .set_shadow(self.style.has_shadow)
            // A slightly dilated and offset shadow outlines the text against any background.
            .set_shadow_dilation(rim)
            .set_shadow_offset(Vector2::new(0.3, 0.7) * rim);
        widget.invalidate_layout();
        widget.invalidate_visual();
    }
}

/// Marks where a line of Chinese or Japanese may break.
fn breakable(text: &str) -> String {
    let (mut marked, mut from) = (String::new(), 0);
    for (at, _) in unicode_linebreak::linebreaks(text) {
        marked += &text[from..at];
        from = at;
        if let Some((before, after)) = marked.chars().next_back().zip(text[at..].chars().next()) {
            let is_needed = !before.is_whitespace() && before.max(after) >= FIRST_UNSPACED;
            marked.extend(is_needed.then_some(MAY_BREAK));
        }
    }
    marked
}

#[test]
fn chinese_may_break_between_characters_but_not_before_a_full_stop_or_inside_a_latin_word() {
    let marked = |text| breakable(text).replace(MAY_BREAK, "|");
    assert_eq!(marked("按 Space 冲刺。快"), "按 Space 冲|刺。|快");
    assert_eq!(marked("A hold-out, у огня"), "A hold-out, у огня");
}

//! How a panel measures and places its children: as a row, lines, a column or a stack.

use glam::Vec2;

/// Overflow of up to this many window pixels is put down to rounding.
const ROUNDING: f32 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Flow {
    Row,
    Lines,
    Column,
    #[default]
    Stack,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub flow: Flow,
    pub gap: f32,
    pub padding: Vec2,
}

/// What text a child has. A text widget fills any room it is given, so it is given only the width to wrap at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum TextKind {
    #[default]
    None,
    OneLine,
    Wrapped,
    /// The text is in the child's descendants.
    Within,
}

/// A child's layout options.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub width: Option<f32>,
    pub height: Option<f32>,
    /// The size along the panel's axis: the width in a row, or the height in a column.
    pub length: Option<f32>,
    pub grows: bool,
    pub is_tall: bool,
    pub align: Option<Vec2>,
    pub pin: Option<Vec2>,
    pub text_kind: TextKind,
}

impl Place {
    /// Converts to window pixels, and turns `length` into a width or a height according to `flow`.
    pub fn resolved(self, flow: Flow, scale: f32) -> Self {
        let (width, height) = match flow {
            Flow::Row | Flow::Lines => (self.length.or(self.width), self.height),
            Flow::Column => (self.width, self.length.or(self.height)),
            Flow::Stack => (self.width, self.height),
        };
        Self {
            width: width.map(|it| (it * scale).round()),
            height: height.map(|it| (it * scale).round()),
            pin: self.pin.map(|it| it * scale),
            ..self
        }
    }

    /// The child's size: its fixed width and height if set, or else the `desired` size of its content.
    fn size(&self, desired: Vec2) -> Vec2 {
        Vec2::new(
            self.width.unwrap_or(desired.x),
            self.height.unwrap_or(desired.y),
        )
    }

    /// The size to offer the child when measuring it, given the `room` that the panel has for it.
    fn offer(&self, room: Vec2) -> Vec2 {
        // A pinned child is not constrained by its panel, and may be wider.
        let room = match (self.pin, self.align) {
            (Some(_), _) => Vec2::INFINITY,
            (_, Some(_)) => room.with_y(f32::INFINITY),
            _ => room,
        };
        match self.text_kind {
            TextKind::OneLine => Vec2::INFINITY,
            TextKind::Wrapped => self.size(room).with_y(f32::INFINITY),
            TextKind::None | TextKind::Within => self.size(room),
        }
    }

    /// The room that the child's text needs when the child gets `size`. A nested panel checks its own content.
    fn text_size(&self, desired: Vec2, size: Vec2) -> Vec2 {
        match self.text_kind {
            _ if self.pin.is_some() => Vec2::ZERO,
            TextKind::None => Vec2::ZERO,
            TextKind::OneLine | TextKind::Wrapped => desired,
            TextKind::Within => size,
        }
    }
}

/// The result of arranging a panel's children.
pub(crate) struct Arranged {
    /// Each child's corner and size.
    pub bounds: Vec<(Vec2, Vec2)>,
    /// Whether any text overflows.
    pub overflows: bool,
}

impl Layout {
    pub fn scaled(self, scale: f32) -> Self {
        Self {
            gap: (self.gap * scale).round(),
            padding: (self.padding * scale).round(),
            ..self
        }
    }

    fn gaps(&self, places: &[Place]) -> f32 {
        self.gap * places.len().saturating_sub(1) as f32
    }

    /// The size that the children need within `room`. `measure` returns one child's size for an offered size.
    pub fn measure(
        &self,
        places: &[Place],
        room: Vec2,
        measure: impl Fn(usize, Vec2) -> Vec2,
    ) -> Vec2 {
        let inner = (room - 2.0 * self.padding).max(Vec2::ZERO);
        let endless = inner.with_y(f32::INFINITY);
        let size = |index: usize, room: Vec2| {
            places[index].size(measure(index, places[index].offer(room)))
        };
        let all = 0..places.len();
        let (growing, fixed): (Vec<_>, Vec<_>) = all.clone().partition(|&it| places[it].grows);
        let share = |left: f32| (left / growing.len() as f32).floor().max(0.0);
        let content = match self.flow {
            Flow::Row => {
                let beside = |sum: Vec2, it: Vec2| Vec2::new(sum.x + it.x, sum.y.max(it.y));
                let room = |it: usize| if places[it].is_tall { inner } else { endless };
                let fixed = fixed
                    .iter()
                    .map(|&it| size(it, room(it)))
                    .fold(Vec2::X * self.gaps(places), beside);
                let width = share(inner.x - fixed.x);
                growing
                    .iter()
                    .map(|&it| size(it, room(it).with_x(width)))
                    .fold(fixed, beside)
            }
            Flow::Column => {
                let below = |sum: Vec2, it: Vec2| Vec2::new(sum.x.max(it.x), sum.y + it.y);
                let fixed = fixed
                    .iter()
                    .map(|&it| size(it, endless))
                    .fold(Vec2::Y * self.gaps(places), below);
                let room = inner.with_y(share(inner.y - fixed.y));
                growing.iter().map(|&it| size(it, room)).fold(fixed, below)
            }
            Flow::Lines => {
                let sizes = Vec::from_iter(all.map(|it| size(it, endless)));
                let ends = self
                    .wrap_lines(&sizes, inner.x)
                    .into_iter()
                    .map(|(corner, size)| corner + size);
                ends.fold(Vec2::ZERO, Vec2::max)
            }
            Flow::Stack => all
                .map(|it| size(it, inner) * f32::from(places[it].pin.is_none()))
                .fold(Vec2::ZERO, Vec2::max),
        };
        content + 2.0 * self.padding
    }

    /// Positions the children, whose measured sizes are `desired`, in a panel of size `room`.
    pub fn arrange(&self, places: &[Place], desired: &[Vec2], room: Vec2) -> Arranged {
        let inner = (room - 2.0 * self.padding).max(Vec2::ZERO);
        let sizes = Vec::from_iter(
            places
                .iter()
                .zip(desired)
                .map(|(place, &it)| place.size(it)),
        );
        let along = match self.flow {
            Flow::Row => Vec2::X,
            Flow::Column => Vec2::Y,
            Flow::Stack => Vec2::ZERO,
            Flow::Lines => {
                let bounds = self.wrap_lines(&sizes, inner.x).into_iter();
                let bounds = bounds
                    .map(|(corner, size)| (corner + self.padding, size))
                    .collect();
                return Arranged {
                    bounds,
                    overflows: false,
                };
            }
        };
        let fixed = places.iter().zip(&sizes).filter(|(place, _)| !place.grows);
        let taken: f32 = fixed.map(|(_, size)| size.dot(along)).sum();
        let spare = inner.dot(along) - taken - self.gaps(places);
        let share = spare.max(0.0) / places.iter().filter(|place| place.grows).count() as f32;

        // Text may extend into half of the padding before it counts as overflowing.
        let slack = 0.5 * self.padding + ROUNDING;
        let has_text = places.iter().any(|it| it.text_kind != TextKind::None);
        let mut overflows = has_text && spare < -slack.dot(along);
        let mut cursor = self.padding;
        let seat = |((place, &own), &desired): ((&Place, &Vec2), &Vec2)| {
            let length = if place.grows { share } else { own.dot(along) };
            let cell = inner * (Vec2::ONE - along) + along * length;
            let size = match (place.align, self.flow) {
                (Some(_), _) => own,
                (None, Flow::Row) if !place.is_tall => Vec2::new(cell.x, own.y),
                (None, _) => place.size(cell),
            };
            let most = (size + ROUNDING)
                .min(cell + (slack * (Vec2::ONE - along)).max(Vec2::splat(ROUNDING)));
            overflows |= place.text_size(desired, size).cmpgt(most).any();
            let align = place.align.unwrap_or(Vec2::splat(0.5));
            let corner = match place.pin {
                Some(at) => at - size * align,
                None => cursor + (cell - size) * align,
            };
            cursor += along * (length + self.gap);
            (corner.round(), (corner + size).round() - corner.round())
        };
        let bounds = places.iter().zip(&sizes).zip(desired).map(seat).collect();
        Arranged { bounds, overflows }
    }

    /// Wraps the children into lines. Returns each child's corner and size, centred vertically in its line.
    fn wrap_lines(&self, sizes: &[Vec2], width: f32) -> Vec<(Vec2, Vec2)> {
        let (mut bounds, mut rest, mut top) = (Vec::new(), sizes, 0.0);
        while !rest.is_empty() {
            let mut end = -self.gap;
            let fitting = rest.iter().take_while(|it| {
                end += self.gap + it.x;
                end <= width + ROUNDING
            });
            let line;
            (line, rest) = rest.split_at(fitting.count().max(1));
            let (mut left, height) = (0.0, line.iter().map(|it| it.y).fold(0.0, f32::max));
            for &size in line {
                bounds.push((
                    Vec2::new(left, top + ((height - size.y) / 2.0).round()),
                    size,
                ));
                left += size.x + self.gap;
            }
            top += height + self.gap;
        }
        bounds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrange(flow: Flow, place: Place, widths: &[f32]) -> Arranged {
        let desired = Vec::from_iter(widths.iter().map(|&it| Vec2::new(it, 20.0)));
        let layout = Layout {
            flow,
            gap: 10.0,
            padding: Vec2::ZERO,
        };
        layout.arrange(&vec![place; widths.len()], &desired, Vec2::new(100.0, 60.0))
    }

    #[test]
    fn a_row_spills_when_its_text_lacks_room_and_not_for_pictures_alone() {
        let text = Place {
            text_kind: TextKind::OneLine,
            ..Default::default()
        };
        assert!(!arrange(Flow::Row, text, &[60.0, 30.0]).overflows);
        assert!(arrange(Flow::Row, text, &[60.0, 35.0]).overflows);
        assert!(
            arrange(
                Flow::Row,
                Place {
                    grows: true,
                    ..text
                },
                &[60.0, 10.0]
            )
            .overflows
        );
        assert!(
            arrange(
                Flow::Row,
                Place {
                    width: Some(40.0),
                    ..text
                },
                &[45.0]
            )
            .overflows
        );
        assert!(!arrange(Flow::Row, Place::default(), &[60.0, 60.0]).overflows);
    }

    #[test]
    fn lines_break_before_the_child_that_would_stick_out() {
        let bounds = arrange(Flow::Lines, Place::default(), &[60.0, 30.0, 5.0, 150.0]).bounds;
        let corners = Vec::from_iter(bounds.iter().map(|it| it.0.to_array()));
        assert_eq!(corners, [[0.0, 0.0], [70.0, 0.0], [0.0, 30.0], [0.0, 60.0]]);
    }
}

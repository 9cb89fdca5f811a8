//! What every screen has in common.

use crate::ui::screen_id::ScreenId;
use crate::{ui::command::Browse, ui::context::Context, ui::kit::Element, ui::parts::Page};
use std::any::Any;

/// One screen and its state. The game's own state reaches it through the [`Context`].
pub(crate) trait Screen: Any {
    fn id(&self) -> ScreenId;

    fn view(&self, context: &Context) -> Element;

    /// Applies a command that changes only this screen, such as turning a page.
    fn update(&mut self, _command: Browse) {}

    /// Whether the screen keeps its state while it is closed.
    fn keeps_state(&self) -> bool {
        false
    }

    /// Called when a screen that kept its state opens again, possibly on another tab.
    fn reopen(&mut self, _id: ScreenId) {}

    /// The content of the screen's text field, if it has one.
    fn typed(&self) -> Option<&str> {
        None
    }
}

type View = dyn Fn(&Context, Page) -> Element;

/// A screen whose only state is the page of its list.
pub(super) struct SimpleScreen {
    id: ScreenId,
    page: Page,
    view: Box<View>,
}

impl SimpleScreen {
    pub fn paged(id: ScreenId, view: impl Fn(&Context, Page) -> Element + 'static) -> Box<Self> {
        let (page, view) = (Page::default(), Box::new(view));
        Box::new(Self { id, page, view })
    }

    pub fn plain(id: ScreenId, view: impl Fn(&Context) -> Element + 'static) -> Box<Self> {
        Self::paged(id, move |context, _| view(context))
    }
}

impl Screen for SimpleScreen {
    fn id(&self) -> ScreenId {
        self.id
    }

    fn view(&self, context: &Context) -> Element {
        (self.view)(context, self.page)
    }

    fn update(&mut self, command: Browse) {
        self.page.update(command);
    }
}

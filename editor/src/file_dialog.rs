//! Asks for a file from outside the project.

use crate::{state::Action, widgets::Reaction};
use fyrox::core::pool::Handle;
use fyrox::gui::file_browser::{
    FileSelector, FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter,
};
use fyrox::gui::window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{message::UiMessage, widget::WidgetBuilder, UserInterface};

pub struct FileDialog {
    window: Handle<FileSelector>,
    action: Action,
}

impl FileDialog {
    pub fn open(extensions: &[&str], action: Action, ui: &mut UserInterface) -> Self {
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(520.0));
        let window = window
            .with_title(WindowTitle::text("Choose a file"))
            .with_remove_on_close(true)
            .open(false);
        let file_type = |extension| {
            FileType::new()
                .with_description(extension)
                .with_extension(extension)
        };
        let filter = extensions
            .iter()
            .map(file_type)
            .fold(PathFilter::new(), PathFilter::with_file_type);
        let selector = FileSelectorBuilder::new(window)
            .with_filter(filter)
            .with_path(std::env::current_dir().unwrap_or_default());
        let window = selector.build(&mut ui.build_ctx());
        ui.send(
            window,
            WindowMessage::Open {
                alignment: WindowAlignment::Center,
                modal: true,
                focus_content: true,
            },
        );
        Self { window, action }
    }

    pub fn react(&self, message: &UiMessage) -> Option<Reaction> {
        match message
            .data()
            .filter(|_| message.destination() == self.window)?
        {
            FileSelectorMessage::Commit(file) => Some(Reaction::Run(
                self.action.clone(),
                file.to_string_lossy().into_owned(),
            )),
            _ => None,
        }
    }
}

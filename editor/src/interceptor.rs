//! Sits between the editor's message senders and the stock editor, so that the workbench can handle some messages
//! instead. A Fyrox plugin can observe a message, but cannot stop it.

use fyrox::core::log::Log;
use fyroxed_base::{Editor, Message};
use std::sync::mpsc::{channel, Receiver, Sender};

pub struct Interceptor {
    incoming: Receiver<Message>,
    to_stock: Sender<Message>,
    /// The number of forwarded messages that the stock editor has not handled yet.
    in_flight: usize,
    /// The next message for the workbench. Later ones wait behind it, so the order is kept.
    held: Option<Message>,
}

fn is_for_workbench(message: &Message) -> bool {
    match message {
        Message::DoCommand(command) => !command.is_significant(),
        Message::UndoCurrentSceneCommand
        | Message::RedoCurrentSceneCommand
        | Message::LoadScene(_)
        | Message::SaveScene { .. }
        | Message::SaveSelectionAsPrefab(_)
        | Message::Exit { force: false }
        | Message::SwitchToBuildMode {
            play_after_build: true,
        } => true,
        _ => false,
    }
}

impl Interceptor {
    pub fn install(editor: &mut Editor) -> Self {
        let (to_stock, receiver) = channel();
        Self {
            incoming: std::mem::replace(&mut editor.message_receiver, receiver),
            to_stock,
            in_flight: 0,
            held: None,
        }
    }

    /// Forwards messages to the stock editor, and stops at the first one that the workbench handles.
    pub fn forward(&mut self) {
        while self.held.is_none() {
            match self.incoming.try_recv() {
                Ok(message) if is_for_workbench(&message) => self.held = Some(message),
                Ok(message) => self.send_to_stock(message),
                Err(_) => break,
            }
        }
    }

    pub fn send_to_stock(&mut self, message: Message) {
        self.in_flight += 1;
        Log::verify(self.to_stock.send(message));
    }

    /// Call once for each message that the stock editor receives.
    pub fn mark_delivered(&mut self) {
        self.in_flight = self.in_flight.saturating_sub(1);
        self.forward();
    }

    /// The next message for the workbench, once all earlier ones have been handled.
    pub fn take(&mut self) -> Option<Message> {
        self.forward();
        self.held.take_if(|_| self.in_flight == 0)
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight == 0 && self.held.is_none()
    }

    /// Drops queued close and exit messages. "Save and close" queues both, so a failed save would lose the edits.
    pub fn cancel_closing(&mut self, editor: &Editor) {
        for message in Vec::from_iter(self.incoming.try_iter()) {
            if !matches!(message, Message::CloseScene(_) | Message::Exit { .. }) {
                editor.message_sender.send(message);
            }
        }
    }
}

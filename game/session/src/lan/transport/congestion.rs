//! How much may be in flight.

use iroh::endpoint::{Controller, ControllerFactory};
use std::{any::Any, sync::Arc};
use web_time::Instant;

const WINDOW: u64 = 64 << 10;

/// A raid sends a small message each tick, and cannot send fewer. QUIC's usual control takes every lost packet for
/// congestion, and on a lossy link it slows to below that rate.
#[derive(Clone, Copy, Debug)]
pub(super) struct FixedWindow;

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(Self)
    }
}

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: bool, _: u64, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        WINDOW
    }

    fn initial_window(&self) -> u64 {
        WINDOW
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Self)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

//! Which wave set is charted, and at which session.

use assets::WaveSetId;

pub struct Waves {
    /// `None` means the config's default wave set.
    pub set: Option<WaveSetId>,
    pub session: u32,
}

impl Default for Waves {
    fn default() -> Self {
        Self {
            set: None,
            session: 1,
        }
    }
}

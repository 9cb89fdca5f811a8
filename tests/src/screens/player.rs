//! A simulated player, which presses keys, clicks, and reads the widgets.

use super::*;
use session::bot::{Bot, Policy};
use session::input::Action;

/// Where a widget lies in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn of(widget: &UiNode) -> Self {
        let bounds = widget.screen_bounds();
        let min = Vec2::new(bounds.x(), bounds.y());
        Self {
            min,
            max: min + Vec2::new(bounds.w(), bounds.h()),
        }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }
}

pub struct Player(pub Runner);

impl std::ops::Deref for Player {
    type Target = Runner;

    fn deref(&self) -> &Runner {
        &self.0
    }
}

impl std::ops::DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Runner {
        &mut self.0
    }
}

impl Player {
    pub fn send(&mut self, signal: Signal) -> &mut Self {
        self.signal(Default::default(), signal);
        self
    }

    /// Runs the game for `seconds`, at ten frames a second.
    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        let frames = (seconds * 10.0).ceil().max(1.0);
        (0..frames as u32).for_each(|_| self.frame(seconds / frames).unwrap());
        self
    }

    pub fn wait_for(&mut self, screen: ScreenId) -> &mut Self {
        for _ in 0..300 {
            if self.game.screen() == screen {
                return self.wait(0.6);
            }
            self.wait(0.1);
        }
        panic!("{screen:?} never came; the screen says {:?}", self.words());
    }

    pub fn hold(&mut self, key: KeyCode, seconds: f32) -> &mut Self {
        self.send(Signal::KeyDown(key, None))
            .wait(seconds)
            .send(Signal::KeyUp(key))
    }

    pub fn press(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().fold(self, |player, &key| player.hold(key, 0.0))
    }

    pub fn push(&mut self, buttons: &[PadButton]) -> &mut Self {
        buttons.iter().fold(self, |player, &button| {
            player
                .send(Signal::PadDown(button))
                .send(Signal::PadUp(button))
                .wait(0.0)
        })
    }

    pub fn click_at(&mut self, at: Vec2) -> &mut Self {
        self.send(Signal::PointerDown(Finger::Mouse, at));
        self.send(Signal::PointerUp(Finger::Mouse, at)).wait(0.0)
    }

    /// Clicks the text that starts with `label`. Of several matches, it prefers one on a button, then the lowest.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.area_of(label).centre())
    }

    /// Steers with the gamepad's stick until the raider is `within` pixels of `goal`.
    pub fn walk_to(&mut self, goal: Vec2, within: f32) -> &mut Self {
        for _ in 0..600 {
            if self.at().distance(goal) <= within {
                return self.send(Signal::PadStick(Vec2::ZERO));
            }
            let tilt = (goal - self.at()).normalize();
            self.send(Signal::PadStick(tilt)).wait(0.05);
        }
        panic!("the raider is stuck at {}", self.at());
    }

    /// Plays to the result screen, by moving the gamepad's stick and pressing keys as the bot would.
    pub fn play_as_the_bot(&mut self) -> &mut Self {
        let mut bot = Bot::new(Policy::Rush, self.raid().warren());
        while matches!(self.game.screen(), ScreenId::Raid | ScreenId::Offer(_)) {
            assert!(self.raid().ticks() < 20_000, "the raid does not end");
            if self.game.screen() != ScreenId::Raid {
                self.send(Signal::PadStick(Vec2::ZERO));
                self.wait(1.0).press(&[KeyCode::Enter]).wait(0.1);
                continue;
            }
            // The bot looks afresh on every fourth call.
            let [intent, ..] = [(); 4].map(|()| bot.intent(&self.raid()));
            for (action, is_wanted) in [
                (Action::Dash, intent.dash),
                (Action::Salve, intent.salve),
                (Action::Spikes, intent.spikes),
            ] {
                if is_wanted {
                    self.press(&[self.game.settings().bindings.key(action)]);
                }
            }
            self.send(Signal::PadStick(intent.steer)).wait(0.05);
        }
        self.send(Signal::PadStick(Vec2::ZERO))
            .wait_for(ScreenId::Result)
    }

    /// Runs frames until the screen says `part`, for what comes from another thread.
    #[track_caller]
    pub fn comes_to_see(&mut self, part: &str) -> &mut Self {
        for _ in 0..6000 {
            if self.wait(0.05).says(part) {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        self.sees(part)
    }

    pub fn walk_onto_the_pad(&mut self) -> &mut Self {
        self.walk_to(self.raid().warren().chamber.unwrap().pad, 30.0)
    }

    /// Also waits for the extraction pad's charge to drain, in case the route crossed the pad.
    pub fn walk_to_the_base(&mut self) -> &mut Self {
        let base = self.raid().buildings().next().unwrap().body.at;
        self.walk_to(base, 42.0).wait(1.0)
    }

    pub fn buttons(&self) -> Vec<(Area, &UiNode)> {
        let buttons = self
            .widgets()
            .filter(|it| ["Button", "Focused button"].contains(&it.name()));
        buttons.map(|it| (Area::of(it), it)).collect()
    }

    pub fn area_of(&self, label: &str) -> Area {
        let found = self
            .texts()
            .into_iter()
            .filter(|(text, _)| text.starts_with(label));
        let is_on_button = |at: Vec2| {
            self.buttons()
                .iter()
                .any(|(it, _)| at.clamp(it.min, it.max) == at)
        };
        let found = found.max_by_key(|(_, area)| (is_on_button(area.centre()), area.min.y as i32));
        found
            .unwrap_or_else(|| panic!("no {label:?} in {:?}", self.words()))
            .1
    }

    pub fn widgets(&self) -> impl Iterator<Item = &UiNode> {
        self.engine
            .user_interfaces
            .iter()
            .flat_map(|ui| ui.linear_iter())
    }

    pub fn texts(&self) -> Vec<(String, Area)> {
        let text = |widget: &UiNode| Some((widget.cast::<Text>()?.text(), Area::of(widget)));
        self.widgets().filter_map(text).collect()
    }

    pub fn words(&self) -> Vec<String> {
        self.texts().into_iter().map(|(text, _)| text).collect()
    }

    pub fn says(&self, part: &str) -> bool {
        self.words().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn sees(&mut self, part: &str) -> &mut Self {
        assert!(self.says(part), "no {part:?} in {:?}", self.words());
        self
    }

    pub fn raid(&self) -> Raid<'_> {
        self.game
            .raid(&self.engine.scenes)
            .expect("a raid is on screen")
    }

    pub fn at(&self) -> Vec2 {
        self.raid().host().viewer().body.at
    }

    pub fn close(mut self) {
        self.0.close().unwrap();
    }
}

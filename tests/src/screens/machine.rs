//! The temporary files that a game under test runs on.

use super::*;
use session::profile::{Level, Settings, SettingsFile};
use test_support::copy_tree;

/// A player's machine: a copy of the assets, and a profile folder.
pub struct Machine(TempDir);

impl Machine {
    /// Its campaigns begin at the camp.
    pub fn new() -> Self {
        let machine = Self::with_the_tutorial();
        let path = machine.project().data.join("game.config");
        let config = fs::read_to_string(&path).unwrap();
        fs::write(path, config.replace("\ntutorial = ", "\n# tutorial = ")).unwrap();
        machine
    }

    pub fn with_the_tutorial() -> Self {
        let machine = Self(TempDir::new().unwrap());
        copy_tree(&repository().join("data"), &machine.project().data);
        machine
    }

    pub fn at_ui_scale(percent: u32) -> Self {
        let (machine, mut settings) = (Self::new(), Settings::default());
        settings.set_percent(Level::UiScale, percent);
        SettingsFile::open(&machine.file(""))
            .0
            .save(&settings)
            .unwrap();
        machine
    }

    pub fn project(&self) -> Project {
        let data = self.0.path().join("data");
        Project {
            data,
            ..Project::at(repository())
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("profile").join(name)
    }

    /// Sets a dotted key of the config, as a designer would. `value` is TOML.
    pub fn tune(&self, key: &str, value: &str) {
        let path = self.project().data.join("game.config");
        let mut config: toml_edit::DocumentMut =
            fs::read_to_string(&path).unwrap().parse().unwrap();
        let item = key
            .split('.')
            .fold(config.as_item_mut(), |item, part| &mut item[part]);
        *item = toml_edit::Item::Value(value.parse().unwrap());
        base::files::replace(&path, config.to_string().as_bytes()).unwrap();
    }

    /// Also weakens it, so that a raider who stands still survives it on every seed.
    pub fn shorten_hold_out(&self) {
        self.tune("defense.duration", "5.0");
        self.tune("defense.start_threat", "10.0");
    }

    /// Leaves a campaign raid suspended on `floor`, in the state that `change` gives it.
    pub fn suspend_on(&self, floor: FloorNumber, change: impl FnOnce(&mut RaidEdit)) {
        let assets = Arc::new(self.project().load_assets().unwrap());
        let (mut store, loaded) = Store::open(&self.file(""), &assets).unwrap();
        let mut profile = loaded.profile;
        let setup = profile.start_raid(&assets, floor, Some(Seed(7))).unwrap();
        let mut rig = Rig::new(&self.project(), assets, setup).unwrap();
        rig.tick(Intent::default()).unwrap();
        let setup = RaidEdit::apply(&rig.raid(), change);
        profile.suspend(setup).unwrap();
        store.save(&profile).unwrap();
    }

    pub fn saved(&self) -> Profile {
        let assets = self.project().load_assets().unwrap();
        Store::peek(&self.file(""), &assets).unwrap().profile
    }

    /// The tick count of the suspended raid on disk.
    pub fn saved_ticks(&self) -> u32 {
        self.saved().suspended().unwrap().saved_ticks()
    }

    pub fn launch(&self, launch: Launch) -> Player {
        let mut engine = new_engine(Default::default());
        let game = Game::new(self.project(), &self.file(""), launch, &mut engine.scenes).unwrap();
        let mut player = Player(Runner::start(engine, game).unwrap());
        player.wait(0.0);
        player
    }

    pub fn play(&self) -> Player {
        self.launch(Launch::Title)
    }

    pub fn practise(&self, change: impl FnOnce(&mut Practice)) -> Player {
        let mut practice = Practice {
            seed: Some(Seed(7)),
            ..Default::default()
        };
        change(&mut practice);
        self.launch(Launch::Practice(practice))
    }
}

//! Saves, recordings and links, out of one game and into another. A page is played by a stand-in.

use super::*;
use app::{Page, PageEvent, Storage};
use session::server_url::ServerUrl;
use shadow_raiders::Phase;
use std::{cell::RefCell, rc::Rc};

/// Keeps what the game hands to it.
#[derive(Clone, Default)]
struct FakePage(Rc<RefCell<Vec<Vec<u8>>>>);

impl Page for FakePage {
    fn site(&self) -> Option<ServerUrl> {
        "http://127.0.0.1:1/raiders".parse().ok()
    }

    fn copy(&self, text: &str) {
        self.0.borrow_mut().push(text.into());
    }

    fn paste(&self) {}

    fn download(&self, _: &str, bytes: &[u8]) {
        self.0.borrow_mut().push(bytes.into());
    }

    fn choose_file(&self) {}
}

fn in_a_page(machine: &Machine) -> (Player, FakePage) {
    let (mut player, page) = (machine.play(), FakePage::default());
    player.game.set_page(Box::new(page.clone()));
    player.wait(0.0);
    (player, page)
}

fn about_to_win() -> Machine {
    let machine = Machine::new();
    machine.suspend_on(FloorNumber::FIRST, |raid| {
        raid.raider().haul.gold = 321;
        raid.move_raider_to_pad();
        raid.set_phase(Phase::Open { boarding: 0.9 });
    });
    machine
}

#[test]
fn an_exported_save_and_recording_open_on_another_machine_and_replace_nothing() {
    let (first, second, downloads) = (about_to_win(), Machine::new(), TempDir::new().unwrap());
    let mut player = first.play();
    player.game.set_downloads_folder(downloads.path());
    player
        .click("Continue")
        .wait_for(ScreenId::Result)
        .click("Continue")
        .wait(0.6);
    if player.game.screen() == ScreenId::Grounds {
        player.press(&[KeyCode::Escape]);
    }
    player
        .click("History")
        .wait(0.6)
        .click("Export")
        .sees("Saved as");
    player.press(&[KeyCode::Escape]).click("New campaign");
    player
        .wait(0.6)
        .click("Export save")
        .wait(0.6)
        .click("Export save");
    assert_eq!(fs::read_dir(downloads.path()).unwrap().count(), 3);
    fs::write(downloads.path().join("notes.json"), "{}").unwrap();

    let mut player = second.play();
    player.game.set_downloads_folder(downloads.path());
    player
        .click("New campaign")
        .wait(0.6)
        .click("Open a file")
        .wait(0.6);
    player
        .click("notes.json")
        .sees("notes.json: is damaged")
        .press(&[KeyCode::Enter])
        .wait(0.6);
    player
        .click("shadow-raiders-save.json")
        .sees("The save is added");
    assert_eq!(player.game.profile().gold(), 0);
    player.wait(0.6).click("Floor 1-2");
    assert_eq!(second.saved(), first.saved());
    player
        .press(&[KeyCode::Escape])
        .wait(0.6)
        .click("New campaign")
        .wait(0.6)
        .click("Open a file");
    player
        .wait(0.6)
        .click("raid-000001")
        .wait_for(ScreenId::Result)
        .sees("Extracted");
}

#[test]
fn a_results_link_opens_that_floor_and_seed_paused_and_never_ends_a_raid_that_is_being_played() {
    let (first, second) = (about_to_win(), Machine::new());
    let (mut player, page) = in_a_page(&first);
    assert!(!player.says("Quit"));
    player
        .click("Continue")
        .wait_for(ScreenId::Result)
        .click("Copy link");
    let link = String::from_utf8(page.0.take().remove(0)).unwrap();
    assert_eq!(
        link,
        format!("http://127.0.0.1:1/raiders/#floor=1-1&seed={}", Seed(7))
    );

    let (mut player, _) = in_a_page(&second);
    player.page_event(PageEvent::Address(link.replace("1-1", "9-9")));
    player
        .wait(0.0)
        .sees("there is no floor 9-9")
        .press(&[KeyCode::Enter]);
    player.page_event(PageEvent::Address(link.replace("1-1", "2-3")));
    assert_eq!(player.wait(1.0).game.screen(), ScreenId::Pause);
    player.page_event(PageEvent::Address(link));
    player.wait(0.0).sees("Leave the raid");
    let raid = player.raid();
    assert_eq!(
        (
            raid.warren().floor.to_string(),
            raid.warren().seed,
            raid.ticks()
        ),
        ("2-3".into(), Seed(7), 0)
    );
}

#[test]
fn hiding_the_page_pauses_and_saves_and_storage_that_fails_is_told_of() {
    let machine = Machine::new();
    let (mut player, _) = in_a_page(&machine);
    player
        .press(&[KeyCode::Enter, KeyCode::Enter])
        .wait(1.5)
        .page_event(PageEvent::Hidden);
    assert_eq!(
        (player.game.screen(), machine.saved_ticks()),
        (ScreenId::Pause, 90)
    );
    player.page_event(PageEvent::Storage(Storage::Full));
    player.wait(0.0).sees("no room left");
}

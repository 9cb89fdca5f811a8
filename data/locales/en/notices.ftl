### News and trouble. A cause is the system's or the validator's own word.

alert-close = Understood
alert-more = And { $count } more.
choice-gone = That choice is gone.
assets-changed = The changed assets are in.
assets-wrong =
    { $count ->
        [one] An asset is wrong, so the last good values stand
       *[other] { $count } asset problems, so the last good values stand
    }
texts-title = About the translations
raid-cannot-start = The raid cannot start
raid-stopped = The raid has stopped
raid-recording = Its recording is { $file }.
replay-ended = The recording ends here.
replay-drifted = The replay has drifted
replay-drifted-at = Here the raid stops matching its recording at tick { $tick } ({ $seconds } s).
replay-other-release = Release { $theirs } recorded it, and the rules of release { $ours } differ from there on.
replay-changed = Either the rules have changed since it was made, or the file has.
crash-title = Last time
crash-log = The game crashed. Its log is { $file }.
crash-no-log = The game crashed, and could not write a log ({ $cause }):
crash-recording = The raid's recording is { $file }.

## Saves and settings

settings-trouble = About your settings
settings-set-aside = What could not be read is back at its default. The file is kept as { $file }.
save-trouble = About your save
save-damaged = { $file } is damaged ({ $cause }).
save-set-aside = It was set aside as { $file }.
save-restored = Your campaign was restored from its last good copy.
save-afresh = There is no good copy, so a new campaign begins.
save-raid-dropped = A raid was dropped, because { $cause }. The rest of your campaign is safe.
save-read-only = Progress cannot be saved in { $folder } ({ $cause }).
save-closed = The campaign is closed
save-closed-advice = You can still practise, with the starter gear.
save-in-use = another running game is using the profile in { $folder }; close it, or choose another folder with --profile
save-newer = { $file } comes from a newer release (save version { $version }, and this one reads up to { $highest }); it was left untouched, so update the game or choose another folder with --profile
save-unreadable = { $file } cannot be read: { $cause }
save-unwritable = the profile could not be saved in { $folder }: { $cause }; the last save is unharmed
save-overtaken = another game has changed { $file } since this one read it; restart to go on from there
save-failed = Could not save
save-failed-comfort = You can play on. The game keeps trying to save.
save-still-failing = Still not saved.
save-works-again = Saving works again, and nothing was lost.
save-misfit = Not saved: { $cause }

## Assets that have changed under a campaign

refit-title = The game's content has changed
refit-ladder = The floors have changed. You have cleared { $cleared } of { $floors }, and go on from { $floor }.
refit-raid-renumbered = Your unfinished raid is now on floor { $floor }.
refit-raid-floor-removed = The floor of your unfinished raid is gone. The raid goes on from where you left it, as floor { $floor }.
refit-fort = The fort's building slots have changed. All of your buildings stand.
refit-fort-stored = The fort's building slots have changed. Buildings that are kept until their slots return: { $count }.
# $assets is a list of file names.
refit-missing = No longer in the game: { $assets }. Your save keeps them until they return.
refit-returned = Back in the game, with your progress: { $assets }.
history-floor-removed = That floor is no longer in the game.
